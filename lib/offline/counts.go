package offline

import (
	"cmp"

	"github.com/sente/sente/lib/fenwick"
	"github.com/sente/sente/lib/seq"
)

// CountDistinct returns the number of distinct values in each of q ranges, in O((n + q) log n) time.
func CountDistinct[T cmp.Ordered](values []T, ranges [][2]int) []int {
	checkRanges("offline.CountDistinct", ranges, len(values))
	ends := make([]int, len(ranges))
	for k, lr := range ranges {
		ends[k] = lr[1]
	}
	ranks, distinct := seq.Compress(values)
	latest := seq.Filled(len(distinct), -1)
	repeated := fenwick.From(make([]int32, len(values))) // 1 where the value comes again before r
	counts := make([]int, len(ranges))
	r := 0
	for _, k := range seq.Order(ends) {
		for ; r < ends[k]; r++ {
			if before := latest[ranks[r]]; before >= 0 {
				repeated.Add(before, 1)
			}
			latest[ranks[r]] = r
		}
		l := ranges[k][0]
		counts[k] = r - l - int(repeated.Sum(l, r))
	}
	return counts
}

// A Mode is a most frequent value, and how often it occurs.
type Mode[T any] struct {
	Value T
	Count int
}

// Modes returns the least of the most frequent values in each of q ranges, or the zero Mode for an empty one.
// It takes O(n√q + n log n) time.
func Modes[T cmp.Ordered](values []T, ranges [][2]int) []Mode[T] {
	checkRanges("offline.Modes", ranges, len(values))
	ranks, distinct := seq.Compress(values)
	counts := make([]int32, len(distinct))
	// best[size] is the mode when the window had that size, as one number: its count, and then its rank inverted.
	best, size := make([]int64, len(values)+1), 0
	add := func(i int) {
		rank := ranks[i]
		counts[rank]++
		best[size+1] = max(best[size], int64(counts[rank])<<32|int64(^uint32(rank)))
		size++
	}
	undo := func(i int) {
		counts[ranks[i]]--
		size--
	}
	modes := make([]Mode[T], len(ranges))
	MoGrow(ranges, add, undo, func(k int) {
		if size > 0 {
			modes[k] = Mode[T]{distinct[^uint32(best[size])], int(best[size] >> 32)}
		}
	})
	return modes
}
