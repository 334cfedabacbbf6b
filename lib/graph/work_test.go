package graph_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/graph"
	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
)

// To list the edges again would allocate in every turn.
func TestAddAndLookByTurns(t *testing.T) {
	g := graph.NewUndirected[int](3)
	allocations := testing.AllocsPerRun(1000, func() {
		edge := g.Add(0, 2, 7)
		if g.Adjacent(0)[edge] != 2 || g.Arcs(2)[edge] != (graph.Arc[int]{To: 0, Weight: 7, Edge: edge}) {
			t.Fatalf("edge %d is not listed", edge)
		}
	})
	libtest.Equal(t, "allocations in a turn", allocations, 0)
}

func TestAddLeavesEarlierListsAlone(t *testing.T) {
	g := graph.Directed(2, [][2]int{{0, 1}, {1, 1}})
	g.Adjacent(0)
	for range 2 {
		g.Add(0, 1, 1)
	}
	mine := append(g.Adjacent(0), 7)
	g.Add(0, 0, 1)
	libtest.Equal(t, "the lists", [][]int{mine, g.Adjacent(0), g.Adjacent(1)}, [][]int{{1, 1, 1, 7}, {1, 1, 1, 0}, {1}})
}

func TestBellmanFordIsLinearInAnyNumbering(t *testing.T) {
	const n = 3000
	rng := rand.New(rand.NewPCG(7, 7))
	backwards := make([]int, n)
	for i := range backwards {
		backwards[i] = n - 1 - i
	}
	shapes := map[string]func(i int) [][2]int{ // the moves {to, cost} from the i-th vertex
		"acyclic":         func(i int) [][2]int { return [][2]int{{i + 1, i%3 - 2}, {i + 1 + i*i%50, i%7 - 3}} },
		"two-way path":    func(i int) [][2]int { return [][2]int{{i + 1, 1}, {i - 1, -1}} },
		"negative ring":   func(i int) [][2]int { return [][2]int{{(i + 1) % n, -1}} },
		"negative cycles": func(i int) [][2]int { return [][2]int{{i + 1, 1}, {i - 1, -2}} },
	}
	for shape, moves := range shapes {
		for _, vertex := range [][]int{seq.Iota(n), backwards, rng.Perm(n)} {
			rank := seq.Order(vertex)
			for _, sources := range [][]int{vertex[:1], seq.Iota(n)} {
				scans := 0
				graph.BellmanFord(n, func(v int, move func(to, cost int)) {
					scans++
					for _, m := range moves(rank[v]) {
						if 0 <= m[0] && m[0] < n {
							move(vertex[m[0]], m[1])
						}
					}
				}, sources...)
				if scans > 5*n {
					t.Errorf("%s, from %d sources: %d scans of %d vertices", shape, len(sources), scans, n)
				}
			}
		}
	}
}

// A vertex may come nearer by less than the sums beyond it can show.
func TestBellmanFordWhenRoundingHidesAGain(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 2000 {
		const n = 8
		g := graph.NewDirected[float64](n)
		for range 20 {
			g.Add(rng.IntN(n), rng.IntN(n), []float64{1e-9, 3e-9, 7e-9, 1e9}[rng.IntN(4)])
		}
		libtest.Equal(t, "the distances", g.BellmanFord(0).Dist, g.Dijkstra(0).Dist)
	}
}
