package knapsack

import "slices"

// Pairing looks for a better choice among the states combined with pieces that the core has not reached.
// Where the bound can be met, it meets it long before the core would.

const (
	firstPairing = 500  // work on states before the first; each later one waits for twice as much
	fullPairing  = 3000 // up to this, pairing gets as much work as the states; it pays early or not at all
	contenders   = 8    // offers of which a set takes the best, unless it seeks a fill and so needs variety more
	swapStates   = 8    // states on each side of the capacity that try every swap; each costs a pass over the offers
)

// pairAgain pairs with a budget that follows the work on states since the last time.
func (c *core) pairAgain() {
	budget := c.spent - c.paired
	// A second frontier that can take in every piece that is left ends the search, so it is not held back.
	if left := len(c.pieces) - len(c.steps); left >= 60 || int64(1)<<left > 32*budget {
		budget = min(budget, fullPairing>>c.misses+budget/16)
	}
	best := c.best
	c.pair(budget)
	c.misses++
	if c.best > best || c.seeksFill {
		c.misses = 0
	}
	c.paired = c.spent
}

// pair tries single pieces, swaps and whole sets, at about the given cost.
func (c *core) pair(budget int64) {
	complete := c.gatherOffers(budget)
	c.pairSingles()
	if c.seeksFill && !c.over() {
		c.pairSwaps()
	}
	if c.pairSets(budget) && complete {
		c.prove(-1)
	}
}

// gatherOffers lists the open pieces of each side as changes: all of them if it reports true, or else an even sample.
func (c *core) gatherOffers(budget int64) bool {
	test, count := c.sieve(c.rate, c.rate), 0
	for _, s := range c.sides {
		for _, r := range s.runs {
			count += len(r.pieces)
		}
	}
	stride := 1 + count/int(min(budget/2+64, 1<<30))
	for i := range c.sides {
		s, offers := &c.sides[i], slices.Grow(c.offers[i][:0], min(count, fullPairing/2))
		for _, r := range s.runs {
			for k := len(r.pieces) - 1; k >= 0; k -= stride {
				if c.open(s.sign, r.pieces[k], &test) {
					offers = append(offers, s.signed(r.pieces[k]))
				}
			}
		}
		c.offers[i] = offers
	}
	return stride == 1
}

// offerChanged offers a state with more pieces changed.
func (c *core) offerChanged(x state, value int64, ids ...int) {
	c.offer(x.value+value, func() choice { return choice{c.before, c.trace(x).changes(ids)} })
}

// pairSingles gives each offer the best state that leaves room for it.
func (c *core) pairSingles() {
	var best piece
	var partner state
	for _, offers := range c.offers {
		for _, o := range offers {
			n := within(c.states, o.weight, c.capacity)
			if n > 0 && c.states[n-1].value+o.value > partner.value+best.value {
				best, partner = o, c.states[n-1]
			}
		}
		c.work += 2 * int64(len(offers))
	}
	c.offerChanged(partner, best.value, best.id)
}

// pairSwaps gives each state near the capacity the lightest removal that makes room for each addition.
// In one pass, that tries as many weights as there are pairs of offers.
func (c *core) pairSwaps() {
	additions, removals := c.offers[0], c.offers[1]
	sortBy(additions, lightest)
	sortBy(removals, lightest)
	middle := within(c.states, 0, c.capacity)
	for _, x := range c.states[max(middle-swapStates, 0):min(middle+swapStates, len(c.states))] {
		need, room, n := c.target()-x.value, c.capacity-x.weight, len(removals)
		for _, added := range additions {
			for n > 0 && added.weight+removals[n-1].weight > room {
				n--
			}
			if n > 0 && added.value+removals[n-1].value >= need {
				c.offerChanged(x, added.value+removals[n-1].value, added.id, removals[n-1].id)
				need = c.target() - x.value
			}
		}
		c.work += int64(len(additions)+len(removals)) / 2
		if c.over() {
			return
		}
	}
}

// leastLoss returns the index of the offer that lowers the bound least.
func (c *core) leastLoss(offers []piece) (best int) {
	for i, x := range offers {
		if float64(x.value-offers[best].value) > c.rate*float64(x.weight-offers[best].weight) {
			best = i
		}
	}
	return best
}

// pairSets has a second frontier, over offers drawn from both sides, meet the first in the middle
// (Horowitz and Sahni, 1974). It reports whether it got through them all.
func (c *core) pairSets(budget int64) bool {
	other, sides := frontier{states: []state{{}}}, &c.offers
	random, room := uint64(c.spent), min(c.memory/4, c.memory/2-c.sketched)
	left := len(sides[0]) + len(sides[1])
	for turn, spent := 0, int64(0); left > 0 && spent < budget/2 && other.bytes() < room && !c.over(); turn ^= 1 {
		offers := sides[turn]
		if len(offers) == 0 {
			continue
		}
		random = random*6364136223846793005 + 1442695040888963407
		k := int(random >> 33 % uint64(len(offers)))
		if !c.seeksFill && c.start.price == 0 {
			k += c.leastLoss(offers[k:min(k+contenders, len(offers))])
		}
		other.step(c.search, offers[k], nil)
		offers[k], sides[turn] = offers[len(offers)-1], offers[:len(offers)-1]
		left--
		spent += int64(len(other.states))
		c.work += int64(len(other.states))
	}
	var first, second state
	n := len(other.states)
	for i, x := range c.states {
		if c.interruptedAt(i) {
			break
		}
		for n > 0 && other.states[n-1].weight > c.capacity-x.weight {
			n--
		}
		if n > 0 && x.value+other.states[n-1].value > first.value+second.value {
			first, second = x, other.states[n-1]
		}
	}
	if first.value+second.value >= max(c.target(), 1) {
		c.offerChanged(first, second.value, other.trace(second).changes(nil)...)
	}
	other.release(c.search)
	return left == 0
}
