package promise

import (
	"cmp"
	"slices"

	"github.com/sente/sente/internal/spec/model"
)

// maxKinds bounds the kinds of query, since each set of them is a reading.
const maxKinds = 7

// queryCounts returns the ways to count the queries that have an answer: all of them, or those of some kinds.
// A kind is a form of a block, or a small number that starts the query. The samples choose among them.
func queryCounts(m *model.Model) []measure {
	v := startOfQueries(m)
	if v == nil {
		return nil
	}
	readings := []measure{elements(v)}
	if v.Kind == model.Block && len(v.Inner.Forms) == 1 && len(v.Inner.Variables) > 0 {
		v = v.Inner.Variables[0]
	}
	for set := 1; set < 1<<countKinds(v)-1; set++ {
		readings = append(readings, elementsOfKinds(v, set))
	}
	return readings
}

// startOfQueries returns the first variable of the series that ends the input or each case, or nil.
// No other series is tried, since one of many would fit a small sample by chance.
func startOfQueries(m *model.Model) *model.Variable {
	variables := m.Top.Variables
	if m.Cases != nil {
		variables = m.Cases.Inner.Variables
	}
	var first *model.Variable
	for _, v := range slices.Backward(variables) {
		if len(v.Dims) != 1 || first != nil && !v.SameShape(first) {
			break
		}
		first = v
	}
	// With nothing else in the input, the queries are its cases.
	return cmp.Or(first, m.Cases)
}

// countKinds returns a number that the kinds of v's values are below, or 0 if they have no kinds or too many.
func countKinds(v *model.Variable) int64 {
	var kinds int64
	switch {
	case v.Kind == model.Block:
		kinds = int64(len(v.Inner.Forms))
	case v.IsInteger() && v.Domain.Lo.Sign() >= 0:
		if highest, fits := v.Domain.Hi.Small(); fits {
			kinds = min(highest, maxKinds) + 1
		}
	}
	if kinds > maxKinds {
		return 0
	}
	return kinds
}

func elements(v *model.Variable) measure {
	return func(input *model.Frame) (n int64) {
		for range cells(input, v) {
			n++
		}
		return n
	}
}

// elementsOfKinds counts the values of v whose kinds are among the bits of set.
func elementsOfKinds(v *model.Variable, set int) measure {
	return func(input *model.Frame) (n int64) {
		for cell := range cells(input, v) {
			kind, _ := cell.N.Small()
			if v.Kind == model.Block {
				kind = int64(cell.Frame.Form)
			}
			n += int64(set >> uint64(kind) & 1)
		}
		return n
	}
}
