package knapsack

import (
	"math"
	"math/bits"
	"slices"
)

// A core search starts from the filling and works outwards from its break, in turn offering to add a piece
// and to remove one, until no state can beat the best (Pisinger, 1997). Pieces are sorted only as they are reached.
type core struct {
	*problem
	frontier
	start  *filling
	before []int      // the ids of the filling's pieces
	rate   float64    // the break's
	sides  [2]side    // pieces to add, and to remove
	offers [2][]piece // pairing's buffers
	turn   int        // the side to offer next
	spent  int64      // work on states
	paired int64      // spent, at the last pairing
	full   bool       // memory has run out

	unsifted, patience int // steps since the last sifting, and how many may pass
}

// A side is the pieces on one side of the break that have not been offered yet.
type side struct {
	runs []run // the nearest last
	sign int64 // 1 if they would be added, -1 if removed
}

// signed returns x as the change that it would make.
func (s *side) signed(x piece) piece { return piece{s.sign * x.weight, s.sign * x.value, x.id} }

// newCore starts a search from f, and proves its bound.
func (p *problem) newCore(f *filling) *core {
	p.prove(f.bound)
	c := &core{problem: p, start: f, before: ids(f.pieces[:f.count]), sides: [2]side{{f.outside, 1}, {f.inside, -1}}}
	if c.states = []state{{weight: f.weight, value: f.value}}; f.count < len(f.pieces) {
		c.rate = f.rate(f.pieces[f.count])
	}
	return c
}

func (p *problem) plainCore() *core { return p.newCore(p.fill(tilt{}, nil)) }

// sieve returns the test for states, given the best rate still to add and the worst still to remove.
func (c *core) sieve(under, over float64) sieve {
	t := c.start.tilt
	return newSieve(c.capacity, c.target()-t.price*(t.count-int64(c.start.count)), t.price, under, over)
}

// open reports whether changing x alone leaves hope. If not, no better choice changes it.
func (c *core) open(s *side, x piece, test *sieve) bool {
	return test.keeps(c.start.weight+s.sign*x.weight, c.start.value+s.sign*x.value, s.sign)
}

// peek returns the nearest open piece of a side, which it leaves at the end of the last run.
func (c *core) peek(s *side, test *sieve) (x piece, ok bool) {
	for len(s.runs) > 0 {
		r := &s.runs[len(s.runs)-1]
		if n := len(r.pieces); n == 0 {
			s.runs = s.runs[:len(s.runs)-1]
			continue
		} else if r.sorted {
			if c.open(s, r.pieces[n-1], test) {
				return r.pieces[n-1], true
			}
			r.pieces = r.pieces[:n-1]
			continue
		}
		c.work += int64(len(r.pieces))
		open := slices.DeleteFunc(r.pieces, func(x piece) bool { return !c.open(s, x, test) })
		if s.runs = s.runs[:len(s.runs)-1]; len(open) <= 12 {
			for i := range open {
				for j := i; j > 0 && c.start.better(open[j-1], open[j]) == (s.sign > 0); j-- {
					open[j-1], open[j] = open[j], open[j-1]
				}
			}
			s.runs = append(s.runs, run{open, true})
		} else {
			from, to := c.start.partition(open)
			near, far := open[:from], open[to:]
			if s.sign < 0 {
				near, far = far, near
			}
			s.runs = append(s.runs, run{far, false}, run{open[from:to], true}, run{near, false})
		}
	}
	return x, false
}

// run goes on for about the given work.
func (c *core) run(budget int64) {
	var best trace
	found := false
	// The best state's pieces are listed only at the end, since that takes time in proportion to all the steps.
	settle := func() {
		if found {
			c.chosen, found = choice{c.before, best.changes(), c.taken}, false
		}
	}
	defer settle()
	for end := c.work + budget; c.work < end && !c.full && !c.over(); c.turn ^= 1 {
		atBreak := c.sieve(c.rate, c.rate)
		x, ok := c.peek(&c.sides[c.turn], &atBreak)
		if !ok {
			c.turn ^= 1
			x, ok = c.peek(&c.sides[c.turn], &atBreak)
		}
		if !ok || len(c.states) == 0 {
			c.prove(-1)
			return
		}
		if c.bytes() > c.memory/2 {
			c.full, c.frontier = true, frontier{}
			return
		}
		s := &c.sides[c.turn]
		last := &s.runs[len(s.runs)-1]
		last.pieces = last.pieces[:len(last.pieces)-1]
		rates := [2]float64{0, math.Inf(1)}
		for i := range rates {
			if next, ok := c.peek(&c.sides[i], &atBreak); ok {
				rates[i] = c.start.rate(next)
			}
		}
		c.step(c.search, s.signed(x))
		c.sift(c.sieve(rates[0], rates[1]))
		c.work, c.spent = c.work+int64(len(c.states))+8, c.spent+int64(len(c.states))
		if n := within(c.states, 0, c.capacity); n > 0 && c.states[n-1].value >= c.target() {
			best, found = c.trace(c.states[n-1]), true
			c.best = c.base + c.unit*best.value
			c.report()
		}
		if c.spent > 2*c.paired+500 {
			settle()
			// Pairing pays early or not at all, except where it can take in every piece that is left.
			budget := c.spent - c.paired
			if len(c.pieces)-len(c.steps) > bits.Len64(uint64(budget))+4 {
				budget = min(budget, 3000+budget/8)
			}
			c.pair(budget)
			c.paired = c.spent
		}
	}
}

// reduced returns the problem without the pieces that every better choice takes or leaves.
func (c *core) reduced() *problem {
	inside := make([]bool, len(c.origins))
	for _, id := range c.before {
		inside[id] = true
	}
	test, count := c.sieve(c.rate, c.rate), 0
	open := func(x piece) bool {
		if inside[x.id] {
			return c.open(&c.sides[1], x, &test)
		}
		return c.open(&c.sides[0], x, &test)
	}
	for _, x := range c.pieces {
		if open(x) {
			count++
		}
	}
	p := *c.problem
	p.pieces, p.taken = make([]piece, 0, count), append(make([]int, 0, len(p.taken)+min(len(c.before), len(c.pieces)-count)), p.taken...)
	for _, x := range c.pieces {
		if open(x) {
			p.pieces = append(p.pieces, x)
		} else if inside[x.id] {
			p.taken, p.capacity, p.base = append(p.taken, x.id), p.capacity-x.weight, p.base+p.unit*x.value
		}
	}
	return p.divided()
}
