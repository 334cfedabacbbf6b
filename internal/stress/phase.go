package stress

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/ordered"
	"github.com/sente/sente/internal/process"
)

const (
	// A generator that has printed one input for so many seeds ignores them; at a phase's end, fewer are enough.
	sameSeeds, sameSeedsAtEnd = 30, 6
	// A phase with no bound on its time, in which nearly nothing gets tried, ends after so many inputs
	// for each case that was asked for, or once the brute force has used up its time, or been spared an input, so often.
	triesPerCase, fruitlessRuns, fruitlessSkips = 100, 3, 200
)

// A phaseRun is a phase under way.
type phaseRun struct {
	*run
	Phase
	judge     *judge.Judge // the search's, with the limits that this build needs
	pace      pace
	seen      digests
	variety   variety
	check     Check
	discarded int
	wasted    time.Duration // by the brute force, on inputs that it did not finish

	allowance time.Duration // what is left of its turn, or overdrawn
	ahead     []result      // those that came after its last turn had ended
	slowest   atomic.Int64  // the longest that an input has taken, by the wall clock
	// unanswered is set once the helpers have shown that the largest inputs are beyond them.
	unanswered atomic.Bool
	hasEnded   bool
	trouble    error // why it has ended early, if that need not end the search
}

// A result is a trial, or why there is none.
type result struct {
	trial
	err error
}

// An unmade is the error for an input that could not be made.
type unmade struct{ error }

func (u unmade) Unwrap() error { return u.error }

func (r *run) newPhaseRun(phase Phase) *phaseRun {
	p := &phaseRun{run: r, Phase: phase, judge: r.Judge, check: Check{Name: phase.Name}}
	if phase.Oracle.Brute != nil {
		r.credit.name = phase.Oracle.Brute.Name
	}
	if phase.Checks {
		p.judge = withRoomForChecks(r.Judge)
	}
	return p
}

// findFailure searches until a failure stands up to all doubts, or the turn is over.
func (p *phaseRun) findFailure(ctx context.Context) error {
	for p.hasTurn() && p.outcome.Failure == nil {
		suspect, err := p.catchUp(ctx)
		if err == nil && suspect == nil && len(p.ahead) == 0 && p.hasTurn() {
			suspect, err = p.search(ctx)
		}
		if err != nil {
			return err
		}
		if suspect == nil || !p.isSurer(suspect.candidate) {
			continue
		}
		forked := p.forks
		f, err := p.examine(ctx, suspect)
		if err != nil {
			return err
		}
		if f != nil {
			p.accept(f)
		}
		if forked && !p.forks { // Its result was the fork server's doing.
			p.variety.next, p.ahead = suspect.candidate.index, nil
			p.seen.remove(digestOf(suspect.Input))
		}
	}
	return nil
}

func (p *phaseRun) hasTurn() bool { return p.allowance > 0 && !p.isOver() }

// catchUp takes in the results that have waited. A run that was too slow beside others counts only as it goes alone.
func (p *phaseRun) catchUp(ctx context.Context) (*Failure, error) {
	for len(p.ahead) > 0 && p.hasTurn() {
		next := p.ahead[0]
		p.ahead = p.ahead[1:]
		if next.err == nil && next.mustRunAlone() {
			next.trial, next.err = p.attemptAlone(ctx, next.index)
		}
		if suspect, err := p.take(ctx, next); suspect != nil || err != nil {
			return suspect, err
		}
	}
	return nil, nil
}

// search tries the next inputs on all workers, until one fails or is too slow, or the turn is over.
func (p *phaseRun) search(ctx context.Context) (*Failure, error) {
	timely, cancel := p.clock.untilUp(ctx)
	defer cancel()
	var turnIsOver atomic.Bool
	from, began := p.variety.next, process.Now()
	pool := ordered.Pool[trial]{
		Workers: p.ready(),
		More:    func(k int) bool { return !turnIsOver.Load() && p.hasInput(from+k) },
		Do: func(ctx context.Context, worker, k int) (trial, error) {
			return p.attempt(ctx, timely, p.workers[worker], from+k)
		},
	}
	for t, err := range pool.Results(ctx) {
		if t.mustRunAlone() {
			p.ahead = append(p.ahead, result{t, err})
			break
		}
		if turnIsOver.Load() && ctx.Err() == nil {
			p.ahead = append(p.ahead, result{t, err})
			continue
		}
		if suspect, err := p.take(ctx, result{t, err}); suspect != nil || err != nil || p.hasEnough() {
			return suspect, err
		}
		if p.clock.limit > 0 && process.Since(began) > p.clock.limit/turnsInSearch {
			p.allowance = min(p.allowance, 0)
		}
		turnIsOver.Store(p.allowance <= 0)
	}
	return nil, nil
}

