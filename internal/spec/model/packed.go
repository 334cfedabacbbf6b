package model

import (
	"math"
	"slices"
	"sync"

	"github.com/sente/sente/internal/spec/exact"
)

// A packedRow holds the characters or small numbers of a row in 2 bytes each, where a [Cell] takes 56.
// Only the generator packs, and only the rows of a large matrix. A clone has none, so an edit never meets one.
type packedRow []int16

// smallCells are what a packed row's values are read as. Nothing writes to them.
var smallCells = sync.OnceValue(func() *[1 << 16]Cell {
	var cells [1 << 16]Cell
	for n := math.MinInt16; n <= math.MaxInt16; n++ {
		cells[uint16(n)].N = exact.Int(n)
	}
	return &cells
})

func (r packedRow) cell(i int64) *Cell { return &smallCells()[uint16(r[i])] }

func (r packedRow) cells() []Cell {
	cells := make([]Cell, len(r))
	for i, n := range r {
		cells[i].N = exact.Int(int(n))
	}
	return cells
}

func (c *Cell) packed() (n int16, fits bool) {
	small, isSmall := c.N.Small()
	return int16(small), isSmall && small == int64(int16(small)) && c.Text == nil && c.Frame == nil
}

// Pack makes a finished row small, if its values allow that, and then returns the room that its cells had.
func (a *Array) Pack() (room []Cell) {
	row := make(packedRow, len(a.Cells))
	for i := range a.Cells {
		n, fits := a.Cells[i].packed()
		if !fits {
			return nil
		}
		row[i] = n
	}
	room = a.Cells[:0]
	a.Cells, a.packed = nil, &row
	return room
}

// unpacked returns a copy of a row with cells of its own.
func (a Array) unpacked() Array {
	if a.packed == nil {
		return Array{First: a.First, Cells: slices.Clone(a.Cells)}
	}
	return Array{First: a.First, Cells: a.packed.cells()}
}
