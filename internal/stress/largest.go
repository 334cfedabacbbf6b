package stress

import (
	"context"
	"errors"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/spec"
)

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
	canJudge := p.Judge.Interactor == nil && (p.Oracle.exists() || !p.Judge.OnlyCompares())
	if err != nil || !isOpen || !canJudge || p.Checks || p.unanswered.Load() {
		return t, err
	}

	// Time spent on a brute force here is lost to the other shapes.
	limited, cancel := p.clock.untilUp(brief)
	defer cancel()
	report, err := p.compare(limited, w, c, &t, min(bruteTime, slowFactor*t.result.Used.CPU+firstBruteTime))
	_, isBroken := errors.AsType[*judge.BrokenError](err)
	switch {
	case isBroken || report.Status == checker.Broken:
		p.unanswered.Store(true)
	case err != nil:
	case report.Status == checker.Accepted && !report.Partial:
		t.result.Verdict, t.failure = judge.AC, nil
	case report.Status == checker.Wrong || report.Differs:
		c.isProbe = false
		err = p.judgeOn(ctx, w, c, &t) // It runs again, for all that a failure shows.
		return t, err
	}
	t.answer.text = nil
	return t, context.Cause(ctx)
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
func (p *phaseRun) compare(
	ctx context.Context, w *worker, c candidate, t *trial, bruteTime time.Duration,
) (report checker.Report, err error) {
	if t.answer, err = p.Oracle.answer(ctx, w, c.text, bruteTime); err != nil || t.answer.tooSlow {
		return checker.NoAnswer(), err
	}
	if p.refutes(c, t.answer, nil) {
		t.result.Verdict, t.failure = judge.Unchecked, nil
		return checker.NoAnswer(), nil
	}
	runner, err := w.runner(forSolution)
	if err != nil {
		return report, err
	}
	checking, cancel := process.WithTimeout(ctx, largestCheckTime)
	defer cancel()
	report, err = p.Judge.CheckOutput(checking, runner, caseOf(c.text, t.answer.text))
	if err != nil && checking.Err() != nil && ctx.Err() == nil {
		err = broken("the checker is too slow")
	}
	return report, err
}
