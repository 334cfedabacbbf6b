package stress

import (
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/spec"
)

// A status is what became of a candidate.
type status uint8

const (
	tried     status = iota
	tooSlow          // for the brute force
	discarded        // by the filter
	postponed        // since one like it was slow a moment ago
	repeated         // it has been tried before
	refuted          // it has doubts, and a helper failed on it
	noSurer          // it has as many doubts as the possible failure
	leftOut          // it is a known test, but no valid input
)

// A keeping says whether an output is as the page promises.
type keeping uint8

const (
	unpromised keeping = iota
	kept
	breached
)

// A trial is what was learnt from a candidate. It holds on to the input only where that is to be shown.
type trial struct {
	status       status
	index        int
	bytes, cases int
	scale        scale
	digest       digest
	plan         *spec.Plan // if it is one of the largest
	shape        string
	shortfall    *spec.Shortfall
	isAdvice     bool // it is a hack that the judge seldom tries, and so its failure is none

	hasSavedAnswer bool // it is a known test that needs no brute force

	answer  answer
	result  judge.Result
	promise keeping
	failure *Failure // set for an unchecked difference too
	finding          // of a known test
}

func newTrial(c candidate) trial {
	t := trial{
		index: c.index, bytes: len(c.text), cases: 1, scale: scaleOf(c.text), digest: digestOf(c.text), plan: c.plan,
	}
	t.hasSavedAnswer = c.test != nil && c.test.Answer != nil
	if c.parsed != nil {
		t.scale.sizes, t.shortfall, t.shape = c.parsed.Sizes(), c.parsed.Shortfall, c.parsed.Shape
	}
	if c.parsed != nil && c.plan == nil {
		t.cases = c.parsed.Cases
	}
	return t
}

func (t trial) mustRunAlone() bool { return t.result.Verdict == judge.TLE && !t.isAdvice }
func (t trial) failed() bool       { return t.result.Verdict.Failed() && t.failure != nil }

// failsUnanswered reports whether the solution fails whatever the brute force says.
func (t trial) failsUnanswered() bool {
	return t.failed() && (t.result.Verdict != judge.WA || !t.answer.byBrute)
}

func (t trial) failureIfFailed() *Failure {
	if !t.failed() {
		return nil
	}
	return t.failure
}

// isUndecided reports whether an output could not be judged, for another reason than the want of an answer.
func (t trial) isUndecided() bool {
	wantsAnswer := t.result.Unanswered || t.answer.tooSlow && !t.hasSavedAnswer
	return t.result.Verdict == judge.Unchecked && !wantsAnswer
}

// cost is the CPU time of the brute force and the solution.
func (t trial) cost() time.Duration { return t.answer.used.CPU + t.result.Used.CPU }

// work adds a rough estimate of what it costs us to make an input and start its runs.
// Timing that would make the turns depend on the number of cores.
func (t trial) work() time.Duration {
	const perInput, perRun, perByte = 50 * time.Microsecond, time.Millisecond, 25 * time.Nanosecond
	work := t.cost() + perInput + perByte*time.Duration(t.bytes)
	if t.cost() > 0 {
		work += perRun
	}
	return work
}
