package game

import (
	"math/bits"
	"slices"
)

// A splitter finds the values of the moves that split a heap.
//
// In many games a mask divides the heaps into a common class and a rare one, so that two common heaps
// never make the value of a common heap: a sparse space. Such values are then all found from the few
// rare heaps, and the others only have to be found once each, which is quick since they abound.
// Any mask gives the right result; a good one gives it sooner.
type splitter struct {
	*HeapGame
	sets   []splitSet // a ring, by the number of stones that are split
	active []*splitSet
	size   int // a power of two above every value

	sparse     bool
	mask       uint16
	flip, home int // a heap is common if its masked value's parity, flipped for odd heaps if flip is 1, is home
	rare       []rareHeap
	near       []uint32 // the rare heaps up to window again, as a place in it and a value
	classified int      // the heaps that are in rare if they are rare
	choose     int      // when to choose the mask again
	witnesses
}

type rareHeap struct {
	heap  int32
	value uint16
}

// A splitSet is the values seen so far among the splits of one number of stones.
type splitSet struct {
	stones int
	next   int // the splits whose smaller part is below this have all been seen
	seen   *[1 << 16]bool
}

func newSplitter(g *HeapGame) *splitter {
	s := &splitter{HeapGame: g, sets: make([]splitSet, g.reach+1), size: 1, classified: 1, choose: 512}
	for i := range s.sets {
		s.sets[i].seen = new([1 << 16]bool)
	}
	return s
}

func (s *splitter) class(value uint16, heap int) int {
	return (bits.OnesCount16(value&s.mask) ^ s.flip&heap) & 1
}

func (s *splitter) mex(heap int) int {
	if heap >= s.choose {
		s.chooseMask()
	}
	for ; s.classified < heap; s.classified++ {
		value := s.values[s.classified]
		if s.size = max(s.size, 1<<bits.Len16(value)); s.sparse {
			if s.record(s.classified, value); s.class(value, s.classified) != s.home {
				if s.rare = append(s.rare, rareHeap{int32(s.classified), value}); s.classified <= window {
					s.near = append(s.near, uint32(window-s.classified)<<16|uint32(value))
				}
			}
		}
	}
	s.active = s.active[:0]
	for _, amount := range s.toTwo {
		if stones := heap - amount; stones > 1 {
			s.active = append(s.active, s.set(stones))
		}
	}
	newest := s.sets[0].seen[:0]
	if len(s.active) > 0 {
		newest = s.active[0].seen[:]
	}
	for value, stamp := 0, int32(heap+1); ; value++ {
		if (value >= len(newest) || !newest[value]) && s.stamps[value] != stamp && !s.splitsTo(uint16(value)) {
			return value
		}
	}
}

// set returns the splits of stones: all of them or, in a sparse space, those with a rare part.
func (s *splitter) set(stones int) *splitSet {
	set := &s.sets[stones%len(s.sets)]
	if set.stones == stones {
		return set
	}
	set.stones, set.next = stones, 1
	if clear(set.seen[:s.size]); !s.sparse {
		s.scan(set, stones)
		return set
	}
	rare, values, seen := s.rare, s.values[:stones], set.seen
	for len(rare) > 0 && int(rare[len(rare)-1].heap) >= stones {
		rare = rare[:len(rare)-1]
	}
	if stones > window {
		seeNear(seen, (*[window]uint16)(values[stones-window:]), s.near)
		rare = rare[len(s.near):]
	}
	for _, r := range rare {
		seen[r.value^values[stones-int(r.heap)]] = true
	}
	if s.unequal && stones%2 == 0 { // That 0 may be the forbidden split; a scan finds any other.
		seen[0] = false
	}
	return set
}

// window is how many values can be indexed by 16 bits, and so with no check of bounds.
const window = 1 << 16

func seeNear(seen *[1 << 16]bool, last *[window]uint16, near []uint32) {
	_, _ = seen[0], last[0]
	for ; len(near) >= 8; near = near[8:] {
		a, b, c, d, e, f, g, h := near[0], near[1], near[2], near[3], near[4], near[5], near[6], near[7]
		seen[uint16(a)^last[a>>16]], seen[uint16(b)^last[b>>16]], seen[uint16(c)^last[c>>16]], seen[uint16(d)^last[d>>16]] = true, true, true, true
		seen[uint16(e)^last[e>>16]], seen[uint16(f)^last[f>>16]], seen[uint16(g)^last[g>>16]], seen[uint16(h)^last[h>>16]] = true, true, true, true
	}
	for _, a := range near {
		seen[uint16(a)^last[a>>16]] = true
	}
}

// scan sees up to count more splits, and reports whether there were any.
func (s *splitter) scan(set *splitSet, count int) bool {
	last := set.stones / 2
	if s.unequal {
		last = (set.stones - 1) / 2
	}
	end := min(set.next+count, last+1)
	if end <= set.next {
		return false
	}
	small, large, seen := s.values[set.next:end], s.values[set.stones-end+1:set.stones-set.next+1], set.seen
	for ; len(small) >= 4 && len(large) >= 4; small, large = small[4:], large[:len(large)-4] {
		top := large[len(large)-4:]
		seen[small[0]^top[3]], seen[small[1]^top[2]], seen[small[2]^top[1]], seen[small[3]^top[0]] = true, true, true, true
	}
	for i, value := range small {
		seen[value^large[len(large)-1-i]] = true
	}
	set.next = end
	return true
}

// splitsTo reports whether some split of the current heap has the value.
func (s *splitter) splitsTo(value uint16) bool {
	for _, set := range s.active {
		if set.seen[value] {
			return true
		}
	}
	if !s.sparse || s.class(value, s.active[0].stones) != 0 { // Two common heaps cannot make it.
		return false
	}
	if s.witnessed(value, s.active[0].stones) {
		return true
	}
	for more := true; more; {
		more = false
		for _, set := range s.active {
			if more = s.scan(set, 128) || more; set.seen[value] {
				return true
			}
		}
	}
	return false
}

// chooseMask finds the mask with the fewest rare heaps, from the Walsh-Hadamard transform of the values' counts.
func (s *splitter) chooseMask() {
	n := len(s.values)
	s.choose, s.classified, s.rare, s.near = n+n/2, 1, nil, nil
	s.size = max(s.size, 1<<bits.Len16(s.values[n-1]))
	// Flipping suits a game only if its splits all take an even number of stones, or all an odd one.
	odd := s.toTwo[0] % 2
	mayFlip := !slices.ContainsFunc(s.toTwo, func(amount int) bool { return amount%2 != odd })
	fewest := n
	for flip := 0; flip == 0 || flip == 1 && mayFlip; flip++ {
		home, balance := 1^flip&odd, make([]int, s.size)
		for heap, value := range s.values {
			balance[value] += 2*((flip&heap^home)&1) - 1
		}
		for half := 1; half < s.size; half *= 2 {
			for i := range balance {
				if i&half == 0 {
					balance[i], balance[i+half] = balance[i]+balance[i+half], balance[i]-balance[i+half]
				}
			}
		}
		for mask, excess := range balance { // rare heaps less common ones
			if rare := (n + excess) / 2; rare < fewest {
				fewest, s.mask, s.flip, s.home = rare, uint16(mask), flip, home
			}
		}
	}
	for i := range s.sets {
		s.sets[i].stones = 0
	}
	if s.sparse = fewest < n/5; s.sparse {
		s.witnesses = findWitnesses(s.values, s.size, s.choose)
	}
}
