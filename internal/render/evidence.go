package render

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// Long texts are cut to this many lines.
const shownLines = 10

func (p *Printer) verdict(v judge.Verdict) string {
	t := cmp.Or(map[judge.Verdict]tone{judge.AC: good, judge.Unchecked: warning}[v], bad)
	return p.paint(t, string(v)) + strings.Repeat(" ", max(0, 4-len(v)))
}

// field prints a text of any origin beside a label.
func (p *Printer) field(label, content string) {
	for line := range strings.Lines(cmp.Or(content, "(empty)")) {
		p.Line("     ", p.paint(faint, fmt.Sprintf("%-9s", label)), " ", text.Escape(strings.TrimRight(line, "\r\n")))
		label = ""
	}
}

// cause prints why a case got its verdict.
func (p *Printer) cause(r judge.Result) {
	if r.Message != "" {
		p.field("why", clipLines(FirstLines(r.Message, 2*shownLines), 300))
	}
	if r.Hint != "" {
		p.field("hint", r.Hint)
	}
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
		p.field("talk", p.tail(r.Transcript, whole))
	} else if whole || r.Difference == nil && r.Stdout.Size > 0 {
		p.field("output", head(r.Stdout))
	}
	p.stderr(r, whole)
}

func (p *Printer) tail(s string, whole bool) string {
	if whole {
		return s
	}
	return clipLines(lastLines(s, shownLines), 2*p.width)
}

// stopped prints a verdict that came before anything could be judged. The cause of a JE goes to stderr, as any error does.
func (p *Printer) stopped(verdict judge.Verdict, cause error) {
	if verdict == judge.CE {
		p.Line(p.verdict(verdict), " ", text.Escape(FirstLines(cause.Error(), 60)))
		return
	}
	p.Line(p.verdict(verdict), " the solution could not be judged")
	if gap, ok := errors.AsType[task.Gap](cause); ok {
		p.gap(gap)
	}
}

// gap prints why something was not checked, and the next step.
func (p *Printer) gap(g task.Gap) {
	p.field("why", g.Why)
	if g.Way != "" {
		p.field("next", g.Way)
	}
}

// A long trace ends far from its cause, which most runtimes name in words like these.
var crashHeadline = lazy.Regexp(`(?m)^.*(panic:|fatal error:|Exception|Error\b|ERROR:|runtime error:).*`)

func (p *Printer) stderr(r judge.Result, whole bool) {
	if stderr := p.tail(cmp.Or(r.Stderr.Tail, r.Stderr.Head), whole); stderr != "" {
		headline := crashHeadline().FindString(r.Stderr.Head)
		if headline = text.Clip(headline, 2*p.width); r.Verdict == judge.RE && !strings.Contains(stderr, headline) {
			stderr = headline + "\n" + stderr
		}
		p.field("stderr", stderr)
	}
}

// difference prints the two lines with a mark under the place where they part.
func (p *Printer) difference(d checker.Difference) {
	show := func(label string, e checker.Excerpt, t tone) (before string) {
		before = strings.ReplaceAll(text.Escape(e.Before), "\t", " ")
		after := p.paint(t, e.After)
		if e.After == "" {
			after = p.paint(faint, "(nothing)")
		}
		p.Line("     ", p.paint(faint, fmt.Sprintf("%-9s", label)), " ", before, after)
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

func lastLines(s string, n int) string {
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
