package fenwick

import (
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/modint"
)

// A Mod is a [Tree] of mints. Its methods cost and panic as those do.
type Mod[M any] struct {
	residues *Tree[int] // each is reduced, so no sum overflows
	values   []modint.Int[M]
}

// FromMod returns a tree with a copy of the values, in O(n) time: fenwick.FromMod(make([]mint, n)).
func FromMod[M any](values []modint.Int[M]) *Mod[M] {
	check.Size("fenwick.FromMod", len(values))
	return &Mod[M]{From(modint.Ints(values)), slices.Clone(values)}
}

// Len returns the number of values.
func (t *Mod[M]) Len() int { return len(t.values) }

// Get returns the value at i, in O(1) time.
func (t *Mod[M]) Get(i int) modint.Int[M] {
	check.Index("fenwick.Get", i, len(t.values))
	return t.values[i]
}

// Set makes x the value at i.
func (t *Mod[M]) Set(i int, x modint.Int[M]) {
	check.Index("fenwick.Set", i, len(t.values))
	t.residues.Add(i, x.Int()-t.values[i].Int())
	t.values[i] = x
}

// Add adds x to the value at i.
func (t *Mod[M]) Add(i int, x modint.Int[M]) {
	check.Index("fenwick.Add", i, len(t.values))
	t.Set(i, t.values[i].Add(x))
}

// Sum returns the sum of the values in [l, r).
func (t *Mod[M]) Sum(l, r int) modint.Int[M] { return modint.Int[M]{}.Of(t.residues.Sum(l, r)) }
