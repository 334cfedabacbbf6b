package shape

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
)

// A table is the rows that are wanted of two columns, whose values are things from 0 on, such as vertices.
type table struct {
	*rand.Rand
	count  int
	things int64
}

// first returns so many rows, or as many as are wanted.
func (t table) first(count int64, row func(k int64) sample.Pair) []sample.Pair {
	rows := make([]sample.Pair, max(0, min(count, int64(t.count))))
	for k := range rows {
		rows[k] = row(int64(k))
	}
	return rows
}

// A pairMaker makes the first rows of a table. Any of its functions may be nil.
type pairMaker struct {
	rows   func(table) []sample.Pair
	sizes  func(mostVertices, mostEdges int64) (vertices, edges int64)
	weight func(rng *rand.Rand, lower, higher, vertices int64) int64
}

type pairShape = shape[pairMaker]

// A pairing is two columns that go together: the ends of edges or of ranges.
type pairing struct {
	a, b        *model.Variable
	kind        rule.PairKind
	weight      *model.Variable // the column after them, or nil
	things, own *model.Variable // the single numbers that bound their values and count their rows, or nil
	catalogue   []pairShape
}

// pairingOf returns nil unless v is the first of such columns.
func pairingOf(m *model.Model, a *model.Variable) *pairing {
	b := besides(a)
	if b == nil || !isMany(m, a) || len(a.Dims) > 1 {
		return nil
	}
	p := &pairing{a: a, b: b, kind: rule.PairKindOf(a, b), weight: besides(b), things: loneIn(m, b.High)}
	isSameBound := p.things != nil && loneIn(m, a.High) == p.things
	switch kind := p.kind; {
	case kind == rule.TreeEdges:
		p.catalogue = trees
	case kind == rule.GraphEdges:
		p.catalogue = graphs
	case kind == rule.Chords:
		p.catalogue = chords
	case kind == rule.Bound:
		return nil
	case kind == rule.Points && isSameBound:
		p.catalogue = interleaved(graphs, points[1:])
	case kind == rule.Points:
		p.catalogue = points
	case isSameBound && len(a.Dims) == 1:
		p.catalogue = interleaved(ranges, graphs[1:])
	case isSameBound || kind == rule.Ascending:
		p.catalogue = ranges
	default:
		return nil
	}
	if len(a.Dims) == 1 {
		p.own = loneIn(m, a.Dims[0].To)
	}
	return p
}

// besides returns the column of integers that comes next, if v is one too.
func besides(v *model.Variable) *model.Variable {
	isColumn := func(v *model.Variable) bool { return v.IsInteger() && !v.Sizing && v.Choices == nil }
	later := v.Scope.Variables[v.Offset+1:]
	if len(later) == 0 || !isColumn(v) || !isColumn(later[0]) || !v.SameShape(later[0]) {
		return nil
	}
	return later[0]
}

// loneIn returns the first single number of a case that x mentions, or nil.
func loneIn(m *model.Model, x *model.Expr) *model.Variable {
	if x == nil {
		return nil
	}
	ref := x.Find(func(part *model.Expr) bool { return part.Op == model.OpRef && !isMany(m, part.Var) })
	if ref == nil {
		return nil
	}
	return ref.Var
}

func interleaved(a, b []pairShape) (both []pairShape) {
	for i := range min(len(a), len(b)) {
		both = append(both, a[i], b[i])
	}
	return slices.Concat(both, a[len(both)/2:], b[len(both)/2:])
}

// sizeGraphs settles the numbers of vertices and of edges that the plan's graphs need.
func (g *Guide) sizeGraphs() {
	for _, role := range g.roles {
		p := role.pair
		if p == nil || p.things == nil || p.own == nil || p.own == p.things || g.leaves(p.a) {
			continue
		}
		sizes := choose(p.catalogue, g.pick(p.a)).make.sizes
		_, isSettled := g.sizes[p.things]
		_, vertices, verticesFit := ends(g.scaled(p.things, g.roles[p.things.ID].bounds))
		_, edges, edgesFit := ends(g.roles[p.own.ID].bounds)
		if g.plan.Most == 0 {
			_, edges, edgesFit = ends(g.scaled(p.own, g.roles[p.own.ID].bounds))
		}
		if sizes != nil && !isSettled && verticesFit && edgesFit {
			g.sizes[p.things], g.sizes[p.own] = sizes(vertices, min(edges, model.MaxValues))
		}
	}
}

// wishPairs reports whether it has dealt with the two columns.
func (g *Guide) wishPairs(d *rule.Draft, p *pairing, row Row, count int) bool {
	chosen := choose(p.catalogue, g.pick(p.a))
	if !d.Frame.Holds(p.b) || g.leaves(p.b) || g.plan.Hack != nil {
		return false
	}
	isRandom, isQuery := chosen.make.rows == nil, len(p.a.Dims) == 0
	switch {
	case isRandom && (isQuery || p.kind == rule.Unrelated || p.kind == rule.Chords):
		return false // Each column gets a shape of its own, or else its rule's values.
	case isQuery:
		wish(d, p.a, g.ofQuery(d, p.a, row, func() []int64 { return g.queryPairs(d, p, chosen, row.Count) }))
		wish(d, p.b, g.ofQuery(d, p.b, row, func() []int64 { return nil }))
		return true
	}
	rows, first, things := g.rows(d, p, chosen, count)
	if !rule.WishPairs(d, p.a, p.b, count, rows) {
		return true
	}
	if !g.HasPaired(p.a) {
		g.paired = append(g.paired, p.a, p.b)
	}
	if chosen.make.weight != nil && p.weight != nil {
		weights := make([]int64, count)
		for i := range weights {
			a, b := d.Wishes(p.a)[i].N.Int64()-first, d.Wishes(p.b)[i].N.Int64()-first
			weights[i] = chosen.make.weight(g.rng, min(a, b), max(a, b), things)
		}
		wish(d, p.weight, weights)
	}
	return true
}

// queryPairs returns the first column, and keeps the second.
func (g *Guide) queryPairs(d *rule.Draft, p *pairing, chosen pairShape, count int) []int64 {
	rows, _, _ := g.rows(d, p, chosen, count)
	firsts, seconds := make([]int64, len(rows)), make([]int64, len(rows))
	for i, row := range rows {
		if p.kind == rule.Ascending {
			slices.Sort(row[:])
		}
		firsts[i], seconds[i] = row[0], row[1]
	}
	g.columns[queryColumn{p.b, d.Frame.Form}] = seconds
	return firsts
}

// rows returns those of a shape as the input numbers its things, with the first of those and their count.
func (g *Guide) rows(d *rule.Draft, p *pairing, chosen pairShape, count int) (rows []sample.Pair, first, things int64) {
	first, last, ok := ends(d.Allowed(p.a, nil).Hull(d.Allowed(p.b, nil)))
	if !ok {
		return nil, 0, 0
	}
	if chosen.make.rows != nil {
		rows = chosen.make.rows(table{g.rng, count, last - first + 1})
	}
	for i := range rows {
		rows[i] = sample.Pair{first + rows[i][0], first + rows[i][1]}
	}
	if g.words[p.a.ID] == "" && chosen.words != "" {
		g.words[p.a.ID] = p.a.Name + ", " + p.b.Name + ": " + named(chosen.words, first, last)
	}
	return rows, first, last - first + 1
}

func named(words string, first, last int64) string {
	return strings.NewReplacer("{first}", strconv.FormatInt(first, 10), "{last}", strconv.FormatInt(last, 10)).Replace(words)
}
