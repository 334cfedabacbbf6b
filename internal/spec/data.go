package spec

import (
	"fmt"
	"iter"
	"slices"
)

// maxValues is the most values that an input may have; a string counts as one for each 16 characters.
const maxValues = 10_000_000

// A frame holds the values of one instance of a scope.
type frame struct {
	scope  *scope
	parent *frame
	form   int
	arrays []array // by variable
}

// An array holds cells, or for two indices rows, from the index first on. A single value is at index 0.
type array struct {
	first int64
	cells []cell
	rows  []array
}

// A cell is one value. For a text, n is its length.
type cell struct {
	n     num
	text  string
	frame *frame
	line  int
}

// A place is the indices of a cell, of which only the first len(dims) count.
type place [2]int64

func newFrame(s *scope, parent *frame) *frame {
	return &frame{scope: s, parent: parent, arrays: make([]array, len(s.variables))}
}

// array returns the values of v as seen from f, or nil if v belongs to a block below f.
func (f *frame) array(v *variable) *array {
	for ; f != nil; f = f.parent {
		if f.scope == v.scope {
			return &f.arrays[v.offset]
		}
	}
	return nil
}

func (f *frame) holds(v *variable) bool { return v.forms>>f.form&1 == 1 }

// row returns the cells among which a place lies, and its index there.
func (a *array) row(v *variable, at place) (*array, int64) {
	if len(v.dims) < 2 || a == nil {
		return a, at[0]
	}
	if i := at[0] - a.first; i >= 0 && i < int64(len(a.rows)) {
		return &a.rows[i], at[1]
	}
	return nil, 0
}

// cell returns nil if there is no such value, or none yet.
func (f *frame) cell(v *variable, at place) *cell {
	if row, i := f.array(v).row(v, at); row != nil && i >= row.first && i-row.first < int64(len(row.cells)) {
		return &row.cells[i-row.first]
	}
	return nil
}

// put adds a cell after the last one of its row, and fails if at is anywhere else.
func (f *frame) put(v *variable, at place, c cell) *cell {
	a := f.array(v)
	if len(v.dims) == 2 {
		if a.rows == nil {
			a.first = at[0]
		}
		for i := at[0] - a.first; i >= int64(len(a.rows)) && i < maxValues; { // Rows may be empty.
			a.rows = append(a.rows, array{})
		}
	}
	row, i := a.row(v, at)
	if row != nil && len(row.cells) == 0 {
		row.first = i
	}
	if row == nil || i != row.first+int64(len(row.cells)) {
		return nil
	}
	if len(row.cells) == cap(row.cells) {
		row.cells = slices.Grow(row.cells, len(row.cells)+1)
	}
	row.cells = append(row.cells, c)
	return &row.cells[len(row.cells)-1]
}

// all yields the cells in order.
func (a *array) all() iter.Seq2[place, *cell] {
	return func(yield func(place, *cell) bool) {
		for i := range a.cells {
			if !yield(place{a.first + int64(i)}, &a.cells[i]) {
				return
			}
		}
		for i, row := range a.rows {
			for j := range row.cells {
				if !yield(place{a.first + int64(i), row.first + int64(j)}, &row.cells[j]) {
					return
				}
			}
		}
	}
}

// frames returns f and all the frames below it, parents first.
func (f *frame) frames() []*frame {
	all := []*frame{f}
	for i := 0; i < len(all); i++ {
		for _, v := range all[i].scope.variables {
			if v.kind == block {
				for _, c := range all[i].array(v).all() {
					all = append(all, c.frame)
				}
			}
		}
	}
	return all
}

func (f *frame) clone(parent *frame) *frame {
	copied := &frame{scope: f.scope, parent: parent, form: f.form, arrays: slices.Clone(f.arrays)}
	for i := range copied.arrays {
		a := &copied.arrays[i]
		a.cells, a.rows = slices.Clone(a.cells), slices.Clone(a.rows)
		for j := range a.rows {
			a.rows[j].cells = slices.Clone(a.rows[j].cells)
		}
		if f.scope.variables[i].kind == block {
			for _, c := range a.all() {
				c.frame = c.frame.clone(copied)
			}
		}
	}
	return copied
}

func (v *variable) appendValue(text []byte, c *cell) []byte {
	if v.kind == textual {
		return append(text, c.text...)
	}
	return c.n.appendTo(text, v.places)
}

// label names an element for a message.
func (v *variable) label(at place) string {
	switch {
	case len(v.dims) == 2:
		return fmt.Sprintf("%s_{%d,%d}", v.name, at[0], at[1])
	case len(v.dims) == 1:
		return fmt.Sprintf("%s_%d", v.name, at[0])
	}
	return v.name
}

func textCell(s string) cell { return cell{n: integer(len(s)), text: s} }
