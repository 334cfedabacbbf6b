package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// takeStructures takes the cues for trees, permutations and their like.
func (w *weigher) takeStructures() {
	for _, cue := range w.tree.Cues {
		if !cue.Topic.Supplies() && !w.takeStructure(cue) && cue.Needed {
			w.doubt(syntax.Unread{Source: cue.Source, Cause: "it is not understood which values this is about"})
		}
	}
	w.assumeTrees()
	w.giveDirection()
}

// takeStructure reports whether the model now has all that a cue may mean.
func (w *weigher) takeStructure(cue syntax.Cue) bool {
	switch cue.Topic {
	case syntax.Edges:
		if cue.Traits == syntax.Tree {
			return w.takeTree(cue)
		}
		return w.takeTraits(cue)
	case syntax.Reach:
		return w.takeReach(cue)
	case syntax.Permuted:
		return w.takeEach(cue, isIntegers, w.isPermuted, permutations)
	case syntax.Unrepeated:
		return w.takeUnrepeated(cue)
	case syntax.Ascending, syntax.Descending:
		options := func(v *model.Variable) []syntax.Claim { return orders(v, cue) }
		return w.takeEach(cue, isNumbers, w.isOrdered, options)
	case syntax.Balanced:
		return w.takeEach(cue, (*model.Variable).IsText, w.isBalanced, balanced)
	case syntax.Total:
		return w.takeTotal(cue)
	}
	return hasBlankLine(w.tree)
}

func isNumbers(v *model.Variable) bool { return len(v.Dims) > 0 && v.Kind == model.Number }

func isIntegers(v *model.Variable) bool { return len(v.Dims) > 0 && v.IsInteger() }

// meant returns the values that a cue names, among those that could have it, or else all those.
func (w *weigher) meant(cue syntax.Cue, could func(*model.Variable) bool) (found []*model.Variable, isNamed bool) {
	found = w.variables(func(v *model.Variable) bool { return could(v) && isAbout(cue, v) })
	if len(found) > 0 {
		return found, true
	}
	return w.variables(could), false
}

// takeEach gives each value that a cue may mean the first of its options that is allowed.
func (w *weigher) takeEach(
	cue syntax.Cue, could, has func(*model.Variable) bool, options func(*model.Variable) []syntax.Claim,
) (taken bool) {
	meant, isNamed := w.meant(cue, could)
	if len(meant) > 1 && (cue.InStory && !isNamed || w.inOneTable(meant...)) {
		if w.samples == nil || slices.ContainsFunc(meant, has) {
			return slices.ContainsFunc(meant, has)
		}
		cue.Assumed = true
	}
	for _, v := range meant {
		takes := func(option syntax.Claim) bool { return w.take(cue, option) }
		if has(v) || slices.ContainsFunc(options(v), takes) {
			taken = true
		}
	}
	return taken
}

// sequenceOf returns an array as a whole, or each row of a matrix.
func sequenceOf(v *model.Variable) *syntax.Expr {
	return syntax.Name(v.Name, elementOf(v).Args[:len(v.Dims)-1]...)
}

func permutations(v *model.Variable) (options []syntax.Claim) {
	if v.Domain.Lo.Sign() != 0 {
		options = append(options, claim(syntax.Permutation{Subject: sequenceOf(v)}))
	}
	if last := v.Dims[len(v.Dims)-1]; len(v.Dims) == 2 {
		options = append(options, claim(syntax.Permutation{Subject: syntax.Name(v.Name)}))
	} else if count := syntaxOf(last.Count()); count != nil {
		greatest := syntax.Tidy(syntax.Plus(count, -1))
		options = append(options, claim(syntax.Permutation{Subject: sequenceOf(v), From: syntax.Int(0), To: greatest}))
	}
	return append(options, claim(syntax.Permutation{Subject: sequenceOf(v)}))
}

var arithmetic = map[model.Op]syntax.Op{
	model.OpAdd: syntax.OpAdd, model.OpSub: syntax.OpSub, model.OpMul: syntax.OpMul, model.OpPow: syntax.OpPow,
}

