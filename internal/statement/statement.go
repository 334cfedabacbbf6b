// Package statement reads a pasted problem page: its title, limits, sections and samples.
// It takes HTML, Markdown with LaTeX, a browser's copy, or a spec that someone typed, and gives the
// same plain lines for each.
package statement

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/sente/sente/internal/webpage"
)

const (
	// MaxSize is the most bytes that [Parse] takes. Only HTML may have as many.
	MaxSize = webpage.MaxSize
	// maxText is the most bytes in any other text, and in what is left of HTML.
	maxText = 1 << 20
)

// A Statement is what a page says. What it does not say is left zero.
type Statement struct {
	Title       string
	TimeLimit   time.Duration
	MemoryLimit int64 // in bytes; a megabyte has 2^20

	Story, Input, Constraints, Output []Line
	// Loose is the text under no heading when there is no page around it: a typed spec, or a bare part.
	Loose   []Line
	Samples []Sample

	Tolerance                               float64
	IgnoreCase, SeveralAnswers, Interactive bool
	InputFile, OutputFile                   string // empty for the standard streams
	// AsksForWitness says that the wording only hints at several answers. It is never set with SeveralAnswers.
	AsksForWitness bool

	// Typed says that the text is a plain spec and no page: its lines are as they were written, the blank
	// ones and comments included, and a heading does not promise what kind of line stands under it.
	Typed bool
	// Copied says that the formulas were rendered, so that `$` and backticks may be missing.
	Copied bool
	Notes  []Note
}

// A Line is one paragraph, list item or line of a code block. Its text has no Markdown or HTML left,
// except for `backticks` and the $…$ around formulas. A formula holds TeX, Unicode or both.
type Line struct {
	Number int // where it starts in the pasted text, from 1
	Text   string
	Block  bool // it stands in a code block, as a layout does
	Bullet int  // its depth in a list; 0 if none or unknown
}

// A Sample is an example test. Each text ends with a line break, unless it is empty.
type Sample struct {
	Input, Output string
	Line          int // of the input's first line in the pasted text
}

// Inputs returns those of the samples.
func (s *Statement) Inputs() (inputs []string) {
	for _, sample := range s.Samples {
		inputs = append(inputs, sample.Input)
	}
	return inputs
}

// A Note tells of a guess, such as a power that was restored.
type Note struct {
	Line int
	Text string
	// Where a guess may mislead, Formula is the whole formula as it stands in the [Line] of that Number, such as
	// `n≤2^{30}`, and Other is the same under the narrower reading, `n≤230`. Other notes have neither.
	Formula, Other string
}

// A row is one line of the pasted text.
type row struct {
	number int
	text   string
}

func (r row) blank() bool { return strings.TrimSpace(r.text) == "" }

// Parse reads a whole page, any part of one, or a typed spec, in time linear in its length.
// The lines of HTML are numbered as those of its [Text].
// It fails if the text is too long, holds several problems, or is not UTF-8: see [ErrEncoding].
func Parse(content string) (*Statement, error) {
	content, err := Text(content)
	if err != nil {
		return nil, err
	}
	rows := rowsIn(content)
	page, err := outlineOf(rows)
	if err != nil {
		return nil, cmp.Or(checkEncoding(rows, false), err)
	}
	form := page.form()
	if err := checkEncoding(rows, form == typed); err != nil {
		return nil, err
	}
	s := &Statement{
		Title:       page.header.title,
		TimeLimit:   page.header.time,
		MemoryLimit: page.header.memory,
		InputFile:   page.header.inputFile,
		OutputFile:  page.header.outputFile,
		Interactive: page.hasInteraction,
		Story:       form.read(page.rowsOf(story)),
		Input:       form.read(page.rowsOf(input)),
		Constraints: form.read(page.rowsOf(constraints)),
		Output:      form.read(page.rowsOf(output)),
		Loose:       form.read(page.rowsOf(loose)),
		Typed:       form == typed,
		Copied:      form != typed && form != markup,
	}
	s.readSamples(page.parts, form)
	if s.Copied {
		markBlocks(s.Input)
		markBlocks(s.Loose)
	}
	switch form {
	case stacked, doubled:
		s.Input, s.Loose = s.mendLayout(s.Input), s.mendLayout(s.Loose)
	case flatWithBreaks, flatWithGaps, flatTwice, flat:
		s.unflatten()
	}
	if !s.Typed {
		s.settleLoose(page)
		s.readJudging()
	}
	s.Constraints = append(s.Constraints, page.addedLines()...)
	slices.SortStableFunc(s.Notes, func(a, b Note) int { return a.Line - b.Line })
	return s, nil
}

func rowsIn(content string) []row { return withBacktickFences(unpad(splitRows(content))) }

func splitRows(content string) []row {
	var rows []row
	for line := range strings.Lines(strings.ReplaceAll(content, "\u00a0", " ")) {
		rows = append(rows, row{len(rows) + 1, strings.TrimSuffix(line, "\n")})
	}
	return rows
}

// unpad drops the spaces that every row of a page ends with. In a copy, they would pass for the marks of formulas.
func unpad(rows []row) []row {
	const minRows = 8 // A few rows of KaTeX may all end with a space.
	var padding string
	padded := 0
	for _, r := range rows {
		if r.blank() {
			continue
		}
		end := r.text[len(strings.TrimRight(r.text, " \t")):]
		if padded == 0 || len(end) < len(padding) {
			padding = end
		}
		padded++
	}
	if padded < minRows {
		return rows
	}
	for i := range rows {
		rows[i].text = strings.TrimSuffix(rows[i].text, padding)
	}
	return rows
}

// settleLoose takes the text before the first heading for the story, unless it may be
// an Input or Constraints section whose heading was not copied.
func (s *Statement) settleLoose(page *outline) {
	hasLayout := slices.ContainsFunc(s.Input, func(l Line) bool { return l.Block })
	complete := s.Input != nil && (s.Constraints != nil || !hasLayout && s.Output != nil)
	if page.header.time == 0 && !complete {
		return
	}
	s.Story, s.Loose = append(s.Loose, s.Story...), nil
}

func (s *Statement) notef(line int, format string, args ...any) {
	s.Notes = append(s.Notes, Note{Line: line, Text: fmt.Sprintf(format, args...)})
}
