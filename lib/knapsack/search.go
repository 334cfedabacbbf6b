package knapsack

import (
	"context"
	"math/bits"
	"time"
)

// A search is what all methods share: the best choice, the bound and the limits.
type search struct {
	ctx       context.Context
	timeLimit time.Duration
	deadline  time.Time
	memory    int64
	progress  func(value, bound int64)

	origins     []origin // by a piece's id
	best, bound int64
	chosen      []int // the ids that make best

	// Work counts states and their equivalents. It, and never the clock, decides what is tried next.
	work, checked int64
	stopped       bool
}

// A piece can be taken or left. Its weight and value are positive.
type piece struct {
	weight, value int64
	id            int
}

// An origin is copies of an item or, if copies is 0, two pieces with the ids item and other.
type origin struct {
	item, other int
	copies      int64
}

// A problem is what is left to decide. It holds every choice that beats the best one, or an equal of it.
type problem struct {
	*search
	pieces     []piece
	capacity   int64
	taken      []int // ids that are decided
	base, unit int64 // a value v here is base + unit·v outside
}

// over reports whether the search has proved its best, or must stop.
func (s *search) over() bool {
	if s.work >= s.checked {
		s.checked = s.work + 50000
		s.stopped = s.stopped || s.ctx.Err() != nil || s.timeLimit != 0 && time.Now().After(s.deadline)
	}
	return s.stopped || s.best == s.bound
}

// target is the least value that would beat the best.
func (p *problem) target() int64 {
	if p.best < p.base {
		return 0
	}
	return (p.best-p.base)/p.unit + 1
}

// offer records a choice, which ids lists when asked, if it is the best so far.
func (p *problem) offer(value int64, ids func() []int) {
	if value = p.base + p.unit*value; value > p.best {
		p.best, p.chosen = value, append(ids(), p.taken...)
		p.report()
	}
}

// prove records that no choice which beats the best is worth more than most; -1 says that there is none.
func (p *problem) prove(most int64) {
	bound := p.best
	if most >= 0 {
		if most > (p.bound-p.base)/p.unit { // Its value outside might not even fit in int64.
			return
		}
		bound = max(bound, p.base+p.unit*most)
	}
	if bound < p.bound {
		p.bound = bound
		p.report()
	}
}

func (s *search) report() {
	if s.progress != nil {
		s.progress(s.best, s.bound)
	}
}

// solve tries the methods from the cheapest on. Most instances end in the first lines.
func (p *problem) solve() {
	n := int64(len(p.pieces))
	plain := p.plainCore()
	if plain.run(1500 + 2*n); p.over() {
		return
	}
	if smaller := plain.reduced(); p.over() {
		return
	} else if len(smaller.pieces) < len(p.pieces)*3/4 || smaller.unit > 1 || smaller.capacity < p.capacity/2 {
		plain = smaller.plainCore()
	}
	c := plain.counted()
	budget := 10000 + 20*n
	if c != plain { // The counting bound has its own order, which merging would spoil.
		budget += 100 * n
	}
	if c.run(budget); p.over() {
		return
	}
	if p = c.reduced().merged().undominated(); p.over() {
		return
	}
	p.alternate()
}

// alternate gives the methods turns with growing budgets, since no one of them suits all that is left.
func (p *problem) alternate() {
	n := int64(len(p.pieces))
	c, refiner := p.plainCore().counted(), p.newRefiner()
	table, planned := p.planTable(), p.best
	growing := true // whether the core's frontier grew in its last turn; if not, its end is near
	for budget := int64(10000); !p.over(); budget += budget / 2 {
		if planned < p.best && budget > 200*n {
			table, planned = c.reduced().planTable(), p.best
		}
		states := len(c.states)
		switch {
		case p.over():
		// A small table is as quick as it is sure, but a large one waits for memory.
		case table.fits() && (table.cost < min(10*p.work, 2*p.work+200000) || c.full && refiner.full):
			table.run()
		case c.full && refiner.full:
			return
		case c.full || !refiner.full && growing && (refiner.leads || int64(states) > 100*n):
			refiner.run(budget)
			c.run(budget / 8)
		default:
			c.run(budget)
			refiner.run(budget / 6)
		}
		growing = len(c.states) > states
	}
}

// exceeds reports whether a·b > c·d, for numbers that are not negative.
func exceeds(a, b, c, d int64) bool { return excess(a, b, c, d) == 1 }

// excess is exceeds as 1 or 0.
func excess(a, b, c, d int64) uint64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	otherHigh, otherLow := bits.Mul64(uint64(c), uint64(d))
	_, borrow := bits.Sub64(otherLow, low, 0)
	_, borrow = bits.Sub64(otherHigh, high, borrow)
	return borrow
}

// share returns value·part/whole, rounded down, for a part that is at most the whole.
func share(value, part, whole int64) int64 {
	high, low := bits.Mul64(uint64(value), uint64(part))
	quotient, _ := bits.Div64(high, low, uint64(whole))
	return int64(quotient)
}

func totals(pieces []piece) (weight, value int64) {
	for _, x := range pieces {
		weight, value = weight+x.weight, value+x.value
	}
	return weight, value
}

func ids(pieces []piece) []int {
	all := make([]int, len(pieces))
	for i, x := range pieces {
		all[i] = x.id
	}
	return all
}
