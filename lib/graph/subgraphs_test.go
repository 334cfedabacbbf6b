package graph_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/graph"
	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
)

func TestTrianglesAgainstAllTriples(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for range 500 {
		n := rng.IntN(10)
		g, joined := graph.NewUndirected[int](n), seq.FilledGrid(n, n, false)
		for range rng.IntN(n*n + 1) {
			u, v := rng.IntN(n), rng.IntN(n)
			g.Add(u, v, 1)
			joined[u][v], joined[v][u] = true, true
		}
		var got, want [][]int
		g.Triangles(func(u, v int, thirds []int) {
			for _, w := range thirds {
				got = append(got, seq.Sorted([]int{u, v, w}))
			}
		})
		for i := range n * n * n {
			if u, v, w := i/n/n, i/n%n, i%n; u < v && v < w && joined[u][v] && joined[v][w] && joined[u][w] {
				want = append(want, []int{u, v, w})
			}
		}
		slices.SortFunc(got, slices.Compare)
		libtest.Equal(t, "the triangles", got, want)
	}
}

// joins reports whether the sample's edges join the terminals, and what they weigh.
func (s sample) joins(terminals []int) (weight int, ok bool) {
	for _, e := range s.edges {
		weight += e[2]
	}
	reach := s.reach()
	return weight, !slices.ContainsFunc(terminals, func(v int) bool { return reach[v] != reach[terminals[0]] })
}

func TestSteinerTreeAgainstAllSubgraphs(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 10))
	eachSample(t, 0, 4, func(s sample, g *graph.Graph[int]) {
		if s.directed {
			return
		}
		terminals := make([]int, rng.IntN(7))
		for i := range terminals {
			terminals[i] = rng.IntN(s.n)
		}
		least := graph.Inf
		for set := range 1 << len(s.edges) {
			if weight, ok := s.only(func(i int, _ [3]int) bool { return set>>i&1 == 1 }).joins(terminals); ok {
				least = min(least, weight)
			}
		}
		weight, edges := g.SteinerTree(terminals...)
		libtest.Equal(t, "the weight", weight, least)
		chosen := s.only(func(i int, _ [3]int) bool { return slices.Contains(edges, i) })
		libtest.Equal(t, "the edges have no cycle", chosen.pieces(), s.n-len(edges))
		if sum, ok := chosen.joins(terminals); least < graph.Inf {
			libtest.Equal(t, "the edges join them at that weight", ok && sum == least, true)
		}
	})
}

func TestSubgraphMisuse(t *testing.T) {
	directed, g := graph.NewDirected[int](1), graph.NewUndirected[int](30)
	negative := graph.Undirected(2, [][3]int{{0, 1, -1}})
	libtest.Panics(t, map[string]func(){
		"graph.Triangles: the graph is directed":                 func() { directed.Triangles(nil) },
		"graph.SteinerTree: the graph is directed":               func() { directed.SteinerTree() },
		"graph.SteinerTree: 30 is not in [0, 30)":                func() { g.SteinerTree(30) },
		"graph.SteinerTree: edge 0 weighs -1, which is negative": func() { negative.SteinerTree(0, 1) },

		"graph.SteinerTree: 27 terminals are too many for 30 vertices": func() { g.SteinerTree(seq.Iota(27)...) },
	})
}

func ExampleGraph_Triangles() {
	g := graph.Undirected(4, [][2]int{{0, 1}, {0, 2}, {1, 2}, {1, 3}, {2, 3}})
	count := 0
	g.Triangles(func(_, _ int, thirds []int) { count += len(thirds) })
	fmt.Println(count)
	// Output: 2
}

func ExampleGraph_SteinerTree() {
	g := graph.Undirected(4, [][3]int{{0, 1, 5}, {1, 2, 5}, {0, 3, 3}, {1, 3, 3}, {2, 3, 3}})
	fmt.Println(g.SteinerTree(0, 1, 2))
	// Output: 9 [2 3 4]
}

func ExampleBellmanFord() {
	paths := graph.BellmanFord(4, func(v int, move func(to, cost int)) {
		for to := v + 1; to < 4; to++ {
			move(to, -1)
		}
	}, 0)
	fmt.Println(paths.Dist, paths.Path(3))
	// Output: [0 -1 -2 -3] [0 1 2 3]
}
