// Package matrix is linear algebra modulo a number, over a [Semiring] such as [MinPlus], and over bits ([XorBasis]).
//
// A matrix is a slice of rows of one length; one without rows has no columns. Its entries may be ints or int64s of
// any size or sign, or values of package modint; any other type panics. Results are new, with values from 0 to mod-1.
//
//	fibonacci := matrix.Pow([][]int{{1, 1}, {1, 0}}, n, 998244353)[0][1]
//
// The last argument, mod, is the modulus. Plain integers need it; modint values know theirs, so it may be left out.
// A function panics if rows differ in length, if the shapes do not suit it, or if the modulus is missing, is not
// from 1 to 2^31-1 or is not that of its modint values. For large matrices modulo 2, see Matrix in package bitset.
package matrix

import (
	"fmt"
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/seq"
)

// New returns a matrix of zeros: matrix.New[int](rows, columns). It panics if either is negative.
func New[T any](rows, columns int) [][]T {
	if rows < 0 || columns < 0 {
		panic(fmt.Sprintf("matrix.New: %d rows and %d columns", rows, columns))
	}
	a, entries := make([][]T, rows), make([]T, rows*columns)
	for i := range a {
		a[i] = entries[i*columns:][:columns:columns]
	}
	return a
}

// Mul returns the product of the n×m matrix a and the m×k matrix b modulo mod, in O(nmk) time.
func Mul[T modular.Value](a, b [][]T, mod ...int) [][]T {
	const op = "matrix.Mul"
	ring := modular.RingFor[T](op, mod...)
	checkProduct(op, a, b)
	return values[T](multiply(ring, residues(ring, a), residues(ring, b)))
}

// MulVec returns the product of the n×m matrix a and the column v of length m, modulo mod, in O(nm) time.
func MulVec[T modular.Value](a [][]T, v []T, mod ...int) []T {
	const op = "matrix.MulVec"
	ring := modular.RingFor[T](op, mod...)
	if columns := width(op, a); len(a) > 0 && columns != len(v) {
		panic(fmt.Sprintf("%s: cannot multiply %d×%d by a vector of %d", op, len(a), columns, len(v)))
	}
	column, product := modular.Residues(ring, v), make([]T, len(a))
	for i, row := range residues(ring, a) {
		product[i] = modular.Wrap[T](ring.Dot(row, column))
	}
	return product
}

// Pow returns the n×n matrix a to the power k modulo mod, in O(n³ log k) time. It panics if k is negative.
func Pow[T modular.Value](a [][]T, k int, mod ...int) [][]T {
	const op = "matrix.Pow"
	ring := modular.RingFor[T](op, mod...)
	checkSquare(op, a)
	one := identity(len(a), 0, uint32(ring.Reduce(1)))
	times := func(a, b [][]uint32) [][]uint32 { return multiply(ring, a, b) }
	return values[T](power(op, residues(ring, a), k, one, times))
}

func power[T any](op string, a [][]T, k int, one [][]T, times func(a, b [][]T) [][]T) [][]T {
	check.NotNegative(op, "exponent", k)
	result := one
	for bit := bits.Len(uint(k)) - 1; bit >= 0; bit-- {
		result = times(result, result)
		if k>>bit&1 == 1 {
			result = times(result, a)
		}
	}
	return result
}

func multiply(ring modular.Ring, a, b [][]uint32) [][]uint32 {
	const tile = 32 // columns that stay in the cache while all the rows pass
	columns := seq.Transposed(b)
	c := New[uint32](len(a), len(columns))
	for first := 0; first < len(columns); first += tile {
		for i, row := range a {
			for j := first; j < min(first+tile, len(columns)); j++ {
				c[i][j] = uint32(ring.Dot(row, columns[j]))
			}
		}
	}
	return c
}

func identity[T any](n int, zero, one T) [][]T {
	a := New[T](n, n)
	for i, row := range a {
		for j := range row {
			row[j] = zero
		}
		row[i] = one
	}
	return a
}

func residues[T modular.Value](ring modular.Ring, a [][]T) [][]uint32 {
	rows := make([][]uint32, len(a))
	for i, row := range a {
		rows[i] = modular.Residues(ring, row)
	}
	return rows
}

func values[T modular.Value](a [][]uint32) [][]T {
	rows := make([][]T, len(a))
	for i, row := range a {
		rows[i] = modular.Values[T](row)
	}
	return rows
}

// width returns the number of columns, and panics if the rows disagree on it.
func width[T any](op string, a [][]T) int {
	if len(a) == 0 {
		return 0
	}
	for i, row := range a {
		if len(row) != len(a[0]) {
			panic(fmt.Sprintf("%s: row %d has %d entries, but row 0 has %d", op, i, len(row), len(a[0])))
		}
	}
	return len(a[0])
}

func checkSquare[T any](op string, a [][]T) {
	if columns := width(op, a); columns != len(a) {
		panic(fmt.Sprintf("%s: %d×%d is not square", op, len(a), columns))
	}
}

func checkProduct[T any](op string, a, b [][]T) {
	inner, columns := width(op, a), width(op, b)
	if len(a) > 0 && inner != len(b) {
		panic(fmt.Sprintf("%s: cannot multiply %d×%d by %d×%d", op, len(a), inner, len(b), columns))
	}
}
