package seq

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/fenwick"
	"github.com/sente/sente/lib/internal/numeric"
)

// Sorted returns a copy of the values in ascending order. It takes O(n log n) time, or O(n) for ints.
func Sorted[T cmp.Ordered](values []T) []T {
	sorted := slices.Clone(values)
	if ints, ok := any(sorted).([]int); ok && len(ints) >= radixFrom {
		radixSort(ints, make([]struct{}, len(ints)))
	} else {
		slices.Sort(sorted)
	}
	return sorted
}

// Order returns the indices of the values, from that of the least to that of the greatest; equal values
// keep their order. It takes O(n log n) time, or O(n) for ints.
func Order[T cmp.Ordered](values []T) []int {
	order := Iota(len(values))
	if ints, ok := any(values).([]int); ok && len(ints) >= radixFrom {
		radixSort(slices.Clone(ints), order)
		return order
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(values[i], values[j]), i-j) })
	return order
}

// CompareTuples compares pairs, triples or quadruples in dictionary order, as C++ does, and returns -1, 0 or 1:
// slices.SortFunc(pairs, seq.CompareTuples).
func CompareTuples[T numeric.Tuple](a, b T) int {
	for i := range len(a) {
		if a[i] != b[i] {
			return cmp.Compare(a[i], b[i])
		}
	}
	return 0
}

const (
	radixBits = 11  // a digit's counters fit in the first-level cache
	radixFrom = 512 // below this, clearing the counters costs more than comparing
)

// radixSort sorts the keys, stably, and moves the payload along with them.
func radixSort[P any](keys []int, payload []P) {
	if slices.IsSorted(keys) {
		return
	}
	least := slices.Min(keys)
	width := bits.Len(uint(slices.Max(keys) - least))
	from, to := keys, make([]int, len(keys))
	payloadFrom, payloadTo := payload, make([]P, len(keys))
	for shift := 0; shift < width; shift += radixBits {
		digit := func(key int) uint { return uint(key-least) >> (shift & 63) % (1 << radixBits) }
		var next [1 << radixBits]int
		for _, key := range from {
			next[digit(key)]++
		}
		start := 0
		for d, count := range next {
			next[d] = start
			start += count
		}
		for i, key := range from {
			at := &next[digit(key)]
			to[*at], payloadTo[*at] = key, payloadFrom[i]
			*at++
		}
		from, to = to, from
		payloadFrom, payloadTo = payloadTo, payloadFrom
	}
	copy(keys, from)
	copy(payload, payloadFrom)
}

// Compress is coordinate compression. It returns the distinct values in ascending order, and for each value
// its index among them, so that distinct[ranks[i]] == values[i]. It costs as [Order] does.
func Compress[T cmp.Ordered](values []T) (ranks []int, distinct []T) {
	return compress(values, Order(values))
}

// CompressTuples is [Compress] for pairs, triples or quadruples, in dictionary order. It takes O(n log n) time.
func CompressTuples[T numeric.Tuple](values []T) (ranks []int, distinct []T) {
	order := Iota(len(values))
	slices.SortFunc(order, func(i, j int) int { return CompareTuples(values[i], values[j]) })
	return compress(values, order)
}

func compress[T comparable](values []T, order []int) (ranks []int, distinct []T) {
	ranks = make([]int, len(values))
	distinct = make([]T, 0, len(values))
	for _, i := range order {
		if len(distinct) == 0 || values[i] != distinct[len(distinct)-1] {
			distinct = append(distinct, values[i])
		}
		ranks[i] = len(distinct) - 1
	}
	return ranks, distinct
}

// Inversions returns the number of pairs i < j with values[i] > values[j], which is how many swaps of
// neighbours it takes to sort them. It takes O(n log n) time.
func Inversions[T cmp.Ordered](values []T) int {
	smaller := fenwick.New(len(values))
	count := 0
	for _, i := range Order(values) {
		count += smaller.Sum(i, len(values))
		smaller.Add(i, 1)
	}
	return count
}

// NextPermutation rearranges the values into the next sequence in dictionary order. After the last, it sorts
// them and returns false. Equal values give no repeats. It takes O(n) time. To see them all, start sorted:
//
//	for ok := true; ok; ok = seq.NextPermutation(p) { ... }
func NextPermutation[T cmp.Ordered](values []T) bool {
	tail := len(values) - 1 // where the longest descending suffix starts
	for tail > 0 && values[tail-1] >= values[tail] {
		tail--
	}
	if tail <= 0 {
		slices.Reverse(values)
		return false
	}
	slices.Reverse(values[tail:])
	successor := tail + UpperBound(values[tail:], values[tail-1])
	values[tail-1], values[successor] = values[successor], values[tail-1]
	return true
}

// LIS returns the indices, ascending, of a longest strictly increasing subsequence. It takes O(n log n) time.
func LIS[T cmp.Ordered](values []T) []int { return longest(values, LowerBound[T]) }

// LongestNonDecreasing is [LIS] for a subsequence that may repeat a value.
func LongestNonDecreasing[T cmp.Ordered](values []T) []int { return longest(values, UpperBound[T]) }

// LISLengths returns, for each index, the length of the longest strictly increasing
// subsequence that ends there. It takes O(n log n) time.
func LISLengths[T cmp.Ordered](values []T) []int {
	lengths, _ := chainLengths(values, LowerBound[T])
	return lengths
}

func chainLengths[T any](values []T, bound func([]T, T) int) (lengths []int, most int) {
	lengths = make([]int, len(values))
	var ends []T // ends[k] is the least value that ends a chain of k+1
	for i, x := range values {
		k := bound(ends, x)
		if k == len(ends) {
			ends = append(ends, x)
		}
		ends[k], lengths[i] = x, k+1
	}
	return lengths, len(ends)
}

func longest[T any](values []T, bound func([]T, T) int) []int {
	lengths, k := chainLengths(values, bound)
	chain := make([]int, k)
	// The latest chain of each length ends at the least value, so it can always be extended.
	for i := len(values) - 1; k > 0; i-- {
		if lengths[i] == k {
			k--
			chain[k] = i
		}
	}
	return chain
}
