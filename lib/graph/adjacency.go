package graph

import (
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// An Arc is an edge as it leaves a vertex.
type Arc[W Weight] struct {
	To     int
	Weight W
	Edge   int // its number
}

// A link is an Arc in a third of the memory.
type link struct{ to, edge int32 }

// Adjacent returns where the edges from v lead, in their order. An undirected loop is there twice.
// The slice is the graph's own. The first call takes O(n + m) time, and later ones O(1), even after an Add.
func (g *Graph[W]) Adjacent(v int) []int {
	check.Index("graph.Adjacent", v, g.n)
	if g.adjacent == nil {
		g.adjacent = lists(g, func(l link) int { return int(l.to) })
	}
	return slices.Clip(g.adjacent[v])
}

// Arcs is [Graph.Adjacent] with each edge's weight and number.
func (g *Graph[W]) Arcs(v int) []Arc[W] {
	check.Index("graph.Arcs", v, g.n)
	if g.arcs == nil {
		g.arcs = lists(g, func(l link) Arc[W] { return Arc[W]{int(l.to), g.weight(int(l.edge)), int(l.edge)} })
	}
	return slices.Clip(g.arcs[v])
}

// lists returns the links out of each vertex in another form. The lists share an array until they grow.
func lists[W Weight, T any](g *Graph[W], convert func(link) T) [][]T {
	g.index()
	all := make([]T, len(g.links))
	for i, l := range g.links {
		all[i] = convert(l)
	}
	byVertex := make([][]T, g.n)
	for v := range byVertex {
		byVertex[v] = slices.Clip(all[g.start[v]:g.start[v+1]])
	}
	return byVertex
}

// list adds a new arc to those lists that have been asked for.
func (g *Graph[W]) list(from int, arc Arc[W]) {
	if g.adjacent != nil {
		g.adjacent[from] = append(g.adjacent[from], arc.To)
	}
	if g.arcs != nil {
		g.arcs[from] = append(g.arcs[from], arc)
	}
}

// index sorts the arcs by their source, by counting.
func (g *Graph[W]) index() {
	if g.start != nil {
		return
	}
	next := make([]int32, g.n+2)
	for _, e := range g.ends {
		next[e[0]+2]++
		if !g.directed {
			next[e[1]+2]++
		}
	}
	for v := range g.n + 1 {
		next[v+1] += next[v]
	}
	// As v's arcs are placed, next[v+1] moves from their start to their end, which is the start of v+1.
	links := make([]link, next[g.n+1])
	for i, e := range g.ends {
		links[next[e[0]+1]] = link{e[1], int32(i)}
		next[e[0]+1]++
		if !g.directed {
			links[next[e[1]+1]] = link{e[0], int32(i)}
			next[e[1]+1]++
		}
	}
	g.start, g.links = next[:g.n+1], links
}

// from returns the arcs out of v, once the graph is indexed.
func (g *Graph[W]) from(v int) []link { return g.links[g.start[v]:g.start[v+1]] }
