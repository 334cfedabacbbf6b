package graph

import (
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// AllPaths are the shortest paths between all pairs of vertices.
type AllPaths[W Weight] struct {
	Dist   [][]W // Dist[u][v] is from u to v: Inf where there is no path, and -Inf past a negative cycle
	parent [][]int
}

// Path returns the vertices of a shortest path from u to v, both included, or nil if there is none.
func (p AllPaths[W]) Path(u, v int) []int {
	check.Index("graph.Path", u, len(p.Dist))
	return Paths[W]{p.Dist[u], p.parent[u]}.Path(v)
}

// FloydWarshall returns the shortest paths between all pairs, in O(n³ + m) time. Weights may be negative.
func (g *Graph[W]) FloydWarshall() AllPaths[W] {
	g.index()
	dist, parent := seq.FilledGrid[W](g.n, g.n, Inf), seq.FilledGrid(g.n, g.n, -1)
	for u := range g.n {
		dist[u][u] = 0
		for _, l := range g.from(u) {
			if weight := max(g.weight(int(l.edge)), -Inf); weight < dist[u][l.to] {
				dist[u][l.to], parent[u][l.to] = weight, u
			}
		}
	}
	for via := range g.n {
		for u, row := range dist {
			if row[via] < Inf {
				shorten(row, dist[via], row[via], parent[u], parent[via])
			}
		}
	}
	for via := range g.n {
		if dist[via][via] < 0 {
			markPastCycle(dist, via)
		}
	}
	return AllPaths[W]{dist, parent}
}

// shorten improves one row by the paths that go head to a vertex, and on as that one's row does.
func shorten[W Weight](row, onward []W, head W, parent, onwardParent []int) {
	row = row[:len(onward)]
	for v, tail := range onward {
		if head+tail < row[v] && tail < Inf {
			row[v], parent[v] = max(head+tail, -Inf), onwardParent[v]
		}
	}
}

func markPastCycle[W Weight](dist [][]W, via int) {
	for _, row := range dist {
		for v, tail := range dist[via] {
			if row[via] < Inf && tail < Inf {
				row[v] = -Inf
			}
		}
	}
}
