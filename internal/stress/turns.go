package stress

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

// The phases of a stage take turns, each with all the cores. A turn is measured in the CPU time of its runs,
// so the turns end at about the same inputs on any number of cores, and the same failure is the first.
const (
	// firstRound is short, so that the first largest input comes before any slow one of a middle size.
	// Rounds then grow, since cores are idle while a turn waits for its last run.
	firstRound, longestRound, roundGrowth = 250 * time.Millisecond, 4 * time.Second, 4
	// checkedRound is when a checked build joins a search that compares answers. Until then, a wrong answer
	// is found first whether or not that build is in the cache.
	checkedRound = 3
	// turnsInSearch bounds a turn by the wall clock too, since a program may sleep.
	turnsInSearch = 3
)

// runStage gives the phases turns, until one finds a failure or all are over.
func (r *run) runStage(ctx context.Context, stage Stage) error {
	var all []*phaseRun
	for _, phase := range stage {
		all = append(all, r.newPhaseRun(phase))
	}
	r.phases = all
	defer func() {
		r.phases = nil
		for _, p := range all {
			r.outcome.addCheck(p.check)
		}
	}()
	for round, length := 1, firstRound; ; round, length = round+1, min(roundGrowth*length, longestRound) {
		live := slices.DeleteFunc(slices.Clone(all), (*phaseRun).isOver)
		if len(live) == 0 {
			break
		}
		hadPossible := r.possible != nil
		for _, p := range live {
			p.allowance += time.Duration(shareOf(live, p) * float64(length))
			if p.waits(ctx, round, live) {
				continue
			}
			err := p.takeTurn(ctx)
			if err != nil && ctx.Err() != nil && slices.ContainsFunc(all, (*phaseRun).isUntimed) {
				r.outcome.addGap(untimed, "it was interrupted before that")
			}
			if err != nil || r.outcome.Failure != nil {
				return err
			}
			if !hadPossible && r.possible != nil { // The overtime has no room for long turns.
				length = firstRound / roundGrowth
			}
		}
	}
	for _, p := range all {
		p.finish()
	}
	return nil
}

func shareOf(all []*phaseRun, some ...*phaseRun) float64 {
	weight := func(phases []*phaseRun) (total float64) {
		for _, p := range phases {
			total += float64(max(p.Weight, 1))
		}
		return total
	}
	return weight(some) / weight(all)
}

// waits reports whether a phase lets the others go on while its checked build is compiled. It stops
// doing so when no more time is left than its share, so that it is never left out.
func (p *phaseRun) waits(ctx context.Context, round int, live []*phaseRun) bool {
	if !p.Checks {
		return false
	}
	checking := slices.DeleteFunc(slices.Clone(live), func(other *phaseRun) bool { return !other.Checks })
	reserve := time.Duration(shareOf(live, checking...) * float64(p.clock.limit))
	if len(checking) == len(live) || p.clock.left() <= reserve {
		return false
	}
	compares := slices.ContainsFunc(live, func(other *phaseRun) bool { return other.Oracle.exists() })
	return !p.Checked.isReady(ctx) || compares && round < checkedRound
}

// takeTurn searches until the phase has used its allowance. An error ends the whole search.
func (p *phaseRun) takeTurn(ctx context.Context) (err error) {
	if p.Checks {
		if p.Build, err = p.await(ctx, p.Checked); p.Build == nil {
			p.hasEnded = true
			p.outcome.LacksChecks = err == nil
			return err
		}
	}
	err = p.findFailure(ctx)
	if err == nil && p.outcome.Failure == nil && p.isOver() && p.Inputs.unvaried != nil && p.variety.isNone(sameSeedsAtEnd) {
		err = unmade{p.Inputs.unvaried(p.variety.inputs)}
	}
	_, isUnmade := errors.AsType[unmade](err)
	switch {
	case err == nil || ctx.Err() != nil:
		return err
	case p.Optional && isUnmade:
		p.outcome.note("the rest of the inputs come from the spec, since %v", err)
	case !p.Aside:
		return err
	}
	p.hasEnded, p.trouble = true, err
	return nil
}

// finish records what a phase that is over without a failure has left open.
func (p *phaseRun) finish() {
	o := &p.outcome
	if p.isUntimed() {
		o.addGap(untimed, p.whyUntimed())
	}
	if p.Checks && p.trouble != nil {
		o.addGap("the checked build was not run to the end", p.trouble.Error())
	}
	if p.Aside || p.Inputs.known || p.Reserve {
		return
	}
	o.Exhausted = p.isStale()
	o.Complete = p.Inputs.whole && o.Inputs+o.Discarded+o.Refuted == p.Inputs.count
	if p.Inputs.whole && o.Skipped > 0 && !o.isMostlyWasted() {
		why := fmt.Sprintf("not every input was checked: %d were too slow for the brute force", o.Skipped)
		o.addGap(why, "narrow the spec with --set")
	}
}

const untimed = "the limits were not checked at the largest sizes"

func (p *phaseRun) isUntimed() bool {
	return p.Aside && p.Inputs.timed && (p.trouble != nil || p.check.Inputs == 0)
}

func (p *phaseRun) whyUntimed() string {
	switch {
	case p.trouble != nil:
		return p.trouble.Error()
	case p.discarded > 0 && p.Filter != nil:
		return "the filter let none of those inputs through, or was too slow for them"
	case p.discarded > 0 && p.Judge.Interactor != nil:
		return "the interactor was too slow for them"
	}
	return "none of those inputs could be made in the time; give --time more"
}
