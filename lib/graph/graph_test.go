package graph_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/graph"
	"github.com/sente/sente/lib/internal/libtest"
)

// A sample is a small graph, and the naive twins are its methods.
type sample struct {
	n        int
	directed bool
	edges    [][3]int
}

// eachSample checks many random graphs, with loops, parallel edges, and weights from lo to hi.
func eachSample(t *testing.T, lo, hi int, check func(s sample, g *graph.Graph[int])) {
	rng := rand.New(rand.NewPCG(1, 1))
	var s sample
	defer func() {
		if t.Failed() {
			t.Logf("%+v", s)
		}
	}()
	for round := range 3000 {
		s = sample{n: 1 + rng.IntN(7), directed: round%2 == 0}
		for range rng.IntN(s.n + 4) {
			s.edges = append(s.edges, [3]int{rng.IntN(s.n), rng.IntN(s.n), lo + rng.IntN(hi-lo+1)})
		}
		first := rng.IntN(len(s.edges) + 1)
		g := graph.Undirected(s.n, s.edges[:first])
		if s.directed {
			g = graph.Directed(s.n, s.edges[:first])
		}
		for _, e := range s.edges[first:] {
			g.Adjacent(0) // Add must leave nothing out of date.
			g.Arcs(0)
			g.BellmanFord()
			g.Add(e[0], e[1], e[2])
		}
		check(s, g)
	}
}

// arcs returns each edge in every direction in which it can be walked.
func (s sample) arcs() [][3]int {
	arcs := slices.Clone(s.edges)
	for _, e := range s.edges {
		if !s.directed {
			arcs = append(arcs, [3]int{e[1], e[0], e[2]})
		}
	}
	return arcs
}

// only returns the sample with the edges that keep accepts.
func (s sample) only(keep func(i int, e [3]int) bool) sample {
	kept := sample{n: s.n, directed: s.directed}
	for i, e := range s.edges {
		if keep(i, e) {
			kept.edges = append(kept.edges, e)
		}
	}
	return kept
}

// reach returns the set of vertices that each one leads to.
func (s sample) reach() []uint {
	sets, arcs := make([]uint, s.n), s.arcs()
	for v := range sets {
		sets[v] = 1 << v
	}
	for range s.n {
		for _, a := range arcs {
			sets[a[0]] |= sets[a[1]]
		}
	}
	return sets
}

// pieces counts the components of an undirected sample.
func (s sample) pieces() int {
	sets := s.reach()
	slices.Sort(sets)
	return len(slices.Compact(sets))
}

// checkWalk checks that each edge joins its vertex to the next, around the end too, and returns their weight.
func (s sample) checkWalk(t *testing.T, vertices, edges []int) (weight int) {
	t.Helper()
	for i, edge := range edges {
		u, v, e := vertices[i], vertices[(i+1)%len(vertices)], s.edges[edge]
		libtest.Equal(t, "an edge fits", e[0] == u && e[1] == v || !s.directed && e[0] == v && e[1] == u, true)
		weight += e[2]
	}
	return weight
}

func hasRepeats(values []int) bool {
	values = slices.Clone(values)
	slices.Sort(values)
	return len(slices.Compact(values)) < len(values)
}

func TestEdgesReadBack(t *testing.T) {
	eachSample(t, 0, 9, func(s sample, g *graph.Graph[int]) {
		arcs := 0
		for v := range g.Len() {
			for i, arc := range g.Arcs(v) {
				libtest.Equal(t, "an arc's weight", arc.Weight, s.checkWalk(t, []int{v, arc.To}, []int{arc.Edge}))
				libtest.Equal(t, "Adjacent", g.Adjacent(v)[i], arc.To)
				arcs++
			}
		}
		libtest.Equal(t, "the number of arcs", arcs, len(s.arcs()))
		for i, e := range s.edges {
			v, u, weight := g.Reversed().Edge(i)
			libtest.Equal(t, "an edge reversed", [3]int{u, v, weight}, e)
		}
	})
}

func TestLongPath(t *testing.T) {
	const n = 1_000_000
	edges := make([][2]int, n-1)
	for v := range edges {
		edges[v] = [2]int{v, v + 1}
	}
	path, ring := graph.Undirected(n, edges), graph.Directed(n, edges)
	order, _ := ring.TopoSort()
	ring.Add(n-1, 0, 1)
	strong, _ := ring.SCC()
	cycle, _ := ring.Cycle()
	_, trail, _ := ring.EulerTrail()
	libtest.Equal(t, "the ring", []int{len(order), len(strong[0]), len(cycle), len(trail)}, []int{n, n, n, n})
	got := []int{len(path.Bridges()), len(path.Blocks()), path.Dijkstra(0).Dist[n-1], len(path.BFS(1).Path(n - 1))}
	libtest.Equal(t, "the path", got, []int{n - 1, n - 1, n - 1, n - 1})
}

func TestNoVertices(t *testing.T) {
	g := graph.NewUndirected[int](0)
	groups, _ := g.SCC()
	_, tree := g.MST()
	cycle, _ := g.NegativeCycle()
	_, _, ok := g.EulerTrail()
	sizes := len(groups) + len(tree) + len(cycle) + len(g.Blocks()) + len(g.BellmanFord().Dist)
	libtest.Equal(t, "anything found", ok || sizes > 0, false)
}

func TestMisuse(t *testing.T) {
	g, undirected := graph.Directed(2, [][3]int{{0, 1, -2}}), graph.NewUndirected[int](1)
	sat := graph.NewTwoSAT(1)
	libtest.Panics(t, map[string]func(){
		"graph.Directed: 2 is not in [0, 2)":                               func() { graph.Directed(2, [][2]int{{1, 2}}) },
		"graph.BFS: -1 is not in [0, 2)":                                   func() { g.BFS(-1) },
		"graph.Dijkstra: the move from 0 to 1 costs -2, which is negative": func() { g.Dijkstra(0) },
		"graph.BFS01: the move from 0 to 1 costs -2, want 0 or 1":          func() { g.BFS01(0) },
		"graph.ShortestPath: 2 is not in [0, 2)":                           func() { g.ShortestPath(0, 2) },
		"graph.MST: the graph is directed":                                 func() { g.MST() },
		"graph.TopoSort: the graph is undirected":                          func() { undirected.TopoSort() },
		"graph.NewGrid: row 1 has 0 cells, want 1":                         func() { graph.NewGrid([][]byte{{'.'}, {}}) },
		"graph.TwoSAT.Or: 1 is not in [0, 1)":                              func() { sat.Or(0, true, 1, true) },
	})
}
