package knapsack

import (
	"math/bits"
	"slices"
)

// wordsPerState is about how many words of a bitset cost as much as one state of a frontier.
const wordsPerState = 8

// planBitset plans a table of one bit for each weight that can be made, which is all
// that a subset sum needs. It reports false unless every piece's value is its weight.
func (p *problem) planBitset() (plan, bool) {
	if slices.ContainsFunc(p.pieces, func(x piece) bool { return x.value != x.weight }) {
		return plan{}, false
	}
	pieces := slices.Clone(p.pieces)
	sortBy(pieces, lightest) // Light pieces first keep the set short for longest.
	var cost, reach int64
	for _, x := range pieces {
		reach = min(reach+x.weight, p.capacity)
		cost = min(cost+reach/64/wordsPerState+1, never)
	}
	// Finding the pieces takes two sets at once.
	return plan{cost: cost, fits: reach/4 < p.memory, run: func() {
		all := p.sums(pieces, reach)
		for len(all) > 0 && all[len(all)-1] == 0 {
			all = all[:len(all)-1]
		}
		if p.over() {
			return
		}
		most := 64*int64(len(all)-1) + int64(bits.Len64(all[len(all)-1])-1)
		if p.prove(most); !p.over() {
			if chosen := p.subset(nil, pieces, most); !p.stopped {
				p.offer(most, func() choice { return choice{p.taken, chosen} })
			}
		}
	}}, true
}

// A bitset holds weights or ids: n is bit n%64 of word n/64.
type bitset []uint64

func (b bitset) has(n int64) bool { return b[n>>6]>>(n&63)&1 == 1 }

// bit is has as 1 or 0, for arithmetic in place of a branch.
func (b bitset) bit(id int) uint64 { return b[id>>6] >> (id & 63) & 1 }

func (b bitset) add(id int) { b[id>>6] |= 1 << (id & 63) }

func (b bitset) flip(ids []int) {
	for _, id := range ids {
		b[id>>6] ^= 1 << (id & 63)
	}
}

// sums returns the weights up to limit that the pieces can make.
func (s *search) sums(pieces []piece, limit int64) bitset {
	// A word of zeros comes first, so that every word has one below it to shift from.
	words := allocate[uint64](s, int(limit/64+2))
	if s.stopped {
		return nil
	}
	words[1] = 1
	var reach int64
	for _, x := range pieces {
		reach = min(reach+x.weight, limit)
		offset := int(min(x.weight, limit+64) / 64)
		for end := int(reach/64 + 2); end > offset+1 && !s.over(); end -= stretch {
			begin := max(end-stretch, offset+1)
			shiftIn(words[begin:end], words[begin-offset-1:], uint(x.weight%64))
			s.work += int64(end-begin)/wordsPerState + 1
		}
	}
	words[len(words)-1] &= 1<<(limit%64)<<1 - 1
	return words[1:]
}

// shiftIn sets in to[i] the bits of from[i+1] and from[i], shifted up. It works downwards, so to may lie above from.
func shiftIn(to, from []uint64, shift uint) {
	high := from[len(to)]
	from = from[:len(to)]
	for i := len(to) - 1; i >= 0; i-- {
		low := from[i]
		to[i] |= high<<(shift&63) | low>>1>>(^shift&63)
		high = low
	}
}

// subset appends the ids of pieces that weigh exactly weight, as some must. Rather than keep
// a set for each piece, it finds how the two halves share the weight, and asks the same of each.
func (s *search) subset(chosen []int, pieces []piece, weight int64) []int {
	if weight == 0 || s.stopped {
		return chosen
	}
	if len(pieces) == 1 {
		return append(chosen, pieces[0].id)
	}
	first, second := pieces[:len(pieces)/2], pieces[len(pieces)/2:]
	a, b := s.sums(first, weight), s.sums(second, weight)
	for i := 0; i < len(a) && !s.stopped && !s.interruptedAt(i); i++ {
		for word := a[i]; word != 0; word &= word - 1 {
			if part := 64*int64(i) + int64(bits.TrailingZeros64(word)); b.has(weight - part) {
				return s.subset(s.subset(chosen, first, part), second, weight-part)
			}
		}
	}
	return chosen
}
