package offline

import (
	"cmp"
	"math/bits"

	"github.com/sente/sente/lib/seq"
)

// Inversions returns, for each of q ranges, the number of pairs i < j in it with values[i] > values[j].
// It takes O(n√q + n√n) time, and O(n + q) memory.
func Inversions[T cmp.Ordered](values []T, ranges [][2]int) []int {
	checkRanges("offline.Inversions", ranges, len(values))
	ranks := make([]int32, len(values)) // all distinct, with the same inversions
	for rank, i := range seq.Order(values) {
		ranks[i] = int32(rank)
	}
	// An index that joins Mo's window on the left makes an inversion with each smaller rank in it, and one on the right
	// with all but those. Smaller ranks are counted in prefixes, so the moves are only noted, for one sweep.
	order := moOrder(ranges, extent("offline.Inversions", ranges))
	counts := make([]int, len(ranges)) // at first, each less the one before it in that order
	moves := make([][]move, len(values)+1)
	note := func(k, end, from, to int) {
		if from != to {
			moves[end] = append(moves[end], move{k, from, to})
		}
	}
	l, r := 0, 0
	for _, k := range order {
		toL, toR := ranges[k][0], ranges[k][1]
		far := max(r, toR)
		note(k, l, r, far)
		note(k, far, toL, l)
		note(k, toL, far, toR)
		counts[k] = pairs(far-l) - pairs(r-l) + pairs(toR-toL) - pairs(far-toL)
		l, r = toL, toR
	}
	sweep(ranks, moves, counts)
	for i := 1; i < len(order); i++ {
		counts[order[i]] += counts[order[i-1]]
	}
	return counts
}

func pairs(n int) int { return n * (n - 1) / 2 }

// A move is of the indices in [from, to) into the window for a range, or of those in [to, from) out of it.
type move struct{ k, from, to int }

// sweep adds to counts[k], for each index that moves, the smaller ranks before the window's other end less those
// before that index.
func sweep(ranks []int32, moves [][]move, counts []int) {
	seen := newRankCounter(len(ranks))
	own := make([]int, len(ranks)+1) // the prefix sums of the smaller ranks before each index
	for end, atEnd := range moves {
		for _, m := range atEnd {
			if m.from < m.to {
				counts[m.k] += seen.below(ranks[m.from:m.to])
			} else {
				counts[m.k] -= seen.below(ranks[m.to:m.from])
			}
		}
		if end < len(ranks) {
			own[end+1] = own[end] + seen.below(ranks[end:end+1])
			seen.add(int(ranks[end]))
		}
	}
	for _, atEnd := range moves {
		for _, m := range atEnd {
			counts[m.k] -= own[m.to] - own[m.from]
		}
	}
}

// A rankCounter is a set of ranks below n, to which adding takes O(√n) time so that counting takes O(1).
type rankCounter struct {
	beforeBlock, inBlock []int32
	shift                int
}

func newRankCounter(n int) rankCounter {
	shift := bits.Len(uint(n)) / 2
	blocks := n>>shift + 1
	return rankCounter{make([]int32, blocks), make([]int32, blocks<<shift), shift}
}

func (c rankCounter) add(rank int) {
	block := rank >> c.shift
	increment(c.beforeBlock[block+1:])
	increment(c.inBlock[rank+1 : (block+1)<<c.shift])
}

func increment(counts []int32) {
	for i := range counts {
		counts[i]++
	}
}

// below returns the total, over the given ranks, of the members that are smaller.
func (c rankCounter) below(ranks []int32) int {
	total := 0
	for _, rank := range ranks {
		total += int(c.beforeBlock[rank>>(c.shift&31)] + c.inBlock[rank])
	}
	return total
}
