package statement

import (
	"slices"
	"strings"
	"unicode"
)

// Firefox has copied paragraphs in pieces: with a break beside the first formula, and a blank line beside the last.
// MathJax has them after the formula, and KaTeX before it.
//
//	"contains n", "(1≤n≤109", "", ")."

// closeGaps joins the pieces of each paragraph.
func closeGaps(rows []row) []row {
	var whole []row
	for i := 0; i < len(rows); i++ {
		number := rows[i].number
		var joined strings.Builder
		joined.WriteString(rows[i].text)
		for next := nextPiece(rows, i); next > 0; next = nextPiece(rows, i) {
			piece := strings.TrimLeft(rows[next].text, " ")
			if !endsIn(rows[i].text, "( ") && !isTail(piece) {
				joined.WriteByte(' ')
			}
			joined.WriteString(piece)
			i = next
		}
		whole = append(whole, row{number, joined.String()})
	}
	return whole
}

// nextPiece returns the index of the row that goes on with the paragraph of row i, or 0.
func nextPiece(rows []row, i int) int {
	next := i + 1
	hasGap := next < len(rows) && rows[next].blank()
	if hasGap {
		next++
	}
	if next >= len(rows) || rows[i].blank() || rows[next].blank() || isComment(rows[i].text) {
		return 0
	}
	line, piece := strings.TrimSpace(rows[i].text), strings.TrimSpace(rows[next].text)
	inLayout := hasGap && strings.HasSuffix(rows[i].text, " ") && !hasProse(line) && !hasProse(piece)
	if inLayout || followsFormula(line, piece) || awaitsFormula(line, piece) {
		return next
	}
	return 0
}

func hasProse(line string) bool {
	isProse := func(field string) bool { return isWord(field) && !looksLikeElement(field) }
	return hasJapanese(line) || slices.ContainsFunc(strings.Fields(line), isProse)
}

// looksLikeElement tells a name with its index, such as "ai", from a short word.
func looksLikeElement(field string) bool {
	return len(field) == 2 && !shortWords[strings.ToLower(field)]
}

// isTail reports whether a piece starts with what touches the formula before it.
func isTail(piece string) bool {
	if startsIn(piece, "-'’") {
		return suffix().MatchString(firstField(piece))
	}
	return startsIn(piece, "),.;:") && !strings.HasPrefix(piece, "..")
}

// followsFormula reports whether a line of prose breaks off after a formula, and the piece is the rest of it.
func followsFormula(line, piece string) bool {
	if endsIn(line, ".:;?") {
		return false
	}
	if isTail(piece) {
		return piece != ":" || hasProse(line) // A layout has it for the dots of a column.
	}
	first := firstField(piece)
	goesOn := startsIn(piece, "(—") || hasProse(first) && unicode.IsLower(firstRune(first))
	return goesOn && hasProse(line) && endsInFormula(strings.TrimSuffix(line, "†"))
}

// awaitsFormula reports whether a line breaks off before the formula that starts the piece.
func awaitsFormula(line, piece string) bool {
	isBound := strings.ContainsAny(piece, relations) && !hasProse(piece) && !endsIn(piece, ".,:)")
	last := lastField(line)
	isOpen := hasProse(last) && !hasJapanese(last) && !endsIn(last, `.:;!?)"`) || hasJapaneseOpenEnd(line)
	return endsIn(line, "(") || isOpen && !isBound && isFormulaAt(strings.Fields(piece), 0)
}
