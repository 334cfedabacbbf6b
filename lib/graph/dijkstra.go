package graph

import (
	"fmt"

	"github.com/sente/sente/lib/internal/check"
)

// Dijkstra is [BFS] for moves with costs: it returns the cheapest paths. It takes O(n + m log C)
// time for distances up to C, with a logarithm of at most 63, and panics at a negative cost.
//
//	paths := graph.Dijkstra(n, func(v int, move func(to, cost int)) { move(2*v%n, a); move((v+1)%n, b) }, start)
func Dijkstra[W Weight](n int, next func(v int, move func(to int, cost W)), sources ...int) Paths[W] {
	return dijkstra("graph.Dijkstra", n, next, sources, -1)
}

// Dijkstra returns the shortest paths, as the function [Dijkstra] does. It panics if it meets a negative weight.
func (g *Graph[W]) Dijkstra(sources ...int) Paths[W] { return Dijkstra(g.n, g.moves(), sources...) }

// ShortestPath returns the length and the vertices of a shortest path from s to t, or Inf and nil. It is
// [Graph.Dijkstra] that stops at t, so no weight may be negative, though it panics only at those that it meets.
func (g *Graph[W]) ShortestPath(s, t int) (length W, path []int) {
	check.Index("graph.ShortestPath", t, g.n)
	p := dijkstra("graph.ShortestPath", g.n, g.moves(), []int{s}, t)
	return p.Dist[t], p.Path(t)
}

// dijkstra stops once the distance to goal is final. Those beyond it are then too long.
func dijkstra[W Weight](operation string, n int, next func(int, func(int, W)), sources []int, goal int) Paths[W] {
	p := newPaths[W](operation, n, sources)
	var queue radixHeap
	for _, source := range distinct(sources) {
		queue.push(radixEntry{0, source})
	}
	var v int
	var dist W
	move := func(to int, cost W) {
		check.Index(operation, to, n)
		if cost < 0 {
			panic(fmt.Sprintf("%s: the move from %d to %d costs %v, which is negative", operation, v, to, cost))
		}
		if cost < Inf && dist+cost < p.Dist[to] {
			p.Dist[to], p.Parent[to] = dist+cost, v
			queue.push(radixEntry{radixKey(dist + cost), to})
		}
	}
	for !queue.empty() {
		nearest := queue.pop()
		if nearest.v == goal {
			break
		}
		v, dist = nearest.v, p.Dist[nearest.v]
		if radixKey(dist) == nearest.key {
			next(v, move)
		}
	}
	return p
}
