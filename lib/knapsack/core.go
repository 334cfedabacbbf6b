package knapsack

import "math"

// A core search starts from the filling and works outwards from its break, in turn offering to add a piece
// and to remove one, until no state can beat the best (Pisinger, 1997). Pieces are sorted only as they are reached.
type core struct {
	*problem
	frontier
	start     *filling
	before    bitset     // the ids of the filling's pieces, and of those that are decided
	factor    int64      // of the pieces' bonuses, if the sieve can use it
	rate      float64    // the break's
	sides     [2]side    // pieces to add, and to remove
	offers    [2][]piece // pairing's buffers
	turn      int        // the side to offer next
	spent     int64      // work on states
	paired    int64      // spent, at the last pairing
	seeksFill bool       // the bound is likely to be met, by a choice that fills the capacity exactly
	booming   bool       // the last step added many states
	full      bool       // memory has run out

	unsifted, patience int // steps since the last sifting, and how many may pass
}

// newCore starts a search from f, which must be the problem's latest filling. It offers f, and proves its bound.
func (p *problem) newCore(f *filling) *core {
	c := &core{problem: p, start: f, sides: [2]side{{runs: f.outside, sign: 1}, {runs: f.inside, sign: -1}}}
	c.before = p.idSet(p.taken, p.pieces[:f.count])
	c.states = []state{{weight: f.weight, value: f.value}}
	if f.next.weight > 0 {
		c.rate = f.rate(f.next)
	}
	p.offer(f.value, func() choice { return choice{from: c.before} })
	p.prove(f.bound)
	return c
}

func (p *problem) plainCore() *core {
	var factor int64 // of all the bonuses
	for i := 0; i < len(p.pieces) && factor != 1; i++ {
		factor = withBonus(factor, p.pieces[i])
	}
	return p.roundedCore(factor)
}

// roundedCore starts a search with no tilt, among pieces whose bonuses are multiples of factor.
func (p *problem) roundedCore(factor int64) *core {
	c := p.newCore(p.fill(tilt{}))
	rounded := c.start.roundedBound(p.capacity, factor)
	p.prove(rounded)
	if factor > 1 && c.start.next.value > c.start.next.weight {
		c.factor = factor
	}
	// Rounding by a unit or two happens by chance, and says nothing of the instance.
	c.seeksFill = factor == 0 || c.start.bound-rounded > 3
	return c
}

// open reports whether adding x alone, or removing it if sign is -1, leaves hope.
// If not, no better choice changes it.
func (c *core) open(sign int64, x piece, test *sieve) bool {
	return test.keeps(c.start.weight+sign*x.weight, c.start.value+sign*x.value, sign)
}

// run goes on for about the given work.
func (c *core) run(budget int64) {
	var best trace
	found := false
	// The best state's pieces are listed only at the end, since that takes time in proportion to all the steps.
	settle := func() {
		if found {
			c.chosen, found = choice{c.before, best.changes(nil)}, false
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
		c.extend(s, s.signed(x), &atBreak)
		if n := within(c.states, 0, c.capacity); n > 0 && c.states[n-1].value >= c.target() {
			best, found = c.trace(c.states[n-1]), true
			c.best = c.base + c.unit*best.value
			c.report()
		}
		if c.spent > 2*c.paired+firstPairing {
			settle()
			c.pairAgain()
		}
	}
}

// A step in which no state gains costs about this many times less than one that merges.
const futileDiscount = 4

// extend offers the states a change from a side. If no state gained by an earlier one that was as light and as
// valuable, none ever will by this (da Silva, de Queiroz and Schouery, 2026).
func (c *core) extend(s *side, x piece, atBreak *sieve) {
	c.work += 8
	if s.futile.weight != 0 && x.weight >= s.futile.weight && x.value <= s.futile.value {
		return
	}
	rates := [2]float64{0, math.Inf(1)}
	for i := range rates {
		if next, ok := c.peek(&c.sides[i], atBreak); ok {
			rates[i] = c.start.rate(next)
		}
	}
	test, before := c.sieve(rates[0], rates[1]), len(c.states)
	early := &test
	if c.booming || c.seeksFill {
		early = nil
	}
	gained := c.step(c.search, x, early)
	c.sift(test)
	c.booming = len(c.states) > before+before/4
	cost := int64(len(c.states))
	if !gained {
		s.futile = x
		cost /= futileDiscount
	}
	c.work += cost
	c.spent += cost
}