// syntaxOf returns a count as a claim has it, or nil if it is more than sums and products of single values.
func syntaxOf(x *model.Expr) *syntax.Expr {
	op, isArithmetic := arithmetic[x.Op]
	switch {
	case x.Op == model.OpConst:
		return &syntax.Expr{Op: syntax.OpNumber, Value: x.Value.Rat()}
	case x.Op == model.OpRef && len(x.Args) == 0:
		return syntax.Name(x.Var.Name)
	case !isArithmetic:
		return nil
	}
	a, b := syntaxOf(x.Args[0]), syntaxOf(x.Args[1])
	if a == nil || b == nil {
		return nil
	}
	return syntax.Tidy(syntax.Apply(op, a, b))
}

func mentions(x *syntax.Expr, v *model.Variable) bool {
	return x.Find(func(part *syntax.Expr) bool { return part.Op == syntax.OpName && part.Name == v.Name }) != nil
}

func (w *weigher) isPermuted(v *model.Variable) bool {
	return says(w, func(p syntax.Permutation) bool { return mentions(p.Subject, v) })
}

func (w *weigher) isUnrepeated(v *model.Variable) bool {
	isApart := func(h syntax.Holds) bool {
		isStrict := h.Cond.Relation == syntax.Differ || h.Cond.Relation == syntax.Less
		return isStrict && mentions(h.Cond.A, v) && mentions(h.Cond.B, v)
	}
	isAlone := func(group []*syntax.Expr) bool { return len(group) == 1 && mentions(group[0], v) }
	isDistinct := func(d syntax.Distinct) bool { return slices.ContainsFunc(d.Groups, isAlone) }
	return w.isPermuted(v) || says(w, isApart) || says(w, isDistinct)
}

func (w *weigher) isOrdered(v *model.Variable) bool {
	return says(w, func(h syntax.Holds) bool {
		return h.Cond.Relation <= syntax.AtMost && mentions(h.Cond.A, v) && mentions(h.Cond.B, v)
	})
}

func (w *weigher) isBalanced(v *model.Variable) bool {
	return says(w, func(p syntax.Property) bool { return mentions(p.Subject, v) })
}

func balanced(v *model.Variable) []syntax.Claim {
	return []syntax.Claim{claim(syntax.Property{Subject: elementOf(v), Predicate: "is a balanced bracket sequence"})}
}

func orders(v *model.Variable, cue syntax.Cue) (options []syntax.Claim) {
	a, b := elementOf(v), elementOf(v)
	last := len(b.Args) - 1
	b.Args[last] = syntax.Plus(b.Args[last], 1)
	if cue.Topic == syntax.Descending {
		a, b = b, a
	}
	if cue.Strict {
		options = append(options, compare(a, syntax.Less, b))
	}
	return append(options, compare(a, syntax.AtMost, b))
}

func distinct(v *model.Variable) []syntax.Claim {
	options := []syntax.Claim{allDistinct(elementOf(v))}
	if len(v.Dims) == 2 {
		options = append(options, allDistinct(syntax.Apply(syntax.OpList, sequenceOf(v))))
	}
	return options
}

// takeUnrepeated is sure of its cue only where that can mean one array, or the rows of one table.
func (w *weigher) takeUnrepeated(cue syntax.Cue) bool {
	meant, isNamed := w.meant(cue, func(v *model.Variable) bool { return len(v.Dims) > 0 })
	if len(meant) > 1 && !isNamed && cue.OfRows && len(w.tables()) == 1 {
		meant = w.tables()[0].columns
	}
	if len(meant) > 1 && w.inOneTable(meant...) {
		return w.takeDistinctRows(cue, meant)
	}
	if cue.InStory && len(meant) > 1 && !isNamed {
		return false
	}
	ofQueries := w.variables(func(v *model.Variable) bool {
		return isAbout(cue, v) && len(v.Dims) == 0 && len(v.Scope.Forms) > 1 && !v.Sizing
	})
	isSure := (len(meant) == 1 && len(meant[0].Dims) == 1 || isNamed) && len(ofQueries) == 0
	cue.Assumed = cue.Assumed || !isSure || len(meant) > 1 || len(meant[0].Dims) > 1
	isMeant := func(v *model.Variable) bool { return slices.ContainsFunc(meant, isSame(v)) }
	return w.takeEach(cue, isMeant, w.isUnrepeated, distinct) && isSure
}

