package statement

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sente/sente/internal/lazy"
)

// A browser copies a KaTeX formula with a line break before it. Whatever is set above or below the line
// comes as a stack, from the bottom up: the row before it ends with a space, each level has a row, a zero-width
// space follows if a level lies below the line, and the row after it starts with a space. So A_i^2+1 is
//
//	"A ", "i", "2", zeroWidth, " +1"

// maxPiece is the most bytes in a row that still takes a stack. It keeps the work linear.
const maxPiece = 4 << 10

// readStacked reads KaTeX as AtCoder's pages copy it.
func readStacked(rows []row) []Line {
	pieces := foldStacks(restoreSpaces(rows))
	for i := range pieces {
		pieces[i].text = quoteHash(pieces[i].text)
	}
	var lines []Line
	for len(pieces) > 0 {
		size := 1
		for size < len(pieces) && goesOn(pieces[size-1].text, pieces[size].text) {
			size++
		}
		if text := markPieces(pieces[:size]); text != "" {
			lines = append(lines, Line{Number: pieces[0].number, Text: text})
		}
		pieces = pieces[size:]
	}
	return lines
}

func isScriptEnd(line string) bool { return strings.TrimSpace(line) == zeroWidth }

// isStroke reports whether a line is the stroke of ≠ or ∉, whose other half starts the next line.
func isStroke(line string) bool {
	line = strings.TrimSpace(line)
	return line == "\ue020" || line == "\u0338"
}

// isExponent reports whether a line is the exponent of the power that ends the bound above it.
func isExponent(above, line string) bool {
	isBound := strings.ContainsAny(above, relations) || countWords(above) > 0 || hasJapanese(above)
	base := strings.TrimRight(above, " ")
	before := strings.TrimSuffix(strings.TrimSuffix(base, "2"), "10")
	isBase := before != base && !endsIn(before, digits+"^_")
	return isBound && isBase && len(line) <= 5 && isNumber(strings.TrimLeft(line, "−-")) && !isComment(above)
}

// restoreSpaces puts back the spaces around the stacks, if an editor has trimmed the rows.
// The spaces between the names of a layout are lost for good.
func restoreSpaces(rows []row) []row {
	rows = append(slices.Clone(rows), row{}) // for a stack at the very end
	if slices.ContainsFunc(rows, func(r row) bool { return !r.blank() && strings.HasSuffix(r.text, " ") }) {
		return rows
	}
	var whole []row
	for i, r := range rows {
		if height := stackHeight(rows[:i], r); height > 0 && height < len(whole) {
			whole[len(whole)-1-height].text += " "
			switch {
			case r.text == "" || startsIn(r.text, operators+",)"):
				r.text = " " + r.text
			case !strings.HasPrefix(r.text, " "):
				whole = append(whole, row{r.number, " "})
			}
		}
		whole = append(whole, r)
	}
	return whole
}

// stackHeight returns how many of the trimmed rows above a row make a stack that ends there, or 0.
func stackHeight(above []row, r row) int {
	n := len(above)
	switch {
	case n >= 4 && isScriptEnd(above[n-1].text) && endsIn(above[n-4].text, "∑(,"+relations):
		return 3
	case n >= 3 && isScriptEnd(above[n-1].text):
		return 2
	case n >= 2 && isExponent(above[n-2].text, above[n-1].text) && !isScriptEnd(r.text):
		return 1
	}
	return 0
}

// foldStacks writes each stack in TeX, on the row of its base. A break is then left only before a formula.
func foldStacks(rows []row) []row {
	var pieces []row
	lowered := false // the last row was the zero-width space
	for i := 0; i < len(rows); i++ {
		r := rows[i]
		n := len(pieces)
		switch {
		case isScriptEnd(r.text):
			lowered = true
			continue
		case isStroke(r.text) && i+1 < len(rows):
			i++
			r.text = negate(rows[i].text)
			if n > 0 && len(pieces[n-1].text) < maxPiece {
				pieces[n-1].text += r.text
				continue
			}
		case r.text == "" && n > 1 && isExponent(pieces[n-2].text, pieces[n-1].text):
			pieces = closeExponent(pieces) // A selection that ends here has no closing row.
		case strings.HasPrefix(r.text, " ") || lowered:
			if folded, ok := foldStack(pieces, lowered); ok {
				pieces, lowered = folded, false
				pieces[len(pieces)-1].text += strings.TrimPrefix(r.text, " ")
				continue
			}
		}
		pieces, lowered = append(pieces, r), false
	}
	return pieces
}