// ready sets the workers up for a turn, and returns how many of them are to run.
func (p *phaseRun) ready() int {
	// More large runs at once would slow each other down, and might not fit in memory.
	const mostLargeRuns = 4
	// Until the brute force's pace is known, each further worker would only begin another input that is too slow for it.
	const firstWorkers = 2
	for _, w := range p.workers {
		w.forks = p.forks && !p.Inputs.timed
	}
	if p.Aside && p.Inputs.isLargest && (p.credit.wasSlowWhenSmall() || p.credit.isSilent()) {
		p.unanswered.Store(true)
	}
	switch {
	case p.Inputs.timed && !p.Aside:
		return 1
	case p.isPaced() && p.variety.next == 0:
		return min(len(p.workers), firstWorkers)
	case p.Inputs.isLargest:
		return min(len(p.workers), runtime.GOMAXPROCS(0), mostLargeRuns)
	}
	return len(p.workers)
}

// take counts the next result, and returns the failure that is now to be examined, if there is one.
func (p *phaseRun) take(ctx context.Context, next result) (*Failure, error) {
	t, err := next.trial, next.err
	if err == nil && t.revision != nil {
		t, err = p.revise(ctx, t)
	}
	if err != nil {
		return nil, err
	}
	t = p.settle(t)
	p.allowance -= t.work()
	suspect := p.record(t)
	if !p.Aside || p.clock.limit > 0 {
		p.progress.Share = p.share()
	}
	p.report(false)
	return suspect, nil
}

// hasInput decides whether input k begins. A large one does not, if it is likely to outlast the search.
func (p *phaseRun) hasInput(k int) bool {
	switch {
	case k >= p.Inputs.count:
		return false
	case k < p.Inputs.least:
		return true
	case p.isOvertimeUp() || p.Reserve && p.possible == nil:
		return false
	case p.Inputs.isLargest:
		return p.clock.left() > time.Duration(p.slowest.Load())
	}
	return p.clock.left() > 0
}

func (p *phaseRun) isOver() bool {
	return p.hasEnded || p.hasEnough() || len(p.ahead) == 0 && !p.hasInput(p.variety.next)
}

// hasEnough reports whether the results so far end the phase, whatever the time.
func (p *phaseRun) hasEnough() bool {
	cases := p.outcome.Cases
	if p.Aside {
		cases = p.check.Inputs + p.discarded - (p.Inputs.least - 1) // The known tests come on top.
	}
	hasCases := p.Cases > 0 && max(cases, p.variety.inputs/triesPerCase) >= p.Cases
	hasWasted := p.wasted >= fruitlessRuns*longestBruteTime(p.Judge) || p.outcome.Skipped >= fruitlessSkips
	isFruitless := p.clock.limit == 0 && p.outcome.isMostlyWasted() && hasWasted
	isUnvaried := p.Inputs.unvaried != nil && p.variety.isNone(sameSeeds)
	return hasCases || isFruitless || isUnvaried || p.isStale()
}

// isStale reports whether the spec seems to have no more inputs that are of use.
func (p *phaseRun) isStale() bool {
	patience := p.Inputs.patience
	switch {
	case p.possible != nil && p.Inputs.isLargest:
		patience = min(patience, overtimePatienceLargest)
	case p.possible != nil:
		patience = min(patience, overtimePatience)
	}
	return patience > 0 && p.variety.stale >= patience
}

func (p *phaseRun) share() float64 {
	switch {
	case p.Inputs.whole:
		return float64(p.variety.next) / float64(p.Inputs.count)
	case p.clock.limit > 0:
		return float64(p.clock.elapsed()) / float64(p.clock.limit)
	case p.Cases > 0:
		return float64(p.outcome.Cases) / float64(p.Cases)
	}
	return -1
}