func isSame(v *model.Variable) func(*model.Variable) bool {
	return func(other *model.Variable) bool { return other.ID == v.ID }
}

func (w *weigher) takeDistinctRows(cue syntax.Cue, columns []*model.Variable) bool {
	u, v := columns[0], columns[1]
	isSaid := says(w, func(d syntax.Distinct) bool { return len(d.Groups[0]) > 1 && mentions(d.Groups[0][0], u) })
	isImplied := w.traitsOf(u)&(syntax.SingleEdges|syntax.Forest) != 0 || slices.ContainsFunc(columns, w.isUnrepeated)
	if isSaid || isImplied {
		return cue.OfRows
	}
	if cue.InStory && !cue.OfRows {
		return false
	}
	narrower := cue
	narrower.Assumed = true
	cue.Assumed = cue.Assumed || len(columns) > 2 || !cue.OfRows
	taken := w.take(cue, allDistinct(elementOf(u), elementOf(v)))
	if !taken {
		var row []*syntax.Expr
		for _, column := range columns {
			row = append(row, elementOf(column))
		}
		w.take(narrower, allDistinct(row...))
	}
	// Two vertices are an edge, whichever comes first, if the samples allow that.
	mayBeEdge := u.High != nil && v.High != nil && u.High.Op != model.OpConst && u.High.Equal(v.High)
	if mayBeEdge && cue.Strict && !w.tree.IsDirected() {
		w.take(narrower, distinctEdges(u, v))
	}
	return taken && cue.OfRows
}

// takeTotal bounds the sum of the sizes, or of the lengths, and is sure if there is only one such.
func (w *weigher) takeTotal(cue syntax.Cue) bool {
	m := w.resolved.Model
	isRepeated := func(v *model.Variable) bool { return len(v.Dims) > 0 || v.Scope.Owner != nil }
	isSize := func(v *model.Variable) bool { return v.Kind == model.Number && v.Sizing }
	meant := w.variables(func(v *model.Variable) bool { return isString(v) && cue.OfLength && isRepeated(v) })
	isOfStrings := len(meant) > 0
	if !isOfStrings {
		meant = w.variables(func(v *model.Variable) bool { return isSize(v) && len(v.Dims) > 0 })
	}
	if len(meant) == 0 {
		meant = w.variables(func(v *model.Variable) bool { return isSize(v) && isRepeated(v) })
	}
	if len(meant) == 0 {
		return false
	}
	var total *syntax.Expr
	for _, v := range meant {
		sum := syntax.Apply(syntax.OpSum, measureOf(v))
		if m.Cases != nil {
			sum.Across = syntax.AcrossCases
		}
		if total != nil {
			sum = syntax.Apply(syntax.OpAdd, total, sum)
		}
		total = sum
	}
	hasMatrix := slices.ContainsFunc(m.Variables, func(v *model.Variable) bool {
		isGrid := len(v.Dims) == 1 && isString(v) && !isOfStrings
		return isGrid || len(v.Dims) == 2 && len(meant[0].Dims) == 0
	})
	cue.Assumed = len(meant) > 1 || hasMatrix
	return w.take(cue, compare(total, relationOf(cue), cue.Amount)) && !hasMatrix
}

func hasBlankLine(tree *syntax.Spec) bool {
	forms := [][]syntax.Node{tree.Layout}
	for _, block := range tree.Blocks {
		forms = append(forms, block.Forms...)
	}
	return slices.ContainsFunc(forms, func(nodes []syntax.Node) bool {
		for i, node := range nodes {
			if _, isBreak := node.(syntax.Break); isBreak && (i == 0 || syntax.EndsLine(nodes[i-1])) {
				return true
			}
		}
		return false
	})
}
