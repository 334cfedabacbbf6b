package rope

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// All returns Query(0, Len()), in O(1) time.
func (s *Rope[T, F]) All() T {
	s.checkFolds("rope.All")
	return s.Query(0, s.Len())
}

// Query returns the values in [l, r) combined from left to right, or the identity if there are none.
func (s *Rope[T, F]) Query(l, r int) T {
	s.checkFolds("rope.Query")
	check.Range("rope.Query", l, r, s.Len())
	if l == r {
		return s.ops.Identity
	}
	return s.query(s.root, l, r)
}

func (s *Rope[T, F]) query(n *node[T, F], l, r int) T {
	if r-l == n.size {
		return n.forward
	}
	if n.height == 0 {
		return s.repeat(n.value, r-l)
	}
	s.push(n)
	switch middle := n.left.size; {
	case r <= middle:
		return s.query(n.left, l, r)
	case l >= middle:
		return s.query(n.right, l-middle, r-middle)
	default:
		return s.ops.Op(s.query(n.left, l, middle), s.query(n.right, 0, r-middle))
	}
}

// MaxRight returns the greatest r for which ok(Query(l, r)) holds: the first index at which it fails, or Len().
// Once ok fails, it must fail for every longer range. It panics unless ok holds for the identity.
// If r falls inside a run of k values from [Filled], that takes O(log² k) time more.
func (s *Rope[T, F]) MaxRight(l int, ok func(T) bool) int {
	s.checkFolds("rope.MaxRight")
	check.Search("rope.MaxRight", l, s.Len(), ok(s.ops.Identity))
	if s.root == nil {
		return 0
	}
	r, _ := s.reach(s.root, l, s.ops.Identity, ok)
	return r
}

// reach extends the fold that is taken with n's values from l on, for as long as ok holds.
func (s *Rope[T, F]) reach(n *node[T, F], l int, taken T, ok func(T) bool) (r int, fold T) {
	if l >= n.size {
		return n.size, taken
	}
	if l == 0 || n.height == 0 {
		if longer := s.ops.Op(taken, s.query(n, l, n.size)); ok(longer) {
			return n.size, longer
		}
	}
	if n.height == 0 {
		fits := func(count int) bool { return ok(s.ops.Op(taken, s.repeat(n.value, count))) }
		return l + seq.Last(1, n.size-l, fits), taken
	}
	s.push(n)
	middle := n.left.size
	r, taken = s.reach(n.left, l, taken, ok)
	if r < middle {
		return r, taken
	}
	r, taken = s.reach(n.right, max(l-middle, 0), taken, ok)
	return middle + r, taken
}

// MinLeft mirrors [Rope.MaxRight]: it returns the least l for which ok(Query(l, r)) holds.
func (s *Rope[T, F]) MinLeft(r int, ok func(T) bool) int {
	s.checkFolds("rope.MinLeft")
	check.Search("rope.MinLeft", r, s.Len(), ok(s.ops.Identity))
	l, _ := s.reachBack(s.root, r, s.ops.Identity, ok)
	return l
}

func (s *Rope[T, F]) reachBack(n *node[T, F], r int, taken T, ok func(T) bool) (l int, fold T) {
	if r <= 0 {
		return 0, taken
	}
	if r == n.size || n.height == 0 {
		if longer := s.ops.Op(s.query(n, 0, r), taken); ok(longer) {
			return 0, longer
		}
	}
	if n.height == 0 {
		fits := func(count int) bool { return ok(s.ops.Op(s.repeat(n.value, count), taken)) }
		return r - seq.Last(1, r, fits), taken
	}
	s.push(n)
	middle := n.left.size
	l, taken = s.reachBack(n.right, r-middle, taken, ok)
	if l > 0 {
		return middle + l, taken
	}
	return s.reachBack(n.left, min(r, middle), taken, ok)
}

// repeat returns the fold of count copies of x, for a count of at least 1.
func (s *Rope[T, F]) repeat(x T, count int) T {
	fold := x
	for bit := bits.Len(uint(count)) - 2; bit >= 0; bit-- {
		fold = s.ops.Op(fold, fold)
		if count>>bit&1 == 1 {
			fold = s.ops.Op(fold, x)
		}
	}
	return fold
}

func (s *Rope[T, F]) checkFolds(operation string) {
	if !s.folds {
		panic(operation + ": the rope folds nothing; give NewFolding an Op")
	}
}

func (s *Rope[T, F]) foldBothWays() {
	if s.bothWays || !s.folds {
		return
	}
	if s.root != nil {
		s.refold(s.root)
	}
	s.bothWays = true // only now, or updates would be applied to folds that are not there yet
}

func (s *Rope[T, F]) refold(n *node[T, F]) {
	if n.height == 0 {
		n.backward = n.forward
		return
	}
	s.push(n)
	s.refold(n.left)
	s.refold(n.right)
	n.backward = s.ops.Op(n.right.backward, n.left.backward)
}
