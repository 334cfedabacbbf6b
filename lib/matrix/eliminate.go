package matrix

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
	"github.com/sente/sente/lib/seq"
)

// Det returns the determinant of the n×n matrix a modulo mod, in O(n³) time; that of the empty matrix is 1.
// It panics unless mod is prime.
func Det[T modular.Value](a [][]T, mod ...int) (det T) {
	const op = "matrix.Det"
	checkSquare(op, a)
	e := newEchelon(op, modular.RingFor[T](op, mod...), len(a), 0)
	for _, row := range a {
		if e.add(modular.Residues(e.ring, row)) != independent {
			return det
		}
	}
	return modular.Wrap[T](e.det)
}

// Rank returns the rank of the n×m matrix a modulo mod, in O(nm·min(n, m)) time. It panics unless mod is prime.
func Rank[T modular.Value](a [][]T, mod ...int) int {
	const op = "matrix.Rank"
	e := newEchelon(op, modular.RingFor[T](op, mod...), width(op, a), 0)
	for _, row := range a {
		e.add(modular.Residues(e.ring, row))
	}
	return len(e.pivots)
}

// Inv returns the inverse of the n×n matrix a modulo mod, or nil, false if it has none. It takes O(n³) time,
// and panics unless mod is prime.
func Inv[T modular.Value](a [][]T, mod ...int) (inverse [][]T, ok bool) {
	const op = "matrix.Inv"
	checkSquare(op, a)
	n := len(a)
	e := newEchelon(op, modular.RingFor[T](op, mod...), n, n)
	for i, row := range a {
		unit := make([]uint32, n)
		unit[i] = 1
		if e.add(append(modular.Residues(e.ring, row), unit...)) != independent {
			return nil, false
		}
	}
	triangle, columns := e.triangle(), make([][]uint32, n)
	for j := range columns {
		columns[j] = e.express(triangle, n+j)
	}
	return values[T](seq.Transposed(columns)), true
}

// Solve returns an x with a·x = b modulo mod, for the n×m matrix a, and a basis of the kernel: the solutions are
// x plus the combinations of its m - rank vectors. If there is no solution it returns nil, nil, false.
// It takes O(nm·min(n, m) + m²) time, and panics unless b has length n and mod is prime.
func Solve[T modular.Value](a [][]T, b []T, mod ...int) (x []T, kernel [][]T, ok bool) {
	const op = "matrix.Solve"
	if len(a) != len(b) {
		panic(fmt.Sprintf("%s: %d rows and %d right-hand sides", op, len(a), len(b)))
	}
	unknowns := width(op, a)
	e := newEchelon(op, modular.RingFor[T](op, mod...), unknowns, 1)
	for i, row := range a {
		side := uint32(e.ring.Residue(modular.Unwrap(b[i])))
		if e.add(append(modular.Residues(e.ring, row), side)) == contradictory {
			return nil, nil, false
		}
	}
	triangle := e.triangle()
	for _, free := range e.free[:len(e.free)-1] {
		vector := e.express(triangle, free)
		vector[free] = uint32(e.ring.M - 1)
		for j, entry := range vector {
			vector[j] = e.minus(0, uint64(entry))
		}
		kernel = append(kernel, modular.Values[T](vector))
	}
	return modular.Values[T](e.express(triangle, unknowns)), kernel, true
}

// An echelon is a basis of the rows added so far. Each has a 1 at its pivot, where later ones have 0.
// It is stored by columns, as in Crout's method, so that all the work is in dot products.
type echelon struct {
	op       string // for panics
	ring     modular.Ring
	unknowns int        // the columns that may be pivots; right-hand sides follow them
	columns  [][]uint32 // a pivot's column ends before its own row
	pivots   []int      // by row of the basis
	free     []int      // the other columns, in order
	det      uint64
}

// A rowKind is what a row is to those before it.
type rowKind int

const (
	independent   rowKind = iota
	redundant             // a combination of them
	contradictory         // a combination of them, but for its right-hand side
)

func newEchelon(op string, ring modular.Ring, unknowns, sides int) *echelon {
	if !number.IsPrime(ring.M) {
		panic(fmt.Sprintf("%s: modulus %d is not prime", op, ring.M))
	}
	e := &echelon{op: op, ring: ring, unknowns: unknowns, columns: make([][]uint32, unknowns+sides), det: 1}
	for j := range e.columns {
		e.free = append(e.free, j)
	}
	return e
}

// add takes the basis out of the row, which it overwrites, and adds what is left if that has a pivot.
func (e *echelon) add(row []uint32) rowKind {
	weights := make([]uint32, len(e.pivots))
	for i, j := range e.pivots {
		weights[i] = e.minus(row[j], e.ring.Dot(weights[:i], e.columns[j]))
	}
	for _, j := range e.free {
		row[j] = e.minus(row[j], e.ring.Dot(weights, e.columns[j]))
	}
	at := slices.IndexFunc(e.free, func(j int) bool { return row[j] != 0 })
	if at < 0 {
		return redundant
	}
	pivot := e.free[at]
	if pivot >= e.unknowns {
		return contradictory
	}
	e.pivots = append(e.pivots, pivot)
	e.free = slices.Delete(e.free, at, at+1)
	e.det = e.ring.Reduce(e.det * uint64(row[pivot]))
	if at%2 == 1 { // The pivot has passed so many columns.
		e.det = e.ring.M - e.det
	}
	inverse := e.ring.Inv(e.op, uint64(row[pivot]))
	for _, j := range e.free {
		e.columns[j] = append(e.columns[j], uint32(e.ring.Reduce(uint64(row[j])*inverse)))
	}
	return independent
}

// triangle returns the basis by rows, with only the pivots' columns, in the order of the pivots.
func (e *echelon) triangle() [][]uint32 {
	rows := New[uint32](len(e.pivots), len(e.pivots))
	for k, j := range e.pivots {
		for i, entry := range e.columns[j] {
			rows[i][k] = entry
		}
	}
	return rows
}

// express returns the weights, by unknown, with which the pivots' columns add up to a free column.
func (e *echelon) express(triangle [][]uint32, column int) []uint32 {
	byRow, byUnknown := make([]uint32, len(e.pivots)), make([]uint32, e.unknowns)
	for i := len(byRow) - 1; i >= 0; i-- {
		byRow[i] = e.minus(e.columns[column][i], e.ring.Dot(byRow[i+1:], triangle[i][i+1:]))
		byUnknown[e.pivots[i]] = byRow[i]
	}
	return byUnknown
}

func (e *echelon) minus(a uint32, b uint64) uint32 {
	difference := uint64(a) - b
	return uint32(min(difference, difference+e.ring.M))
}
