package picture

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// A recogniser returns the figure that starts at a free array, whose arrays it takes, or nil.
type recogniser func(v *values, a *array, page topics) figure

// recognisers has the surest first. The last takes whatever is left.
var recognisers = []recogniser{
	statedGraph, parentTree, planeOf, impliedGraph, intervalsOf, gridOf, permutationOf, barsOf, tableOf,
}

// recognise returns figures for all the arrays, in the order of the input.
func recognise(v *values, page topics) []figure {
	figures := make([]figure, len(v.arrays))
	for _, try := range recognisers {
		for i, a := range v.arrays {
			if !a.isTaken {
				figures[i] = try(v, a, page)
			}
		}
	}
	figures = slices.DeleteFunc(figures, func(f figure) bool { return f == nil })
	if len(figures) == 0 {
		return nil
	}
	return figures
}

// statedGraph takes the edges that a rule is about.
func statedGraph(v *values, from *array, page topics) figure {
	for _, r := range from.Rules {
		stated, isGraph := r.(rule.Edges)
		if !isGraph {
			continue
		}
		first, second := stated.Edges()
		ends := v.free(func(b *array) bool { return b.Variable == second })
		if first != from.Variable || ends == nil || !from.isIntegers() {
			continue
		}
		lowest, highest := stated.Vertices()
		isDirected := rule.IsDirected(first, second) || page.directs(first.Name, second.Name)
		return v.graphOf(from, ends[0], lowest, highest, isDirected)
	}
	return nil
}

// impliedGraph takes two columns of things from 1 to N, on a page about edges that has no other graph.
func impliedGraph(v *values, from *array, page topics) figure {
	to := v.after(from)
	if to == nil || to.loop != from.loop || !from.isIntegers() || !to.isIntegers() || v.hasGraph {
		return nil
	}
	things := sizeIn(to.High)
	names := strings.ToLower(from.Name + to.Name)
	isQueries := sizeIn(from.size) != nil && strings.EqualFold(sizeIn(from.size).Name, "q")
	switch {
	case things == nil || things != sizeIn(from.High) || from.Low == nil:
		return nil
	case !things.Sizing && !strings.EqualFold(things.Name, "n"): // It bounds amounts, and counts nothing.
		return nil
	case isQueries || names == "lr" || !page.has(edgeWords) && names != "uv":
		return nil
	}
	return v.graphOf(from, to, from.Low, to.High, page.directs(from.Name, to.Name))
}

// graphOf takes two columns of ends, the other columns of their rows, and the arrays with a value for each vertex.
func (v *values) graphOf(from, to *array, lowest, highest *model.Expr, isDirected bool) *graph {
	take(from, to)
	g := &graph{ends: []*array{from, to}, weights: take(v.beside(from)...), isDirected: isDirected}
	edges := make([]edge, from.len())
	for i := range edges {
		edges[i] = edge{from.integer(i), to.integer(i), i}
	}
	env := model.NewEnv(v.frame)
	first, hasFirst := env.Known(lowest)
	last, hasLast := env.Known(highest)
	g.first, g.last = 1, 0
	if hasFirst && hasLast {
		g.first, g.last = first.Int64(), last.Int64()
	}
	g.network = networkOf(edges, g.first, g.count())
	v.takeVertexValues(g, sizeIn(highest))
	return g
}

func (v *values) takeVertexValues(g *graph, count *model.Variable) {
	v.hasGraph = true
	isPerVertex := func(a *array) bool {
		return count != nil && sizeIn(a.size) == count && int64(a.len()) == g.count() && !a.isMatrix() && !a.IsText()
	}
	const most = 2 // that fit beside a vertex
	if all := v.free(isPerVertex); len(all) <= most {
		g.values = take(all...)
	}
}
