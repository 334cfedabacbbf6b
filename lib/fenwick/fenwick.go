// Package fenwick is the Fenwick tree, or binary indexed tree: a sequence of numbers with
// changes to one and sums over a range.
//
//	f := fenwick.New(n)
//	f.Add(i, x)
//	out.Ints(f.Sum(l, r))
//
// For sums of mints there is [FromMod].
// For other operations, or changes to a whole range, see package segtree.
package fenwick

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// A Tree is a sequence of n numbers. Its methods take O(log n) time, and panic at an index or a range
// that is not within it. Integers wrap around, so a sum that fits is right even if others overflow.
type Tree[T numeric.Summable] struct {
	sums []T // sums[i] covers the i&-i values before index i
}

// New returns a tree of n zeros. It panics unless n is from 0 to 2^31-1.
func New(n int) *Tree[int] {
	check.Size("fenwick.New", n)
	return &Tree[int]{make([]int, n+1)}
}

// From returns a tree with a copy of the values, in O(n) time.
func From[T numeric.Summable](values []T) *Tree[T] {
	sums := make([]T, len(values)+1)
	copy(sums[1:], values)
	for i := 1; i < len(sums); i++ {
		if above := i + i&-i; above < len(sums) {
			sums[above] += sums[i]
		}
	}
	return &Tree[T]{sums}
}

// Len returns the number of values.
func (t *Tree[T]) Len() int { return len(t.sums) - 1 }

// Add adds x to the value at i.
func (t *Tree[T]) Add(i int, x T) {
	sums := t.sums
	check.Index("fenwick.Add", i, len(sums)-1)
	for i++; i < len(sums); i += i & -i {
		sums[i] += x
	}
}

// Get returns the value at i.
func (t *Tree[T]) Get(i int) T {
	check.Index("fenwick.Get", i, t.Len())
	return t.Sum(i, i+1)
}

// Set makes x the value at i.
func (t *Tree[T]) Set(i int, x T) {
	check.Index("fenwick.Set", i, t.Len())
	t.Add(i, x-t.Sum(i, i+1))
}

// Sum returns the sum of the values in [l, r).
func (t *Tree[T]) Sum(l, r int) T {
	sums := t.sums
	check.Range("fenwick.Sum", l, r, len(sums)-1)
	var sum T
	for ; r > l; r &= r - 1 {
		sum += sums[r]
	}
	for ; l > r; l &= l - 1 {
		sum -= sums[l]
	}
	return sum
}

// Search returns the first i for which Sum(0, i+1) > k, or Len() if there is none. No value may be negative.
// If the values count how often each index occurs, that is the k-th smallest index, with k from 0.
func (t *Tree[T]) Search(k T) int {
	i := 0
	for step := 1 << bits.Len(uint(t.Len())) >> 1; step > 0; step >>= 1 {
		if i+step < len(t.sums) && t.sums[i+step] <= k {
			i += step
			k -= t.sums[i]
		}
	}
	return i
}
