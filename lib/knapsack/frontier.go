package knapsack

import "math"

// A state is a choice among the pieces seen so far.
type state struct {
	weight, value int64
	parent        uint32 // the link with its earlier decisions
	recent        uint16 // a bit for each later decision, the last one lowest
	count         int16  // pieces added less pieces removed; only a tilt reads it
}

// A link is what a state had decided when it was saved, so that the state can stay small.
type link struct {
	parent uint32
	recent uint16
}

const (
	linkSteps  = 16
	stateBytes = 24
)

// A frontier is the undominated states, in rising order of both weight and value (Nemhauser and Ullmann, 1969).
type frontier struct {
	states, spare []state
	steps         []int    // the id of each piece seen
	links         [][]link // saved every linkSteps steps
	linkBytes     int64
}

// A sieve keeps the states that could still reach a target, if what they lack
// or have in excess of the capacity is traded at the given rates.
type sieve struct {
	capacity, target, price int64
	under, over             float64
}

// newSieve bends the rates the safe way by more than rounding can err.
func newSieve(capacity, target, price int64, under, over float64) sieve {
	const margin = 1.0 / (1 << 48)
	return sieve{capacity, target, price, under * (1 + margin), over * (1 - margin)}
}

func (s *sieve) keeps(weight, value int64, count int16) bool {
	extra, rate := weight-s.capacity, s.under
	if extra > 0 {
		rate = s.over
	}
	return float64(value-s.price*int64(count)-s.target) >= float64(extra)*rate
}

// bytes returns the memory that the frontier may take after one more step.
func (f *frontier) bytes() int64 {
	spare := cap(f.spare)
	if spare < 2*len(f.states) {
		spare += 3 * len(f.states)
	}
	return f.linkBytes + stateBytes*int64(cap(f.states)+spare)
}

// step offers every state the change, and keeps those that are undominated and pass the test, if there is one.
// If the search is interrupted, it keeps none.
func (f *frontier) step(s *search, id int, change state, test *sieve) {
	old := f.states
	if f.states = nil; len(f.steps) > 0 && len(f.steps)%linkSteps == 0 {
		links := allocate[link](s, len(old))
		for i := range links {
			if i%stretch == stretch-1 && s.interrupted() {
				return
			}
			links[i], old[i].parent = link{old[i].parent, old[i].recent}, uint32(i)
		}
		f.links, f.linkBytes = append(f.links, links), f.linkBytes+8*int64(len(links))
	}
	f.steps = append(f.steps, id)
	if cap(f.spare) < 2*len(old) {
		f.spare = nil // The collector may have it now.
		f.spare = allocate[state](s, 3*len(old)+16)
	}
	next, top := f.spare[:0], int64(math.MinInt64)
	same, changed := old, old
	for max(len(same), len(changed)) > stretch && !s.interrupted() {
		limit := int64(math.MaxInt64)
		if len(same) > stretch {
			limit = same[stretch].weight
		}
		if len(changed) > stretch {
			limit = min(limit, changed[stretch].weight+change.weight)
		}
		i, j := within(same, 0, limit), within(changed, change.weight, limit)
		next, top = merge(next, same[:i], changed[:j], change, top, test)
		same, changed = same[i:], changed[j:]
	}
	if !s.stopped {
		f.states, _ = merge(next, same, changed, change, top, test)
		f.spare = old
	}
}

// merge appends states to next, which has room for them: those of same as they are, and those of changed with the change.
// Only a value above top is undominated. It returns the new top too.
func merge(next, same, changed []state, change state, top int64, s *sieve) ([]state, int64) {
	var test sieve
	if s != nil {
		test = *s
	}
	n, i := len(next), 0
	next = next[:cap(next)]
	// Each changed state is preceded by the unchanged ones that are lighter, or as heavy and no worse.
	for j := 0; j <= len(changed); j++ {
		weight, value := int64(math.MaxInt64), int64(math.MinInt64)
		if j < len(changed) {
			weight, value = changed[j].weight+change.weight, changed[j].value+change.value
		}
		for ; i < len(same) && (same[i].weight < weight || same[i].weight == weight && same[i].value >= value); i++ {
			if x := &same[i]; x.value > top {
				if top = x.value; s == nil || test.keeps(x.weight, top, x.count) {
					next[n] = *x
					next[n].recent <<= 1
					n++
				}
			}
		}
		if value > top {
			if x := &changed[j]; s == nil || test.keeps(weight, value, x.count+change.count) {
				next[n] = state{weight, value, x.parent, x.recent<<1 | 1, x.count + change.count}
				n++
			}
			top = value
		}
	}
	return next[:n], top
}

// within returns how many states weigh at most limit, with extra weight added to each.
func within(states []state, extra, limit int64) int {
	lo, hi := 0, len(states)
	for lo < hi {
		if middle := (lo + hi) / 2; states[middle].weight+extra <= limit {
			lo = middle + 1
		} else {
			hi = middle
		}
	}
	return lo
}

// A trace is a state with enough of its frontier's past to list its changes later.
type trace struct {
	state
	steps []int
	links [][]link
}

func (f *frontier) trace(x state) trace { return trace{x, f.steps, f.links} }

// changes returns the ids of the pieces that the state took up.
func (t trace) changes() (changed []int) {
	at := link{t.parent, t.recent}
	for step := len(t.steps) - 1; step >= 0; step-- {
		if at.recent&1 == 1 {
			changed = append(changed, t.steps[step])
		}
		if at.recent >>= 1; step%linkSteps == 0 && step > 0 {
			at = t.links[step/linkSteps-1][at.parent]
		}
	}
	return changed
}
