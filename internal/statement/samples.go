package statement

import (
	"slices"
	"strings"
)

// readSamples pairs each sample's input with the output that follows it.
func (s *Statement) readSamples(parts []part, f form) {
	answers := newAnswerReader(s.Output, parts, f)
	for i, p := range parts {
		switch {
		case p.role == sampleTable:
			s.readSampleTable(p, f)
		case p.role != sampleInput:
		case i+1 == len(parts) || parts[i+1].role != sampleOutput:
			s.notef(p.line, "this sample is left out: it has no output")
		case len(withoutLabels(p.rows)) == 0 && len(withoutLabels(parts[i+1].rows)) > 1 && parts[i+1].line == p.line+1:
			s.readSampleTable(parts[i+1], f) // Both headings come first, as a table's do.
		default:
			input := sampleRows(p.rows)
			s.addSample(input, answers.read(parts[i+1], input))
		}
	}
}

func (s *Statement) addSample(input, output []row) {
	sample := Sample{Input: joinRows(input), Output: joinRows(output)}
	if len(input) > 0 {
		sample.Line = input[0].number
	}
	s.Samples = append(s.Samples, sample)
}

// readSampleTable reads a table's two cells. Some browsers put nothing between them.
func (s *Statement) readSampleTable(p part, f form) {
	rows := outputRows(p, f)
	var gaps []int // where runs of blank rows start
	for i, r := range rows {
		if r.blank() && !rows[i-1].blank() {
			gaps = append(gaps, i)
		}
	}
	if len(rows) == 2 {
		gaps = []int{1}
	}
	if len(gaps) != 1 {
		s.notef(p.line, "this sample is left out: the copy does not show where its input ends and its output starts")
		return
	}
	s.addSample(rows[:gaps[0]], trimBlank(rows[gaps[0]:]))
}

// sampleRows returns a part's first code block, or else all its rows.
func sampleRows(rows []row) []row {
	rows = withoutLabels(rows)
	if !isFenced(rows) {
		return rows
	}
	rows = rows[1:]
	if end := slices.IndexFunc(rows, func(r row) bool { return isFence(r.text) }); end >= 0 {
		return rows[:end]
	}
	return rows
}

// isFenced reports whether a part starts with a code block.
func isFenced(rows []row) bool {
	rows = withoutLabels(rows)
	return len(rows) > 0 && isFence(rows[0].text)
}

// withoutLabels drops the blank rows around a sample, and the "Copy" buttons above it.
func withoutLabels(rows []row) []row {
	rows = trimBlank(rows)
	for range 2 { // AtCoder has two
		if len(rows) > 0 && slices.Contains(copyLabels, strings.TrimSpace(rows[0].text)) {
			rows = trimBlank(rows[1:])
		}
	}
	return rows
}

// outputRows returns a sample's output without the explanation, which a copy does not set apart.
func outputRows(p part, f form) []row {
	rows := withoutLabels(p.rows)
	if isFenced(rows) {
		return sampleRows(rows)
	}
	if p.labelled && p.plain {
		return rows // Codeforces explains under a heading.
	}
	for i := range rows {
		if explains(rows, i, f) {
			return trimBlank(rows[:i])
		}
	}
	return rows
}

// An output may have a few words, such as "Second player wins". A sentence has more, or ends as one.
const (
	sentenceWords      = 3
	firstSentenceWords = 5
)

// explains reports whether row i starts the explanation of the output above it.
func explains(rows []row, i int, f form) bool {
	line := rows[i].text
	words := countWords(line)
	rendered := f == stacked || f == doubled
	switch {
	case strings.HasPrefix(line, "Explanation"), hasJapanese(line):
		return true
	case i == 0:
		return words >= firstSentenceWords && endsIn(line, ". ")
	case words >= sentenceWords && countWords(rows[0].text) == 0:
		return !isLowerCase(line) || endsIn(line, ".: ")
	case words > 0 && strings.Contains(line, " ") && endsIn(line, ".:") && !endsIn(rows[0].text, ".:"):
		return true
	case !rendered:
		return false
	case f == doubled && startsMathML(rows[i:]):
		return true
	case strings.ContainsAny(line, "=≤≥≠−×→…∣∑"):
		return !strings.Contains(rows[0].text, "=")
	case i+1 < len(rows) && strings.HasPrefix(rows[i+1].text, ", "):
		return true
	case strings.HasSuffix(line, " ") && words > 0 && !strings.HasSuffix(rows[0].text, " "):
		return true // A formula follows.
	}
	return startsScript(rows[i:])
}

func isLowerCase(s string) bool { return s == strings.ToLower(s) }

// startsScript reports whether the first row is the base of an index or an exponent, or a fraction's denominator.
func startsScript(rows []row) bool {
	if len(rows) < 3 {
		return false
	}
	if isScriptEnd(rows[2].text) {
		return true
	}
	return strings.HasSuffix(rows[0].text, " ") && !rows[1].blank() && strings.HasPrefix(rows[2].text, " ")
}

func trimBlank(rows []row) []row {
	for len(rows) > 0 && rows[0].blank() {
		rows = rows[1:]
	}
	for len(rows) > 0 && rows[len(rows)-1].blank() {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func joinRows(rows []row) string {
	var joined strings.Builder
	for _, r := range rows {
		joined.WriteString(r.text)
		joined.WriteByte('\n')
	}
	return joined.String()
}
