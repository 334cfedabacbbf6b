package bitset

import (
	"math/bits"
	"slices"
)

// maxBatch is the most rows whose sums are tabulated: 256 rows of 4096 bits stay in the second-level cache.
const maxBatch = 8

// Reduce puts the matrix in reduced row echelon form, in place, and returns the column of the first 1 of each row
// that is not 0. These pivots increase, and their number is the rank r. It takes O(nr⌈m/64⌉ + nm/64) time.
func (a *Matrix) Reduce() (pivots []int) {
	// The method of the Four Russians: find a batch of pivots, and clear them all from a row with one tabulated sum.
	// A table that is not much smaller than the matrix would cost more than it saves.
	batch := min(max(bits.Len(uint(a.rows))-3, 1), maxBatch)
	sums := NewMatrix(min(1<<batch, 2*a.rows), a.columns)
	for next := 0; next < a.rows && len(pivots) < a.columns; {
		first := len(pivots)
		for ; next < a.rows && len(pivots) < min(first+batch, a.columns); next++ {
			pivots = a.extendBatch(pivots, first, next)
		}
		if len(pivots) > first {
			a.clearBatch(pivots, first, next, sums)
		}
	}
	for i := range pivots {
		least := i + slices.Index(pivots[i:], slices.Min(pivots[i:]))
		pivots[i], pivots[least] = pivots[least], pivots[i]
		a.swap(i, least)
	}
	return pivots
}

// extendBatch takes the batch, which is the rows of pivots[first:], out of row i. If a 1 is left, the row joins it.
func (a *Matrix) extendBatch(pivots []int, first, i int) []int {
	for k := first; k < len(pivots); k++ {
		if a.bit(i, pivots[k]) == 1 {
			xor(a.row(i), a.row(k))
		}
	}
	pivot, ok := a.Row(i).Ceil(0)
	if !ok {
		return pivots
	}
	for k := first; k < len(pivots); k++ {
		if a.bit(k, pivot) == 1 {
			xor(a.row(k), a.row(i))
		}
	}
	a.swap(i, len(pivots))
	return append(pivots, pivot)
}

// clearBatch takes the batch out of the rows above it and those from next on. The rows between are 0.
func (a *Matrix) clearBatch(pivots []int, first, next int, sums *Matrix) {
	batch := pivots[first:]
	from := slices.Min(batch) / 64 // The batch has only zeros before this word.
	for subset := 1; subset < 1<<len(batch); subset++ {
		sum := sums.row(subset)[from:]
		copy(sum, sums.row(subset & (subset - 1))[from:])
		xor(sum, a.row(first + bits.TrailingZeros(uint(subset)))[from:])
	}
	for _, span := range [...][2]int{{0, first}, {next, a.rows}} {
		for i := span[0]; i < span[1]; i++ {
			row, subset := a.row(i), 0
			for k, pivot := range batch {
				subset |= int(row[pivot>>6]>>(pivot&63)&1) << (k & 63)
			}
			if subset != 0 {
				xor(row[from:], sums.row(subset)[from:])
			}
		}
	}
}

func (a *Matrix) swap(i, j int) {
	x, y := a.row(i), a.row(j)
	for k := range x {
		x[k], y[k] = y[k], x[k]
	}
}

// xor flips in to the bits of from, which has the same length.
func xor(to, from []uint64) {
	to = to[:len(from)]
	i := 0
	for ; i < len(from)-3; i += 4 { // The compiler neither unrolls nor vectorises.
		x, y := (*[4]uint64)(to[i:i+4]), (*[4]uint64)(from[i:i+4])
		x[0], x[1], x[2], x[3] = x[0]^y[0], x[1]^y[1], x[2]^y[2], x[3]^y[3]
	}
	for ; i < len(from); i++ {
		to[i] ^= from[i]
	}
}
