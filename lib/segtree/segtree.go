// Package segtree holds segment trees: sequences that can be changed, and folded over any range.
//
//	t := segtree.NewMin(a) // or NewMax, NewSum, NewModSum, New(a, op, identity)
//	t.Set(i, x)
//	out.Ints(t.Query(l, r))
//
// A [Tree] changes one value at a time. To change a whole range there are:
//
//   - [Numbers], ready-made: add, assign or multiply, and ask for the sum, the minimum or the maximum;
//   - [NewAffine], ready-made: x → ax + b and sums, modulo a number;
//   - [Beats], ready-made: also cap the values from above or below;
//   - [Lazy], for operations of your own.
//
// A [Sparse] tree has room for 10^18 values, a [Persistent] one keeps its old versions, and a [LiChao] holds lines.
//
// A constructor copies its n values in O(n) time. Methods take O(log n) time unless they say otherwise,
// and panic at an index or a range that is not within the sequence. Ranges are half-open.
// No tree is safe for concurrent use, even by readers.
package segtree

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// A Tree is a sequence with an associative operation.
type Tree[T any] struct {
	nodes    []T // node i has the children 2i and 2i+1; the second half are the leaves
	n        int
	op       func(left, right T) T
	identity T
	// The nodes that a call needs are first copied here, in a loop so short that their cache
	// misses overlap. Between calls of op they would come one after another.
	fetched []T
}

// New returns a tree of the values. op must be associative, and need not commute.
// Combined with identity, on either side, a value must stay as it is.
func New[T any](values []T, op func(left, right T) T, identity T) *Tree[T] {
	leaves := leavesFor(len(values))
	nodes := make([]T, 2*leaves)
	// A large allocation starts the collector, which would spin for as long as a call of copy took.
	for i, value := range values {
		nodes[leaves+i] = value
	}
	for i := leaves + len(values); i < len(nodes); i++ {
		nodes[i] = identity
	}
	for i := leaves - 1; i > 0; i-- {
		nodes[i] = op(nodes[2*i], nodes[2*i+1])
	}
	return &Tree[T]{nodes, len(values), op, identity, make([]T, 2*bits.Len(uint(leaves)))}
}

// leavesFor returns the least power of two that is at least n.
func leavesFor(n int) int { return 1 << bits.Len(uint(max(n, 1)-1)) }

// NewSum returns a tree whose Query gives the sum.
func NewSum[T numeric.Summable](values []T) *Tree[T] {
	return New(values, func(a, b T) T { return a + b }, 0)
}

// NewMin returns a tree whose Query gives the minimum, or T's greatest value for an empty range.
func NewMin[T numeric.Number](values []T) *Tree[T] {
	_, highest := numeric.Limits[T]()
	return New(values, func(a, b T) T { return min(a, b) }, highest)
}

// NewMax returns a tree whose Query gives the maximum, or T's least value for an empty range.
func NewMax[T numeric.Number](values []T) *Tree[T] {
	lowest, _ := numeric.Limits[T]()
	return New(values, func(a, b T) T { return max(a, b) }, lowest)
}

// Len returns the number of values.
func (t *Tree[T]) Len() int { return t.n }

// Get returns the value at i, in O(1) time.
func (t *Tree[T]) Get(i int) T {
	check.Index("segtree.Get", i, t.n)
	return t.nodes[len(t.nodes)/2+i]
}

// Set makes x the value at i.
func (t *Tree[T]) Set(i int, x T) {
	check.Index("segtree.Set", i, t.n)
	nodes, op := t.nodes, t.op
	i += len(nodes) / 2
	for height := range len(t.fetched) / 2 {
		t.fetched[height] = nodes[i>>height^1]
	}
	nodes[i] = x
	for ; i > 1; i >>= 1 {
		nodes[i>>1] = op(nodes[i&^1], nodes[i|1])
	}
}

// All returns Query(0, Len()), in O(1) time.
func (t *Tree[T]) All() T { return t.nodes[1] }

// Query returns the values in [l, r) combined from left to right, or the identity if there are none.
func (t *Tree[T]) Query(l, r int) T {
	check.Range("segtree.Query", l, r, t.n)
	if l == r {
		return t.identity
	}
	parts := t.fetch(l, r)
	fold := parts[0]
	for _, part := range parts[1:] {
		fold = t.op(fold, part)
	}
	return fold
}

// fetch returns the nodes that make up a range, in order. They hang off the paths from the leaves just outside it
// up to their fork: one for each 0 bit of the leaf before, and for each 1 bit of the leaf after.
// A loop over just those bits has no branch to mispredict.
func (t *Tree[T]) fetch(l, r int) []T {
	nodes := t.nodes
	before, after := uint64(len(nodes)/2+l-1), uint64(len(nodes)/2+r)
	belowFork := uint64(1)<<(bits.Len64(before^after)-1) - 1
	rising, falling := ^before&belowFork, after&belowFork
	parts := t.fetched[:bits.OnesCount64(rising)+bits.OnesCount64(falling)]
	for i := 0; rising != 0; i, rising = i+1, rising&(rising-1) {
		parts[i] = nodes[before>>bits.TrailingZeros64(rising)^1]
	}
	for i := len(parts) - 1; falling != 0; i, falling = i-1, falling&(falling-1) {
		parts[i] = nodes[after>>bits.TrailingZeros64(falling)^1]
	}
	return parts
}

// MaxRight returns the greatest r for which ok(Query(l, r)) holds: the first index at which it fails, or Len().
// Once ok fails, it must fail for every longer range. It panics unless ok holds for the identity.
func (t *Tree[T]) MaxRight(l int, ok func(T) bool) int {
	check.Search("segtree.MaxRight", l, t.n, ok(t.identity))
	return t.search().maxRight(l, ok)
}

// MinLeft returns the least l for which ok(Query(l, r)) holds, so it fails at index l-1 unless l is 0.
// Once ok fails, it must fail for every longer range. It panics unless ok holds for the identity.
func (t *Tree[T]) MinLeft(r int, ok func(T) bool) int {
	check.Search("segtree.MinLeft", r, t.n, ok(t.identity))
	return t.search().minLeft(r, ok)
}

func (t *Tree[T]) search() search[T] {
	return search[T]{t.n, t.op, t.identity, func(i int) T { return t.nodes[i] }, func(int) {}}
}
