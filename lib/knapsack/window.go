package knapsack

import (
	"math"
	"math/bits"
	"slices"
)

// Of many items, few matter: those whose rates are near the break's. A sample says which they are, and the first
// search takes all the better items for granted and leaves the worse (Balas and Zemel, 1980). The choice that it finds
// then settles most items for good, and those are never copied.

// leastForWindow is the fewest items for which the sample costs less than a copy of them all.
const leastForWindow = 2000

// window returns a search of the items near the break, whose bound holds for them all. It returns nil if the sample
// misled, or if an item needs [search.load]: one with copies, no weight or a negative number, or totals past int64.
func (s *search) window(items []Item, capacity int64) *core {
	if len(items) < leastForWindow || capacity < 0 {
		return nil
	}
	s.singles = len(items)
	// An odd stride does not fall in step with a pattern.
	stride := 2<<(bits.Len(uint(len(items)))/3) + 1
	sample := sampleOf(items, capacity, stride)
	first, last, between := bracket(sample, capacity/int64(stride))
	taken, pieces := s.idSet(nil, nil), make([]piece, 0, between*stride*3/2+len(sample))
	var all, inside piece
	var factor int64
	for i := range items {
		x := piece{items[i].Weight, items[i].Value, i}
		if x.value|(x.weight-1)|x.weight < 0 || uint64(items[i].Count) > 1 {
			return nil
		}
		if x.weight > capacity || x.value == 0 {
			continue
		}
		all.weight, all.value = all.weight+x.weight, all.value+x.value
		if all.weight|all.value < 0 {
			return nil
		}
		if factor != 1 {
			factor = withBonus(factor, x)
		}
		// Which side an item is on cannot be predicted, so it is arithmetic and no branch.
		before := precedes(x, first)
		taken[i>>6] |= before << (i & 63)
		inside.weight += x.weight & -int64(before)
		inside.value += x.value & -int64(before)
		if before|precedes(last, x) == 0 {
			pieces = append(pieces, x)
		}
	}
	room := capacity - inside.weight
	if weight, _ := totals(pieces); room < 0 || weight <= room {
		return nil
	}
	s.bound = all.value
	p := &problem{search: s, pieces: pieces, capacity: room, taken: taken, base: inside.value, unit: 1}
	p.elsewhere = s.bound      // What holds for the window alone proves nothing.
	for _, x := range sample { // Pairing needs some pieces from far away.
		if precedes(x, first)|precedes(last, x) == 1 {
			p.reopen(x)
		}
	}
	c := p.roundedCore(factor)
	p.elsewhere = p.base + c.start.roundedBound(p.capacity, factor)
	p.prove(-1)
	return c
}

// precedes is 1 if a comes before b in the order of rates, and otherwise 0. Of equal rates, the lower id comes first.
func precedes(a, b piece) uint64 {
	return excess(a.value, b.weight, b.value, a.weight, uint64(int64(a.id-b.id))>>63)
}

// sampleOf returns every stride-th item, if it is of any use, in the order of rates.
func sampleOf(items []Item, capacity int64, stride int) []piece {
	sample := make([]piece, 0, len(items)/stride+1)
	for i := stride / 2; i < len(items); i += stride {
		if x := items[i]; x.Weight > 0 && x.Weight <= capacity && x.Value > 0 {
			sample = append(sample, piece{x.Weight, x.Value, i})
		}
	}
	slices.SortFunc(sample, func(a, b piece) int { return 1 - 2*int(precedes(a, b)) })
	return sample
}

// bracket returns two pieces between which the break very likely lies, and how many of the sample may be there.
// Room is the sample's part of the capacity.
func bracket(sample []piece, room int64) (first, last piece, between int) {
	rank := 0
	for ; rank < len(sample) && sample[rank].weight <= room; rank++ {
		room -= sample[rank].weight
	}
	margin := 3 + int(2*math.Sqrt(float64(rank)))                        // The rank errs by about 0.8 of its root.
	first, last = piece{weight: 0, value: 1}, piece{weight: 1, value: 0} // These have every item between them.
	if rank > margin {
		first = sample[rank-margin]
	}
	if rank+margin < len(sample) {
		last = sample[rank+margin]
	}
	return first, last, 2 * margin
}

// widened is [core.reduced] for the search of a window. It judges all the items, and not only those in the window.
func (c *core) widened(items []Item, capacity int64) *problem {
	test, p := c.sieve(c.rate, c.rate), c.settled()
	p.elsewhere = 0
	for i := range items {
		x := piece{items[i].Weight, items[i].Value, i}
		sign := 1 - 2*int64(c.before.bit(i))
		if c.open(sign, x, &test) && x.weight <= capacity && x.value > 0 {
			if len(p.pieces) == cap(p.pieces) { // So many are open that most will be.
				p.pieces = slices.Grow(p.pieces, len(items)-i)
			}
			p.reopen(x)
		}
	}
	return p.divided()
}
