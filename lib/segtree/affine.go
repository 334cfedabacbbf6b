package segtree

import "github.com/sente/sente/lib/modint"

// NewAffine returns a tree of residues whose Query gives the sum, and whose Apply takes an [Affine]:
//
//	t := segtree.NewAffine(modint.Slice[mint](values))
//	t.Apply(l, r, segtree.Affine[mint]{A: a, B: b})
func NewAffine[M any](values []modint.Int[M]) *Lazy[modint.Int[M], Affine[modint.Int[M]]] {
	add := func(a, b modint.Int[M]) modint.Int[M] { return a.Add(b) }
	apply := func(f Affine[modint.Int[M]], sum modint.Int[M], length int) modint.Int[M] {
		return f.A.Mul(sum).Add(f.B.MulInt(length))
	}
	compose := func(f, g Affine[modint.Int[M]]) Affine[modint.Int[M]] {
		return Affine[modint.Int[M]]{f.A.Mul(g.A), f.A.Mul(g.B).Add(f.B)}
	}
	return NewLazy(values, add, modint.Int[M]{}, apply, compose)
}
