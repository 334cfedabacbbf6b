package stress

import (
	"context"
	"math"
	"time"

	"github.com/sente/sente/internal/judge"
)

// A Growth is the power of the sizes that the solution's time fits.
type Growth struct {
	Exponent float64       // 0.5, 1, 1.5, 2, 3 or 4
	AtFull   time.Duration // what that comes to at the largest sizes
}

const (
	firstShare = 1.0 / 512
	// measurable is the least time, past a program's start-up, that is not mostly noise.
	measurable = 15 * time.Millisecond
)

// measureGrowth times the shape of a TLE at sizes that double, until that takes a fair part of the limit.
// The failure stands without it, so an error only ends it.
func (p *phaseRun) measureGrowth(ctx context.Context, f *Failure) {
	if f.Result.Verdict != judge.TLE || f.candidate.plan == nil {
		return
	}
	limited, cancel := p.clock.until(ctx, 0)
	defer cancel()
	hasty := *withoutChecker(p.Judge)
	hasty.Time /= 2
	runner, err := p.examiner.runner(forSolution)
	var timings []Timing
	var last digest
	plan := *f.candidate.plan
	full := plan.Share
	for plan.Share = firstShare; plan.Share < full && err == nil; plan.Share *= 2 {
		var c candidate
		if c, err = planned(limited, p.Spec, plan, f.Seed); c.parsed == nil || digestOf(c.text) == last {
			continue
		}
		t := newTrial(c)
		if t.result, err = hasty.Case(limited, runner, p.Build, caseOf(c.text, nil)); err != nil || !t.result.Used.OK() {
			break
		}
		timings, last = append(timings, timingOf(t)), t.digest
		if t.result.Used.CPU-timings[0].Used.CPU > p.Judge.Time/10 && len(timings) > 2 {
			break
		}
	}
	f.Growth = fitGrowth(timings, full, p.Judge.Time)
	if p.Aside {
		t := newTrial(f.candidate)
		t.result = f.Result
		const shown = 4
		p.outcome.Timings = append(timings[max(0, len(timings)-shown):], timingOf(t))
	}
}

// fitGrowth returns nil unless the last timings fit a power by which the share full would pass the limit.
// The quickest timing stands for the program's start-up, which varies by about half of itself.
func fitGrowth(timings []Timing, full float64, limit time.Duration) *Growth {
	const points = 3
	startUp := limit
	for _, t := range timings {
		startUp = min(startUp, t.Used.CPU)
	}
	net := func(t Timing) float64 { return float64(t.Used.CPU - startUp) }
	timings = timings[max(0, len(timings)-points):]
	for len(timings) > 0 && net(timings[0]) < float64(max(measurable, startUp/2)) {
		timings = timings[1:]
	}
	if len(timings) < 2 {
		return nil
	}
	first, last := timings[0], timings[len(timings)-1]
	slope := math.Log(net(last)/net(first)) / math.Log(last.Share/first.Share)
	exponent := 0.0
	for _, usual := range []float64{0.5, 1, 1.5, 2, 3, 4} {
		if math.Abs(usual-slope) < math.Abs(exponent-slope) {
			exponent = usual
		}
	}
	atFull := net(last) * math.Pow(full/last.Share, exponent)
	if exponent == 0 || math.Abs(exponent-slope) > 0.6 || atFull < 0.7*float64(limit) {
		return nil
	}
	return &Growth{exponent, time.Duration(min(atFull, math.MaxInt64/2))}
}
