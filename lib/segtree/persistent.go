package segtree

import (
	"fmt"

	"github.com/sente/sente/lib/internal/check"
)

// A Persistent is one version of a sequence, and never changes: a change returns another version, which shares all
// but O(log n) nodes with it. A version that is no longer kept is collected; if all are kept,
// debug.SetGCPercent(-1) saves the search for them.
//
//	versions[0] = segtree.NewPersistent(a, segtree.SumOps[int]())
//	versions[1] = versions[0].Set(i, x)
type Persistent[T, F any] struct {
	root *shared[T, F]
	n    int
	ops  *Ops[T, F]
}

// A shared node of length n has a left child of length n/2. Its update is one that it has taken and its children have not.
type shared[T, F any] struct {
	left, right *shared[T, F]
	update      F
	fold        T
	pending     bool
}

// NewPersistent returns the first version, of the values.
func NewPersistent[T, F any](values []T, ops Ops[T, F]) Persistent[T, F] {
	t := Persistent[T, F]{n: len(values), ops: &ops}
	return t.with(t.build(values))
}

func (t Persistent[T, F]) build(values []T) *shared[T, F] {
	switch len(values) {
	case 0:
		return &shared[T, F]{fold: t.ops.Identity}
	case 1:
		return &shared[T, F]{fold: values[0]}
	}
	half := len(values) / 2
	return t.join(t.build(values[:half]), t.build(values[half:]))
}

// NewPersistentFilled returns a first version with n copies of x, in O(log n) time and memory, so n may be 10^18.
// It panics if n is negative.
func NewPersistentFilled[T, F any](n int, x T, ops Ops[T, F]) Persistent[T, F] {
	check.NotNegative("segtree.NewPersistentFilled", "length", n)
	t := Persistent[T, F]{n: n, ops: &ops}
	byLength := map[int]*shared[T, F]{0: {fold: ops.Identity}, 1: {fold: x}}
	var filled func(length int) *shared[T, F]
	filled = func(length int) *shared[T, F] {
		if byLength[length] == nil {
			byLength[length] = t.join(filled(length/2), filled(length-length/2))
		}
		return byLength[length]
	}
	return t.with(filled(n))
}

// Len returns the number of values.
func (t Persistent[T, F]) Len() int { return t.n }

// All returns Query(0, Len()), in O(1) time.
func (t Persistent[T, F]) All() T { return t.root.fold }

// Get returns the value at i.
func (t Persistent[T, F]) Get(i int) T {
	check.Index("segtree.Persistent.Get", i, t.n)
	return t.query(t.root, t.n, i, i+1)
}

// Query returns the values in [l, r) combined from left to right, or the identity if there are none.
func (t Persistent[T, F]) Query(l, r int) T {
	check.Range("segtree.Persistent.Query", l, r, t.n)
	if l == r {
		return t.ops.Identity
	}
	return t.query(t.root, t.n, l, r)
}

func (t Persistent[T, F]) query(node *shared[T, F], length, l, r int) (fold T) {
	switch half := length / 2; {
	case r-l == length:
		return node.fold
	case r <= half:
		fold = t.query(node.left, half, l, r)
	case l >= half:
		fold = t.query(node.right, length-half, l-half, r-half)
	default:
		fold = t.ops.Op(t.query(node.left, half, l, half), t.query(node.right, length-half, 0, r-half))
	}
	if node.pending {
		return t.ops.Apply(node.update, fold, r-l)
	}
	return fold
}

// Set returns the version in which x is the value at i.
func (t Persistent[T, F]) Set(i int, x T) Persistent[T, F] {
	check.Index("segtree.Persistent.Set", i, t.n)
	leaf := func(view[T, F]) *shared[T, F] { return &shared[T, F]{fold: x} }
	return t.with(t.replace(t.view(), i, i+1, leaf))
}

// Apply returns the version in which each value in [l, r) has taken the update f.
func (t Persistent[T, F]) Apply(l, r int, f F) Persistent[T, F] {
	check.Range("segtree.Persistent.Apply", l, r, t.n)
	updated := func(v view[T, F]) *shared[T, F] { return t.keep(t.then(v, f)) }
	return t.with(t.replace(t.view(), l, r, updated))
}

// CopyFrom returns the version that has the values of other in [l, r). It panics unless both are equally long.
func (t Persistent[T, F]) CopyFrom(other Persistent[T, F], l, r int) Persistent[T, F] {
	check.Range("segtree.Persistent.CopyFrom", l, r, t.n)
	if other.n != t.n {
		panic(fmt.Sprintf("segtree.Persistent.CopyFrom: the other has %d values, want %d", other.n, t.n))
	}
	return t.with(t.splice(t.view(), other.view(), l, r))
}

func (t Persistent[T, F]) with(root *shared[T, F]) Persistent[T, F] {
	t.root = root
	return t
}

func (t Persistent[T, F]) join(left, right *shared[T, F]) *shared[T, F] {
	return &shared[T, F]{left: left, right: right, fold: t.ops.Op(left.fold, right.fold)}
}
