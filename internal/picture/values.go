package picture

import (
	"math"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// values are what one frame holds.
type values struct {
	frame   *model.Frame
	singles []single
	arrays  []*array       // in the order of the input
	cases   []*model.Frame // of the blocks that get panels of their own

	hasGraph bool // a figure shows one, so further pairs of vertices are likely queries
}

// A single is a value with no index.
type single struct {
	*model.Variable
	text string
}

// An array is a variable's values, by one index or two. A long string is one of characters.
type array struct {
	*model.Variable
	*model.Array
	loop    int         // the arrays that the layout reads side by side have the same
	size    *model.Expr // its last index; nil if that is not known
	isTaken bool        // a figure shows it
}

// shortestStrip is the length from which a single string is drawn, and not only written.
const shortestStrip = 4

func valuesOf(f *model.Frame) *values {
	v := &values{frame: f}
	seen := map[*model.Variable]bool{}
	for loop, node := range f.Scope.Forms[f.Form] {
		for _, variable := range variablesIn(node) {
			if !seen[variable] {
				v.add(variable, loop)
			}
			seen[variable] = true
		}
	}
	return v
}

func variablesIn(node model.Node) (all []*model.Variable) {
	if node.Ref != nil {
		return []*model.Variable{node.Ref.Var}
	}
	for _, inner := range node.Body {
		all = append(all, variablesIn(inner)...)
	}
	return all
}

func (v *values) add(variable *model.Variable, loop int) {
	held := v.frame.Array(variable)
	switch {
	case variable.Kind == model.Block && isCase(variable.Inner):
		for _, cell := range held.All() {
			v.cases = append(v.cases, cell.Frame)
		}
	case len(variable.Dims) > 0:
		v.arrays = append(v.arrays, &array{Variable: variable, Array: held, loop: loop, size: variable.Dims[0].To})
	case variable.Kind == model.String && len(held.Cells[0].Text) >= shortestStrip:
		v.arrays = append(v.arrays, charactersOf(variable, held.Cells[0].Text, loop))
	default:
		v.singles = append(v.singles, single{variable, written(variable, &held.Cells[0])})
	}
}

// isCase reports whether a block's instances hold too much to be the rows of a table.
func isCase(block *model.Scope) bool {
	isMany := func(v *model.Variable) bool { return len(v.Dims) > 0 }
	return len(block.Forms) == 1 && slices.ContainsFunc(block.Variables, isMany)
}

func charactersOf(v *model.Variable, s []byte, loop int) *array {
	cells := make([]model.Cell, len(s))
	for i, c := range s {
		cells[i].N = exact.Int(c)
	}
	characters := &model.Variable{Name: v.Name, Kind: model.Character, Scope: v.Scope, Offset: v.Offset}
	return &array{Variable: characters, Array: &model.Array{First: 1, Cells: cells}, loop: loop, size: v.High}
}

// written returns a value as the input has it, but for the zeros that end a decimal.
func written(v *model.Variable, c *model.Cell) string {
	if v.Kind == model.Block {
		return strings.Join(strings.Fields(string(c.Frame.Text())), " ")
	}
	s := string(v.Append(nil, c))
	if v.Kind == model.Number && strings.Contains(s, ".") {
		return strings.TrimSuffix(strings.TrimRight(s, "0"), ".")
	}
	return s
}

// mostPlaces keeps the scale of a decimal within the range of a float.
const mostPlaces = 100

// magnitude returns a number roughly. It is never so large that differences and squares of it overflow.
func magnitude(v *model.Variable, c *model.Cell) float64 {
	const largest = 1e100
	small, isSmall := c.N.Small()
	x := float64(small)
	if !isSmall {
		x, _ = c.N.Rat().Float64()
	}
	return max(-largest, min(x, largest)) / math.Pow10(min(v.Places, mostPlaces))
}

func (a *array) isMatrix() bool       { return len(a.Dims) == 2 }
func (a *array) isNumbers() bool      { return !a.isMatrix() && a.Kind == model.Number }
func (a *array) isIntegers() bool     { return a.isNumbers() && a.IsInteger() }
func (a *array) len() int             { return max(len(a.Cells), len(a.Rows)) }
func (a *array) index(i int) int64    { return a.First + int64(i) }
func (a *array) integer(i int) int64  { return a.Cells[i].N.Int64() }
func (a *array) number(i int) float64 { return magnitude(a.Variable, &a.Cells[i]) }

// finest returns the least by which two of the numbers can differ.
func (a *array) finest() float64 { return math.Pow10(-min(a.Places, mostPlaces)) }

// text returns element i from 0, or the whole of that row.
func (a *array) text(i int) string {
	if !a.isMatrix() {
		return written(a.Variable, &a.Cells[i])
	}
	if a.Glued {
		return strings.Join(a.row(i), "")
	}
	return strings.Join(a.row(i), " ")
}

// row returns the first values of a matrix's row: more than any figure shows.
func (a *array) row(i int) (texts []string) {
	cells := a.Rows[i].Cells
	for j := range min(len(cells), longestSide+1) {
		texts = append(texts, written(a.Variable, &cells[j]))
	}
	return texts
}

// extremes returns where the least and the greatest of the elements from i up to j are.
func (a *array) extremes(i, j int) (least, greatest int) {
	least, greatest = i, i
	for ; i < j; i++ {
		if a.Cells[i].N.Less(a.Cells[least].N) {
			least = i
		}
		if a.Cells[greatest].N.Less(a.Cells[i].N) {
			greatest = i
		}
	}
	return least, greatest
}

func namesOf(arrays ...*array) string {
	return joined(arrays, " ", func(a *array) string { return a.Name })
}

// textsAt returns element i of each array.
func textsAt(arrays []*array, i int) string {
	return joined(arrays, ", ", func(a *array) string { return a.text(i) })
}

func joined(arrays []*array, separator string, word func(*array) string) string {
	words := make([]string, len(arrays))
	for i, a := range arrays {
		words[i] = word(a)
	}
	return strings.Join(words, separator)
}

// free returns the arrays that no figure shows yet, and that pass a test.
func (v *values) free(test func(*array) bool) (some []*array) {
	for _, a := range v.arrays {
		if !a.isTaken && test(a) {
			some = append(some, a)
		}
	}
	return some
}

// beside returns the free arrays that have a value in each of a's rows, a itself included.
func (v *values) beside(a *array) []*array {
	return v.free(func(b *array) bool { return b.loop == a.loop && b.len() == a.len() })
}

// after returns the free array that follows a and has the same indices, or nil.
func (v *values) after(a *array) *array {
	later := v.arrays[slices.Index(v.arrays, a)+1:]
	if len(later) == 0 || later[0].isTaken || !later[0].SameShape(a.Variable) {
		return nil
	}
	return later[0]
}

func take(arrays ...*array) []*array {
	for _, a := range arrays {
		a.isTaken = true
	}
	return arrays
}

// sizeIn returns the first single value that an expression mentions, or nil.
func sizeIn(x *model.Expr) *model.Variable {
	if x == nil {
		return nil
	}
	ref := x.Find(func(part *model.Expr) bool { return part.Op == model.OpRef && len(part.Var.Dims) == 0 })
	if ref == nil {
		return nil
	}
	return ref.Var
}
