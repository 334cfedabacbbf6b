package statement

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// KaTeX renders each formula twice: as MathML for screen readers, which copies as a row for each symbol,
// and then as the stacked form. Both have the same characters, though a fraction's come in another order.

const (
	maxSymbols    = 200 // in one formula
	maxSymbolSize = 40  // in bytes; a word in \text is one symbol
)

// A tally compares the characters of two stretches of rows in constant time, whatever their order.
type tally struct {
	starts []int    // how many characters come before each row, and in all
	sums   []uint64 // of the hashes of the first characters
}

func tallyOf(rows []row) tally {
	t := tally{sums: []uint64{0}}
	for _, r := range rows {
		t.starts = append(t.starts, len(t.sums)-1)
		for _, c := range norm.NFKD.String(r.text) {
			if unicode.IsSpace(c) || c > unicode.MaxASCII && unicode.In(c, unicode.Cf, unicode.Mn, unicode.Co) {
				continue
			}
			hash := uint64(c) * 0x9e3779b97f4a7c15
			t.sums = append(t.sums, t.sums[len(t.sums)-1]+(hash^hash>>29)*hash)
		}
	}
	t.starts = append(t.starts, len(t.sums)-1)
	return t
}

// repeats reports whether the characters of rows [from, to) come again right after them.
func (t tally) repeats(from, to int) bool {
	start, middle := t.starts[from], t.starts[to]
	end := 2*middle - start
	return middle > start && end < len(t.sums) && t.sums[middle]-t.sums[start] == t.sums[end]-t.sums[middle]
}

// mathMLSize returns how many rows from index i on are a formula's MathML, or 0.
func mathMLSize(rows []row, t tally, i int) int {
	size := 0
	for j := i; j < min(len(rows), i+maxSymbols) && !rows[i].blank(); j++ {
		if !isMathML(rows[j]) || j == i+1 && isItalicOf(rows[i].text, rows[j].text) {
			break
		}
		if t.repeats(i, j+1) && !isScriptEnd(rows[j+1].text) {
			size = j + 1 - i
		}
	}
	return size
}

// isMathML reports whether a row may be one symbol, number or stretch of text.
func isMathML(r row) bool {
	switch {
	case len(r.text) > maxSymbolSize || isScriptEnd(r.text):
		return false
	case r.blank() || utf8.RuneCountInString(r.text) == 1:
		return true
	}
	return !strings.HasSuffix(r.text, " ") && !strings.ContainsAny(r.text, "≤≥")
}

func isItalicOf(italic, letter string) bool {
	return italic != letter && plainLetters(italic) == letter
}

// startsMathML reports whether the first row, which follows a sample's output, starts a formula.
func startsMathML(rows []row) bool {
	line := rows[0].text
	if line != plainLetters(line) {
		return true
	}
	if len(rows) == 1 {
		return false
	}
	next := rows[1].text
	return line == "(" && next != plainLetters(next) || strings.HasPrefix(next, line+" ") && countWords(next) > 1
}

// dropMathML leaves the stacked form of each formula.
func dropMathML(rows []row) []row {
	t := tallyOf(rows)
	var kept []row
	for i := 0; i < len(rows); {
		size := mathMLSize(rows, t, i)
		first := i + size
		end := first + 1
		for end < len(rows) && t.starts[end] < 2*t.starts[first]-t.starts[i] {
			end++
		}
		kept = append(kept, rows[first:end]...)
		i = end
	}
	return kept
}

// isDoubled looks for a relation alone on its row in a formula's MathML, or for names that come twice after prose.
func isDoubled(rows []row) bool {
	isLoneRelation := func(r row) bool { return utf8.RuneCountInString(r.text) == 1 && startsIn(r.text, relations) }
	t := tallyOf(rows)
	afterProse, twice := 0, 0
	for i := range rows {
		size := mathMLSize(rows, t, i)
		if size >= 3 && slices.ContainsFunc(rows[i:i+size], isLoneRelation) {
			return true
		}
		if i > 0 && strings.HasSuffix(rows[i-1].text, " ") && endsInProse(rows[i-1].text) {
			afterProse++
			twice += min(size, 1)
		}
	}
	return 2*twice > afterProse
}

// Firefox copies both renderings flat, with nothing between them: "1≤Ai≤91≤Ai≤9".

// repeated returns where a word has the first of two equal formulas.
func repeated(word string) (start, end int) {
	both := core(word)
	if inner, found := strings.CutPrefix(both, "("); found && strings.Count(both, "(")%2 == 1 {
		both = strings.TrimSuffix(inner, ")")
	}
	plain := strings.ReplaceAll(both, zeroWidth, "")
	half := plain[:len(plain)/2]
	if half == "" || plain != half+half || !strings.HasPrefix(both, half) || len(half) > 1 && !looksLikeFormula(half) {
		return 0, 0
	}
	start = strings.Index(word, both)
	return start, start + len(half)
}

func hasRepeatedBound(line string) bool {
	return slices.ContainsFunc(strings.Fields(line), func(word string) bool {
		start, end := repeated(word)
		return strings.Contains(word[start:end], "≤")
	})
}

// dropRepeats leaves the second of each pair, since only that one marks where its indices end.
func dropRepeats(rows []row) []row {
	var once []row
	for _, r := range rows {
		words := strings.Split(r.text, " ")
		for i, word := range words {
			start, end := repeated(word)
			words[i] = word[:start] + word[end:]
		}
		once = append(once, row{r.number, strings.Join(words, " ")})
	}
	return once
}
