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
	counts := make(tally, len(distinct))
	modes := make([]Mode[T], len(ranges))
	// This is MoGrow, with whole slices for steps: a call for each value would take most of the time.
	order, width := growOrder("offline.Modes", ranges)
	pivot, r, kept := 0, 0, lead(0) // kept is the mode of [pivot, r)
	for _, k := range order {
		toL, toR := ranges[k][0], ranges[k][1]
		if end := min((toL/width+1)*width, len(values)); end != pivot {
			counts.remove(ranks[pivot:r])
			pivot, r, kept = end, end, 0
		}
		kept = counts.add(ranks[r:max(toR, r)], kept)
		r = max(toR, r)
		if left := ranks[toL:min(toR, pivot)]; toL < toR {
			best := counts.add(left, kept)
			counts.remove(left)
			modes[k] = Mode[T]{distinct[^uint32(best)], int(best >> 32)}
		}
	}
	return modes
}

// A tally is how often each rank is in a window.
type tally []int32

// A lead is a mode as one number, so that the greater is the better: its count, and then its rank inverted.
type lead int64

func (t tally) add(ranks []int, best lead) lead {
	for _, rank := range ranks {
		t[rank]++
		best = max(best, lead(t[rank])<<32|lead(^uint32(rank)))
	}
	return best
}

func (t tally) remove(ranks []int) {
	for _, rank := range ranks {
		t[rank]--
	}
}
