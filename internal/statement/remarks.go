package statement

import "slices"

// A Section is some lines under a heading. A sample's explanation has none.
type Section struct {
	Heading string
	Lines   []Line
}

// Remarks returns what a page tells a reader beyond its [Statement]: the interaction, the scoring, the
// notes and the samples' explanations. It returns nothing for a text that [Parse] refuses.
func Remarks(content string) (sections []Section) {
	content, err := Text(content)
	if err != nil {
		return nil
	}
	page, err := outlineOf(rowsIn(content))
	if err != nil {
		return nil
	}
	form := page.form()
	for _, p := range page.parts {
		var rows []row
		heading := p.name
		switch {
		case p.role == sampleOutput:
			rows, heading = explanationIn(p, form), ""
		case p.role == interaction, p.role == skipped && p.name != "":
			rows = p.rows
		}
		if lines := form.read(trimBlank(rows)); len(lines) > 0 {
			sections = append(sections, Section{heading, lines})
		}
	}
	return sections
}

// explanationIn returns the rows after a sample's output.
func explanationIn(p part, f form) []row {
	rows := withoutLabels(p.rows)
	if !isFenced(rows) {
		return rows[len(outputRows(p, f)):]
	}
	end := slices.IndexFunc(rows[1:], func(r row) bool { return isFence(r.text) })
	if end < 0 {
		return nil
	}
	return rows[end+2:]
}
