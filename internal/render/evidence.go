package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/text"
)

// Long texts are cut to this many lines.
const shownLines = 10

func (p *Printer) verdict(v judge.Verdict) string {
	t := cmp.Or(map[judge.Verdict]tone{judge.AC: good, judge.Unchecked: warning}[v], bad)
	return p.paint(t, string(v)) + strings.Repeat(" ", max(0, 4-len(v)))
}

// evidence prints a case's streams, shortened unless whole is set.
func (p *Printer) evidence(r judge.Result, whole bool) {
	width := p.width - 16
	head := func(c judge.Clip) string {
		if whole {
			return c.Head
		}
		shown := clipLines(FirstLines(c.Head, shownLines), width)
		if c.Tail != "" {
			shown = strings.TrimSuffix(shown, "…") + fmt.Sprintf("\n… %s in all", text.Count(c.Size, "byte"))
		}
		return strings.ReplaceAll(shown, "\n\n…", "\n…")
	}
	p.field("input", head(r.Input))
	if r.Difference != nil {
		p.difference(*r.Difference)
	}
	if r.Transcript != "" {
		p.field("talk", tail(r.Transcript, whole, p.width))
	} else if whole || r.Difference == nil && r.Stdout.Size > 0 {
		p.field("output", head(r.Stdout))
	}
	p.fields(stderrOf(r, whole, p.width))
}

// difference prints the two lines with a mark under the place where they part.
func (p *Printer) difference(d checker.Difference) {
	show := func(label string, e checker.Excerpt, t tone) (before string) {
		before = strings.ReplaceAll(text.Escape(e.Before), "\t", " ")
		after := p.paint(t, e.After)
		if e.After == "" {
			after = p.paint(faint, "(nothing)")
		}
		p.Line(p.label(label), before, after)
		return before
	}
	show("expected", d.Expected, good)
	before := show("found", d.Actual, bad)
	p.Line(strings.Repeat(" ", 15+lipgloss.Width(before)), p.paint(bad, "^"))
}

// FirstLines cuts s to n lines, and marks the cut.
func FirstLines(s string, n int) string {
	if lines := strings.SplitAfterN(s, "\n", n+1); len(lines) > n && lines[n] != "" {
		return strings.Join(lines[:n], "") + "…"
	}
	return s
}

func tail(s string, whole bool, width int) string {
	if whole {
		return s
	}
	return clipLines(LastLines(s, shownLines), 2*width)
}

// LastLines is [FirstLines] for the end of s.
func LastLines(s string, n int) string {
	if lines := strings.Split(strings.TrimSuffix(s, "\n"), "\n"); len(lines) > n {
		return "…\n" + strings.Join(lines[len(lines)-n:], "\n")
	}
	return s
}

func clipLines(s string, width int) string {
	lines := strings.Split(s, "\n")
	for i := range lines {
		lines[i] = text.Clip(lines[i], width)
	}
	return strings.Join(lines, "\n")
}
