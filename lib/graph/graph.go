// Package graph holds graphs and grids, their shortest paths and their structure, and 2-SAT.
//
//	g := graph.Undirected(n, in.WeightedEdges(m)) // or Directed; in.Edges(m) for weights of 1
//	paths := g.Dijkstra(0)
//	if paths.Dist[t] < graph.Inf { out.Indices(paths.Path(t)...) }
//
// A graph need not be built to be searched: [BFS], [BFS01], [Dijkstra], [BellmanFord] and [Explore] ask
// a function for the moves from each state. A [Grid] is a maze.
//
// Vertices count from 0, and so do edges, in the order in which they were added. Loops and parallel edges
// are allowed. Costs are for n vertices and m edges. A vertex or an edge that is not there is a panic.
// Nothing recurses, so depth is no danger. For flows and matchings see package flow, and for trees package tree.
package graph

import (
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// Inf is the distance to what cannot be reached: 2^61, or 2^29 on a 32-bit system. Three can be added
// without overflow. A path that is as long, or longer, counts as none.
const Inf = 1 << (bits.UintSize - 3)

// Weight is the type of an edge's weight. It may not be NaN.
type Weight interface{ ~int | ~int64 | ~float64 }

// A Graph is directed or undirected, and has weights on its edges. Edges may be added
// between questions, at no cost to those. It is not safe for concurrent use.
type Graph[W Weight] struct {
	n        int
	directed bool
	ends     [][2]int32
	weights  []W // of the first edges; the others weigh 1

	// These are made on demand.
	start    []int32 // the links out of v are at [start[v], start[v+1]); Add drops them
	links    []link
	costs    []W     // of the links, beside which they are quicker to read; out of date if fewer
	adjacent [][]int // Add keeps these two up to date
	arcs     [][]Arc[W]
}

// Directed returns the graph with n vertices and these edges, each {from, to} with weight 1, or {from, to, weight}.
func Directed[E [2]int | [3]int](n int, edges []E) *Graph[int] {
	return withEdges("graph.Directed", NewDirected[int](n), edges)
}

// Undirected is [Directed] for edges that go both ways.
func Undirected[E [2]int | [3]int](n int, edges []E) *Graph[int] {
	return withEdges("graph.Undirected", NewUndirected[int](n), edges)
}

func withEdges[E [2]int | [3]int](operation string, g *Graph[int], edges []E) *Graph[int] {
	g.ends = make([][2]int32, len(edges))
	if len(edges) > 0 && len(edges[0]) == 3 {
		g.weights = make([]int, len(edges))
	}
	for i, e := range edges {
		check.Index(operation, e[0], g.n)
		check.Index(operation, e[1], g.n)
		g.ends[i] = [2]int32{int32(e[0]), int32(e[1])}
		if len(e) == 3 {
			g.weights[i] = e[len(e)-1]
		}
	}
	return g
}

// NewDirected returns a graph with n vertices and no edges yet: graph.NewDirected[int](n).
// It panics unless n is from 0 to 2^31-1.
func NewDirected[W Weight](n int) *Graph[W] {
	check.Size("graph.NewDirected", n)
	return &Graph[W]{n: n, directed: true}
}

// NewUndirected is [NewDirected] for edges that go both ways.
func NewUndirected[W Weight](n int) *Graph[W] {
	check.Size("graph.NewUndirected", n)
	return &Graph[W]{n: n}
}

// Add adds an edge from u to v and returns its number, in amortised O(1) time.
func (g *Graph[W]) Add(u, v int, weight W) int {
	check.Index("graph.Add", u, g.n)
	check.Index("graph.Add", v, g.n)
	edge := len(g.ends)
	g.weights = append(g.allWeights(), weight)
	g.ends = append(g.ends, [2]int32{int32(u), int32(v)})
	g.start = nil
	g.list(u, Arc[W]{v, weight, edge})
	if !g.directed {
		g.list(v, Arc[W]{u, weight, edge})
	}
	return edge
}

// allWeights returns a weight for every edge.
func (g *Graph[W]) allWeights() []W {
	for len(g.weights) < len(g.ends) {
		g.weights = append(g.weights, 1)
	}
	return g.weights
}

func (g *Graph[W]) weight(edge int) W {
	if edge < len(g.weights) {
		return g.weights[edge]
	}
	return 1
}

// Len returns the number of vertices.
func (g *Graph[W]) Len() int { return g.n }

// Edge returns the ends and the weight of the edge with this number.
func (g *Graph[W]) Edge(edge int) (u, v int, weight W) {
	check.Index("graph.Edge", edge, len(g.ends))
	return int(g.ends[edge][0]), int(g.ends[edge][1]), g.weight(edge)
}

// Reversed returns a copy in which each edge goes the other way and keeps its number, in O(m) time.
func (g *Graph[W]) Reversed() *Graph[W] {
	ends := make([][2]int32, len(g.ends))
	for i, e := range g.ends {
		ends[i] = [2]int32{e[1], e[0]}
	}
	return &Graph[W]{n: g.n, directed: g.directed, ends: ends, weights: slices.Clone(g.weights)}
}

func (g *Graph[W]) needUndirected(operation string) {
	if g.directed {
		panic(operation + ": the graph is directed")
	}
}
