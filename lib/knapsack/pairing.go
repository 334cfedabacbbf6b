package knapsack

// pair looks for a better choice among the states combined with pieces that the core has not reached,
// at about the given cost. Where the bound can be met, this meets it long before the core would.
func (c *core) pair(budget int64) {
	type offer struct {
		id     int
		change state
	}
	var sides [2][]offer
	test, count := c.sieve(c.rate, c.rate), 0
	for _, s := range c.sides {
		for _, r := range s.runs {
			count += len(r.pieces)
		}
	}
	stride := 1 + count/int(min(budget/2+64, 1<<30))
	for i := range c.sides {
		s := &c.sides[i]
		for _, r := range s.runs {
			for k := len(r.pieces) - 1; k >= 0; k -= stride {
				if c.open(s, r.pieces[k], &test) {
					sides[i] = append(sides[i], offer{r.pieces[k].id, s.change(r.pieces[k])})
				}
			}
		}
	}
	var best offer
	var partner state
	for _, offers := range sides {
		for _, o := range offers {
			if n := within(c.states, o.change.weight, c.capacity); n > 0 && c.states[n-1].value+o.change.value > partner.value+best.change.value {
				best, partner = o, c.states[n-1]
			}
		}
		c.work += 2 * int64(len(offers))
	}
	c.offer(partner.value+best.change.value, func() []int { return c.flip(append(c.trace(partner).changes(), best.id)) })

	// A second frontier, over pieces drawn from both sides, meets the first in the middle
	// (Horowitz and Sahni, 1974). If it gets through them all, nothing is left to try.
	other := frontier{states: []state{{}}}
	random, room := uint64(c.spent), min(c.memory/4, c.memory/2-c.sketched)
	for turn, spent := 0, int64(0); len(sides[0])+len(sides[1]) > 0 && spent < budget/2 && other.bytes() < room && !c.over(); turn ^= 1 {
		if offers := sides[turn]; len(offers) > 0 {
			random = random*6364136223846793005 + 1442695040888963407
			k := int(random >> 33 % uint64(len(offers)))
			other.step(c.search, offers[k].id, offers[k].change, nil)
			offers[k], sides[turn] = offers[len(offers)-1], offers[:len(offers)-1]
			spent, c.work = spent+int64(len(other.states)), c.work+int64(len(other.states))
		}
	}
	var first, second state
	n := len(other.states)
	for i, x := range c.states {
		if i%stretch == stretch-1 && c.interrupted() {
			break
		}
		for n > 0 && other.states[n-1].weight > c.capacity-x.weight {
			n--
		}
		if n > 0 && x.value+other.states[n-1].value > first.value+second.value {
			first, second = x, other.states[n-1]
		}
	}
	c.offer(first.value+second.value, func() []int { return c.flip(append(c.trace(first).changes(), other.trace(second).changes()...)) })
	if stride == 1 && len(sides[0])+len(sides[1]) == 0 {
		c.prove(-1)
	}
}
