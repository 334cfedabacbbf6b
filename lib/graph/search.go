package graph

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// Paths are the shortest paths to every vertex, from whichever source is nearest.
type Paths[W Weight] struct {
	Dist   []W   // Inf where there is no path
	Parent []int // the vertex before on the path; -1 for a source, or where there is no shortest path
}

func newPaths[W Weight](operation string, n int, sources []int) Paths[W] {
	check.Size(operation, n)
	p := Paths[W]{seq.Filled[W](n, Inf), seq.Filled(n, -1)}
	for _, source := range sources {
		check.Index(operation, source, n)
		p.Dist[source] = 0
	}
	return p
}

// Path returns the vertices of a shortest path from a source to v, both included, or nil if there is none.
func (p Paths[W]) Path(v int) []int {
	check.Index("graph.Path", v, len(p.Dist))
	if p.Dist[v] == Inf || p.Dist[v] == -Inf {
		return nil
	}
	var path []int
	for ; v >= 0; v = p.Parent[v] {
		path = append(path, v)
	}
	slices.Reverse(path)
	return path
}

// BFS returns the paths with the fewest moves among the states 0 to n-1, in O(n + m) time for m moves.
// It calls next once for each state that it reaches, and next must call move for each move from there:
//
//	paths := graph.BFS(n, func(v int, move func(int)) { move(2 * v % n); move((v + 1) % n) }, start)
func BFS(n int, next func(v int, move func(to int)), sources ...int) Paths[int] {
	p := newPaths[int]("graph.BFS", n, sources)
	queue := append(make([]int, 0, n), distinct(sources)...)
	var v int
	move := func(to int) {
		check.Index("graph.BFS", to, n)
		if p.Dist[to] == Inf {
			p.Dist[to], p.Parent[to] = p.Dist[v]+1, v
			queue = append(queue, to)
		}
	}
	for i := 0; i < len(queue); i++ {
		v = queue[i]
		next(v, move)
	}
	return p
}

func distinct(sources []int) []int {
	sources = slices.Clone(sources)
	slices.Sort(sources)
	return slices.Compact(sources)
}

// BFS01 is [Dijkstra] for costs of 0 and 1, in O(n + m) time. It panics at any other cost.
func BFS01[W Weight](n int, next func(v int, move func(to int, cost W)), sources ...int) Paths[W] {
	p := newPaths[W]("graph.BFS01", n, sources)
	layers := [2][]int{distinct(sources)} // the states at dist, and at one more
	var v int
	var dist W
	move := func(to int, cost W) {
		check.Index("graph.BFS01", to, n)
		if cost != 0 && cost != 1 {
			panic(fmt.Sprintf("graph.BFS01: the move from %d to %d costs %v, want 0 or 1", v, to, cost))
		}
		if dist+cost < p.Dist[to] {
			p.Dist[to], p.Parent[to] = dist+cost, v
			layers[int(cost)] = append(layers[int(cost)], to)
		}
	}
	for ; len(layers[0]) > 0; dist++ {
		for i := 0; i < len(layers[0]); i++ {
			v = layers[0][i]
			if p.Dist[v] == dist {
				next(v, move)
			}
		}
		layers[0], layers[1] = layers[1], layers[0][:0]
	}
	return p
}

// Explore is [BFS] for states that have no numbers, such as strings, arrays or structs.
// It returns the fewest moves to each state that can be reached, of which there must be finitely many.
// The rest are not in the map, and would read as 0 moves, so ask with moves, ok := found[goal].
func Explore[S comparable](next func(state S, move func(to S)), sources ...S) map[S]int {
	moves := map[S]int{}
	var layer []S
	depth := 0
	move := func(to S) {
		if _, seen := moves[to]; !seen {
			moves[to] = depth
			layer = append(layer, to)
		}
	}
	for _, source := range sources {
		move(source)
	}
	for len(layer) > 0 {
		previous := layer
		layer, depth = nil, depth+1
		for _, state := range previous {
			next(state, move)
		}
	}
	return moves
}

// BFS returns the paths with the fewest edges, whatever those weigh, in O(n + m) time.
func (g *Graph[W]) BFS(sources ...int) Paths[int] {
	g.index()
	return BFS(g.n, func(v int, move func(int)) {
		for _, l := range g.from(v) {
			move(int(l.to))
		}
	}, sources...)
}

// BFS01 returns the shortest paths in O(n + m) time. It panics if it meets a weight other than 0 and 1.
func (g *Graph[W]) BFS01(sources ...int) Paths[W] { return BFS01(g.n, g.moves(), sources...) }

// moves returns the graph's arcs in the form that the searches ask for.
func (g *Graph[W]) moves() func(int, func(int, W)) {
	g.index()
	if len(g.costs) < len(g.links) {
		g.costs = make([]W, len(g.links))
		for i, l := range g.links {
			g.costs[i] = g.weight(int(l.edge))
		}
	}
	return func(v int, move func(int, W)) {
		costs := g.costs[g.start[v]:]
		for i, l := range g.from(v) {
			move(int(l.to), costs[i])
		}
	}
}

// ParentEdges returns, for each vertex v, the number of a lightest edge from parent[v] to v, or -1 if there
// is none. Given the Parent of [Paths], those are the edges of the shortest paths. It takes O(n + m) time.
func (g *Graph[W]) ParentEdges(parent []int) []int {
	if len(parent) != g.n {
		panic(fmt.Sprintf("graph.ParentEdges: %d parents for %d vertices", len(parent), g.n))
	}
	g.index()
	edges := seq.Filled(g.n, -1)
	for u := range g.n {
		for _, l := range g.from(u) {
			best := edges[l.to]
			if parent[l.to] == u && (best < 0 || g.weight(int(l.edge)) < g.weight(best)) {
				edges[l.to] = int(l.edge)
			}
		}
	}
	return edges
}
