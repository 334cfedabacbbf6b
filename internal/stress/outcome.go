package stress

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/spec"
)

// An Outcome is what a search covered and found. Known tests, and phases aside, count apart from its inputs.
type Outcome struct {
	Checks             []Check
	Inputs, Cases      int
	Compared           int  // inputs whose answer was checked
	Distinct           int  // of the inputs
	Largest            int  // bytes
	Skipped, Discarded int  // inputs that were too slow for the brute force, and that the filter rejected
	Refuted            int  // doubtful inputs that a helper failed on, and that are so taken to be invalid
	Complete           bool // every valid input was tried
	LacksChecks        bool // the checked build could not be made
	Exhausted          bool // the search ended since no new input came
	Promised           int  // inputs whose output had no answer, and was as the page says
	Elapsed            time.Duration
	Timings            []Timing
	Shortfall          *spec.Shortfall // how far the largest input got, if that was not all the way

	Failure   *Failure
	Hack      *Failure // the first on a hack that the judge seldom tries
	Gaps      []Gap    // why a search without a failure is no pass
	Undecided *Failure // the first output that differs from its answer, and may be right all the same
	Remade    []Test   // finds with the answers that the mended brute force gives
	Notes     []string // what does not bear on the verdict

	reached     float64 // the greatest share of the largest sizes
	hasUnjudged bool    // an output could not be judged
}

// A Gap is something that was not checked: why, and the way to have it checked. As an error, it ends a search.
type Gap struct{ Why, Way string }

func (g Gap) Error() string { return g.Why + "\n" + g.Way }

// A Timing is the solution's slowest run at one share of the largest size.
type Timing struct {
	Share   float64
	Bytes   int
	Used    process.Result
	Verdict judge.Verdict
}

// A Failure is an input on which the solution is at fault.
type Failure struct {
	Input, Expected, Actual []byte
	Result                  judge.Result
	Origin
	Doubts     []spec.Doubt // what its input could break, the likeliest first
	Checked    bool         // it is the checked build that fails
	Growth     *Growth      // of the time, if it is too slow and a power fits
	Unfinished bool         // shrinking ran out of time
	Flaky      bool         // the solution has also passed on an input on which it failed

	candidate candidate
	answer    answer
}

// An Origin tells of the input that first showed a failure.
type Origin struct {
	Strategy string // what made it
	Shape    string // in words, if it is one of the largest
	Sizes    []spec.Size
	After    time.Duration // how long the search had taken
	Seed     uint64
	Test     *Test // if it is a known one
	Original int   // its size in bytes
}

// Verdict is the failure's. Without one it is AC only if answers were compared, and nothing is left open.
func (o *Outcome) Verdict() judge.Verdict {
	switch {
	case o.Failure != nil:
		return o.Failure.Result.Verdict
	case o.Compared == 0 || len(o.Gaps) > 0:
		return judge.Unchecked
	}
	return judge.AC
}

// mostWasted is how many inputs may be skipped or discarded for each one tried, before a pass says too little.
const mostWasted = 9

func (o *Outcome) wasted() int { return o.Skipped + o.Discarded + o.Refuted }

func (o *Outcome) isMostlyWasted() bool {
	return o.Inputs == 0 || o.wasted() > mostWasted*o.Inputs && !o.Complete
}

func (o *Outcome) add(t trial, isNew bool) {
	switch t.status {
	case tooSlow:
		o.Skipped++
	case discarded:
		o.Discarded++
	case refuted:
		o.Refuted++
	case tried:
		o.Inputs++
		o.Cases += t.cases
		o.Largest = max(o.Largest, t.bytes)
		if isNew {
			o.Distinct++
		}
	}
}

func (o *Outcome) addJudged(t trial) {
	switch {
	case t.isCompared():
		o.Compared++
	case t.promise == kept:
		o.Promised++
	}
}

func (o *Outcome) addFinding(f finding) {
	if f.note != "" {
		o.Notes = append(o.Notes, f.note)
	}
	if f.gap != nil {
		o.Gaps = append(o.Gaps, *f.gap)
	}
}

// addUndecided keeps the first output that nothing could judge. The others most likely have the same cause.
func (o *Outcome) addUndecided(t trial) {
	if o.hasUnjudged {
		return
	}
	o.hasUnjudged, o.Undecided = true, t.failure
	o.addGap(cmp.Or(t.result.Message, "the checker gave points, and no verdict"), t.result.Hint)
}

func (o *Outcome) addGap(why, way string) { o.Gaps = append(o.Gaps, Gap{why, way}) }

func (o *Outcome) note(format string, args ...any) {
	o.Notes = append(o.Notes, fmt.Sprintf(format, args...))
}

// timingOf files a run under the share of the largest size that its input really has.
func timingOf(t trial) Timing {
	timing := Timing{t.plan.Share, t.bytes, t.result.Used, t.result.Verdict}
	if t.shortfall != nil {
		timing.Share = math.Floor(1000*min(t.shortfall.Share, 0.999)) / 1000
	}
	return timing
}

// addTiming notes how near to the largest size a run got, and lists it if they are to be shown.
func (o *Outcome) addTiming(t trial, listed bool) {
	timing := timingOf(t)
	if timing.Share >= o.reached {
		o.reached, o.Shortfall = timing.Share, t.shortfall
	}
	if !listed || t.isAdvice {
		return
	}
	byShare := func(a, b Timing) int { return cmp.Compare(a.Share, b.Share) }
	at, found := slices.BinarySearchFunc(o.Timings, timing, byShare)
	if !found {
		o.Timings = slices.Insert(o.Timings, at, timing)
	} else if timing.Used.CPU > o.Timings[at].Used.CPU || timing.Verdict.Failed() {
		o.Timings[at] = timing
	}
}
