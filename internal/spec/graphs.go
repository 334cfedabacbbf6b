package spec

import (
	"cmp"
	"math"
	"slices"
)

// A pairing is all that the rules ask of the rows of two columns.
type pairing struct {
	traits
	unique, unordered bool
	ascending         int // 1 if a <= b in every row, -1 if a >= b
	spans             [2]interval
}

type pair [2]int64

// planPairs wishes for v and a later column together, if they are a graph's edges or distinct pairs.
func (g *generator) planPairs(v *variable, count int, span interval, wishes map[*variable][]cell) bool {
	var p pairing
	var other *variable
	for _, d := range v.scope.distincts {
		if group := d.groups[0]; len(d.groups) == 1 && len(group) == 2 && group[0] == v && group[1].kind == numeric && len(v.dims) == 1 {
			other, p.unique, p.unordered = group[1], true, p.unordered || d.unordered
			p.spans = [2]interval{span, g.allowed(other, nil)}
		}
	}
	for _, graph := range v.scope.graphs {
		if graph.from == v {
			g.missing = false
			vertices := interval{g.eval(graph.first).ceil(), g.eval(graph.last).floor()}
			other, p.traits, p.spans = graph.to, p.traits|graph.traits, [2]interval{vertices, vertices}
			if g.missing {
				return false
			}
		}
	}
	if other == nil || slices.ContainsFunc(p.spans[:], func(s interval) bool { return s.empty() || s.lo.bits() > 61 || s.hi.bits() > 61 || !s.bounded() }) {
		return false
	}
	_, forward, unequal := related(v, other)
	if _, backward, _ := related(other, v); forward {
		p.ascending = 1
	} else if backward {
		p.ascending = -1
	}
	if unequal || p.traits&directedAcyclic != 0 {
		p.traits |= loopless
	}
	p.unique = p.unique || p.traits&singleEdges != 0
	p.unordered = p.unordered || p.traits&(singleEdges|directedAcyclic) != 0
	wishes[v], wishes[other] = make([]cell, count), make([]cell, count)
	for i, edge := range g.pairs(p, count) {
		wishes[v][i].n, wishes[other][i].n = integer(edge[0]), integer(edge[1])
	}
	return true
}

// pairs returns up to count rows; fewer only if there are no more.
func (t *taste) pairs(p pairing, count int) (rows []pair) {
	seen := map[pair]bool{}
	add := func(row pair) {
		if p.ascending*cmp.Compare(row[0], row[1]) > 0 {
			row = pair{row[1], row[0]}
		}
		known := row
		if p.unordered {
			known = pair{min(row[0], row[1]), max(row[0], row[1])}
		}
		if len(rows) < count && !seen[known] && (row[0] != row[1] || p.traits&loopless == 0) && p.spans[0].has(integer(row[0])) && p.spans[1].has(integer(row[1])) {
			if rows = append(rows, row); p.unique {
				seen[known] = true
			}
		}
	}
	plain := t.rng.IntN(3) == 0 // vertices and edges in their natural order
	if p.traits&isTree != 0 {
		for _, edge := range t.tree(p.spans[0].lo.small, min(p.spans[0].width().int64(), 2*int64(count))+1, plain) {
			add(edge)
		}
	}
	a, b := p.spans[0], p.spans[1]
	if reach := integer(t.small + 2*int64(math.Sqrt(float64(count)))); t.style == tiny && p.traits&connected == 0 && min(a.width().int64(), b.width().int64()) > reach.small {
		a, b = around(a, reach), around(b, reach)
	}
	if all := a.width().add(one).mul(b.width().add(one)).int64(); len(rows) < count && p.unique && all <= 8*int64(count) {
		for _, i := range t.rng.Perm(int(all)) {
			add(pair{a.lo.small + int64(i)/(b.width().small+1), b.lo.small + int64(i)%(b.width().small+1)})
		}
	}
	for tries := 0; len(rows) < count && tries < 20*count; tries++ {
		add(pair{t.within(a).small, t.within(b).small})
	}
	if p.traits&directedAcyclic != 0 && p.ascending == 0 { // Edges follow a hidden order of the vertices.
		mask := t.rng.Int64()
		for i, row := range rows {
			if row[0]^mask > row[1]^mask {
				rows[i] = pair{row[1], row[0]}
			}
		}
	}
	if !plain {
		t.rng.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	}
	return rows
}

// tree returns the edges of a tree on n vertices, numbered from first.
func (t *taste) tree(first, n int64, plain bool) (edges []pair) {
	random := func(v int64) int64 { return t.rng.Int64N(v) }
	parent := []func(v int64) int64{
		func(v int64) int64 { return v - 1 },                           // a path
		func(int64) int64 { return 0 },                                 // a star
		func(v int64) int64 { return (v - 1) &^ 1 },                    // a caterpillar
		func(v int64) int64 { return (v - 1) / 2 },                     // a binary tree
		func(v int64) int64 { return min(v-1, n/2) },                   // a broom
		func(v int64) int64 { return v - 1 - t.rng.Int64N(min(v, 3)) }, // deep and bushy
		random, random,
	}[t.rng.IntN(8)]
	labels := t.rng.Perm(int(n))
	if plain {
		slices.Sort(labels)
	}
	for v := int64(1); v < n; v++ {
		edge := pair{first + int64(labels[parent(v)]), first + int64(labels[v])}
		if !plain && t.rng.IntN(2) == 0 {
			edge = pair{edge[1], edge[0]}
		}
		edges = append(edges, edge)
	}
	return edges
}