func closeExponent(pieces []row) []row {
	if folded, ok := foldStack(pieces, false); ok {
		return folded
	}
	return pieces
}

func negate(relation string) string {
	for plain, struck := range map[string]string{"=": "≠", "∈": "∉", "≡": "≢"} {
		if rest, found := strings.CutPrefix(relation, plain); found {
			return struck + rest
		}
	}
	return `\not ` + relation
}

var bigOperators = setOf("∑ ∏ ⋃ ⋂ ⨁ min max lim")

// foldStack folds the stack at the end of pieces into one piece.
func foldStack(pieces []row, lowered bool) (folded []row, ok bool) {
	level := func(fromTop int) string {
		if i := len(pieces) - 1 - fromTop; i >= 0 && len(pieces[i].text) < maxPiece {
			return pieces[i].text
		}
		return ""
	}
	opens := func(fromTop int) bool { return strings.HasSuffix(level(fromTop), " ") }
	// replace puts tex for the top levels, on the row that opens them if there is one.
	replace := func(levels int, tex string) []row {
		rest := len(pieces) - levels
		if opens(levels) && !endsInProse(level(levels)) {
			pieces[rest-1].text = strings.TrimSuffix(level(levels), " ") + tex
			return pieces[:rest]
		}
		pieces[rest].text = tex
		return pieces[:rest+1]
	}
	top, second, third := level(0), level(1), level(2)
	switch {
	case strings.TrimSpace(top) == "" || isComment(top):
		return nil, false
	case !lowered && opens(1) && top == "′":
		return replace(1, top), true
	case !lowered && opens(1) && isBase(second):
		return replace(1, "^{"+top+"}"), true
	case !lowered:
		return nil, false
	case opens(1) && isBase(second):
		return replace(1, "_{"+top+"}"), true
	case opens(1) && (top == "i" || top == "j"): // A long name, with no break before it; nobody takes such a root.
		pieces[len(pieces)-2].text = strings.TrimSuffix(second, " ") + "_{" + top + "}"
		return pieces[:len(pieces)-1], true
	case !opens(1) && isWord(second) && !bigOperators[top] && !opens(2):
		return replace(2, second+"_{"+top+"}"), true // The index was a formula of its own.
	case opens(1) || second == "":
		return replace(1, `\sqrt{`+top+"}"), true
	case bigOperators[top]:
		return replace(2, top+"_{"+second+"}"), true
	case bigOperators[second] && third != "":
		return replace(3, second+"_{"+third+"}^{"+top+"}"), true
	case opens(2) && isBase(third) && top == "′":
		return replace(2, top+"_{"+second+"}"), true
	case opens(2) && isBase(third) && !endsIn(third[:len(third)-1], digits):
		return replace(2, "_{"+second+"}^{"+top+"}"), true
	}
	return replace(2, `\frac{`+top+"}{"+second+"}"), true
}

// isBase reports whether the row that opens a stack ends with something that can take an index or an exponent.
func isBase(opener string) bool {
	base := strings.TrimSuffix(opener, " ")
	last := lastRune(base)
	return !endsInProse(opener) && (unicode.IsLetter(last) || isDigit(last) || endsIn(base, ")]}∣|′∑∏⌋⌉"))
}

// endsInProse reports whether the space at the end of a row stands before a formula, and not within one.
func endsInProse(opener string) bool {
	base := strings.TrimSpace(opener)
	last := lastField(base)
	return isJapanese(lastRune(base)) || last != base && isWord(last) && !functions[last] && !endsIn(last, ")")
}

// japaneseOpenEnds holds what cannot end a Japanese sentence or list item.
var japaneseOpenEnds = strings.Fields(`、 ， （ 「 は が を の と に で も
	や へ 各 かつ ら て し ば 長さ 第 より 以上 頂点`)

// goesOn reports whether the break between two pieces only stands before a formula.
func goesOn(piece, next string) bool {
	if strings.TrimSpace(piece) == "" || strings.TrimSpace(next) == "" || isComment(piece) || isComment(next) {
		return false
	}
	switch {
	case strings.HasSuffix(piece, " "):
		return true
	case isJapanese(firstRune(next)):
		return false
	case startsIn(next, relations+",)") && !isSymbol(next):
		return true
	case endsIn(piece, ",") && isWord(lastField(piece)):
		return false // Prose would have had a space before the formula.
	case endsIn(piece, "([") || endsIn(piece, operators+",-") && utf8.RuneCountInString(piece) > 1:
		return !startsWithWord(next)
	case endsIn(piece, "…⋯") && utf8.RuneCountInString(piece) > 1:
		return true
	}
	return hasJapaneseOpenEnd(piece)
}

