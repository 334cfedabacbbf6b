package stress

import (
	"context"
	"sync"

	"github.com/sente/sente/internal/spec"
)

// Hacks are the inputs against the solution's hash tables.
type Hacks struct {
	List   func(context.Context) []spec.Hack // may be slow
	Advice bool                              // the judge seldom tries them
}

// Hacks come early where they count, and else after the commonest shapes.
const firstHack, firstAdvice = 4, 13

// hackedPlans are those whose arrays a hack replaces. Between them, the other numbers are at their largest
// and very small, since a program may stop early on either.
var hackedPlans = []int{1, 2}

// Timed returns the largest inputs with the hacks among them, for their time and memory.
func Timed(s *spec.Spec, seed uint64, hacks Hacks) Inputs {
	first, plans := firstHack, hackedPlans
	if hacks.Advice {
		first, plans = firstAdvice, plans[:1]
	}
	listed := hackList{find: hacks.List}
	in := Largest(s, seed)
	usual := in.make
	in.timed = true
	in.make = func(ctx context.Context, w *worker, k int) (candidate, error) {
		if k < first {
			return usual(ctx, w, k)
		}
		list, turn := listed.get(ctx), k-first
		if count := len(list) * len(plans); turn >= count {
			return usual(ctx, w, k-count)
		}
		plan := s.Plan(seed, plans[turn/len(list)])
		plan.Hack = &list[turn%len(list)]
		c, err := planned(ctx, s, plan, seed)
		if c.parsed == nil && err == nil { // There is no room for it, so this is only a repeat.
			return usual(ctx, w, plans[0])
		}
		c.strategy, c.isAdvice = "hack", hacks.Advice
		return c, err
	}
	return in
}

// A hackList finds the hacks once, unless that is cut short.
type hackList struct {
	find func(context.Context) []spec.Hack

	mu      sync.Mutex
	hacks   []spec.Hack
	isFound bool
}

func (l *hackList) get(ctx context.Context) []spec.Hack {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.isFound {
		l.hacks = l.find(ctx)
		l.isFound = ctx.Err() == nil
	}
	return l.hacks
}
