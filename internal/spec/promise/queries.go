package promise

import "github.com/sente/sente/internal/spec/model"

// maxKinds bounds the kinds of query, since each set of them is a reading.
const maxKinds = 7

// queryCounts returns every way to count the queries that have an answer: the elements of any array or block, or
// those of some kinds only. A kind is a form of a block, or a small number. The samples choose among them.
func queryCounts(m *model.Model) (readings []measure) {
	for _, v := range m.Variables {
		if len(v.Dims) == 1 {
			readings = append(readings, elements(v))
		}
		kinds := countKinds(v)
		for set := 1; set < 1<<kinds-1; set++ {
			readings = append(readings, elementsOfKinds(v, set))
		}
	}
	return readings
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
