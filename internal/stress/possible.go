package stress

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/sente/sente/internal/spec"
)

// A failure on an input that may be invalid is only a possible one. The search holds it, and goes on for a while
// among the inputs that have fewer doubts.
const (
	// overtime is the least of that while: enough for a turn of each phase, and for one of the largest inputs to begin.
	overtime = 3 * time.Second
	// A phase stops before that once so many inputs in a row have been of no use. The largest are slow to make.
	overtimePatience, overtimePatienceLargest = 500, 6
)

// tiny is the scale up to which a brute force that does not end is taken to hang. Past it, it may just be slow.
var tiny = scale{items: 20, digits: 3}

// IsPossible reports whether the failure counts only if its doubts are settled.
func (f *Failure) IsPossible() bool { return len(f.Doubts) > 0 }

// doubtsOf returns what may make a candidate invalid. The user stands behind a test, and behind a generator's input.
func (s *Search) doubtsOf(c candidate) []spec.Doubt {
	if !s.HeedsDoubts || c.parsed == nil || c.test != nil || c.isUsers {
		return nil
	}
	return c.parsed.Doubts()
}

func (s *Search) isDoubtful(c candidate) bool { return len(s.doubtsOf(c)) > 0 }

// addsDoubt reports whether a candidate could break anything that a failure's input could not.
func (s *Search) addsDoubt(c candidate, f *Failure) bool {
	return slices.ContainsFunc(s.doubtsOf(c), func(doubt spec.Doubt) bool {
		return !slices.ContainsFunc(f.Doubts, func(old spec.Doubt) bool { return old.Source == doubt.Source })
	})
}

// isSurer reports whether a failure on a candidate would be worth more than the one that is held, if any is.
func (r *run) isSurer(c candidate) bool {
	return r.possible == nil || len(r.doubtsOf(c)) < len(r.possible.Doubts)
}

// accept ends the search with a sure failure. It holds a possible one, and lets the other phases have their turns.
func (p *phaseRun) accept(f *Failure) {
	if !f.IsPossible() {
		p.outcome.Failure = f
		return
	}
	if p.possible == nil { // A sure failure is likely to be no easier to find than this one was.
		p.overtimeEnd = p.clock.elapsed() + max(overtime, f.After)
	}
	p.possible = f
	p.allowance = 0
	p.show(f)
}

func (r *run) isOvertimeUp() bool { return r.possible != nil && r.clock.elapsed() >= r.overtimeEnd }

// refutes reports whether the way that the brute force has ended on a doubtful input shows that input to be invalid.
func (p *phaseRun) refutes(c candidate, a answer, err error) bool {
	if !p.HeedsDoubts {
		return false
	}
	_, crashed := errors.AsType[crash](err)
	hangs := a.tooSlow && a.used.Wall > 0 && tiny.covers(scaleOf(c.text))
	hasNoAnswer := a.byBrute && !a.printed
	return (crashed || hangs || hasNoAnswer || p.breaksPromise(c, a)) && p.isDoubtful(c)
}

// isRefuted shows the brute force the input of a possible failure that it has not answered.
func (p *phaseRun) isRefuted(ctx context.Context, f *Failure) bool {
	isTooLarge := isOverLimit(f) && !tiny.covers(scaleOf(f.Input)) // for it, whether or not it is valid
	if !f.IsPossible() || f.answer.byBrute || p.Oracle.Brute == nil || isTooLarge {
		return false
	}
	a, err := p.Oracle.answer(ctx, p.examiner, f.Input, p.bruteTimeBelow(f))
	return p.refutes(f.candidate, a, err)
}
