package stress

import (
	"context"
	"time"

	"github.com/sente/sente/internal/process"
)

const (
	// largestInputTime is how long one of the largest inputs may take to make. If the limits
	// have not been checked at all, it gets that long even when the search's time is up.
	largestInputTime = 4 * time.Second
	// checkedGrace is how long the checked build's first inputs may go on then.
	checkedGrace = 700 * time.Millisecond
)

// attempt makes input k and tries it. When timely ends, it gives up all but an ordinary run of the solution:
// one that has begun is finished, or a hang near the end would pass.
func (p *phaseRun) attempt(ctx, timely context.Context, w *worker, k int) (trial, error) {
	brief, cancel := context.WithCancel(ctx)
	defer cancel()
	stop := context.AfterFunc(timely, func() {
		switch {
		case k >= p.Inputs.least:
			cancel()
		case p.Checks:
			time.AfterFunc(checkedGrace, cancel)
		case p.Aside:
			time.AfterFunc(largestInputTime, cancel)
		}
	})
	defer stop()
	patient := ctx
	if p.Checks {
		patient = brief
	}

	began := process.Now()
	t, err := p.makeAndTry(patient, brief, w, k, p.Aside && p.Inputs.timed && k == 0)
	if took := int64(process.Since(began) - t.answer.used.Wall); took > p.slowest.Load() && !t.failed() {
		p.slowest.Store(took)
	}
	if err != nil && brief.Err() != nil && ctx.Err() == nil {
		return trial{status: postponed, index: k}, nil
	}
	return t, err
}

// attemptAlone tries input k by an ordinary run, while nothing else of ours runs.
func (p *phaseRun) attemptAlone(ctx context.Context, k int) (trial, error) {
	p.stopCompilers()
	p.workers[0].forks = false
	return p.makeAndTry(ctx, ctx, p.workers[0], k, false)
}

func (p *phaseRun) stopCompilers() {
	p.Checked.Stop()
	p.Oracle.CheckedBrute.Stop()
}

// makeAndTry does so unless what has been settled so far speaks against input k.
func (p *phaseRun) makeAndTry(ctx, brief context.Context, w *worker, k int, isProbe bool) (trial, error) {
	if p.isUntimely(k) {
		return trial{status: postponed, index: k}, nil
	}
	making, cancel := p.whileMaking(brief)
	defer cancel()
	c, err := p.Inputs.make(making, w, k)
	if err != nil && making.Err() != nil && brief.Err() == nil {
		return trial{status: discarded, index: k}, nil
	}
	if err != nil {
		return trial{}, unmade{err}
	}
	c.index, c.isProbe = k, isProbe
	if p.Inputs.known {
		return p.tryKnown(ctx, w, c)
	}
	t := newTrial(c)
	t.status = p.foresee(t)
	if t.status != repeated && !p.isSurer(c) {
		t.status = noSurer
	}
	bruteTime := longestBruteTime(p.Judge)
	switch {
	case t.status == tooSlow:
		t.status, bruteTime = tried, 0
	case t.status != tried:
		return t, nil
	case p.isPaced():
		bruteTime = min(bruteTime, p.pace.bruteTime(t))
	}
	if p.Aside && p.Inputs.isLargest {
		return p.tryLargest(ctx, brief, w, c, t, bruteTime)
	}
	return p.try(ctx, brief, w, c, t, bruteTime)
}

// whileMaking keeps one shape that fights the rules from using up the time of all the checks.
func (p *phaseRun) whileMaking(ctx context.Context) (context.Context, context.CancelFunc) {
	if p.Aside && p.Inputs.isLargest {
		return process.WithTimeout(ctx, max(largestInputTime, p.clock.limit/turnsInSearch))
	}
	return ctx, func() {}
}

func (p *phaseRun) isPaced() bool { return p.Inputs.isLarge != nil }

// foresee returns the status of an input that is not to be run or answered, or else tried.
// Later knowledge only adds to those.
func (p *phaseRun) foresee(t trial) status {
	if p.isUntimely(t.index) {
		return postponed
	}
	// Someone who asks for a number of cases gets that many runs, even of a spec with fewer inputs.
	if p.Inputs.patience > 0 && (p.Cases == 0 || p.Aside) && p.seen.has(t) {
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
	switch status := p.foresee(t); {
	case status == tried:
	case status == tooSlow && (p.Inputs.isLargest || t.status == tooSlow || t.status == refuted || t.failsUnanswered()):
	default:
		return trial{status: status, index: t.index, digest: t.digest}
	}
	p.pace.learn(t, p.isPaced())
	return t
}