func hasJapaneseOpenEnd(piece string) bool {
	return slices.ContainsFunc(japaneseOpenEnds, func(end string) bool { return strings.HasSuffix(piece, end) })
}

// isSymbol reports whether a piece is one character, as the kind of a query may be.
func isSymbol(piece string) bool { return utf8.RuneCountInString(piece) == 1 && piece != ")" }

func startsWithWord(piece string) bool { return isWord(firstField(piece)) }

// markPieces joins the pieces of a line, each of which starts with a formula, except perhaps the first.
func markPieces(pieces []row) string {
	if isComment(pieces[0].text) {
		return strings.TrimSpace(pieces[0].text)
	}
	if names := strings.Fields(pieces[0].text); len(pieces) == 1 && isRowOfNames(names) {
		return "$" + strings.Join(names, "$ $") + "$"
	}
	var line strings.Builder
	for i, p := range pieces {
		piece := strings.ReplaceAll(p.text, "$", `\$`)
		if i == 0 {
			piece = strings.TrimLeft(piece, " \t")
		}
		size := formulaSize(piece)
		if i == 0 && !startsWithFormula(piece[:size], piece[size:]) {
			size = 0
		}
		if size > 0 {
			line.WriteString("$" + piece[:size] + "$")
		}
		line.WriteString(unbrokenRelation().ReplaceAllStringFunc(piece[size:], markSpaced))
	}
	return strings.TrimSpace(line.String())
}

// unbrokenRelation matches a formula within prose, where Safari puts no break before it.
var unbrokenRelation = lazy.Regexp(` [!-~−∣]+[≤≥≠][!-~≤≥≠−×⋅∣]+`)

func markSpaced(word string) string { return " " + markRun(word[1:]) }

var layoutItem = lazy.Regexp(`^(?:(?:\pL+(?:_\{\S+\}|′)+|[A-Za-z]|[…⋯⋮⋱]|\.\.\.)+|\d)$`)

// isRowOfNames reports whether fields are a line of a layout. Safari puts no break between them.
func isRowOfNames(fields []string) bool {
	isOther := func(field string) bool {
		return isWord(field) || hasJapanese(field) || !layoutItem().MatchString(field)
	}
	return len(fields) > 1 && !slices.ContainsFunc(fields, isOther)
}

// formulaSize returns the length of the formula that starts a piece.
func formulaSize(piece string) int {
	end := len(piece)
	braces := 0
scan:
	for i, r := range piece {
		switch {
		case r == '{':
			braces++
		case r == '}':
			braces--
		case braces > 0:
		case isJapanese(r), strings.ContainsRune(`-'’"`, r), r == ' ' && !spaceIsInner(piece[:i], piece[i+1:]):
			end = i
			break scan
		}
	}
	return len(trimFormulaEnd(piece[:end]))
}

// spaceIsInner reports whether a space lies within a formula, as in "A_i (1≤i≤N)" and "x mod 2".
func spaceIsInner(before, after string) bool {
	const lookahead = 200 // bytes
	next, _, _ := strings.Cut(strings.TrimLeft(after[:min(len(after), lookahead)], " "), " ")
	if i := strings.IndexFunc(next, isJapanese); i >= 0 {
		next = next[:i]
	}
	if next == "mod" || strings.HasSuffix(before, "mod") || strings.HasSuffix(before, `\not`) {
		return next != ""
	}
	return strings.ContainsAny(next, "≤≥≠−×⋅…⋯{") || len(next) > 1 && strings.ContainsAny(next, relations)
}

// startsWithFormula reports whether the start of a line is a formula. No break shows it there.
func startsWithFormula(start, rest string) bool {
	if start == "A" || start == "I" {
		next, _, _ := strings.Cut(strings.TrimSpace(rest), " ")
		return !isWord(next) || afterVariable[next]
	}
	if first := firstField(start); first != start && isWord(first) && !functions[first] {
		return false
	}
	return looksLikeFormula(start) || len(start) <= 3 && start == strings.ToUpper(start) && isLatin(firstRune(start))
}
