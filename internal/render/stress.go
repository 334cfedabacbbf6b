package render

import (
	"cmp"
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
	Found     bool           `json:"found"`
	Verdict   judge.Verdict  `json:"verdict"`
	Input     string         `json:"input"`
	Expected  string         `json:"expected"`
	Actual    string         `json:"actual"`
	Seed      uint64         `json:"seed"`
	Cases     int            `json:"cases"`
	Seconds   float64        `json:"seconds"`
	Skipped   int            `json:"skipped"`
	Discarded int            `json:"discarded"`
	Distinct  int            `json:"distinct"`
	Compared  int            `json:"compared"`
	Checks    []stress.Check `json:"checks"`
	Doubts    []string       `json:"doubts"`
	Message   string         `json:"message,omitempty"`
	Saved     string         `json:"saved,omitempty"`
	Strategy  string         `json:"strategy,omitempty"`
	Flaky     bool           `json:"flaky,omitempty"`
	Waived    []string       `json:"waived,omitempty"`
}

// Show shows progress until Stop.
func (v *StressView) Show(p stress.Progress) {
	if v.meter == nil {
		v.meter = v.Log.NewMeter()
	}
	if v.meter == nil {
		return
	}
	label := text.Count(p.Cases, "case") + " passed"
	if p.Shrinking > 0 {
		label = "shrinking; now " + text.Count(p.Shrinking, "byte")
	}
	v.meter.Set(p.Share, label)
}

// Stop takes the progress line away.
func (v *StressView) Stop() { v.meter.Stop() }

// Finish prints how the search ended. Again is the command that shows a failure once more, or "".
func (v *StressView) Finish(r task.StressReport, again string) error {
	if r.Shortfall != nil {
		v.Log.Note("the largest size was not reached: %v", r.Shortfall)
	}
	if r.Verdict == judge.JE {
		defer v.Log.Failure(r.Cause)
	}
	switch {
	case v.JSON:
		return JSON(v.Out, summarise(r))
	case r.Cause != nil:
		v.Out.stopped(r.Verdict, r.Cause)
	case r.Failure != nil:
		v.printTimings(r)
		v.printFailure(r, again)
	default:
		v.printTimings(r)
		v.printPass(r)
	}
	return nil
}

func summarise(r task.StressReport) stressJSON {
	summary := stressJSON{
		Verdict: r.Verdict, Seed: r.Seed, Seconds: r.Elapsed.Round(time.Millisecond).Seconds(),
		Cases: r.Cases, Skipped: r.Skipped, Discarded: r.Discarded, Distinct: r.Distinct, Compared: r.Compared,
		Checks: append([]stress.Check{}, r.Checks...), Doubts: append([]string{}, r.Doubts...), Waived: r.Waived,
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
		summary.Strategy, summary.Flaky = f.Strategy, f.Flaky
		return summary
	}
	var gaps []string
	for _, gap := range r.Gaps {
		gaps = append(gaps, strings.TrimSpace(gap.Error()))
	}
	summary.Message = strings.Join(gaps, "\n")
	return summary
}
