package promise

import (
	"iter"
	"math"

	"github.com/sente/sente/internal/spec/model"
)

// A lone is an integer with no index, of which an input has one, or one in each case.
type lone struct{ *model.Variable }

// findLone returns nil unless just one variable has the name, and that is a lone.
func findLone(m *model.Model, name string) *lone {
	var found []*model.Variable
	for _, v := range m.Variables {
		if v.Name == name {
			found = append(found, v)
		}
	}
	if len(found) != 1 || !m.IsLone(found[0]) || !found[0].IsInteger() {
		return nil
	}
	return &lone{found[0]}
}

// values yields the variable's values in an input. One that is too large for an int64 is cut to fit.
func (l lone) values(input *model.Frame) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		for cell := range cells(input, l.Variable) {
			n, fits := cell.N.Small()
			if !fits {
				n = math.MaxInt64
			}
			if !yield(n) {
				return
			}
		}
	}
}

// cells yields the values of v in an input, through all instances of the blocks around it.
func cells(input *model.Frame, v *model.Variable) iter.Seq[*model.Cell] {
	return func(yield func(*model.Cell) bool) { walk(input, v, yield) }
}

func walk(input *model.Frame, v *model.Variable, yield func(*model.Cell) bool) bool {
	within := func(f *model.Frame) bool {
		for _, cell := range f.Array(v).All() {
			if !yield(cell) {
				return false
			}
		}
		return true
	}
	if v.Scope.Owner == nil {
		return within(input)
	}
	return walk(input, v.Scope.Owner, func(block *model.Cell) bool { return within(block.Frame) })
}
