package stress

import (
	"context"

	"github.com/sente/sente/internal/judge"
)

// examine returns the smallest form of a failure that is surely the solution's, or nil if there is none.
// An interruption ends the shrinking, but leaves a moment for the rest, since what has been found is worth showing.
func (p *phaseRun) examine(ctx context.Context, suspect *Failure) (*Failure, error) {
	graced, release := withGrace(ctx)
	defer release()
	suspect.After = p.clock.elapsed()
	p.show(suspect)
	defer p.show(nil)
	if suspect.answer.byBrute && !isOverLimit(suspect) {
		p.Oracle.CheckedBrute.Start(graced) // It goes on while the failure shrinks.
	}
	// A difference at the largest size, or after one that was in doubt, is not worth shrinking until it is believed.
	if (p.credit.doubted || p.Aside) && suspect.Result.Verdict == judge.WA {
		if doubt, err := p.doubt(graced, suspect); err != nil || doubt != "" {
			p.unanswered.Store(p.Aside)
			return nil, err
		}
	}
	steps := p.shrink(ctx, suspect)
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
	if err == nil && f != nil {
		p.show(f)
		p.findCause(ctx, f)
		p.measureGrowth(ctx, f)
	}
	return f, err
}

func (p *phaseRun) show(suspect *Failure) {
	p.progress.Suspect = suspect
	p.report(false)
}
