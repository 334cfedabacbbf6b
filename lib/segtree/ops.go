package segtree

import (
	"github.com/sente/sente/lib/internal/numeric"
	"github.com/sente/sente/lib/modint"
)

// Ops says how values T are folded and how they take an update F, for a [Persistent] tree or a rope.
// The fields are the arguments of [NewLazy].
type Ops[T, F any] struct {
	Op       func(left, right T) T
	Identity T
	Apply    func(f F, x T, length int) T
	Compose  func(later, earlier F) F
}

// NoUpdate is the update of a sequence that changes only one value at a time. It does nothing.
type NoUpdate struct{}

// FoldOps folds with op, as [New] does, and has no update of a range.
func FoldOps[T any](op func(left, right T) T, identity T) Ops[T, NoUpdate] {
	apply := func(_ NoUpdate, x T, _ int) T { return x }
	return Ops[T, NoUpdate]{op, identity, apply, func(f, _ NoUpdate) NoUpdate { return f }}
}

// SumOps folds to the sum, and its update adds a number: segtree.SumOps[int]().
func SumOps[T numeric.Summable]() Ops[T, T] {
	return Ops[T, T]{plus[T], 0, func(f, sum T, length int) T { return sum + f*T(length) }, plus[T]}
}

// MinOps folds to the minimum, or T's greatest value for an empty range. Its update adds a number.
func MinOps[T numeric.Summable]() Ops[T, T] {
	_, highest := numeric.Limits[T]()
	return Ops[T, T]{func(a, b T) T { return min(a, b) }, highest, shifted[T], plus[T]}
}

// MaxOps folds to the maximum, or T's least value for an empty range. Its update adds a number.
func MaxOps[T numeric.Summable]() Ops[T, T] {
	lowest, _ := numeric.Limits[T]()
	return Ops[T, T]{func(a, b T) T { return max(a, b) }, lowest, shifted[T], plus[T]}
}

func plus[T numeric.Summable](a, b T) T { return a + b }

func shifted[T numeric.Summable](f, x T, _ int) T { return x + f }

// An Affine is the update x → A·x + B. So {1, b} adds b, {0, b} assigns it, and {a, 0} multiplies by a.
type Affine[T any] struct{ A, B T }

// AffineOps folds mints to their sum, and its update is an [Affine]. The argument gives only the modulus:
// segtree.AffineOps(mint{}).
func AffineOps[M any](modint.Int[M]) Ops[modint.Int[M], Affine[modint.Int[M]]] {
	// These are no closures, since Go would not inline the arithmetic in a closure whose maker it has inlined.
	return Ops[modint.Int[M], Affine[modint.Int[M]]]{modint.Int[M].Add, modint.Int[M]{}, applyAffine[M], composeAffine[M]}
}

func applyAffine[M any](f Affine[modint.Int[M]], sum modint.Int[M], length int) modint.Int[M] {
	return f.A.Mul(sum).Add(f.B.Mul(sum.Of(length)))
}

func composeAffine[M any](later, earlier Affine[modint.Int[M]]) Affine[modint.Int[M]] {
	return Affine[modint.Int[M]]{later.A.Mul(earlier.A), later.A.Mul(earlier.B).Add(later.B)}
}
