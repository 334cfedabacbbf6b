package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/locate"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// detailedFailures is how many failures are shown in full; later ones get their message alone.
const detailedFailures = 3

// A TestView prints results as they come, and the summary.
type TestView struct {
	Out, Log *Printer
	JSON     bool
	Whole    bool // show each case's streams in full

	meter      *Meter
	total      int
	nameWidth  int
	cases      []caseJSON
	failures   int
	explained  map[string]bool // the causes of UNCHECKED and JE that have been shown
	unanswered int
	wrote      string // a file that the solution wrote, and that no hint has named
}

type testJSON struct {
	Verdict  judge.Verdict `json:"verdict"`
	Score    *float64      `json:"score"`
	MaxScore *float64      `json:"max_score,omitempty"`
	Message  string        `json:"message,omitempty"`
	Cases    []caseJSON    `json:"cases"`
}

type caseJSON struct {
	Name     string        `json:"name"`
	Verdict  judge.Verdict `json:"verdict"`
	CPU      int64         `json:"cpu_ms"`
	Wall     int64         `json:"wall_ms"`
	MemoryKB int64         `json:"memory_kb"`
	Message  string        `json:"message"`
	Score    *float64      `json:"score,omitempty"`
}

// Begin shows progress through the cases until Stop.
func (v *TestView) Begin(cases []suite.Case) {
	for _, c := range cases {
		v.nameWidth = max(v.nameWidth, lipgloss.Width(text.Escape(c.Name)))
	}
	v.explained = map[string]bool{}
	v.total, v.meter = len(cases), v.Log.NewMeter()
	v.showProgress()
}

// Stop takes the progress line away.
func (v *TestView) Stop() { v.meter.Stop() }

func (v *TestView) showProgress() {
	done := len(v.cases)
	v.meter.Set(float64(done)/float64(v.total), fmt.Sprintf("%d of %d", done, v.total))
}

// Add prints one case.
func (v *TestView) Add(c task.Case) error {
	result := c.Result
	if !v.JSON {
		var place *locate.Place
		if result.Verdict.Failed() && v.failures < detailedFailures {
			place = c.Locate()
		}
		v.meter.aside(func() { v.printCase(result, place) })
	}
	message := result.Message
	if result.Hint != "" {
		message = strings.TrimSpace(message + " (" + result.Hint + ")")
	}
	v.cases = append(v.cases, caseJSON{
		Name: result.Name, Verdict: result.Verdict, Message: message, Score: result.Score,
		CPU: result.Used.CPU.Milliseconds(), Wall: result.Used.Wall.Milliseconds(), MemoryKB: result.Used.Memory >> 10,
	})
	if result.Unanswered {
		v.unanswered++
	}
	if len(result.Wrote) > 0 && !strings.Contains(result.Hint, result.Wrote[0]) {
		v.wrote = result.Wrote[0]
	}
	v.showProgress()
	return v.Out.err
}

func (v *TestView) printCase(result judge.Result, place *locate.Place) {
	out, name := v.Out, text.Escape(result.Name)
	used, limits := result.Used, result.Limits
	padding := strings.Repeat(" ", v.nameWidth-lipgloss.Width(name))
	cpu := out.gauge(float64(used.CPU)/float64(limits.CPU),
		fmt.Sprintf("%7d ms", used.CPU.Milliseconds()), fmt.Sprintf("%g s", limits.CPU.Seconds()))
	memory := out.gauge(float64(used.Memory)/float64(limits.Memory),
		fmt.Sprintf("%8.1f MB", megabytes(used.Memory)), fmt.Sprintf("%g MB", megabytes(limits.Memory)))
	out.Line(out.verdict(result.Verdict), " ", name, padding, cpu, memory, "  ", out.paint(accent, Points(result.Report)))

	if result.Verdict == judge.AC && !v.Whole {
		if strings.HasPrefix(result.Message, checker.LayoutNote) {
			out.field("note", result.Message)
		}
		return
	}
	if !v.Whole && (result.Verdict == judge.Unchecked || result.Verdict == judge.JE) {
		v.explainOnce(result)
		return
	}
	out.fields(Cause(result))
	if result.Verdict.Failed() {
		v.failures++
	}
	if v.failures > detailedFailures {
		return
	}
	if place != nil {
		out.field("case", fmt.Sprintf("%d of %d", place.Number, place.Of))
		result.Input = judge.Clip{Head: place.Text}
	}
	out.evidence(result, v.Whole)
}

