package strs

import (
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// SuffixArray returns the starts of the n non-empty suffixes of s, in the order of the suffixes. It takes O(n) time,
// or O(n log n) for integers that span a range much wider than n. It panics if n is past 2^31-1.
func SuffixArray[S Sequence](s S) []int {
	check.Size("strs.SuffixArray", len(s))
	if len(s) == 0 {
		return []int{}
	}
	if text, ok := asBytes(s); ok {
		return convert[int](sortSuffixes(text, 256))
	}
	return convert[int](sortSuffixes(renumber(asIntegers(s))))
}

// renumber maps the values, in order, into an alphabet of 0 to size-1 that is no larger than their number.
func renumber(s []int64) (symbols []int32, size int) {
	symbols = make([]int32, len(s))
	least := slices.Min(s)
	if span := uint64(slices.Max(s) - least); span < uint64(len(s)) {
		for i, value := range s {
			symbols[i] = int32(value - least)
		}
		return symbols, int(span) + 1
	}
	distinct := slices.Clone(s)
	slices.Sort(distinct)
	distinct = slices.Compact(distinct)
	for i, value := range s {
		rank, _ := slices.BinarySearch(distinct, value)
		symbols[i] = int32(rank)
	}
	return symbols, len(distinct)
}

// sortSuffixes is induced sorting, after Nong, Zhang and Chan. A suffix rises if it is less than the next one, and
// else falls; a valley rises after one that falls. The order of the valleys gives that of all the suffixes, and
// is found from a string of at most half the length.
func sortSuffixes[E byte | int32](s []E, alphabet int) []int32 {
	b := newBuckets(s, alphabet)
	valleys := findValleys(s)
	order := make([]int32, len(s))
	b.induce(order, valleys)
	if len(valleys) < 2 {
		return order
	}
	// So far the valleys are in order only by their stretch, which runs to the next valley.
	sorted := b.valleysIn(order, len(valleys))
	names, distinct := nameStretches(s, valleys, sorted, order)
	if distinct < len(valleys) {
		for i, index := range sortSuffixes(names, distinct) {
			sorted[i] = valleys[index]
		}
	}
	clear(order)
	b.induce(order, sorted)
	return order
}

// findValleys returns the starts of the valleys, from left to right.
func findValleys[E byte | int32](s []E) []int32 {
	valleys := make([]int32, len(s)/2+1)
	at, rises := len(valleys)-1, 0
	for i := len(s) - 1; i > 0; i-- {
		// On random text a branch here is a coin toss, so the kinds are 0 and 1, and every start is stored.
		previousRises := int(uint64(int64(s[i-1])-int64(s[i])-int64(rises)) >> 63)
		valleys[at] = int32(i)
		at -= rises &^ previousRises
		rises = previousRises
	}
	return valleys[at+1:]
}

// nameStretches returns, for each valley, the rank of its stretch among the distinct ones. It overwrites scratch.
func nameStretches[E byte | int32](s []E, valleys, sorted, scratch []int32) (names []int32, distinct int) {
	// No two valleys are neighbours, so each has a place at half its start.
	last := len(valleys) - 1
	for i, start := range valleys[:last] {
		scratch[start/2] = valleys[i+1] + 1 - start
	}
	scratch[valleys[last]/2] = 0 // It runs into the end of s, as no other does.
	var previous []E
	for _, start := range sorted {
		stretch := s[start : start+scratch[start/2]]
		if distinct == 0 || !slices.Equal(stretch, previous) {
			distinct++
		}
		scratch[start/2], previous = int32(distinct-1), stretch
	}
	names = make([]int32, len(valleys))
	for i, start := range valleys {
		names[i] = scratch[start/2]
	}
	return names, distinct
}

// buckets divides the suffix array by first symbol. In each bucket, the suffixes that fall come first.
type buckets[E byte | int32] struct {
	s      []E
	bounds []int32 // the bucket of c is from bounds[c] to bounds[c+1]
	next   []int32 // where each bucket is being filled
}

func newBuckets[E byte | int32](s []E, alphabet int) buckets[E] {
	bounds := make([]int32, alphabet+1)
	for _, c := range s {
		bounds[int(c)+1]++
	}
	for c := range alphabet {
		bounds[c+1] += bounds[c]
	}
	return buckets[E]{s, bounds, make([]int32, alphabet)}
}

// induce fills a cleared order from the valleys: each suffix, once placed, places the one that starts before it.
// Until its turn, a start is stored complemented if the suffix before it rises.
func (b buckets[E]) induce(order, valleys []int32) {
	copy(b.next, b.bounds[1:])
	for i := len(valleys) - 1; i >= 0; i-- {
		c := b.s[valleys[i]]
		b.next[c]--
		order[b.next[c]] = valleys[i]
	}
	copy(b.next, b.bounds)
	placeFalling(b.s, order, b.next)
	copy(b.next, b.bounds[1:])
	placeRising(b.s, order, b.next)
}

func placeFalling[E byte | int32](s []E, order, heads []int32) {
	place := func(start int32) {
		c := s[start]
		if start > 0 {
			start ^= (int32(s[start-1]) - int32(c)) >> 31
		}
		order[heads[c]] = start
		heads[c]++
	}
	place(int32(len(s) - 1)) // It comes before the empty suffix, which is the least.
	for _, start := range order {
		if start > 0 {
			place(start - 1)
		}
	}
}

func placeRising[E byte | int32](s []E, order, tails []int32) {
	for i := len(order) - 1; i >= 0; i-- {
		if order[i] >= 0 {
			continue
		}
		order[i] = ^order[i]
		start := order[i] - 1
		c := s[start]
		if start > 0 {
			start ^= (int32(s[start-1]) - int32(c) - 1) >> 31
		}
		tails[c]--
		order[tails[c]] = start
	}
}

// valleysIn returns the valleys as [buckets.induce] has just ordered them.
func (b buckets[E]) valleysIn(order []int32, count int) []int32 {
	sorted, found := make([]int32, count+1), 0
	for c, firstRising := range b.next {
		for _, start := range order[firstRising:b.bounds[c+1]] {
			sorted[found] = start
			if start > 0 {
				found += int(uint32(int32(c)-int32(b.s[start-1])) >> 31)
			}
		}
	}
	return sorted[:count]
}
