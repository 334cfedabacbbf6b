package stress

import (
	"math"
	"slices"
	"sync"
	"time"
)

const (
	// An input is slow if it costs slowFactor times the cheapest one, and slowMargin more.
	slowFactor, slowMargin = 4, 40 * time.Millisecond
	// shortestPause is for how many inputs those like a slow one are left out, at least.
	shortestPause = 20
	// cheapRun is the least that an input is reckoned to cost.
	cheapRun = time.Millisecond
	// The brute force's time starts at firstBruteTime, and is as much longer after every bruteTimeGrowth inputs.
	firstBruteTime, bruteTimeGrowth = 400 * time.Millisecond, 500
	// bruteTimePerItem lets a brute force that is not much worse than linear finish the largest inputs, even in Python.
	bruteTimePerItem = 8 * time.Microsecond
	// A short input, such as a lone number, says too little of its cost to rule out all that are longer.
	shortInput = 60
)

// A pace keeps slow inputs from using up a search's time. It is safe for concurrent use.
type pace struct {
	mu       sync.Mutex
	cheapest time.Duration // 0 until an input has been run
	pauses   []pause
}

// A pause leaves out the inputs that are about as large as a slow one.
type pause struct {
	scale      scale
	until      int  // the first input that it does not hold for
	unanswered bool // the brute force did not finish the slow one
}

// bruteTime returns how long the brute force may take on an input.
func (p *pace) bruteTime(t trial) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.cheapest == 0 {
		return math.MaxInt64
	}
	return slowFactor*p.cheapest + firstBruteTime*time.Duration(1+t.index/bruteTimeGrowth) +
		bruteTimePerItem*time.Duration(t.scale.items)
}

// foresee returns the status of an input that a pause holds for, or else tried.
func (p *pace) foresee(t trial) status {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, pause := range p.pauses {
		switch {
		case t.index >= pause.until || !t.scale.covers(pause.scale):
		case pause.until < math.MaxInt:
			return postponed
		case t.bytes > shortInput:
			return tooSlow
		}
	}
	return tried
}

// isPaused reports whether any pause lasts until input k.
func (p *pace) isPaused(k int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.ContainsFunc(p.pauses, func(pause pause) bool { return k < pause.until })
}

// learn takes in what an input has cost. A search that is not aimed has its inputs chosen for it,
// so it leaves out only those that the brute force cannot finish, and does so for good.
func (p *pace) learn(t trial, aimed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if t.cost() == 0 {
		return
	}
	if !t.answer.tooSlow && (p.cheapest == 0 || t.cost() < p.cheapest) {
		p.cheapest = t.cost()
	}
	switch {
	case !aimed && t.answer.tooSlow:
		p.pauses = append(p.pauses, pause{scale{items: t.scale.items}, math.MaxInt, true})
	case aimed && (t.answer.tooSlow || t.cost() > slowFactor*p.cheapest+slowMargin):
		p.pauses = append(p.pauses, pause{t.scale.lowered(), t.index + p.length(t), t.answer.tooSlow})
	}
}

// length returns for how many inputs a slow one pauses those like it: at least as many cheap ones as it cost.
// That is rounded coarsely, so that the noise in a time seldom changes which inputs are tried.
// An input that got no answer was of no use, so its pause doubles with each such that is like it.
func (p *pace) length(t trial) int {
	const rounding, mostDoublings = 4, 10
	length := shortestPause
	for time.Duration(rounding*length)*max(p.cheapest, cheapRun) < 4*t.cost() {
		length *= rounding
	}
	if !t.answer.tooSlow {
		return length
	}
	doublings := 0
	for _, earlier := range p.pauses {
		if earlier.unanswered && (t.scale.covers(earlier.scale) || earlier.scale.covers(t.scale)) {
			doublings++
		}
	}
	return length << min(doublings, mostDoublings)
}
