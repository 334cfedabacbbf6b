package render

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/picture"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// A Sheet is a verdict in words, which the terminal and the page both show. Its texts are not escaped.
type Sheet struct {
	Verdict    judge.Verdict
	IsPossible bool // the verdict holds only if the input is valid
	Headline   string
	Fields     []Field

	width   int              // of the screen
	picture *picture.Picture // of the input, or nil
}

// A Field is a text beside a label.
type Field struct{ Label, Text string }

// InputLabel is that of the field which a picture goes with.
const InputLabel = "input"

func (s *Sheet) add(label, content string) { s.Fields = append(s.Fields, Field{label, content}) }
func (s *Sheet) extend(fields []Field)     { s.Fields = append(s.Fields, fields...) }

func (p *Printer) sheet(s Sheet) {
	verdict := p.verdict(s.Verdict)
	if s.IsPossible {
		verdict = p.paint(warning, fmt.Sprintf("%-4s", s.Verdict+"?"))
	}
	p.Line(verdict, " ", text.Escape(s.Headline))
	for _, f := range s.Fields {
		p.field(f.Label, f.Text)
		if f.Label == InputLabel && s.picture != nil {
			p.Sketches(s.picture)
		}
	}
}

func (p *Printer) fields(all []Field) {
	for _, f := range all {
		p.field(f.Label, f.Text)
	}
}

// field prints a text of any origin beside a label.
func (p *Printer) field(label, content string) {
	for line := range strings.Lines(cmp.Or(content, "(empty)")) {
		p.Line(p.label(label), text.Escape(strings.TrimRight(line, "\r\n")))
		label = ""
	}
}

// label returns the start of a field's line.
func (p *Printer) label(name string) string {
	return "     " + p.paint(faint, fmt.Sprintf("%-9s", name)) + " "
}

// Sketches prints a picture's small trees and grids, each as a field.
func (p *Printer) Sketches(of *picture.Picture) {
	for _, sketch := range of.Sketches() {
		label := sketch.Kind
		for _, strokes := range sketch.Lines {
			line := p.label(label)
			for _, s := range strokes {
				line += p.paint(toneOf(s), s.Text)
			}
			p.Line(line)
			label = ""
		}
	}
}

func toneOf(s picture.Stroke) tone {
	switch {
	case s.Faint:
		return faint
	case s.Hue > 0:
		return firstHue + tone((s.Hue-1)%len(hues))
	}
	return plain
}

// Stopped tells of a verdict that came before anything could be judged. It leaves out the cause of a JE, which is an error.
func Stopped(verdict judge.Verdict, cause error) Sheet {
	if verdict == judge.CE {
		return Sheet{Verdict: verdict, Headline: FirstLines(cause.Error(), 60)}
	}
	s := Sheet{Verdict: verdict, Headline: "the solution could not be judged"}
	if gap, ok := errors.AsType[task.Gap](cause); ok {
		s.extend(gapOf(gap))
	}
	return s
}

// gapOf says why something was not checked, and the next step.
func gapOf(g task.Gap) []Field {
	if g.Way == "" {
		return []Field{{"why", g.Why}}
	}
	return []Field{{"why", g.Why}, {"next", g.Way}}
}

// Cause says why a case got its verdict.
func Cause(r judge.Result) (fields []Field) {
	if r.Message != "" {
		fields = append(fields, Field{"why", clipLines(FirstLines(r.Message, 2*shownLines), 300)})
	}
	if r.Hint != "" {
		fields = append(fields, Field{"hint", r.Hint})
	}
	return fields
}

// A long trace ends far from its cause, which most runtimes name in words like these.
var crashHeadline = lazy.Regexp(`(?m)^.*(panic:|fatal error:|Exception|Error\b|ERROR:|runtime error:).*`)

// Stderr returns the end of what a run wrote there, after the line that names a crash.
func Stderr(r judge.Result, whole bool, width int) string {
	stderr := tail(cmp.Or(r.Stderr.Tail, r.Stderr.Head), whole, width)
	headline := text.Clip(crashHeadline().FindString(r.Stderr.Head), 2*width)
	if r.Verdict == judge.RE && !strings.Contains(stderr, headline) {
		return headline + "\n" + stderr
	}
	return stderr
}

func stderrOf(r judge.Result, whole bool, width int) []Field {
	if stderr := Stderr(r, whole, width); stderr != "" {
		return []Field{{"stderr", stderr}}
	}
	return nil
}