// explainOnce shows why a case could not be judged, unless an earlier one has had that cause.
func (v *TestView) explainOnce(result judge.Result) {
	cause, _, _ := strings.Cut(result.Message, "\n")
	if result.Partial {
		cause = "partial"
		result.Message, result.Hint = "it has fewer points than the answer, which may be a fault or only a weaker heuristic", ""
	}
	if v.explained[cause] || len(v.explained) == detailedFailures {
		if result.Unanswered && v.unanswered < detailedFailures { // Its output is what it is run for.
			v.Out.evidence(result, false)
		}
		return
	}
	v.explained[cause] = true
	v.Out.fields(Cause(result))
	if result.Verdict == judge.Unchecked && (result.Differs || result.Unanswered) {
		v.Out.evidence(result, false)
	}
}

// gauge shows a figure beside its limit, and stresses one that has used most of it.
func (p *Printer) gauge(share float64, figure, limit string) string {
	t := plain
	if share > 0.75 {
		t = warning
	}
	return p.paint(t, figure) + p.paint(faint, " / "+limit)
}

// Points says what a checker gave, with its comment, or "" if it gave no points.
func Points(r checker.Report) string {
	var words []string
	switch {
	case r.Score != nil && *r.Score == 1:
		words = append(words, "1 point")
	case r.Score != nil:
		words = append(words, inFull(*r.Score)+" points")
	case r.Multiplier != nil:
		words = append(words, inFull(*r.Multiplier)+" of its points")
	case !r.Graded:
		return ""
	}
	if comment, _, _ := strings.Cut(r.Comment, "\n"); comment != "" {
		words = append(words, text.Clip(comment, 200))
	}
	line := strings.Join(words, ": ")
	if r.Partial {
		line += " (" + r.Hint + ")"
	}
	return line
}

// inFull writes a number without an exponent.
func inFull(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }

// Finish prints the summary.
func (v *TestView) Finish(s task.TestReport) error {
	if s.Verdict == judge.JE && s.Cause != nil {
		defer v.Log.Failure(s.Cause)
	}
	switch {
	case s.Cause != nil && v.JSON:
		return JSON(v.Out, testJSON{Verdict: s.Verdict, Message: s.Cause.Error(), Cases: []caseJSON{}})
	case s.Cause != nil:
		v.Out.sheet(Stopped(s.Verdict, s.Cause))
		return nil
	}
	if v.unanswered > 0 {
		v.Log.Note("%s had no answer file, and went unchecked", text.Count(v.unanswered, "case"))
	}
	if v.wrote != "" {
		v.Log.Note("the solution wrote the file %s, which was neither judged nor kept; --output-file judges a file", v.wrote)
	}
	if v.JSON {
		return JSON(v.Out, testJSON{Verdict: s.Verdict, Score: s.Score, MaxScore: s.MaxScore, Cases: v.cases})
	}
	line := Tally(s.Summary)
	if v.failures > detailedFailures {
		line += "; --case NAME shows any case in full"
	}
	v.Out.Line()
	v.Out.Line(v.Out.verdict(s.Verdict), " ", line)
	return nil
}

// Tally says how many cases have passed, and for what score.
func Tally(s judge.Summary) string {
	line := fmt.Sprintf("%d of %s passed", s.Passed, text.Count(s.Cases, "case"))
	if s.Score != nil {
		line += "; score " + inFull(*s.Score)
	}
	if s.MaxScore != nil {
		line += " of " + inFull(*s.MaxScore)
	}
	return line
}
