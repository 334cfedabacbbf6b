package rule

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// This file tells whoever wishes for values what kind of thing the rules make of a variable.

// HasProposer reports whether a rule must choose the values of v, since they would seldom meet it otherwise.
func HasProposer(v *model.Variable) bool {
	return len(rulesOf[Proposer](v)) > len(rulesOf[*order](v))
}

// DiffersAlone reports whether all values of v differ, and need not differ from another array's.
func DiffersAlone(v *model.Variable) bool {
	return AllDiffer(v) && !slices.ContainsFunc(rulesOf[*distinct](v), (*distinct).isPool)
}

func (d *distinct) isPool() bool { return len(d.groups) > 1 }

// IsParents reports whether v is an array of parents.
func IsParents(v *model.Variable) bool { return len(rulesOf[*parents](v)) > 0 }

// HasBudget reports whether a total over the instances of a block is bounded.
func HasBudget(block *model.Variable) bool { return len(rulesOf[*budget](block)) > 0 }

// TotalBound returns the most that the sum of all of v's values, or lengths, can be, or 0 if no rule bounds that.
func TotalBound(e *model.Env, v *model.Variable) int64 {
	for _, t := range rulesOf[*total](v) {
		if upper, _ := t.sides(t.sum); upper != nil && t.whole() == v {
			e.Unbind()
			return max(0, min(e.Span(upper).Hi.Floor().Int64(), model.MaxBytes))
		}
	}
	return 0
}

// LeastTotals returns what the sum of all of v's values, or lengths, must reach.
func LeastTotals(v *model.Variable) (bounds []*model.Expr) {
	for _, t := range rulesOf[*total](v) {
		if _, lower := t.sides(t.sum); lower != nil && t.whole() == v {
			bounds = append(bounds, lower)
		}
	}
	return bounds
}

// IsDirected reports whether a rule says that the edges (from, to) have a direction.
func IsDirected(from, to *model.Variable) bool {
	return pairingOf(from, to).traits&syntax.Directed != 0
}

// Ascends reports whether a rule keeps a at most b in every row.
func Ascends(a, b *model.Variable) bool { return pairingOf(a, b).ascending > 0 }

// A PairKind is what the rules make of the rows of two columns.
type PairKind uint8

// The kinds of pair.
const (
	Unrelated PairKind = iota
	Ascending          // the first is at most the second
	Points             // no two rows are equal
	Chords             // no two values of the columns are equal
	GraphEdges
	TreeEdges
	Bound // a rule chooses one of the columns in another way
)

// PairKindOf returns the kind of the rows (a, b).
func PairKindOf(a, b *model.Variable) PairKind {
	p := pairingOf(a, b)
	isPaired := slices.Equal(pairedWith(a), []*model.Variable{a, b})
	isTheirPool := func(d *distinct) bool { return d.isPool() && slices.Equal(d.variables, []*model.Variable{a, b}) }
	switch {
	case slices.ContainsFunc(rulesOf[*distinct](a), isTheirPool):
		return Chords
	case AllDiffer(a) || AllDiffer(b), !isPaired && (HasProposer(a) || HasProposer(b)):
		return Bound
	case p.graph != nil && p.graph.IsTree():
		return TreeEdges
	case p.graph != nil:
		return GraphEdges
	case p.unique:
		return Points
	case p.ascending > 0:
		return Ascending
	}
	return Unrelated
}
