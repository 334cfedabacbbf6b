package render

import (
	"fmt"
	"strings"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/text"
)

// shownGaps is how many causes of an UNCHECKED are worth reading before the first is mended.
const shownGaps = 2

func (v *StressView) printTimings(r task.StressReport) {
	if r.Timings == nil {
		return
	}
	const barWidth = 30
	table := problem.Table{Header: []string{"size", "bytes", "ms", "MB", ""}}
	for _, t := range r.Timings {
		bar := strings.Repeat("█", int(min(1, float64(t.Used.CPU)/float64(r.TimeLimit))*barWidth))
		if t.Verdict.Failed() {
			bar += " " + string(t.Verdict)
		}
		table.Rows = append(table.Rows, []string{
			fmt.Sprintf("%.3g%%", 100*t.Share), text.Grouped(t.Bytes),
			text.Grouped(t.Used.CPU.Milliseconds()), text.Grouped(t.Used.Memory >> 20), bar,
		})
	}
	v.Out.table("", table)
	v.Out.Line()
}

// addPass says what a search that found nothing has covered, and what it has not.
func (s *Sheet) addPass(r task.StressReport, o task.StressOptions) {
	s.Headline = headline(r, o)
	for _, gap := range r.Gaps[:min(len(r.Gaps), shownGaps)] {
		s.extend(gapOf(gap))
	}
	if r.Undecided != nil {
		s.addTexts(r.Undecided)
	}
	if o.From != nil || r.Inputs == 0 {
		return
	}
	for _, c := range r.Checks {
		s.addCheck(r, c)
	}
	if r.Promised > 0 {
		s.add(outputCheck, text.Count(r.Promised, "output")+" as the page says: "+strings.Join(r.Promises, "; "))
	}
	s.addUnknown(r)
	if r.Hack != nil {
		s.add("hack", hackRemark(r.Hack))
	}
	if r.Verdict == judge.AC {
		s.add("go on", waysOn(r, o))
	}
}

func headline(r task.StressReport, o task.StressOptions) string {
	found, covered := "no failure", text.Count(r.Cases, "case")
	switch {
	case r.Undecided != nil:
		found = "no sure failure"
	case r.Compared == 0 && r.WayToLimits != "":
		found = "no crash"
	case r.Compared == 0:
		found = "no crash, and no limit passed,"
	}
	switch {
	case r.Inputs == 0:
		return "no new input was tried"
	case o.From != nil:
		covered = o.From.Name
	case r.Complete:
		covered = "all " + covered
	}
	return fmt.Sprintf("%s in %s, in %.1f s, from seed %d", found, covered, r.Elapsed.Seconds(), r.Seed)
}

func waysOn(r task.StressReport, o task.StressOptions) string {
	switch {
	case r.Guessed && (r.Complete || r.Exhausted):
		return "the guess allows little more, and the problem may; keep it and widen it"
	case r.Complete:
		return "nothing is left within these bounds; widen any that you have narrowed"
	case o.All:
		return "--all without --time or --cases goes through every input"
	case r.Exhausted:
		return "no new input came; --all makes sure that there is none"
	case r.Generated:
		return fmt.Sprintf("--seed %d starts at the next seed", r.Seed+uint64(r.Inputs+r.Skipped+r.Discarded))
	case o.Max:
		return fmt.Sprintf("--seed %d tries other inputs; without --max, small ones find wrong answers", r.Seed+1)
	}
	return fmt.Sprintf("--time 1m searches for longer, --seed %d among other inputs", r.Seed+1)
}
