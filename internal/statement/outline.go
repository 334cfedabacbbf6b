package statement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A part is the rows from one heading to the next.
type part struct {
	heading
	line  int  // of the heading
	plain bool // the heading is just "Output", though it may be a sample's
	rows  []row
}

// An outline is a text cut at its headings.
type outline struct {
	header         header
	parts          []part
	added          []row // the rules that were typed under the page
	isPage         bool  // more than a spec: it has limits, samples or an Output section
	hasInteraction bool
	isMarkdown     bool // a sample stands in a code block
}

func outlineOf(rows []row) (*outline, error) {
	headings := headingsOf(rows)
	o := &outline{header: headerOf(rows, headings), parts: []part{{}}}
	if second := o.header.repeatedAt; second > 0 {
		return nil, fmt.Errorf("line %d: a second problem starts here; copy the page of one problem", second)
	}
	o.isPage = o.header.time > 0 || hasPageHeading(rows, headings)

	var seen roleSet
	for i := o.header.end; i < len(rows); i++ {
		current := &o.parts[len(o.parts)-1]
		h := headings[i]
		h.role = o.roleAt(rows[i:], headings[i:], seen)
		if h.role == loose {
			current.rows = append(current.rows, rows[i])
			continue
		}
		if h.role == story && seen.has(output) {
			seen = 0 // The statement starts again, in another language.
		}
		seen |= 1 << h.role
		o.parts = append(o.parts, part{heading: h, line: rows[i].number, plain: headings[i].role == output})
	}
	o.cutAdded()
	o.keepOneLanguage()
	o.hasInteraction = seen.has(interaction)
	for _, p := range o.parts {
		switch p.role {
		case input:
			o.header.inputFile = cmp.Or(o.header.inputFile, p.file)
		case sampleInput:
			o.isMarkdown = o.isMarkdown || isFenced(p.rows)
		case output:
			o.header.outputFile = cmp.Or(o.header.outputFile, p.file)
		}
	}
	return o, nil
}

type roleSet uint

func (s roleSet) has(r role) bool { return s&(1<<r) != 0 }

// headingsOf returns each row's heading. A code block has none.
func headingsOf(rows []row) []heading {
	headings := make([]heading, len(rows))
	fenced := false
	for i, r := range rows {
		fenced = fenced != isFence(r.text)
		if !fenced {
			headings[i] = headingOf(r.text)
		}
	}
	return headings
}

// hasPageHeading looks for a heading that no typed spec has. There, "# Output" is a comment.
func hasPageHeading(rows []row, headings []heading) bool {
	hasFormulas := slices.ContainsFunc(rows, func(r row) bool { return isFence(r.text) || hasDollars(r.text) })
	for i, h := range headings {
		comment := strings.HasPrefix(rows[i].text, "#") && !hasFormulas
		if !comment && (!h.lower || h.labelled) && (h.role == output || h.role == sampleInput || h.role == sampleTable) {
			return true
		}
	}
	return false
}

// roleAt returns the role of the part that the first of the rows starts, or loose if it starts none.
func (o *outline) roleAt(rows []row, headings []heading, seen roleSet) role {
	h, current := headings[0], o.parts[len(o.parts)-1]
	inRules := current.role == input || current.role == constraints
	mayEnd := !inRules && current.role != sampleInput && (seen.has(output) || seen.has(sampleInput))
	switch {
	case !o.isPage:
		if h.role == input || h.role == constraints {
			return h.role
		}
		return loose
	case h.role == loose:
		if mayEnd && isFooter(rows[0].text) {
			return skipped
		}
		return loose
	case h.role == input || h.role == output:
		return streamRole(h, current, seen)
	case h.lower && h.role != sampleTable || current.role == sampleInput && h.role != sampleOutput:
		return loose
	case h.role == examples && !seen.has(output) && !opensSample(rows[1:], headings[1:]):
		return loose // an example within the story
	case h.role == story && inRules:
		return loose
	case h.role != notes:
		return h.role
	case inRules:
		return loose // It may hold a rule.
	case seen.has(output) || seen.has(sampleInput):
		return skipped
	}
	return story
}

func isFooter(line string) bool { return footer().MatchString(strings.TrimSpace(line)) }

// streamRole tells the headings Input and Output of the statement from those of a sample.
func streamRole(h heading, current part, seen roleSet) role {
	ofSample := sampleInput
	if h.role == output {
		ofSample = sampleOutput
	}
	inSample := current.role == sampleInput || current.role == sampleOutput
	switch {
	case h.labelled:
		return ofSample
	case inSample && (current.labelled || h.lower != current.lower):
		return loose // a word in the sample
	case inSample || current.role == examples:
		return ofSample
	case h.lower || seen.has(sampleInput):
		return loose
	case h.role == input && seen.has(input) && seen.has(output):
		return sampleInput
	}
	return h.role
}

// opensSample reports whether the first row with text is the heading of a sample.
func opensSample(rows []row, headings []heading) bool {
	i := slices.IndexFunc(rows, func(r row) bool { return !r.blank() })
	return i >= 0 && slices.Contains([]role{input, sampleInput, sampleTable}, headings[i].role)
}

// keepOneLanguage drops the Japanese half of a page that has the statement in English too.
func (o *outline) keepOneLanguage() {
	hasEnglish := slices.ContainsFunc(o.parts, func(p part) bool { return p.role == input && !p.japanese })
	hasJapanese := slices.ContainsFunc(o.parts, func(p part) bool { return p.role == input && p.japanese })
	if o.isPage && hasEnglish && hasJapanese {
		o.parts = slices.DeleteFunc(o.parts, func(p part) bool { return p.japanese || p.role == loose })
	}
}

// rowsOf returns the rows of all the parts that have one of the roles.
func (o *outline) rowsOf(wanted ...role) []row {
	var rows []row
	for _, p := range o.parts {
		if slices.Contains(wanted, p.role) {
			rows = append(rows, p.rows...)
		}
	}
	return rows
}
