package statement

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sente/sente/internal/lazy"
)

// A copy does not say where a formula starts or ends. The code here tells it from the words.

var (
	functions = setOf("min max gcd lcm mod log abs mex MEX sqrt")
	// shortWords holds the English words that look like a name with an index.
	shortWords = setOf("am an as at be by do go he hi if in is it me my no of ok on or so to up us we")
	// afterVariable and beforeVariable hold words that stand beside the variable a, and never beside the article.
	afterVariable = setOf(`is are and or of has have to in with consists consisting contains
		does denotes will can must —`)
	beforeVariable = setOf("array string sequence permutation integer number matrix")
)

// looksLikeFormula reports whether a run of characters without spaces is no English word.
func looksLikeFormula(s string) bool {
	switch {
	case s == "" || hasJapanese(s):
		return false
	case utf8.RuneCountInString(s) == 1:
		return unicode.IsLetter(firstRune(s)) || startsIn(s, digits+relations+ellipses+"+−×⋅·")
	case ordinal().MatchString(s):
		return false
	case strings.ContainsAny(s, digits+relations+ellipses+`+−×⋅·^_\|∣∑⌊⌈′⊕`+zeroWidth):
		return !hyphenated().MatchString(s)
	}
	return nameList().MatchString(s)
}

var (
	ordinal    = lazy.Regexp(`^\d+(?:st|nd|rd|th)$`)
	hyphenated = lazy.Regexp(`-[a-z]{3}|^[a-z]{3,}-`)
	nameList   = lazy.Regexp(`^[(\[]?[A-Za-z]{1,2}(?:[,(*-][A-Za-z]{1,2})+[)\]]?$|^[A-Za-z]-[A-Za-z]$`)
)

// trimFormulaEnd drops the punctuation after a formula, with the brackets that it did not open.
func trimFormulaEnd(s string) string {
	unopened := closers(s) - openers(s)
	for s != "" {
		switch {
		case endsIn(s, ")]") && unopened > 0:
			unopened--
		case endsIn(s, "(") && unopened < 0:
			unopened++
		case strings.HasSuffix(s, "..") || !endsIn(s, `.,:;?"' `):
			return s
		}
		s = s[:len(s)-1]
	}
	return s
}

// trimFormulaStart drops the quotes before a formula, and the brackets that it does not close.
func trimFormulaStart(s string) string {
	unclosed := openers(s) - closers(s)
	for startsIn(s, `"'“«—`) || startsIn(s, "([") && unclosed > 0 {
		if startsIn(s, "([") {
			unclosed--
		}
		s = s[utf8.RuneLen(firstRune(s)):]
	}
	return s
}

func openers(s string) int { return strings.Count(s, "(") + strings.Count(s, "[") }
func closers(s string) int { return strings.Count(s, ")") + strings.Count(s, "]") }

// readUnmarked reads a copy in which nothing marks the formulas.
func readUnmarked(rows []row) []Line {
	var lines []Line
	list := listOf(rows)
	for len(rows) > 0 {
		size := 1
		for size < len(rows) && wraps(rows[size-1].text, rows[size].text) {
			size++
		}
		line := Line{Number: rows[0].number}
		line.Text, line.Bullet = list.item(strings.ReplaceAll(joinRows(rows[:size]), "\n", " "))
		if line.Text = strings.TrimSpace(line.Text); isComment(line.Text) {
			line.Text = quoteHash(line.Text)
		} else {
			line.Text = markFormulas(strokes.Replace(plainLetters(line.Text)))
		}
		if line.Text != "" {
			lines = append(lines, line)
		}
		rows = rows[size:]
	}
	return lines
}

// strokes joins a sign with the stroke that KaTeX lays over it.
var strokes = strings.NewReplacer("\ue020=", "≠", "\u0338=", "≠", "\ue020≡", "≢", "∈/", "∉")

var suffix = lazy.Regexp(`(?:-(?:th|st|nd|rd|[a-z]{3,})|['’](?:s|th))[.,:;)]*$`)

// markFormulas puts $…$ around each run of words that is a formula.
func markFormulas(line string) string {
	words := strings.FieldsFunc(strings.ReplaceAll(line, "$", `\$`), func(r rune) bool { return r == ' ' || r == '\t' })
	var marked []string
	for i := 0; i < len(words); {
		if !isFormulaAt(words, i) {
			marked = append(marked, words[i])
			i++
			continue
		}
		end := i + 1
		for end < len(words) && isLinked(words, end) {
			end++
		}
		marked = append(marked, markRun(strings.Join(words[i:end], " ")))
		i = end
	}
	return strings.Join(marked, " ")
}

