package game

import (
	"math/bits"
	"slices"
)

// A partition divides the heaps into a common class and a rare one, by the parity of their masked values.
// Half of all values then cannot come from two common heaps.
type partition struct {
	mask uint16
	flip int // 1 if the parity of the heap counts too
	home int // the parity of the common class
}

func (p partition) parity(value uint16, heap int) int {
	return (bits.OnesCount16(value&p.mask) ^ p.flip&heap) & 1
}

func (p partition) isRare(value uint16, heap int) bool { return p.parity(value, heap) != p.home }

// needsRare reports whether a split of stones can have the value only with a rare part.
func (p partition) needsRare(value uint16, stones int) bool { return p.parity(value, stones) == 1 }

// bestPartition returns the partition with the fewest rare heaps, and their number. All values are below size.
func bestPartition(g *HeapGame, size int) (best partition, rare int) {
	// Flipping suits a game only if its splits all take an even number of stones, or all an odd one.
	odd, flips := g.toTwo[0]%2, 2
	if slices.ContainsFunc(g.toTwo, func(amount int) bool { return amount%2 != odd }) {
		flips = 1
	}
	n := len(g.values)
	rare = n
	for flip := range flips {
		// The Walsh-Hadamard transform turns the counts by value into rare heaps less common ones, by mask.
		home, excess := 1^flip&odd, make([]int, size)
		for heap, value := range g.values {
			excess[value] += 2*((flip&heap^home)&1) - 1
		}
		for half := 1; half < size; half *= 2 {
			for i := range excess {
				if i&half == 0 {
					excess[i], excess[i+half] = excess[i]+excess[i+half], excess[i]-excess[i+half]
				}
			}
		}
		for mask := range excess {
			if count := (n + excess[mask]) / 2; count < rare {
				best, rare = partition{uint16(mask), flip, home}, count
			}
		}
	}
	return best, rare
}

// A sparseSpace is a partition with few rare heaps. A value that needs a rare part is settled by those few, and
// any other has so many splits that one is soon found. Every partition gives the right result; a good one sooner.
//
// Most of that work is done for a block of heaps at once, by a sieve. It leaves each heap a few candidates.
type sparseSpace struct {
	partition
	sieve
	planner
	loose []rareHeap // the rare heaps that are not probes, ascending

	next       uint16              // the least value that the block has not been sifted for
	candidates [blockBits][]uint16 // by heap of the block: the values below next that no probe has found
}

type rareHeap struct {
	heap  int32
	value uint16
}

// findSparseSpace returns nil if too many heaps are rare. All values are below size.
func findSparseSpace(g *HeapGame, size int) *sparseSpace {
	n := len(g.values)
	best, rare := bestPartition(g, size)
	if rare >= n/5 {
		return nil
	}
	s := &sparseSpace{partition: best, sieve: newSieve(g), planner: newPlanner(size)}
	room := rareRoom(len(s.bitmaps) / bitmapSize)
	for heap := 1; heap < n; heap++ {
		value := g.values[heap]
		switch isRare, mayProbe := s.isRare(value, heap), s.mayProbe(heap); {
		case isRare && mayProbe && len(s.rare) < room:
			s.rare = append(s.rare, rareHeap{int32(heap), value})
		case isRare:
			s.loose = append(s.loose, rareHeap{int32(heap), value})
		case mayProbe:
			s.common[value] = append(s.common[value], int32(heap))
		}
	}
	s.rank(g.values[max(n/2, n-history):])
	return s
}

// add takes in the next heap.
func (s *sparseSpace) add(heap int, value uint16) {
	if s.starts[value] == 0 {
		clear(s.rarePlans)
	}
	s.record(heap, value)
	if s.isRare(value, heap) {
		s.loose = append(s.loose, rareHeap{int32(heap), value})
	}
}

// seeLoose sees the splits of len(values) stones that have a loose part.
func (s *sparseSpace) seeLoose(seen *[1 << 16]bool, values []uint16) {
	loose, stones := s.loose, int32(len(values))
	for len(loose) > 0 && loose[len(loose)-1].heap >= stones {
		loose = loose[:len(loose)-1]
	}
	_ = seen[0]
	for ; len(loose) >= 4; loose = loose[4:] {
		a, b, c, d := &loose[0], &loose[1], &loose[2], &loose[3]
		seen[a.value^values[stones-a.heap]], seen[b.value^values[stones-b.heap]] = true, true
		seen[c.value^values[stones-c.heap]], seen[d.value^values[stones-d.heap]] = true, true
	}
	for _, r := range loose {
		seen[r.value^values[stones-r.heap]] = true
	}
}

// candidate returns the i-th least value that no probe finds among the splits of the newest heap.
func (s *sparseSpace) candidate(heap, i int) uint16 {
	if heap >= s.first+s.length {
		s.first, s.next = heap, 0
		for k := range s.candidates {
			s.candidates[k] = s.candidates[k][:0]
		}
	}
	place := heap - s.first
	for ; i >= len(s.candidates[place]); s.next++ {
		s.siftFor(s.next, place)
	}
	return s.candidates[place][i]
}

// siftFor nominates the value for those heaps of the block, from a place on, for which no probe finds it.
func (s *sparseSpace) siftFor(value uint16, from int) {
	const evenPlaces = 0x5555555555555555
	var byRare uint64 // the places at which the value needs a rare part
	for place := range 2 {
		if s.needsRare(value, s.first+place-s.amounts[0]) {
			byRare |= evenPlaces << place
		}
	}
	places := between(from, s.length)
	if byRare != 0 {
		s.nominate(value, s.sift(s.rarePlan(value, &s.sieve), places.and(byRare)))
	}
	if ^byRare != 0 {
		s.nominate(value, s.sift(s.commonPlan(value, &s.sieve), places.and(^byRare)))
	}
}

// nominate makes the value a candidate at the places.
func (s *sparseSpace) nominate(value uint16, places block) {
	for w, word := range places {
		for ; word != 0; word &= word - 1 {
			list := &s.candidates[64*w+bits.TrailingZeros64(word)]
			*list = append(*list, value)
		}
	}
}
