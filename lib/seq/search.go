// Package seq holds what is done to sequences: searching, ordering, prefix sums, windows, subsequences and
// rearranging, and two structures for queries, [Wavelet] and [LiChao]. Only [NextPermutation] changes its argument.
// No value may be NaN.
//
//	least := seq.First(0, 1e18, func(x int) bool { return enough(x) })
//	ranks, distinct := seq.Compress(a)
package seq

import (
	"cmp"
	"math"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// First returns the least x in [lo, hi) for which ok holds, or hi if there is none: a binary search on the
// answer. Once ok holds, it must hold for every greater x. It calls ok O(log(hi-lo)) times, and panics if lo > hi.
func First(lo, hi int, ok func(x int) bool) int {
	check.Bounds("seq.First", lo, hi)
	for lo < hi {
		middle := midpoint(lo, hi)
		if ok(middle) {
			hi = middle
		} else {
			lo = middle + 1
		}
	}
	return lo
}

// Last returns the greatest x in [lo, hi) for which ok holds, or lo-1 if there is none.
// Once ok fails, it must fail for every greater x. It costs and panics as [First] does.
func Last(lo, hi int, ok func(x int) bool) int {
	check.Bounds("seq.Last", lo, hi)
	return First(lo, hi, func(x int) bool { return !ok(x) }) - 1
}

// FirstFloat is [First] for real numbers: the least float64 in [lo, hi) for which ok holds, or hi.
// It needs no tolerance, and calls ok at most 64 times.
func FirstFloat(lo, hi float64, ok func(x float64) bool) float64 {
	check.Bounds("seq.FirstFloat", lo, hi)
	from, to := floatRank(lo), floatRank(hi)
	for from < to {
		middle := from + int64(uint64(to-from)/2)
		if ok(floatOfRank(middle)) {
			to = middle
		} else {
			from = middle + 1
		}
	}
	return floatOfRank(from)
}

// floatRank numbers the floats in their order.
func floatRank(x float64) int64 {
	if x < 0 {
		return -floatRank(-x)
	}
	return int64(math.Float64bits(math.Abs(x)))
}

func floatOfRank(rank int64) float64 {
	return math.Copysign(math.Float64frombits(uint64(max(rank, -rank))), float64(rank))
}

// LowerBound returns how many of the ascending values are below x, which is the index
// of the first that is at least x. It takes O(log n) time.
func LowerBound[T cmp.Ordered](ascending []T, x T) int {
	start := 0
	for n := len(ascending); n > 0; n >>= 1 {
		start += (n + 1) >> 1 & -numeric.Bit(ascending[start+(n-1)>>1] < x)
	}
	return start
}

// UpperBound returns how many of the ascending values are at most x, which is the index
// of the first that is above x. It takes O(log n) time.
func UpperBound[T cmp.Ordered](ascending []T, x T) int {
	start := 0
	for n := len(ascending); n > 0; n >>= 1 {
		start += (n + 1) >> 1 & -numeric.Bit(ascending[start+(n-1)>>1] <= x)
	}
	return start
}
