package model

import (
	"iter"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
)

// MaxValues is the most values that an input may have; a string counts as one for each [CharactersPerValue].
const (
	MaxValues          = 10_000_000
	CharactersPerValue = 16
)

// MaxBytes is the most bytes that an input may have.
const MaxBytes = 256 << 20

// A Frame holds the values of one instance of a scope.
type Frame struct {
	Scope  *Scope
	Parent *Frame
	Form   int
	Arrays []Array // by the variables' offsets
}

// An Array holds cells, or for two indices rows, from the index First on. A single value is at index 0.
type Array struct {
	First int64
	Cells []Cell
	Rows  []Array

	packed *packedRow // in place of Cells
}

// A Cell is one value; its variable's [Kind] says which fields count.
// Copies of a frame share their texts, so whoever changes one replaces it.
type Cell struct {
	N     exact.Num
	Text  []byte // shorter than N while its characters are still being chosen
	Frame *Frame
	Line  int32 // of the input, if it was read
}

// TextCell returns the cell for a string or a word.
func TextCell(text []byte) Cell { return Cell{N: exact.Int(len(text)), Text: text} }

// A Place is the indices of a cell, of which only as many count as its variable has.
type Place [2]int64

// A Position is a cell or, if Character is not 0, that character of its text.
type Position struct {
	At        Place
	Character int64
}

// NewFrame returns a frame with no values.
func NewFrame(s *Scope, parent *Frame) *Frame {
	return &Frame{Scope: s, Parent: parent, Arrays: make([]Array, len(s.Variables))}
}

// Of returns the frame of a scope that is f or lies around it, or nil.
func (f *Frame) Of(s *Scope) *Frame {
	for f != nil && f.Scope != s {
		f = f.Parent
	}
	return f
}

// Array returns the values of v as seen from f, or nil if v belongs to a block below f.
func (f *Frame) Array(v *Variable) *Array {
	holder := f.Of(v.Scope)
	if holder == nil {
		return nil
	}
	return &holder.Arrays[v.Offset]
}

// Holds reports whether the frame's form has v, which is of its scope.
func (f *Frame) Holds(v *Variable) bool { return v.Forms.Has(f.Form) }

// Row returns the cells among which a place lies, or nil, and its index there.
func (f *Frame) Row(v *Variable, at Place) (row *Array, index int64) {
	a := f.Array(v)
	if a == nil || len(v.Dims) < 2 {
		return a, at[0]
	}
	i := at[0] - a.First
	if i < 0 || i >= int64(len(a.Rows)) {
		return nil, 0
	}
	return &a.Rows[i], at[1]
}

// Cell returns nil if there is no such value, or none yet. Only a clone's cell may be changed in place.
func (f *Frame) Cell(v *Variable, at Place) *Cell {
	row, index := f.Row(v, at)
	if row == nil {
		return nil
	}
	return row.cell(index - row.First)
}

// cell returns the row's value at an offset from its first, or nil.
func (a *Array) cell(offset int64) *Cell {
	switch {
	case offset < 0:
		return nil
	case offset < int64(len(a.Cells)):
		return &a.Cells[offset]
	case a.packed != nil && offset < int64(len(*a.packed)):
		return a.packed.cell(offset)
	}
	return nil
}

// Set changes a value that is there.
func (f *Frame) Set(v *Variable, at Place, c Cell) {
	row, index := f.Row(v, at)
	if row.packed != nil {
		if n, fits := c.packed(); fits {
			(*row.packed)[index-row.First] = n
			return
		}
		*row = row.unpacked()
	}
	row.Cells[index-row.First] = c
}

// StartRow adds an empty row to a matrix, with space for count cells: in room, if that is enough.
func (f *Frame) StartRow(v *Variable, index int64, room []Cell, count int) {
	f.Array(v).reachRow(index)
	row, _ := f.Row(v, Place{index})
	row.Cells = slices.Grow(room[:0], count)
}

// Put adds a cell after the last one of its row. It returns nil if at is anywhere else.
func (f *Frame) Put(v *Variable, at Place, c Cell) *Cell {
	if len(v.Dims) == 2 {
		f.Array(v).reachRow(at[0])
	}
	row, index := f.Row(v, at)
	if row == nil {
		return nil
	}
	if len(row.Cells) == 0 {
		row.First = index
	}
	if index != row.First+int64(len(row.Cells)) {
		return nil
	}
	if len(row.Cells) == cap(row.Cells) { // Doubling copies less than append's own growth.
		row.Cells = slices.Grow(row.Cells, len(row.Cells)+1)
	}
	row.Cells = append(row.Cells, c)
	return &row.Cells[len(row.Cells)-1]
}

// reachRow adds rows up to an index; those that it skips are empty.
func (a *Array) reachRow(index int64) {
	if a.Rows == nil {
		a.First = index
	}
	for index-a.First >= int64(len(a.Rows)) && index-a.First < MaxValues {
		a.Rows = append(a.Rows, Array{})
	}
}

// All yields the cells in order.
func (a *Array) All() iter.Seq2[Place, *Cell] {
	return func(yield func(Place, *Cell) bool) {
		for i := range a.Cells {
			if !yield(Place{a.First + int64(i)}, &a.Cells[i]) {
				return
			}
		}
		for i := range a.Rows {
			row := &a.Rows[i]
			for j := int64(0); row.cell(j) != nil; j++ {
				if !yield(Place{a.First + int64(i), row.First + j}, row.cell(j)) {
					return
				}
			}
		}
	}
}

// LastLine returns the line of the array's last value, or 0.
func (a *Array) LastLine() (line int32) {
	for _, c := range a.All() {
		line = c.Line
	}
	return line
}

// Frames returns f and all the frames below it, parents first.
func (f *Frame) Frames() []*Frame {
	all := []*Frame{f}
	for i := 0; i < len(all); i++ {
		for _, v := range all[i].Scope.Variables {
			if v.Kind != Block {
				continue
			}
			for _, c := range all[i].Array(v).Cells {
				all = append(all, c.Frame)
			}
		}
	}
	return all
}

// Clone returns a copy of f, and of the frames below it, under a parent.
func (f *Frame) Clone(parent *Frame) *Frame {
	copied := &Frame{Scope: f.Scope, Parent: parent, Form: f.Form, Arrays: slices.Clone(f.Arrays)}
	for i, v := range f.Scope.Variables {
		a := &copied.Arrays[i]
		a.Cells = slices.Clone(a.Cells)
		a.Rows = slices.Clone(a.Rows)
		for j := range a.Rows {
			a.Rows[j] = a.Rows[j].unpacked()
		}
		if v.Kind != Block {
			continue
		}
		for j := range a.Cells {
			a.Cells[j].Frame = a.Cells[j].Frame.Clone(copied)
		}
	}
	return copied
}
