package stress

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/spec"
)

// Hacks are the inputs against the solution's hash tables.
type Hacks struct {
	List   func(context.Context) []spec.Hack // may be slow, and is called once at most
	Advice bool                              // the judge seldom tries them
}

// Hacks have every other input from some one on: early where they count, and else after the commonest shapes.
const firstHack, firstAdvice = 3, 13

// hackedPlans are those whose arrays a hack replaces. Between them, the other numbers are at their largest
// and very small, since a program may stop early on either.
var hackedPlans = []int{1, 2}

// Largest returns inputs of the largest sizes, in every shape.
func Largest(s *spec.Spec, seed uint64) Inputs {
	return Inputs{
		count: endless, least: 1, patience: 200, isLargest: true,
		make: func(ctx context.Context, _ *worker, k int) (candidate, error) {
			return planned(ctx, s, s.Plan(seed, k), seed)
		},
	}
}

func planned(ctx context.Context, s *spec.Spec, plan spec.Plan, seed uint64) (candidate, error) {
	in, err := untilDone(ctx, func() (*spec.Input, error) { return s.Planned(ctx, plan) })
	if in == nil {
		return candidate{}, err
	}
	c := candidateOf(in, "largest inputs", seed)
	c.plan = &plan
	return c, nil
}

// Timed returns the largest inputs and the hacks, for their time and memory.
func Timed(s *spec.Spec, seed uint64, hacks Hacks) Inputs {
	var once sync.Once
	var list []spec.Hack
	first, plans := firstHack, hackedPlans
	if hacks.Advice {
		first, plans = firstAdvice, plans[:1]
	}
	in := Largest(s, seed)
	usual := in.make
	in.timed = true
	in.make = func(ctx context.Context, w *worker, k int) (candidate, error) {
		if k < first || (k-first)%2 == 1 || hacks.List == nil {
			return usual(ctx, w, k)
		}
		once.Do(func() { list = hacks.List(ctx) })
		turn := (k - first) / 2
		if turn >= len(list)*len(plans) {
			return usual(ctx, w, k)
		}
		plan := s.Plan(seed, plans[turn/len(list)])
		plan.Hack = &list[turn%len(list)]
		c, err := planned(ctx, s, plan, seed)
		if c.parsed == nil && err == nil {
			return usual(ctx, w, k)
		}
		c.strategy, c.isAdvice = "hack", hacks.Advice
		return c, err
	}
	return in
}

// ramp is the shares of the largest size that [Ramp] starts with.
var ramp = []float64{0.125, 0.25, 0.5}

// Ramp is like [Timed], but grows to the largest sizes by steps.
func Ramp(s *spec.Spec, seed uint64, hacks Hacks) Inputs {
	in := Timed(s, seed, hacks)
	full := in.make
	in.least, in.patience = len(ramp)+1, 0
	in.make = func(ctx context.Context, w *worker, k int) (candidate, error) {
		if k >= len(ramp) {
			return full(ctx, w, k-len(ramp))
		}
		plan := s.Plan(seed, 0)
		plan.Share = ramp[k]
		return planned(ctx, s, plan, seed)
	}
	return in
}

// tryLargest is [phaseRun.try] for an input that the helpers may not be written for.
// The solution goes first, and a helper that fails is only left out.
func (p *phaseRun) tryLargest(ctx, brief context.Context, w *worker, c candidate, t trial, bruteTime time.Duration) (trial, error) {
	rejection, err := p.filterLargest(brief, w, c.text)
	if err != nil || rejection != nil {
		t.status = discarded
		return t, err
	}
	err = p.judgeOn(ctx, w, c, &t)
	isOpen := t.result.Verdict == judge.Unchecked || t.promise == breached
	canJudge := p.Oracle.exists() || !p.Judge.OnlyCompares()
	if err != nil || !isOpen || !canJudge || p.Checks || p.unanswered.Load() {
		return t, err
	}

	// Time spent on a brute force here is lost to the other shapes.
	limited, cancel := p.clock.until(brief, 0)
	defer cancel()
	answered := t
	c.isProbe = false
	err = p.compare(limited, w, c, &answered, min(bruteTime, slowFactor*t.result.Used.CPU+firstBruteTime))
	answered.answer.text = nil
	if _, isBroken := errors.AsType[*judge.BrokenError](err); isBroken {
		p.unanswered.Store(true)
	}
	if err != nil {
		return t, context.Cause(ctx)
	}
	return answered, nil
}

// filterLargest takes a filter that is too slow, or breaks, for one that says no.
func (p *phaseRun) filterLargest(ctx context.Context, w *worker, input []byte) (*rejection, error) {
	limited, cancel := process.WithTimeout(ctx, longestBruteTime(p.Judge))
	defer cancel()
	rejected, err := p.filter(limited, w, input)
	if err != nil && ctx.Err() == nil {
		return new(rejection), nil
	}
	return rejected, err
}

// largestCheckTime is how long a checker may take on one of the largest inputs, before it is left out of them.
const largestCheckTime = 2 * time.Second

// compare judges the output that the solution has just given, by the oracle's answer or by the checker alone.
func (p *phaseRun) compare(ctx context.Context, w *worker, c candidate, t *trial, bruteTime time.Duration) (err error) {
	if t.answer, err = p.Oracle.answer(ctx, w, c.text, bruteTime); err != nil || t.answer.tooSlow {
		return err
	}
	runner, err := w.runner(forSolution)
	if err != nil {
		return err
	}
	checking, cancel := process.WithTimeout(ctx, largestCheckTime)
	defer cancel()
	report, err := p.Judge.CheckOutput(checking, runner, caseOf(c.text, t.answer.text))
	switch {
	case checking.Err() != nil && ctx.Err() == nil:
		return broken("the checker is too slow")
	case err != nil:
		return err
	case report.Status == checker.Broken:
		return broken("%s", report.Message)
	case report.Status == checker.Accepted && !report.Partial:
		t.result.Verdict, t.failure = judge.AC, nil
	case report.Status == checker.Wrong || report.Differs:
		return p.judgeOn(ctx, w, c, t)
	}
	return nil
}
