package statement

import (
	"slices"
	"strings"
	"unicode"
)

// In a copy, nothing but a blank row may stand between a sample's answer and an explanation, a sidebar or a footer.
// Their words tell them apart: those of an answer come from the Output section or from the input.

// An answerReader finds the answer in the part under a sample's Output heading.
type answerReader struct {
	form     form
	promised map[string]bool // each word of the Output section, and each two in a row
	numeric  bool            // some answer has no word in its first row
}

func newAnswerReader(output []Line, parts []part, f form) answerReader {
	a := answerReader{form: f, promised: map[string]bool{}}
	for _, line := range output {
		words := wordsIn(line.Text)
		for i, word := range words {
			a.promised[word] = true
			a.promised[opening(words[i:])] = true
		}
	}
	a.numeric = slices.ContainsFunc(parts, func(p part) bool {
		rows := sampleRows(p.rows)
		return p.role == sampleOutput && len(rows) > 0 && countWords(rows[0].text) == 0
	})
	return a
}

func wordsIn(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) })
}

// opening returns the first two words, or as many as there are.
func opening(words []string) string { return strings.Join(words[:min(2, len(words))], " ") }

func (a answerReader) read(p part, input []row) []row {
	rows := outputRows(p, a.form)
	if isFenced(p.rows) {
		return rows
	}
	seen := setOf(strings.Join(wordsIn(joinRows(input)), " "))
	for i, r := range rows {
		words := wordsIn(r.text)
		if len(words) == 0 {
			continue
		}
		// An empty answer leaves its explanation in the first row.
		isApart := i > 0 && rows[i-1].blank() || i == 0 && a.numeric && countWords(r.text) >= sentenceWords
		if isApart && readsAsText(r.text) && !seen[words[0]] && !a.promised[opening(words)] {
			return trimBlank(rows[:i])
		}
		for _, word := range words {
			seen[word] = true
		}
	}
	return rows
}

// readsAsText reports whether a row starts as a sentence or a title does, and not as a string that was built.
func readsAsText(line string) bool {
	words := countWords(line)
	isCapitalised := unicode.IsUpper(firstRune(strings.TrimSpace(line)))
	return words > 0 && isCapitalised || words > 1 && !isLowerCase(line)
}
