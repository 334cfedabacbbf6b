// Package rope is a sequence that can be cut and joined anywhere, reversed, folded and updated, each in O(log n)
// time: what an implicit treap or a splay tree is used for.
//
//	s := rope.NewFolding(a, segtree.SumOps[int]()) // or rope.New(a), to fold nothing
//	s.Insert(i, x)
//	s.Reverse(l, r)
//	s.Paste(0, s.Cut(l, r))
//	out.Ints(s.Query(l, r))
//
// A run of equal values is one node until it is divided, so [Filled] is also a sparse lazy segment tree.
// Methods panic at an index or a range that is not within the sequence. A rope is not safe for concurrent use,
// even by readers.
package rope

import (
	"fmt"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/segtree"
)

// A Rope is a sequence of values T, in which a range can take an update F. The operation need not commute.
type Rope[T, F any] struct {
	root  *node[T, F] // nil if there are no values
	ops   segtree.Ops[T, F]
	folds bool // whether ops are the user's
	// Whether the nodes also hold their folds from right to left. That waits for the first Reverse, as it doubles the work.
	bothWays bool
	spare    []*node[T, F]
}

// New returns a rope of the values that folds nothing, in O(n) time. Its Query, All, MaxRight and MinLeft panic.
func New[T any](values []T) *Rope[T, segtree.NoUpdate] {
	var zero T
	return NewFolding(values, segtree.FoldOps(nil, zero))
}

// NewFolding returns a rope of the values, in O(n) time. Package segtree has ready-made ops: SumOps, MinOps, MaxOps,
// AffineOps, and FoldOps(op, identity) for an operation of your own. For updates with no fold, leave Op nil.
func NewFolding[T, F any](values []T, ops segtree.Ops[T, F]) *Rope[T, F] {
	s := &Rope[T, F]{ops: ops, folds: ops.Op != nil}
	if !s.folds {
		s.ops.Op = func(left, _ T) T { return left }
	}
	if len(values) > 0 {
		s.root = s.build(values, make([]node[T, F], 2*len(values)-1))
	}
	return s
}

// Filled returns a rope of n copies of x, in O(log n) time, so n may be 10^18. Each later call adds O(1) memory.
// It panics if n is negative.
func Filled[T, F any](n int, x T, ops segtree.Ops[T, F]) *Rope[T, F] {
	check.NotNegative("rope.Filled", "length", n)
	s := NewFolding(nil, ops)
	if n > 0 {
		s.root = s.leaf(x, n)
	}
	return s
}

// Len returns the number of values, in O(1) time.
func (s *Rope[T, F]) Len() int {
	if s.root == nil {
		return 0
	}
	return s.root.size
}

// Get returns the value at i.
func (s *Rope[T, F]) Get(i int) T {
	check.Index("rope.Get", i, s.Len())
	n := s.root
	for n.height > 0 {
		s.push(n)
		if i < n.left.size {
			n = n.left
		} else {
			i -= n.left.size
			n = n.right
		}
	}
	return n.value
}

// Values returns a copy of the values, in O(n) time.
func (s *Rope[T, F]) Values() []T {
	if s.root == nil {
		return nil
	}
	return s.appendValues(make([]T, 0, s.Len()), s.root)
}

// Set makes x the value at i.
func (s *Rope[T, F]) Set(i int, x T) {
	check.Index("rope.Set", i, s.Len())
	s.root = s.change(s.root, i, i+1, func(old *node[T, F]) *node[T, F] {
		s.release(old)
		return s.leaf(x, 1)
	})
}

// Insert puts x before the value at i, or at the end if i is Len().
func (s *Rope[T, F]) Insert(i int, x T) {
	s.checkGrowth("rope.Insert", i, 1)
	leaf := s.leaf(x, 1)
	if i == s.Len() {
		s.root = s.join(s.root, leaf)
		return
	}
	s.root = s.change(s.root, i, i+1, func(next *node[T, F]) *node[T, F] { return s.join(leaf, next) })
}

// Remove takes out the value at i, and returns it.
func (s *Rope[T, F]) Remove(i int) (x T) {
	check.Index("rope.Remove", i, s.Len())
	s.root = s.change(s.root, i, i+1, func(leaf *node[T, F]) *node[T, F] {
		x = leaf.value
		s.release(leaf)
		return nil
	})
	return x
}

// Apply gives the update f to each value in [l, r).
func (s *Rope[T, F]) Apply(l, r int, f F) {
	check.Range("rope.Apply", l, r, s.Len())
	if l == r {
		return
	}
	s.root = s.change(s.root, l, r, func(n *node[T, F]) *node[T, F] {
		s.put(n, f)
		return n
	})
}

// Reverse turns the values in [l, r) around. The first call takes O(n) time, unless the rope folds nothing.
func (s *Rope[T, F]) Reverse(l, r int) {
	check.Range("rope.Reverse", l, r, s.Len())
	if l == r {
		return
	}
	s.foldBothWays()
	before, inside, after := s.divide(l, r)
	inside.flip()
	s.root = s.join(s.join(before, inside), after)
}

// Cut takes out the values in [l, r), and returns them as a rope of their own.
func (s *Rope[T, F]) Cut(l, r int) *Rope[T, F] {
	check.Range("rope.Cut", l, r, s.Len())
	before, inside, after := s.divide(l, r)
	s.root = s.join(before, after)
	return &Rope[T, F]{root: inside, ops: s.ops, folds: s.folds, bothWays: s.bothWays}
}

// Paste moves all the values of other, which must have the same ops, to before index i, and leaves it empty.
// If only one of the two has been reversed, the other pays as for its first Reverse. It panics if both are one rope.
func (s *Rope[T, F]) Paste(i int, other *Rope[T, F]) {
	s.checkGrowth("rope.Paste", i, other.Len())
	if other == s {
		panic("rope.Paste: a rope cannot be pasted into itself")
	}
	if s.bothWays || other.bothWays {
		s.foldBothWays()
		other.foldBothWays()
	}
	before, after := s.split(s.root, i)
	s.root = s.join(s.join(before, other.root), after)
	other.root = nil
}

func (s *Rope[T, F]) checkGrowth(operation string, i, more int) {
	check.Index(operation, i, s.Len()+1)
	if s.Len()+more < 0 {
		panic(fmt.Sprintf("%s: the length %d + %d overflows", operation, s.Len(), more))
	}
}
