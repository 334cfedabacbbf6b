package bitset

import (
	"fmt"
	"math"
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// A Matrix is a matrix modulo 2, whose rows are sets. Make one with [NewMatrix] or [ParseMatrix].
// Costs are for n rows and m columns. A row takes a multiple of 8 bytes.
type Matrix struct {
	words         []uint64
	rows, columns int
	stride        int // the words of a row
}

// NewMatrix returns a matrix of zeros. It panics if a size is negative, or the matrix has more bits than an int counts.
func NewMatrix(rows, columns int) *Matrix {
	if rows < 0 || columns < 0 || columns > math.MaxInt/max(rows, 1)-64 {
		panic(fmt.Sprintf("bitset.NewMatrix: %d rows and %d columns", rows, columns))
	}
	stride := (columns + 63) / 64
	return &Matrix{make([]uint64, rows*stride), rows, columns, stride}
}

// ParseMatrix returns the matrix whose rows next returns in turn: bitset.ParseMatrix(n, m, in.Bytes). Without columns
// it never calls next, since an empty row is no token of the input. It takes O(nm) time, and panics as [NewMatrix]
// and [Parse] do, or if a row has another length.
func ParseMatrix(rows, columns int, next func() []byte) *Matrix {
	const op = "bitset.ParseMatrix"
	a := NewMatrix(rows, columns)
	for i := 0; i < rows && columns > 0; i++ {
		text := next()
		if len(text) != columns {
			panic(fmt.Sprintf("%s: row %d has %d characters, want %d", op, i, len(text), columns))
		}
		a.Row(i).parse(op, text)
	}
	return a
}

// Row returns the set of the columns at which row i has a 1, in O(1) time. It is the row itself and no copy:
// a.Row(i).Add(j) sets an entry. It panics unless i is from 0 to n-1.
func (a *Matrix) Row(i int) *Set {
	check.Index("bitset.Matrix.Row", i, a.rows)
	return &Set{a.row(i), a.columns}
}

// Clone returns a copy.
func (a *Matrix) Clone() *Matrix { return &Matrix{slices.Clone(a.words), a.rows, a.columns, a.stride} }

// Mul returns the product with the m×k matrix b, in O(nm⌈k/64⌉) time. It panics unless b has m rows.
func (a *Matrix) Mul(b *Matrix) *Matrix {
	if a.columns != b.rows {
		panic(fmt.Sprintf("bitset.Matrix.Mul: cannot multiply %d×%d by %d×%d", a.rows, a.columns, b.rows, b.columns))
	}
	c := NewMatrix(a.rows, b.columns)
	for i := range a.rows {
		for _, j := range a.Row(i).Values() {
			xor(c.row(i), b.row(j))
		}
	}
	return c
}

// Rank returns the number of independent rows. It costs a copy and [Matrix.Reduce].
func (a *Matrix) Rank() int { return len(a.Clone().Reduce()) }

// Inv returns the inverse, or nil, false if there is none. It takes O(n³/64) time, and panics unless n = m.
func (a *Matrix) Inv() (inverse *Matrix, ok bool) {
	n := a.rows
	if a.columns != n {
		panic(fmt.Sprintf("bitset.Matrix.Inv: %d×%d is not square", n, a.columns))
	}
	offset := 64 * a.stride // The identity starts at a whole word.
	both := a.widened(offset + n)
	for i := range n {
		both.Row(i).Add(offset + i)
	}
	inverse = NewMatrix(n, n)
	for i, pivot := range both.Reduce() {
		if pivot != i {
			return nil, false
		}
		copy(inverse.row(i), both.row(i)[a.stride:])
	}
	return inverse, true
}

// Solve returns an x with a·x = b, and a basis of the kernel: the solutions are x with the Xor of any of its m - rank
// vectors. If there is no solution it returns nil, nil, false. It costs a copy, [Matrix.Reduce] and O(m·rank + m²/64),
// and panics unless b has size n.
func (a *Matrix) Solve(b *Set) (x *Set, kernel []*Set, ok bool) {
	if b.n != a.rows {
		panic(fmt.Sprintf("bitset.Matrix.Solve: %d rows and %d right-hand sides", a.rows, b.n))
	}
	system := a.widened(a.columns + 1)
	for _, i := range b.Values() {
		system.Row(i).Add(a.columns)
	}
	pivots := system.Reduce()
	if slices.Contains(pivots, a.columns) {
		return nil, nil, false
	}
	// express returns the pivots' columns that add up to another column.
	express := func(column int) *Set {
		weights := New(a.columns)
		for i, pivot := range pivots {
			weights.words[pivot>>6] |= system.bit(i, column) << (pivot & 63)
		}
		return weights
	}
	for column := range a.columns {
		if _, isPivot := slices.BinarySearch(pivots, column); !isPivot {
			vector := express(column)
			vector.Add(column)
			kernel = append(kernel, vector)
		}
	}
	return express(a.columns), kernel, true
}

// widened returns a copy with more columns, which are 0.
func (a *Matrix) widened(columns int) *Matrix {
	wide := NewMatrix(a.rows, columns)
	for i := range a.rows {
		copy(wide.row(i), a.row(i))
	}
	return wide
}

func (a *Matrix) row(i int) []uint64 { return a.words[i*a.stride:][:a.stride] }

func (a *Matrix) bit(i, j int) uint64 { return a.words[i*a.stride+j>>6] >> (j & 63) & 1 }
