package picture

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// parentTree takes an array of parents: one that a rule calls so, or that looks so and makes a forest.
func parentTree(v *values, parents *array, page topics) figure {
	count := sizeIn(parents.size)
	if !parents.isIntegers() || count == nil || !count.IsInteger() {
		return nil
	}
	n := v.frame.Array(count).Cells[0].N.Int64()
	isStated := rule.IsParents(parents.Variable)
	if !isStated && (v.hasGraph || !seemsParents(parents, n, page)) {
		return nil
	}
	g := &graph{ends: []*array{parents}, first: rootBefore(parents, n), isRooted: true}
	g.last = max(parents.index(parents.len()-1), g.first+n-1)
	var edges []edge
	for i := range parents.len() {
		child, parent := g.last-int64(parents.len()-1-i), parents.integer(i)
		if parent > g.last && !isStated {
			return nil
		}
		if parent != child && g.first <= parent && parent <= g.last {
			edges = append(edges, edge{parent, child, i})
		}
	}
	g.network = networkOf(edges, g.first, g.count())
	if components, _ := g.components(false); !isStated && len(edges)+len(components) != len(g.numbers) {
		return nil
	}
	take(parents)
	if g.count() > int64(parents.len()) { // Each row is then an edge's, and else a vertex's.
		g.weights = take(v.beside(parents)...)
	}
	v.takeVertexValues(g, count)
	return g
}

// seemsParents goes by an array's bounds, its length beside the n vertices, its name and the page.
func seemsParents(a *array, n int64, page topics) bool {
	lacksOne := int64(a.len()) == n-1
	isCalledSo := strings.HasPrefix(strings.ToLower(a.Name), "p")
	switch {
	case rule.AllDiffer(a.Variable) || a.High != nil && sizeIn(a.High) == nil:
		return false
	case isBelowItsIndex(a):
		return lacksOne && page.allow(treeWords) || page.has(parentWords) || isCalledSo && a.First == 2
	}
	return page.has(parentWords) && (lacksOne || isCalledSo)
}

// isBelowItsIndex reports whether a rule bounds each element by its index, as in P_i < i.
func isBelowItsIndex(a *array) bool {
	isIndex := func(x *model.Expr) bool { return x.Op == model.OpIndex }
	return slices.ContainsFunc(rule.LimitsOf(a.Variable), func(l rule.Limit) bool { return l.IsUpper && l.By.Find(isIndex) != nil })
}

// rootBefore returns the lowest vertex, which has no element of its own if the array leaves the root out.
func rootBefore(parents *array, n int64) int64 {
	mayBeZero := parents.Low != nil && parents.Low.Equal(model.Int(0))
	lacksOne := int64(parents.len()) == n-1
	switch {
	case parents.First == 1 && mayBeZero && (lacksOne || isBelowItsIndex(parents)):
		return 0
	case lacksOne:
		return 1
	}
	return parents.First
}
