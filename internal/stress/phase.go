package stress

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/ordered"
	"github.com/sente/sente/internal/process"
)

const (
	// A generator that has printed one input for so many seeds ignores them; at a phase's end, fewer are enough.
	sameSeeds, sameSeedsAtEnd = 30, 6
	// staleInputs is how many inputs in a row may be old ones, before the spec is taken to have no more.
	staleInputs = 20_000
	// A phase with no bound on its time, in which nearly nothing gets tried, ends after so many inputs
	// for each case that was asked for, or once the brute force has used up its time, or been spared an input, so often.
	triesPerCase, fruitlessRuns, fruitlessSkips = 100, 3, 200
)

// A phaseRun is a phase under way.
type phaseRun struct {
	*run
	Phase
	pace    pace
	seen    digests
	variety variety
	tried   int
	wasted  time.Duration // by the brute force, on inputs that it did not finish
}

// An unmade is the error for an input that could not be made.
type unmade struct{ error }

func (u unmade) Unwrap() error { return u.error }

func (r *run) runPhase(ctx context.Context, phase Phase) error {
	p := &phaseRun{run: r, Phase: phase}
	if phase.Oracle.Brute != nil {
		r.credit.name = phase.Oracle.Brute.Name
	}
	r.report(Progress{Share: p.share(), Cases: r.outcome.Cases})
	err := p.findFailure(ctx)
	r.outcome.addCheck(phase.Name, p.tried)
	if _, ok := errors.AsType[unmade](err); ok && phase.Optional && ctx.Err() == nil {
		r.outcome.note("the rest of the inputs come from the spec, since %v", err)
		return nil
	}
	return err
}

// findFailure searches until a failure stands up to all doubts, or the phase is over.
func (p *phaseRun) findFailure(ctx context.Context) error {
	for from := 0; ; {
		suspect, err := p.search(ctx, from)
		if err != nil || suspect == nil {
			return err
		}
		forked := p.forks
		p.outcome.Failure, err = p.examine(ctx, suspect)
		if err != nil || p.outcome.Failure != nil {
			return err
		}
		from = p.variety.next
		if forked && !p.forks { // Its result was the fork server's doing.
			from = suspect.candidate.index
			p.seen.remove(digestOf(suspect.Input))
		}
	}
}

