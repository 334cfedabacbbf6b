package stress

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/spec"
)

const (
	// unboundedShrinkTime is how long shrinking may take, where the search has no bound on its time.
	unboundedShrinkTime = 30 * time.Second
	// keptSteps bounds the failures that are held in memory to fall back on.
	keptSteps = 9
	// largeInput is the bytes from which an input's size is taken for the cause of a TLE or an MLE.
	largeInput = 100_000
)

// shrink makes a failure as small as it can. It returns that failure, and the last few steps from it.
func (p *phaseRun) shrink(ctx context.Context, found *Failure) []*Failure {
	steps := []*Failure{found}
	if !p.canShrink(found) {
		return steps
	}
	limited, cancel := process.WithTimeout(ctx, p.shrinkTime(found))
	defer cancel()
	defer func(j *judge.Judge) { p.judge = j }(p.judge)
	p.judge = p.judgeBelow(found)
	w := p.workers[0]
	w.forks = p.forks
	var slow pace
	var trouble error
	var unasked *candidate // the largest, of those below the last step, that seemed too slow to ask the brute force
	p.Spec.Shrink(limited, found.candidate.parsed, p.Sources, func(in *spec.Input) bool {
		c := candidate{text: in.Text, parsed: in, index: found.candidate.index}
		if p.addsDoubt(c, steps[len(steps)-1]) {
			return false
		}
		t, bruteTime := newTrial(c), p.bruteTimeBelow(found)
		if p.Aside && !found.answer.byBrute && p.unanswered.Load() {
			bruteTime = 0
		} else if slow.foresee(t) != tried {
			bruteTime = 0
			if unasked == nil || unasked.parsed.Smaller(in) {
				unasked = &c
			}
		}
		t, err := p.try(limited, limited, w, c, t, bruteTime)
		if err != nil && limited.Err() == nil {
			trouble = cmp.Or(trouble, err)
		}
		slow.learn(t, false)
		p.credit.learn(t)
		if err != nil || !t.failed() || t.result.Verdict != found.Result.Verdict {
			return false
		}
		t.failure.Origin = found.Origin
		p.show(t.failure)
		steps, unasked = append(steps, t.failure), nil
		if len(steps) > keptSteps {
			steps = slices.Delete(steps, 1, 2)
		}
		return true
	})
	if unasked != nil { // Whether it really is slow bears on the brute force's credit.
		t, _ := p.try(ctx, ctx, w, *unasked, newTrial(*unasked), p.bruteTimeBelow(found)) // Without an answer, it tells nothing.
		p.credit.learn(t)
	}
	for _, step := range steps {
		step.Unfinished = limited.Err() != nil
	}
	if trouble != nil && !p.Aside {
		p.outcome.note("while the input was shrunk, %v", trouble)
	}
	return steps
}

// shrinkTime leaves the runs that confirm a failure their time.
func (p *phaseRun) shrinkTime(f *Failure) time.Duration {
	if p.clock.limit == 0 {
		return unboundedShrinkTime
	}
	runs := repeats
	if isOverLimit(f) {
		runs = 1
	}
	left := p.clock.left() - time.Duration(runs)*f.Result.Used.Wall
	if f.IsPossible() { // The search for a surer one is still to come.
		return max(left/2, left-overtime)
	}
	return left
}

// judgeBelow returns the judge for inputs smaller than a failure's. A small input that is too slow is most
// likely a hang, which a far lower limit shows as well; the ordinary runs at the end have the real one.
func (p *phaseRun) judgeBelow(f *Failure) *judge.Judge {
	const shorter = 8
	if f.Result.Verdict != judge.TLE || !p.isPaced() {
		return p.judge
	}
	limit := max(p.judge.Time/shorter, slowFactor*p.pace.cheapest+slowMargin)
	return withTime(p.judge, min(limit, p.judge.Time))
}

// bruteTimeBelow is the brute force's time for inputs smaller than a failure's. One that needs more is not worth the wait.
func (p *phaseRun) bruteTimeBelow(f *Failure) time.Duration {
	return min(slowFactor*f.answer.used.CPU+firstBruteTime, longestBruteTime(p.Judge))
}

func (p *phaseRun) canShrink(f *Failure) bool {
	// A large input that is too slow or too big says what a smaller one would, and each try costs the whole limit.
	isMeantLarge := p.Inputs.isLargest || p.isPaced() && len(f.Input) >= largeInput
	return f.Test == nil && f.candidate.parsed != nil && (!isMeantLarge || !isOverLimit(f))
}
