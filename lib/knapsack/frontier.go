package knapsack

import (
	"cmp"
	"math"
	"sort"
)

// A state is a choice among the pieces seen so far.
type state struct {
	weight, value int64
	past          past
}

// A past is three fields in one word, so that a decision is one addition. From the top:
//   - 16 bits, signed: pieces added less pieces removed, which only a tilt reads;
//   - 16 bits: one for each decision since the state was last saved, the first lowest;
//   - 32 bits: where it was saved, among the links.
type past int64

func (p past) count() int64       { return int64(p) >> 48 }
func (p past) took(step int) bool { return p>>(32+step%linkSteps)&1 == 1 }
func (p past) link() uint32       { return uint32(p) }

const (
	linkSteps  = 16
	stateBytes = 24
	usualSteps = 64
)

// A frontier is the undominated states, in rising order of both weight and value (Nemhauser and Ullmann, 1969).
type frontier struct {
	states, spare []state
	steps         []int    // the id of each piece seen
	links         [][]past // saved every linkSteps steps, so that states can stay small
	linkBytes     int64
}

// bytes returns the memory that the frontier may take after one more step.
func (f *frontier) bytes() int64 {
	spare := cap(f.spare)
	if spare < 2*len(f.states) {
		spare += 3 * len(f.states)
	}
	return f.linkBytes + stateBytes*int64(cap(f.states)+spare)
}

// step offers every state the piece x, which is negative if it would be removed. It keeps those that are undominated.
// Given a sieve, it first seeks out the states that gain by x, which pays if they are few, and reports whether any did.
// If the search is interrupted, it keeps none.
func (f *frontier) step(s *search, x piece, test *sieve) (gained bool) {
	old := f.states
	if f.states = nil; len(f.steps) > 0 && len(f.steps)%linkSteps == 0 {
		links := allocate[past](s, len(old))
		for i := range links {
			if s.interruptedAt(i) {
				return false
			}
			links[i], old[i].past = old[i].past, past(old[i].past.count()<<48|int64(i))
		}
		f.links, f.linkBytes = append(f.links, links), f.linkBytes+8*int64(len(links))
	}
	change := state{x.weight, x.value, past(cmp.Compare(x.weight, 0))<<48 + 1<<(32+len(f.steps)%linkSteps)}
	if f.steps == nil { // In a fresh process each size that it grew through would cost a page.
		f.steps = make([]int, 0, usualSteps)
	}
	f.steps = append(f.steps, x.id)
	if cap(f.spare) < 2*len(old) {
		s.recycle(f.spare)
		f.spare = nil // The collector may have it now.
		f.spare = s.buffer(len(old))
	}
	next, top := f.spare[:0], int64(math.MinInt64)
	same, changed := old, old
	if test != nil && !s.stopped {
		changed = next[len(old):len(old)] // The merge never writes as far as it has read.
		for i := 0; i < len(old) && (i == 0 || !s.interrupted()); i += stretch {
			changed = test.appendGainers(changed, old[i:min(i+stretch, len(old))], old, change)
		}
		if len(changed) == 0 && !s.stopped {
			f.states = old
			return false
		}
	}
	for max(len(same), len(changed)) > stretch && !s.interrupted() {
		limit := int64(math.MaxInt64)
		if len(same) > stretch {
			limit = same[stretch].weight
		}
		if len(changed) > stretch {
			limit = min(limit, changed[stretch].weight+change.weight)
		}
		i, j := within(same, 0, limit), within(changed, change.weight, limit)
		next, top = merge(next, same[:i], changed[:j], change, top)
		same, changed = same[i:], changed[j:]
	}
	if !s.stopped {
		f.states, _ = merge(next, same, changed, change, top)
		f.spare = old
	}
	return true
}

// merge appends states to next, which has room for them: those of same as they are, and those of changed
// with the change. Only a value above top is undominated. It returns the new top too.
func merge(next, same, changed []state, change state, top int64) ([]state, int64) {
	n, i := len(next), 0
	next = next[:cap(next)]
	for _, y := range changed {
		y = state{y.weight + change.weight, y.value + change.value, y.past + change.past}
		for ; i < len(same) && (same[i].weight < y.weight || same[i].weight == y.weight && same[i].value >= y.value); i++ {
			if x := same[i]; x.value > top {
				next[n], top = x, x.value
				n++
			}
		}
		if y.value > top {
			next[n], top = y, y.value
			n++
		}
	}
	for i < len(same) && same[i].value <= top {
		i++
	}
	if next = append(next[:n], same[i:]...); i < len(same) {
		top = same[len(same)-1].value
	}
	return next, top
}

// within returns how many states weigh at most limit, with extra weight added to each.
func within(states []state, extra, limit int64) int {
	return sort.Search(len(states), func(i int) bool { return states[i].weight+extra > limit })
}

// A trace is a state with enough of its frontier's past to list its changes later.
type trace struct {
	state
	steps []int
	links [][]past
}

func (f *frontier) trace(x state) trace { return trace{x, f.steps, f.links} }

// changes returns the ids in changed, and those of the pieces that the state took up.
func (t trace) changes(changed []int) []int {
	changed = append(make([]int, 0, usualSteps), changed...)
	at := t.past
	for step := len(t.steps) - 1; step >= 0; step-- {
		if at.took(step) {
			changed = append(changed, t.steps[step])
		}
		if step%linkSteps == 0 && step > 0 {
			at = t.links[step/linkSteps-1][at.link()]
		}
	}
	return changed
}
