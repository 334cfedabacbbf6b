package segtree

import (
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// Numbers is a sequence in which a range can be added to, assigned or multiplied, in any mix, and asked
// for its sum, minimum or maximum. An integer sum that overflows spoils only itself. Floats must be finite.
type Numbers[T numeric.Summable] struct {
	n       int
	empty   Summary[T]
	shifts  *shifts[T]                   // until a range is assigned or multiplied
	general *Lazy[Summary[T], Affine[T]] // from then on
}

// A Summary describes a range of [Numbers]. In an empty one, Min is T's greatest value and Max its least.
type Summary[T numeric.Summable] struct{ Sum, Min, Max T }

func (s Summary[T]) join(other Summary[T]) Summary[T] {
	return Summary[T]{s.Sum + other.Sum, min(s.Min, other.Min), max(s.Max, other.Max)}
}

// NewNumbers returns a tree of the values: segtree.NewNumbers(make([]int, n)) for n zeros.
func NewNumbers[T numeric.Summable](values []T) *Numbers[T] {
	lowest, highest := numeric.Limits[T]()
	empty := Summary[T]{0, highest, lowest}
	return &Numbers[T]{n: len(values), empty: empty, shifts: newShifts(values, empty)}
}

// Len returns the number of values.
func (t *Numbers[T]) Len() int { return t.n }

// Get returns the value at i.
func (t *Numbers[T]) Get(i int) T {
	check.Index("segtree.Numbers.Get", i, t.n)
	return t.Sum(i, i+1)
}

// Set makes x the value at i.
func (t *Numbers[T]) Set(i int, x T) {
	check.Index("segtree.Numbers.Set", i, t.n)
	if t.general != nil {
		t.general.Set(i, Summary[T]{x, x, x})
	} else {
		t.shifts.set(i, x)
	}
}

// Add adds x to each value in [l, r).
func (t *Numbers[T]) Add(l, r int, x T) {
	check.Range("segtree.Numbers.Add", l, r, t.n)
	if t.general != nil {
		t.general.Apply(l, r, Affine[T]{1, x})
	} else {
		t.shifts.add(l, r, x)
	}
}

// Assign makes x each value in [l, r).
func (t *Numbers[T]) Assign(l, r int, x T) { t.apply("segtree.Numbers.Assign", l, r, Affine[T]{0, x}) }

// Multiply multiplies each value in [l, r) by x.
func (t *Numbers[T]) Multiply(l, r int, x T) {
	t.apply("segtree.Numbers.Multiply", l, r, Affine[T]{x, 0})
}

// Sum returns the sum of the values in [l, r).
func (t *Numbers[T]) Sum(l, r int) T { return t.query("segtree.Numbers.Sum", l, r).Sum }

// Min returns the least value in [l, r), or T's greatest if there is none.
func (t *Numbers[T]) Min(l, r int) T { return t.query("segtree.Numbers.Min", l, r).Min }

// Max returns the greatest value in [l, r), or T's least if there is none.
func (t *Numbers[T]) Max(l, r int) T { return t.query("segtree.Numbers.Max", l, r).Max }

// MaxRight is as [Tree.MaxRight]: the greatest r for which ok holds for the summary of [l, r).
func (t *Numbers[T]) MaxRight(l int, ok func(Summary[T]) bool) int {
	check.Search("segtree.Numbers.MaxRight", l, t.n, ok(t.empty))
	if t.general != nil {
		return t.general.search().maxRight(l, ok)
	}
	return min(t.shifts.search().maxRight(l+1, ok)-1, t.n)
}

// MinLeft is as [Tree.MinLeft]: the least l for which ok holds for the summary of [l, r).
func (t *Numbers[T]) MinLeft(r int, ok func(Summary[T]) bool) int {
	check.Search("segtree.Numbers.MinLeft", r, t.n, ok(t.empty))
	if t.general != nil {
		return t.general.search().minLeft(r, ok)
	}
	return max(t.shifts.search().minLeft(r+1, ok)-1, 0)
}

func (t *Numbers[T]) apply(operation string, l, r int, f Affine[T]) {
	check.Range(operation, l, r, t.n)
	if t.general == nil {
		t.generalise()
	}
	t.general.Apply(l, r, f)
}

func (t *Numbers[T]) generalise() {
	op := func(a, b Summary[T]) Summary[T] { return a.join(b) }
	apply := func(f Affine[T], s Summary[T], length int) Summary[T] {
		x, y := f.A*s.Min+f.B, f.A*s.Max+f.B
		return Summary[T]{f.A*s.Sum + f.B*T(length), min(x, y), max(x, y)}
	}
	compose := func(f, g Affine[T]) Affine[T] { return Affine[T]{f.A * g.A, f.A*g.B + f.B} }
	t.general = NewLazy(t.shifts.summaries(t.n), op, t.empty, apply, compose)
	t.shifts = nil
}

func (t *Numbers[T]) query(operation string, l, r int) Summary[T] {
	check.Range(operation, l, r, t.n)
	if t.general != nil {
		return t.general.Query(l, r)
	}
	return t.shifts.query(l, r)
}