// examine returns the smallest form of a failure that is surely the solution's, or nil if there is none.
// An interruption ends the shrinking, but leaves a moment for the rest, since what has been found is worth showing.
func (p *phaseRun) examine(ctx context.Context, suspect *Failure) (*Failure, error) {
	graced, release := withGrace(ctx)
	defer release()
	if suspect.answer.byBrute {
		p.credit.buildChecked(ctx, p.Oracle)
	}
	if p.credit.doubted && suspect.Result.Verdict == judge.WA { // It is likely another of those, and not worth shrinking.
		if doubt, err := p.doubt(graced, suspect); err != nil || doubt != "" {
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
	return p.confirm(graced, credible)
}

// search tries the inputs from some number on, until one fails or the phase is over.
func (p *phaseRun) search(ctx context.Context, from int) (*Failure, error) {
	pool := ordered.Pool[trial]{
		Workers: len(p.workers),
		More:    func(k int) bool { return p.hasInput(from + k) },
		Do: func(ctx context.Context, worker, k int) (trial, error) {
			return p.attempt(ctx, p.workers[worker], from+k)
		},
		TimedOut: trial.timedOut,
	}
	if p.Inputs.timed {
		pool.Workers = 1
	}
	for _, w := range p.workers {
		w.forks = p.forks && !p.Inputs.timed
	}
	if p.isOver() {
		return nil, nil
	}
	for t, err := range pool.Results(ctx) {
		if err == nil && t.revision != nil {
			t, err = p.revise(ctx, t)
		}
		if err != nil {
			return nil, err
		}
		if suspect := p.record(p.settle(t)); suspect != nil {
			return suspect, nil
		}
		p.report(Progress{Share: p.share(), Cases: p.outcome.Cases})
		if p.isOver() || p.Inputs.unvaried != nil && p.variety.isNone(sameSeeds) {
			break
		}
	}
	if p.Inputs.unvaried != nil && p.variety.isNone(sameSeedsAtEnd) {
		return nil, unmade{p.Inputs.unvaried(p.variety.inputs)}
	}
	p.outcome.Exhausted = p.variety.stale >= staleInputs
	p.outcome.Complete = p.Inputs.whole && p.variety.next == p.Inputs.count && p.outcome.Skipped == 0
	if p.Inputs.whole && p.outcome.Skipped > 0 && !p.outcome.isMostlyWasted() {
		why := fmt.Sprintf("not every input was checked: %d were too slow for the brute force", p.outcome.Skipped)
		p.outcome.addGap(why, "narrow the spec with --set")
	}
	return nil, nil
}

// hasInput decides whether input k begins. One that has begun is finished, or a hang near the end would pass.
func (p *phaseRun) hasInput(k int) bool {
	switch {
	case k >= p.Inputs.count:
		return false
	case k < p.Inputs.least || p.Budget.Time == 0:
		return true
	}
	return process.Since(p.began) < p.Budget.Time
}

// isOver reports whether the results so far end the phase, whatever the time.
func (p *phaseRun) isOver() bool {
	hasCases := p.Budget.Cases > 0 && max(p.outcome.Cases, p.variety.inputs/triesPerCase) >= p.Budget.Cases
	hasWasted := p.wasted >= fruitlessRuns*longestBruteTime(p.Judge) || p.outcome.Skipped >= fruitlessSkips
	isFruitless := p.Budget.Time == 0 && p.outcome.isMostlyWasted() && hasWasted
	return hasCases || isFruitless || p.variety.stale >= staleInputs
}

func (p *phaseRun) share() float64 {
	last := p.Phases[len(p.Phases)-1].Budget
	switch {
	case p.Inputs.whole:
		return float64(p.variety.next) / float64(p.Inputs.count)
	case last.Time > 0:
		return float64(process.Since(p.began)) / float64(last.Time)
	case last.Cases > 0:
		return float64(p.outcome.Cases) / float64(last.Cases)
	}
	return -1
}

func (p *phaseRun) isPaced() bool { return p.Inputs.isLarge != nil }

// attempt makes input k and tries it, unless what has been settled so far speaks against that.
func (p *phaseRun) attempt(ctx context.Context, w *worker, k int) (trial, error) {
	if p.isUntimely(k) {
		return trial{status: postponed, index: k}, nil
	}
	c, err := p.Inputs.make(ctx, w, k)
	if err != nil {
		return trial{}, unmade{err}
	}
	c.index = k
	if c.test != nil {
		return p.tryKnown(ctx, w, c)
	}
	t := newTrial(c)
	t.status = p.foresee(t)
	bruteTime := longestBruteTime(p.Judge)
	switch {
	case t.status == tooSlow && p.Inputs.timed:
		t.status, bruteTime = tried, 0
	case t.status != tried:
		return t, nil
	case p.isPaced():
		bruteTime = min(bruteTime, p.pace.bruteTime(t))
	}
	return p.try(ctx, w, c, t, bruteTime)
}

// foresee returns the status of an input that is not to be run, or else tried. Later knowledge only adds to those.
func (p *phaseRun) foresee(t trial) status {
	if p.isUntimely(t.index) {
		return postponed
	}
	// Someone who asks for a number of cases gets that many runs, even of a spec with fewer inputs.
	if p.isPaced() && p.Budget.Cases == 0 && p.seen.has(t) {
		return repeated
	}
	return p.pace.foresee(t)
}

// isUntimely reports whether input k is not even worth making, since it is large and smaller ones have been slow.
func (p *phaseRun) isUntimely(k int) bool {
	return p.isPaced() && p.pace.isPaused(k) && p.Inputs.isLarge(k)
}

// settle returns a trial as a lone worker would have had it. One of several starts an input
// before all earlier ones have ended, and so may run one that their results rule out.
func (p *phaseRun) settle(t trial) trial {
	if p.Inputs.known {
		return t
	}
	if status := p.foresee(t); status != tried && !p.Inputs.timed {
		return trial{status: status, index: t.index, digest: t.digest}
	}
	p.pace.learn(t, p.isPaced())
	return t
}

// record takes in a trial, and returns the failure that is now to be examined, if there is one.
func (p *phaseRun) record(t trial) *Failure {
	p.variety.add(t)
	p.credit.learn(t)
	if t.status == tried {
		p.tried++
	}
	if p.Inputs.known {
		p.outcome.Known = p.tried
		p.outcome.addFinding(t.finding)
	} else {
		p.outcome.add(t, p.seen.add(t))
	}
	if p.Inputs.timed && t.status == tried {
		p.outcome.addTiming(t)
	}
	if t.answer.tooSlow && !p.Inputs.known {
		p.wasted += t.answer.used.Wall
	}
	if t.isUndecided() {
		p.outcome.addUndecided(t)
	}
	if !t.failed() {
		return p.credit.release()
	}
	if p.credit.withholds(t.failure) {
		return nil
	}
	return cmp.Or(p.credit.release(), t.failure)
}

// variety tells whether new inputs keep coming.
type variety struct {
	inputs int
	next   int // the number of the input after the last
	first  digest
	varied bool
	stale  int // inputs since the last new one
}

func (v *variety) add(t trial) {
	if v.inputs == 0 {
		v.first = t.digest
	}
	v.inputs++
	v.next = t.index + 1
	v.varied = v.varied || t.digest != v.first
	v.stale++
	if t.status != repeated {
		v.stale = 0
	}
}

// isNone reports whether there were at least so many inputs, all the same.
func (v *variety) isNone(least int) bool { return !v.varied && v.inputs >= least }
