package segtree

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/pool"
)

// A Sparse is a [Tree] that starts as n identities and holds only the values that are set, so n may be 10^18.
// To update ranges, or to start from another value, use rope.Filled.
type Sparse[T any] struct {
	root     branch[T]
	forks    pool.Pool[[2]branch[T]]
	n        int
	op       func(left, right T) T
	identity T
}

// A branch covers 2^height indices. It is one value, or has values in both halves: nodes with one child are skipped.
type branch[T any] struct {
	first  int
	halves pool.Ref
	height uint8
	fold   T
}

func (b *branch[T]) last() int { return b.first | (1<<b.height - 1) }

// side returns the half that an index within b is in.
func (b *branch[T]) side(i int) int { return i >> (b.height - 1) & 1 }

// NewSparse returns a tree of n identities, in O(1) time. Each index that is set adds O(1) memory.
// op and identity are as for [New]. It panics if n is negative.
func NewSparse[T any](n int, op func(left, right T) T, identity T) *Sparse[T] {
	check.NotNegative("segtree.NewSparse", "length", n)
	return &Sparse[T]{root: branch[T]{fold: identity}, n: n, op: op, identity: identity}
}

// Len returns the number of values.
func (t *Sparse[T]) Len() int { return t.n }

// All returns Query(0, Len()), in O(1) time.
func (t *Sparse[T]) All() T { return t.root.fold }

// Get returns the value at i.
func (t *Sparse[T]) Get(i int) T {
	check.Index("segtree.Sparse.Get", i, t.n)
	return t.Query(i, i+1)
}

// Set makes x the value at i.
func (t *Sparse[T]) Set(i int, x T) {
	check.Index("segtree.Sparse.Set", i, t.n)
	t.set(&t.root, i, x)
}

func (t *Sparse[T]) set(b *branch[T], i int, x T) {
	if height := uint8(bits.Len(uint(i ^ b.first))); height > b.height {
		fork := branch[T]{first: i >> height << height, halves: t.forks.New(), height: height}
		halves := t.forks.At(fork.halves)
		halves[fork.side(b.first)] = *b
		halves[fork.side(i)].first = i
		*b = fork
	}
	if b.height == 0 {
		b.fold = x
		return
	}
	halves := t.forks.At(b.halves)
	t.set(&halves[b.side(i)], i, x)
	b.fold = t.op(halves[0].fold, halves[1].fold)
}

// Query returns the values in [l, r) combined from left to right, or the identity if there are none.
func (t *Sparse[T]) Query(l, r int) T {
	check.Range("segtree.Sparse.Query", l, r, t.n)
	return t.query(&t.root, l, r, t.identity)
}

// query extends the fold that is taken with b's values in [l, r).
func (t *Sparse[T]) query(b *branch[T], l, r int, taken T) T {
	for l <= b.last() && b.first < r {
		if l <= b.first && b.last() < r {
			return t.op(taken, b.fold)
		}
		halves := t.forks.At(b.halves)
		taken = t.query(&halves[0], l, r, taken)
		b = &halves[1]
	}
	return taken
}

// MaxRight is as [Tree.MaxRight]: the greatest r for which ok(Query(l, r)) holds.
func (t *Sparse[T]) MaxRight(l int, ok func(T) bool) int {
	check.Search("segtree.Sparse.MaxRight", l, t.n, ok(t.identity))
	r, _ := t.reach(&t.root, l, t.identity, ok)
	return r
}

// reach extends the fold that is taken with b's values from l on. It returns the index at which ok fails, or Len().
func (t *Sparse[T]) reach(b *branch[T], l int, taken T, ok func(T) bool) (r int, fold T) {
	if l > b.last() {
		return t.n, taken
	}
	if l <= b.first {
		if longer := t.op(taken, b.fold); ok(longer) {
			return t.n, longer
		}
	}
	if b.height == 0 {
		return b.first, taken
	}
	halves := t.forks.At(b.halves)
	r, taken = t.reach(&halves[0], l, taken, ok)
	if r < t.n {
		return r, taken
	}
	return t.reach(&halves[1], l, taken, ok)
}

// MinLeft is as [Tree.MinLeft]: the least l for which ok(Query(l, r)) holds.
func (t *Sparse[T]) MinLeft(r int, ok func(T) bool) int {
	check.Search("segtree.Sparse.MinLeft", r, t.n, ok(t.identity))
	l, _ := t.reachBack(&t.root, r, t.identity, ok)
	return l
}

// reachBack mirrors reach. It returns the index after the one at which ok fails, or 0.
func (t *Sparse[T]) reachBack(b *branch[T], r int, taken T, ok func(T) bool) (l int, fold T) {
	if r <= b.first {
		return 0, taken
	}
	if r > b.last() {
		if longer := t.op(b.fold, taken); ok(longer) {
			return 0, longer
		}
	}
	if b.height == 0 {
		return b.first + 1, taken
	}
	halves := t.forks.At(b.halves)
	l, taken = t.reachBack(&halves[1], r, taken, ok)
	if l > 0 {
		return l, taken
	}
	return t.reachBack(&halves[0], r, taken, ok)
}
