package stress

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/spec"
)

// A Growth is the power of the sizes that the solution's time fits.
type Growth struct {
	Exponent float64       // 0.5, 1, 1.5, 2, 3 or 4
	AtFull   time.Duration // what that comes to at the largest sizes
}

const (
	firstShare = 1.0 / 4096
	// measurable is the least time, past a program's start-up, that is not mostly noise.
	measurable = 6 * time.Millisecond
	// enough is the time at which the sizes stop growing, some four times as large as the first that was measurable.
	enough = 130 * time.Millisecond
	// shownTimings is how many sizes are listed, with the failure's.
	shownTimings = 5
)

// measureGrowth times the shape of a TLE at growing sizes. The failure stands without that, so an error only ends it.
func (p *phaseRun) measureGrowth(ctx context.Context, f *Failure) {
	if f.Result.Verdict != judge.TLE || f.candidate.plan == nil {
		return
	}
	limited, cancel := p.clock.untilUp(ctx)
	defer cancel()
	plan := *f.candidate.plan
	full := plan.Share
	var timings []Timing
	for plan.Share = firstShare; plan.Share > 0 && plan.Share < full; plan.Share = nextShare(timings, plan.Share) {
		timing, ok := p.time(limited, plan)
		if !ok {
			break
		}
		if timing.Share == plan.Share { // The rules have not held it back.
			timings = append(timings, timing)
		}
	}
	// A machine is slow for a while at a time, so the second run of each size comes well after its first.
	for i := len(timings) - len(measured(timings)); i < len(timings); i++ {
		plan.Share = timings[i].Share
		if again, ok := p.time(limited, plan); ok && again.Used.CPU < timings[i].Used.CPU {
			timings[i] = again
		}
	}
	f.Growth = fitGrowth(timings, full, p.Judge.Time)
	if p.Aside || len(p.outcome.Timings) == 1 { // With --max, the first size has failed.
		t := newTrial(f.candidate)
		t.result = f.Result
		timings = append(timings, timingOf(t))
		p.outcome.Timings = timings[max(0, len(timings)-shownTimings):]
	}
}

// nextShare doubles a share until its time is measurable, and then takes half steps. It returns 0 after the last.
func nextShare(timings []Timing, share float64) float64 {
	switch net := measured(timings); {
	case len(net) == 0:
		return 2 * share
	case len(net) > 4 && net[len(net)-1].Used.CPU > enough:
		return 0
	}
	return math.Sqrt2 * share
}

// time returns a run of a plan's input, or nothing if there is no room for its hack.
// It is forked, since an interpreter's start-up varies by more than it takes.
func (p *phaseRun) time(ctx context.Context, plan spec.Plan) (_ Timing, ok bool) {
	c, err := planned(ctx, p.Spec, plan, 0)
	if c.parsed == nil {
		return Timing{}, err == nil
	}
	w := p.workers[0]
	w.forks = p.forks
	runner, err := w.runner(forSolution)
	if err != nil {
		return Timing{}, false
	}
	t := newTrial(c)
	t.result, err = withTime(withoutChecker(p.Judge), p.Judge.Time/2).Case(ctx, runner, p.Build, caseOf(c.text, nil))
	return timingOf(t), err == nil && t.result.Used.OK()
}

// measured returns the last timings that are measurable, less the program's start-up, which is the quickest of all.
func measured(timings []Timing) (net []Timing) {
	startUp := time.Duration(math.MaxInt64)
	for _, t := range timings {
		startUp = min(startUp, t.Used.CPU)
	}
	for _, t := range timings {
		t.Used.CPU -= startUp
		net = append(net, t)
		if t.Used.CPU < max(measurable, startUp/2) {
			net = nil
		}
	}
	return net
}

// powers are the usual exponents, each with the slope up to which it fits. That of n² has the widest range,
// since reading the input flattens its curve, and outgrowing a cache steepens it.
var powers = []struct{ exponent, slope float64 }{{0, 0.3}, {0.5, 0.72}, {1, 1.28}, {1.5, 1.62}, {2, 2.6}, {3, 3.55}, {4, 4.5}}

// fitGrowth returns nil unless the timings fit a power by which the share full would about pass the limit.
func fitGrowth(timings []Timing, full float64, limit time.Duration) *Growth {
	const leastPoints, nearly = 3, 0.7
	net := measured(timings)
	if len(net) < leastPoints {
		return nil
	}
	slope, last := slopeOf(net), net[len(net)-1]
	for _, power := range powers {
		if slope > power.slope {
			continue
		}
		atFull := float64(last.Used.CPU) * math.Pow(full/last.Share, power.exponent)
		if atFull < nearly*float64(limit) {
			return nil
		}
		return &Growth{power.exponent, time.Duration(min(atFull, math.MaxInt64/2))}
	}
	return nil
}

// slopeOf returns the median of the slopes between any two timings, on logarithmic scales. A stray one does not move it.
func slopeOf(timings []Timing) float64 {
	var slopes []float64
	for i, a := range timings {
		for _, b := range timings[i+1:] {
			slopes = append(slopes, math.Log(float64(b.Used.CPU)/float64(a.Used.CPU))/math.Log(b.Share/a.Share))
		}
	}
	slices.Sort(slopes)
	return slopes[len(slopes)/2]
}
