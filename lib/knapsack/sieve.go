package knapsack

import "math"

// A sieve keeps the states that could still reach a target, if what they lack
// or have in excess of the capacity is traded at the given rates.
type sieve struct {
	capacity, target, price int64
	rates                   [2]float64 // under the capacity, and over it
}

// sieve returns the test for states, given the best rate still to add and the worst still to remove.
func (c *core) sieve(under, over float64) sieve {
	t, target := c.start.tilt, c.target()
	if c.factor > 0 {
		// A better choice needs a whole bonus, and would have this value if the rest of its room were filled at a rate of 1.
		target += min(remainder(c.capacity-target, c.factor), math.MaxInt64-target)
		under = max(under, 1)
	}
	target -= t.price * (t.count - int64(c.start.count))
	const margin = 1.0 / (1 << 48) // It bends the rates the safe way by more than rounding can err.
	return sieve{c.capacity, target, t.price, [2]float64{under * (1 + margin), over * (1 - margin)}}
}

func (s *sieve) keeps(weight, value, count int64) bool {
	extra := weight - s.capacity
	rate := s.rates[uint64(-extra)>>63] // with no branch, which items in their own order would defeat
	return float64(value-s.price*count-s.target) >= float64(extra)*rate
}

// sift drops the states that the sieve does not keep. While that finds little to drop, it does so only every few steps.
func (c *core) sift(test sieve) {
	if c.unsifted++; c.unsifted <= c.patience {
		return
	}
	states, n := c.states, 0
	light := within(states, 0, test.capacity)
	for from := 0; from < len(states); {
		to, rate := min(from+stretch, len(states)), test.rates[1]
		if from < light {
			to, rate = min(to, light), test.rates[0]
		}
		if n, from = test.siftAt(rate, states, n, states[from:to]), to; len(states) > stretch && c.interrupted() {
			break
		}
	}
	dropped := (len(states) - n) / c.unsifted
	c.states, c.unsifted, c.patience = states[:n], 0, min(n/(16*dropped+16), 4)
}

// siftAt copies the states that it keeps to to[n:], and returns the new n.
// They are all on the side of the capacity that has this rate.
func (s *sieve) siftAt(rate float64, to []state, n int, from []state) int {
	capacity, target, price := s.capacity, s.target, s.price
	for _, x := range from {
		if float64(x.value-price*x.past.count()-target) >= float64(x.weight-capacity)*rate {
			to[n] = x
			n++
		}
	}
	return n
}

// appendGainers appends those of some states that, with the change, are kept, and dominated by none of all.
func (s *sieve) appendGainers(gainers, some, all []state, change state) []state {
	top := int64(math.MinInt64) // the value of all[next-1]
	next := max(within(all, 0, some[0].weight+change.weight)-1, 0)
	for i := range some {
		x := &some[i]
		value := x.value + change.value
		if value <= top {
			continue
		}
		weight := x.weight + change.weight
		for ; next < len(all) && all[next].weight <= weight; next++ {
			top = all[next].value
		}
		if value > top && s.keeps(weight, value, (x.past+change.past).count()) {
			gainers = append(gainers, *x)
		}
	}
	return gainers
}
