package stress

import (
	"context"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
)

const (
	// repeats is how often a wrong answer or a crash is run again. A limit that was passed is slow to repeat, so once.
	repeats = 2
	// rareRepeats is how many more ordinary runs must pass before a failure is put down to the fork server.
	rareRepeats = 10
	// grace is how long checking a failure may go on after an interruption.
	grace = 1500 * time.Millisecond
)

// withGrace returns a context that ends a moment after ctx.
func withGrace(ctx context.Context) (context.Context, context.CancelFunc) {
	graced, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })
	return graced, func() {
		stop()
		cancel()
	}
}

// confirm runs the steps of a shrinking again in the ordinary way, as `sente test` would, from the smallest
// backwards, and returns the first that fails again. It returns nil if only forked runs fail.
func (p *phaseRun) confirm(ctx context.Context, steps []*Failure) (*Failure, error) {
	flaky := false
	for back := 1; ; back *= 2 {
		at := max(0, len(steps)-back)
		f, runs := steps[at], repeats
		if at == 0 && f.Result.Verdict == judge.TLE {
			return f, nil // It has already been run alone.
		}
		if isOverLimit(f) {
			p.stopCompilers()
			runs = 1
		}
		failures, err := p.repeat(ctx, f, runs, false)
		if ctx.Err() != nil {
			return steps[len(steps)-1], nil // What has been found is still worth showing.
		}
		if err != nil {
			return nil, err
		}
		// Shrinking ends where a limit is only just passed, so there a pass is no surprise.
		flaky = flaky || failures < runs && (!isOverLimit(f) || at == 0)
		f.Flaky = flaky
		switch {
		case failures > 0:
			return f, nil
		case at == 0:
			if f, err = p.confirmRare(ctx, f); ctx.Err() != nil {
				return steps[0], nil
			}
			return f, err
		}
	}
}

// confirmRare tells a failure that comes now and then from one that every forked run has, and no ordinary one.
// After the latter, the search forks no more.
func (p *phaseRun) confirmRare(ctx context.Context, f *Failure) (*Failure, error) {
	if isOverLimit(f) || !p.forks || p.Inputs.timed || p.Checks {
		return f, nil
	}
	forked := *f
	failures, err := p.repeat(ctx, &forked, repeats, true)
	if err != nil || failures < repeats {
		return f, err
	}
	if failures, err = p.repeat(ctx, f, rareRepeats, false); err != nil || failures > 0 {
		return f, err
	}
	p.forks = false
	return nil, nil
}

// confirmNearLimit runs a TLE once more if it seems to have been close, and returns nil if that run passes.
func (p *phaseRun) confirmNearLimit(ctx context.Context, f *Failure) *Failure {
	const near = 1.5 // times the limit
	used := f.Result.Used
	hasEnded := used.Code == 0 && used.Signal == ""
	growsNear := f.Growth != nil && float64(f.Growth.AtFull) < near*float64(p.Judge.Time)
	if used.Exceeded != process.CPU || !hasEnded && !growsNear {
		return f
	}
	if failures, err := p.repeat(ctx, f, 1, false); err == nil && failures == 0 {
		if p.Aside {
			p.outcome.Timings = nil
		}
		return nil
	}
	f.Result.Hint = "that is not far over the limit, so a faster machine may pass it"
	return f
}

func isOverLimit(f *Failure) bool {
	return f.Result.Verdict == judge.TLE || f.Result.Verdict == judge.MLE
}

// repeat tries a failure's input again, each time from a fresh start, and takes over what the runs that fail show of it.
func (p *phaseRun) repeat(ctx context.Context, f *Failure, runs int, forks bool) (failures int, err error) {
	w := p.workers[0]
	w.forks = forks
	for range runs {
		w.stopServers()
		again := trial{answer: f.answer}
		if err := p.judgeOn(ctx, w, f.candidate, &again); err != nil {
			return 0, err
		}
		if again.failed() {
			failures++
			f.Result, f.Actual = again.result, again.failure.Actual
		}
	}
	return failures, nil
}
