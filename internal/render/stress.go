package render

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// A StressView shows a search's progress and its end.
type StressView struct {
	Out, Log *Printer
	JSON     bool
	Options  task.StressOptions

	meter *Meter
}

type stressJSON struct {
	Found        bool          `json:"found"`
	Verdict      judge.Verdict `json:"verdict"`
	Input        string        `json:"input"`
	Expected     string        `json:"expected"`
	Actual       string        `json:"actual"`
	Seed         uint64        `json:"seed"`
	Cases        int           `json:"cases"`
	Seconds      float64       `json:"seconds"`
	Skipped      int           `json:"skipped"`
	Discarded    int           `json:"discarded"`
	Refuted      int           `json:"refuted,omitempty"`
	Distinct     int           `json:"distinct"`
	Compared     int           `json:"compared"`
	Checks       []checkJSON   `json:"checks"`
	Doubts       []string      `json:"doubts"`
	Question     string        `json:"question,omitempty"`
	InputFile    string        `json:"input_file,omitempty"`
	Possible     bool          `json:"possible"`
	Message      string        `json:"message,omitempty"`
	Saved        string        `json:"saved,omitempty"`
	Picture      string        `json:"picture,omitempty"`
	Strategy     string        `json:"strategy,omitempty"`
	Shape        string        `json:"shape,omitempty"`
	Hint         string        `json:"hint,omitempty"`
	Growth       float64       `json:"growth,omitempty"`
	FoundSeconds float64       `json:"found_seconds,omitempty"`
	Hack         string        `json:"hack,omitempty"`
	Flaky        bool          `json:"flaky,omitempty"`
	Waived       []string      `json:"waived,omitempty"`
	Assumed      []string      `json:"assumed,omitempty"`
}

type checkJSON struct {
	Name     string `json:"name"`
	Inputs   int    `json:"inputs"`
	CPU      int64  `json:"cpu_ms,omitempty"`
	MemoryKB int64  `json:"memory_kb,omitempty"`
}

// Show shows progress until Stop.
func (v *StressView) Show(p stress.Progress) {
	if v.meter == nil {
		v.meter = v.Log.NewMeter()
	}
	if v.meter == nil {
		return
	}
	v.meter.Set(Searching(p))
}

// Searching returns the share of a search that is done, or a negative one, and a line about it.
func Searching(p stress.Progress) (share float64, label string) {
	share, label = p.Share, text.Count(p.Cases, "case")+" passed"
	if p.Suspect != nil {
		share, label = -1, suspicion(p.Suspect)
	}
	if p.Compiling {
		label = "compiling with checks; " + label
	}
	return share, label
}

// suspicion shows a failure in one line, while it is shrunk and confirmed.
func suspicion(f *stress.Failure) string {
	const shown = 30
	brief := func(s []byte, most int) string {
		start := strings.TrimSpace(string(s[:min(len(s), 2*most)]))
		return text.Clip(text.Escape(strings.ReplaceAll(start, "\n", " / ")), most)
	}
	label := fmt.Sprintf("%s on %s: %s", f.Result.Verdict, text.Count(len(f.Input), "byte"), brief(f.Input, shown))
	if f.IsPossible() {
		label = "possible " + label
	}
	if f.Result.Verdict == judge.WA && f.Expected != nil {
		label += fmt.Sprintf(" → %s, not %s", brief(f.Actual, shown/2), brief(f.Expected, shown/2))
	}
	return label
}

// Stop takes the progress line away.
func (v *StressView) Stop() { v.meter.Stop() }

// Finish prints how the search ended. Next is the command that shows a failure once more, or keeps a possible one, or "".
func (v *StressView) Finish(r task.StressReport, next string) error {
	if r.Shortfall != nil {
		v.Log.Note("the largest size was not reached: %v", r.Shortfall)
	}
	if r.Verdict == judge.JE {
		defer v.Log.Failure(r.Cause)
	}
	if v.JSON {
		return JSON(v.Out, summarise(r))
	}
	if r.Cause == nil {
		v.printTimings(r)
	}
	v.Out.sheet(Searched(r, v.Options, next, v.Out.width))
	return nil
}

// Searched tells how a search has ended, with lines of input and output cut to fit a width.
func Searched(r task.StressReport, o task.StressOptions, next string, width int) Sheet {
	if r.Cause != nil {
		return Stopped(r.Verdict, r.Cause)
	}
	s := Sheet{Verdict: r.Verdict, width: width, picture: r.Picture}
	if r.Failure != nil {
		s.addFailure(r, next)
	} else {
		s.addPass(r, o)
	}
	return s
}

func summarise(r task.StressReport) stressJSON {
	summary := stressJSON{
		Verdict: r.Verdict, Seed: r.Seed, Seconds: r.Elapsed.Round(time.Millisecond).Seconds(),
		Cases: r.Cases, Skipped: r.Skipped, Discarded: r.Discarded, Distinct: r.Distinct, Compared: r.Compared,
		Checks: []checkJSON{}, Doubts: []string{}, Waived: waivedOf(r), Assumed: r.Assumed, Refuted: r.Refuted,
	}
	for _, c := range r.Checks {
		summary.Checks = append(summary.Checks, checkJSON{c.Name, c.Inputs, c.Time.Milliseconds(), c.Memory >> 10})
	}
	if r.Promised > 0 {
		summary.Checks = append(summary.Checks, checkJSON{Name: outputCheck, Inputs: r.Promised})
	}
	if r.Hack != nil {
		summary.Hack = hackRemark(r.Hack)
	}
	if r.Cause != nil {
		summary.Message = r.Cause.Error()
		return summary
	}
	if f := cmp.Or(r.Failure, r.Undecided); f != nil {
		summary.Input, summary.Expected, summary.Actual = string(f.Input), string(f.Expected), string(f.Actual)
	}
	if f := r.Failure; f != nil {
		summary.Found, summary.Message, summary.Saved = true, f.Result.Message, r.Saved
		summary.Picture = r.PictureFile
		summary.Strategy, summary.Flaky = f.Strategy, f.Flaky
		summary.Shape, summary.Hint = f.Shape, f.Result.Hint
		summary.FoundSeconds = max(f.After, time.Millisecond).Round(time.Millisecond).Seconds()
		summary.Doubts = append(summary.Doubts, doubtsOf(r)...)
		if f.IsPossible() {
			summary.Possible, summary.Question, summary.InputFile = true, f.Doubts[0].Question, r.SetAside
		}
		if f.Growth != nil {
			summary.Growth = f.Growth.Exponent
		}
		return summary
	}
	var gaps []string
	for _, gap := range r.Gaps {
		gaps = append(gaps, strings.TrimSpace(gap.Error()))
	}
	summary.Message = strings.Join(gaps, "\n")
	return summary
}