// markRun puts $…$ around a formula, and leaves out its punctuation and the brackets around a bound.
func markRun(run string) string {
	body := trimFormulaEnd(run[:len(run)-len(suffix().FindString(run))])
	formula := trimFormulaStart(body)
	if formula == "" {
		return run
	}
	start, end := len(body)-len(formula), len(body)
	bracketed := formula[0] == '(' && strings.IndexByte(formula, ')') == len(formula)-1
	if bracketed && strings.ContainsAny(formula, relations) {
		start, end = start+1, end-1
	}
	return run[:start] + "$" + run[start:end] + "$" + run[end:]
}

// core returns a word without the punctuation and the suffix around it.
func core(word string) string {
	return trimFormulaStart(trimFormulaEnd(word[:len(word)-len(suffix().FindString(word))]))
}

func isFormulaAt(words []string, i int) bool {
	word := core(words[i])
	var before, after string
	if i > 0 {
		before = words[i-1]
	}
	if i+1 < len(words) {
		after = words[i+1]
	}
	switch {
	case startsIn(strings.TrimLeft(words[i], "("), "\"'“«`"):
		return false
	case word == "a" || word == "A" || word == "I":
		bracketed := strings.HasPrefix(after, "(") && looksLikeFormula(core(after))
		return word != words[i] || after == "" || afterVariable[after] || beforeVariable[before] || bracketed ||
			isOperator(after) || countWords(before+" "+after) == 0 && utf8.RuneCountInString(after) == 1
	case shortWords[strings.ToLower(word)]:
		return followsDots(before) || word == "aN" || word == "AN" || word == "AM"
	case len(word) == 2 && isLatin(rune(word[0])) && isLatin(rune(word[1])):
		return true
	case len(word) == 3 && strings.HasSuffix(word, "ij"):
		return true
	}
	return looksLikeFormula(word) || isOperator(after) && after != "-" && isLatin(firstRune(word))
}

// isLinked reports whether word i belongs to the formula before it.
func isLinked(words []string, i int) bool {
	last, word := words[i-1], words[i]
	switch {
	case endsIn(last, ".:;") && !followsDots(last) && !strings.HasSuffix(last, `\;`):
		return false
	case isOperator(word) && (word != "-" || i+1 < len(words) && isFormulaAt(words, i+1)):
		return true
	case isOperator(last):
		return true
	case strings.HasSuffix(last, ","):
		return isFormulaAt(words, i) || followsDots(word)
	}
	return strings.Count(last, "{") > strings.Count(last, "}") || isNumber(last[max(0, len(last)-1):]) && isGroup(word)
}

// isGroup reports whether a word is three digits of a long number, as in "200 000".
func isGroup(word string) bool { return strings.HasPrefix(word, "000") && len(core(word)) == 3 }

var texOperator = lazy.Regexp(`^\\(?:[lg](?:eq?|t)|neq?|cdot|times|in|bmod|oplus|equiv|to|rightarrow)$`)

func isOperator(word string) bool {
	return word != "" && strings.Trim(word, operators+"-") == "" && word != "--" && word != "---" ||
		word == "!=" || texOperator().MatchString(word)
}

// followsDots reports whether text ends with the dots of a series.
func followsDots(text string) bool {
	text = strings.TrimRight(text, ",+<≤ $")
	return endsIn(text, ellipses) || strings.HasSuffix(text, "..")
}

// plainLetters turns the mathematical italics of some fonts into letters, and thin spaces into plain ones.
func plainLetters(s string) string {
	return strings.Map(func(r rune) rune {
		const boldA, letters, styles = 0x1d400, 52, 13
		switch {
		case boldA <= r && r < boldA+letters*styles:
			return rune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[(r-boldA)%letters])
		case r == 'ℎ':
			return 'h'
		case r > unicode.MaxASCII && unicode.IsSpace(r) && !isJapanese(r):
			return ' '
		}
		return r
	}, s)
}

var aboutHash = lazy.Regexp(`^#( ?[:,：、はがのと]|` +
	` (?:is|means|represents|denotes|stands|indicates|and|or|if|for|—) )`)

// quoteHash tells a sentence about the character # from a comment, by putting it in backticks.
func quoteHash(line string) string {
	return aboutHash().ReplaceAllString(line, "`#`$1")
}

// splitFormulas cuts a line at its dollars: the odd spans are the formulas.
func splitFormulas(line string) []string {
	var spans []string
	start := 0
	for i := range len(line) {
		if line[i] == '$' && (i == 0 || line[i-1] != '\\') {
			spans = append(spans, line[start:i])
			start = i + 1
		}
	}
	return append(spans, line[start:])
}
