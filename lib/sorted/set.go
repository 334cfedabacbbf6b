// Package sorted holds containers that keep their keys in order: what C++ has in set, multiset
// and map, and also the rank of a key and the k-th smallest.
//
//	s := sorted.NewSet(a...) // or NewSet[int](), NewMultiset, NewTupleSet[[2]int]()
//	s.Add(x)
//	if y, ok := s.Ceil(x + 1); ok { ... }
//	median := s.Kth(s.Len() / 2)
//
// Ceil (≥), Next (>), Floor (≤) and Prev (<) find the neighbours of any key. No key may be NaN.
package sorted

import (
	"cmp"
	"slices"
	"sort"

	"github.com/sente/sente/lib/fenwick"
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
	"github.com/sente/sente/lib/seq"
)

// bucketLimit is the size at which a bucket splits. Moving half a bucket costs about as much as finding it.
const bucketLimit = 512

// A Set holds keys in ascending order. As a multiset it keeps equal keys, and counts each of them.
//
// With n keys, a method takes O(log n) time. Add and Remove also move up to 512 keys, and rebuild an
// index of n/256 entries once in 256 calls, amortised; up to 10^7 keys that is quicker than a search tree.
type Set[K any] struct {
	buckets [][]K              // sorted runs, none of them empty
	lasts   []K                // the last key of each
	sizes   *fenwick.Tree[int] // their lengths, or nil until a rank is next needed
	n       int
	changes int // by which a walk notices one
	multi   bool
	// The number of sorted keys that are below x, and that are at most x. A call for
	// each search, and not for each comparison, makes generic keys cost next to nothing.
	lower, upper func(keys []K, x K) int
}

// NewSet returns a set of the keys, in O(n log n) time.
func NewSet[K cmp.Ordered](keys ...K) *Set[K] {
	s := &Set[K]{lower: seq.LowerBound[K], upper: seq.UpperBound[K]}
	return s.fill(slices.Compact(seq.Sorted(keys)))
}

// NewMultiset is [NewSet] for a set that keeps equal keys.
func NewMultiset[K cmp.Ordered](keys ...K) *Set[K] {
	s := &Set[K]{lower: seq.LowerBound[K], upper: seq.UpperBound[K], multi: true}
	return s.fill(seq.Sorted(keys))
}

// NewTupleSet is [NewSet] for pairs, triples or quadruples, in dictionary order.
func NewTupleSet[K numeric.Tuple](keys ...K) *Set[K] {
	keys = slices.Clone(keys)
	slices.SortFunc(keys, seq.CompareTuples)
	return NewSetFunc(seq.CompareTuples[K]).fill(slices.Compact(keys))
}

// NewSetFunc returns an empty set of any keys, such as structs. compare is as for [slices.SortFunc],
// and keys for which it gives 0 are equal.
func NewSetFunc[K any](compare func(a, b K) int) *Set[K] {
	return &Set[K]{
		lower: func(keys []K, x K) int {
			return sort.Search(len(keys), func(i int) bool { return compare(keys[i], x) >= 0 })
		},
		upper: func(keys []K, x K) int {
			return sort.Search(len(keys), func(i int) bool { return compare(keys[i], x) > 0 })
		},
	}
}

// NewMultisetFunc is [NewSetFunc] for a set that keeps equal keys, in the order in which they came.
func NewMultisetFunc[K any](compare func(a, b K) int) *Set[K] {
	s := NewSetFunc(compare)
	s.multi = true
	return s
}

func (s *Set[K]) fill(keys []K) *Set[K] {
	s.n = len(keys)
	for len(keys) > 0 {
		size := min(len(keys), bucketLimit/2)
		s.buckets = append(s.buckets, keys[:size:size])
		s.lasts = append(s.lasts, keys[size-1])
		keys = keys[size:]
	}
	return s
}

// Len returns the number of keys.
func (s *Set[K]) Len() int { return s.n }

// Has reports whether x is in the set.
func (s *Set[K]) Has(x K) bool { return s.holds(s.find(x, s.lower), x) }

// Count returns how many keys equal x.
func (s *Set[K]) Count(x K) int { return s.rank(s.find(x, s.upper)) - s.Rank(x) }

// Add puts x in the set and returns true, unless it is there already and the set is no multiset.
func (s *Set[K]) Add(x K) bool {
	if s.multi {
		s.insert(s.find(x, s.upper), x)
		return true
	}
	p := s.find(x, s.lower)
	if s.holds(p, x) {
		return false
	}
	s.insert(p, x)
	return true
}

// Remove takes out x, and reports whether it was there. From a multiset it takes only one.
func (s *Set[K]) Remove(x K) bool {
	p := s.find(x, s.lower)
	if !s.holds(p, x) {
		return false
	}
	s.delete(p)
	return true
}

// Min returns the least key. It panics if there is none.
func (s *Set[K]) Min() K {
	check.NotEmpty("sorted.Set.Min", s.n)
	return s.buckets[0][0]
}

// Max returns the greatest key. It panics if there is none.
func (s *Set[K]) Max() K {
	check.NotEmpty("sorted.Set.Max", s.n)
	return s.lasts[len(s.lasts)-1]
}

// Ceil returns the least key that is at least x, or the zero value and false.
func (s *Set[K]) Ceil(x K) (K, bool) { return s.keyAt(s.find(x, s.lower)) }

// Next returns the least key that is above x, or the zero value and false.
func (s *Set[K]) Next(x K) (K, bool) { return s.keyAt(s.find(x, s.upper)) }

// Floor returns the greatest key that is at most x, or the zero value and false.
func (s *Set[K]) Floor(x K) (K, bool) { return s.keyBefore(s.find(x, s.upper)) }

// Prev returns the greatest key that is below x, or the zero value and false.
func (s *Set[K]) Prev(x K) (K, bool) { return s.keyBefore(s.find(x, s.lower)) }

// Rank returns the number of keys that are below x.
func (s *Set[K]) Rank(x K) int { return s.rank(s.find(x, s.lower)) }

// Kth returns the k-th smallest key, with k from 0. It panics unless k is below Len().
func (s *Set[K]) Kth(k int) K {
	check.Index("sorted.Set.Kth", k, s.n)
	sizes := s.index()
	bucket := sizes.Search(k)
	return s.buckets[bucket][k-sizes.Sum(0, bucket)]
}

// Values returns a copy of the keys, in ascending order. It takes O(n) time.
func (s *Set[K]) Values() []K { return slices.Concat(s.buckets...) }
