package stress

import (
	"context"

	"github.com/sente/sente/internal/judge"
)

// examine returns the smallest form of a failure that is surely the solution's, or nil if there is none.
// An interruption ends the shrinking, but leaves a moment for the rest, since what has been found is worth showing.
func (p *phaseRun) examine(ctx context.Context, suspect *Failure) (*Failure, error) {
	if p.isRefuted(ctx, suspect) {
		p.outcome.Refuted++
		return nil, nil
	}
	graced, release := withGrace(ctx)
	defer release()
	suspect.After = p.clock.elapsed()
	p.show(suspect)
	defer p.show(p.possible)
	if suspect.answer.byBrute && !isOverLimit(suspect) {
		p.Oracle.CheckedBrute.Start(graced) // It goes on while the failure shrinks.
	}
	// A difference at the largest size, or after one that was in doubt, is not worth shrinking until it is believed.
	if (p.credit.doubted || p.Aside) && suspect.Result.Verdict == judge.WA {
		if objection, err := p.objection(graced, suspect); err != nil || objection != "" {
			if p.Aside && err == nil {
				p.distrust(objection)
			}
			return nil, err
		}
	}
	steps := p.shrink(ctx, suspect)
	for len(steps) > 1 && p.isRefuted(ctx, steps[len(steps)-1]) {
		steps = steps[:len(steps)-1]
	}
	p.probe(ctx, suspect)
	credible, err := p.credible(graced, steps)
	if err != nil && ctx.Err() != nil {
		p.outcome.Undecided = steps[len(steps)-1]
		p.outcome.addGap("the outputs differ, but the brute force had not been checked for overflows yet", "search again")
	}
	if err != nil || len(credible) == 0 {
		return nil, err
	}
	f, err := p.confirm(graced, credible)
	if err != nil || f == nil {
		return nil, err
	}
	if err := p.validate(f); err != nil {
		return nil, err
	}
	p.show(f)
	if p.Aside || !p.Inputs.timed { // Any are of an earlier, possible failure.
		p.outcome.Timings = nil
	}
	p.findCause(ctx, f)
	p.measureGrowth(ctx, f)
	return p.confirmNearLimit(ctx, f), nil
}

// validate reads an input that the search has made, so that no fault in making it is ever laid on the solution.
func (p *phaseRun) validate(f *Failure) error {
	if f.candidate.parsed == nil {
		return nil
	}
	if _, err := p.Spec.Read(f.Input); err != nil {
		return broken("Sente has made an invalid input, which is a fault in Sente: %w\non %s", err, quote(f.Input))
	}
	return nil
}

// distrust takes back the comparison of one of the largest inputs, and asks the brute force about no more of them.
func (p *phaseRun) distrust(objection string) {
	p.check.Compared--
	p.outcome.Compared--
	if !p.unanswered.Swap(true) {
		p.outcome.note("the outputs differ on one of the largest inputs, but the brute force %s %s; "+
			"so answers were checked on smaller ones", p.credit.name, objection)
	}
}

func (p *phaseRun) show(suspect *Failure) {
	p.progress.Suspect = suspect
	p.report(false)
}
