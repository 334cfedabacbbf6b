package rule

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
)

// A Draft is one frame while it gets its values.
type Draft struct {
	*model.Env
	Random  *sample.Sampler
	Mending bool // the wishes are an earlier input's values, to be kept where they can be

	Filters  []Filter  // of the current variable
	Trackers []Tracker // likewise; a repairer may add one that keeps its work from being undone
	Objector Filter    // the last filter that refused a value

	wishes [][]model.Cell // by offset
}

// Wishes returns the values that v should have, one for each of its places, or nil.
// The wish for a string may be only a length.
func (d *Draft) Wishes(v *model.Variable) []model.Cell {
	if d.wishes == nil {
		return nil
	}
	return d.wishes[v.Offset]
}

// SetWishes sets what [Draft.Wishes] returns, for a variable of the draft's own scope.
func (d *Draft) SetWishes(v *model.Variable, wishes []model.Cell) {
	if d.wishes == nil {
		d.wishes = make([][]model.Cell, len(v.Scope.Variables))
	}
	d.wishes[v.Offset] = wishes
}

func (d *Draft) wishNumbers(v *model.Variable, values []exact.Num) {
	wishes := make([]model.Cell, len(values))
	for i, n := range values {
		wishes[i].N = n
	}
	d.SetWishes(v, wishes)
}

// Passes reports whether every filter admits the value at a position.
func (d *Draft) Passes(v *model.Variable, p model.Position) bool {
	for _, filter := range d.Filters {
		if !filter.Admits(d.Env, v, p) {
			d.Objector = filter
			return false
		}
	}
	return true
}

// Enter tells the trackers of the value at a position. If one objects, they all forget it again.
func (d *Draft) Enter(p model.Position) bool {
	if d.enterAll(p) {
		return true
	}
	d.leaveAll(p)
	return false
}

func (d *Draft) enterAll(p model.Position) bool {
	welcome := true
	for _, t := range d.Trackers {
		welcome = t.Enter(d.Env, p) && welcome
	}
	return welcome
}

func (d *Draft) leaveAll(p model.Position) {
	for _, t := range d.Trackers {
		t.Leave(d.Env, p)
	}
}

// Try puts another value at a position of the current variable, unless a filter or a tracker objects.
// The value must lie within the variable's uniform bounds.
func (d *Draft) Try(v *model.Variable, p model.Position, value model.Cell) bool {
	indices := d.Indices
	defer func() { d.Indices = indices }()
	d.leaveAll(p)
	old := swap(d.Frame, v, p, value)
	if d.Passes(v, p) && d.Enter(p) {
		return true
	}
	swap(d.Frame, v, p, old)
	d.enterAll(p)
	return false
}

// valueAt returns a cell, or a character as a cell.
func valueAt(f *model.Frame, v *model.Variable, p model.Position) model.Cell {
	c := f.Cell(v, p.At)
	if p.Character == 0 {
		return *c
	}
	return model.Cell{N: exact.Int(c.Text[p.Character-1]), Line: c.Line}
}

// swap puts a value at a position and returns the old one. The generator gives each string bytes of its own.
func swap(f *model.Frame, v *model.Variable, p model.Position, value model.Cell) (old model.Cell) {
	old = valueAt(f, v, p)
	if p.Character == 0 {
		f.Set(v, p.At, value)
	} else {
		f.Cell(v, p.At).Text[p.Character-1] = byte(value.N.Int64())
	}
	return old
}

// letters returns an alphabet as cells.
func letters(alphabet string) []model.Cell {
	cells := make([]model.Cell, len(alphabet))
	for i := range cells {
		cells[i].N = exact.Int(alphabet[i])
	}
	return cells
}

// Draw returns a number for v, or a length if it is a string, from a bounded span.
func (d *Draft) Draw(v *model.Variable, span exact.Interval) exact.Num {
	if v.Sizing || v.Kind == model.String {
		return d.Random.Size(span, v.Exponential)
	}
	return d.Random.Value(span, v.Scale)
}

// Rows splits the wishes of v, or its places, into those of each row. Anything but a matrix is one row.
func Rows[T any](v *model.Variable, places []model.Place, items []T) (split [][]T) {
	if len(v.Dims) < 2 {
		return [][]T{items}
	}
	start := 0
	for end := 1; end <= len(places); end++ {
		if end == len(places) || places[end][0] != places[start][0] {
			split = append(split, items[start:end])
			start = end
		}
	}
	return split
}
