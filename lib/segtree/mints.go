package segtree

import "github.com/sente/sente/lib/modint"

// NewModSum is [NewSum] for mints.
func NewModSum[M any](values []modint.Int[M]) *Tree[modint.Int[M]] {
	return New(values, modint.Int[M].Add, modint.Int[M]{})
}

// NewAffine returns a tree of mints whose Query gives the sum, and whose Apply takes an [Affine]:
//
//	t := segtree.NewAffine(modint.Slice[mint](values))
//	t.Apply(l, r, segtree.Affine[mint]{A: a, B: b})
func NewAffine[M any](values []modint.Int[M]) *Lazy[modint.Int[M], Affine[modint.Int[M]]] {
	ops := AffineOps(modint.Int[M]{})
	return NewLazy(values, ops.Op, ops.Identity, ops.Apply, ops.Compose)
}
