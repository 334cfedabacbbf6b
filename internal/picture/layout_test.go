package picture

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomGraph returns a tree of n vertices that is deep or bushy, with some more edges.
func randomGraph(random *rand.Rand, n, more int) *graph {
	var edges []edge
	reach := 1 + random.IntN(n)
	for v := 1; v < n; v++ {
		parent := random.IntN(min(v, reach))
		if reach%2 == 0 {
			parent = v - 1 - parent
		}
		edges = append(edges, edge{from: int64(parent), to: int64(v)})
	}
	for range more {
		edges = append(edges, edge{from: random.Int64N(int64(n)), to: random.Int64N(int64(n))})
	}
	return &graph{network: networkOf(edges, 0, int64(n)), last: int64(n - 1)}
}

// TestLayouts checks, pair by pair, what makes a diagram readable.
func TestLayouts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		n, more := 1+random.IntN(mostItems), round%2*random.IntN(mostItems)
		g := randomGraph(random, n, more)
		components, depths := g.components(false)
		d := g.newDiagram(components[0], depths)
		for u := range n {
			for v := range u {
				if d.at[u].minus(d.at[v]).length() < 2*d.radius+4 {
					t.Fatalf("round %d: vertices %d and %d touch", round, u, v)
				}
			}
		}
		routes := d.routes()
		for i, l := range d.links {
			if routes[i][0] != d.at[l.from] || routes[i][3] != d.at[l.to] || isAmong(routes[i], routes[:i]) {
				t.Fatalf("round %d: edge %v is misplaced or hidden", round, l)
			}
			if more == 0 && d.passedBy(routes[i], l) > 0 {
				t.Fatalf("round %d: the tree's edge %v touches another vertex", round, l)
			}
		}
		if more == 0 && crossings(d.links, d.at) > 0 {
			t.Fatalf("round %d: a tree has crossings", round)
		}
	}
}

func TestSpreadUntanglesALadder(t *testing.T) {
	var edges []edge
	for v := int64(0); v < 12; v += 2 {
		edges = append(edges, edge{from: v, to: v + 1}, edge{from: v, to: v + 2}, edge{from: v + 1, to: v + 3})
	}
	n := networkOf(edges, 0, 14)
	components, _ := n.components(false)
	if count := crossings(n.links, spread(n, components[0], 10)); count > 0 {
		t.Errorf("%d crossings", count)
	}
	square := []point{{0, 0}, {1, 1}, {0, 1}, {1, 0}}
	if count := crossings([]link{{from: 0, to: 1}, {from: 2, to: 3}, {from: 0, to: 2}}, square); count != 1 {
		t.Errorf("a square's diagonals cross %d times", count)
	}
}

// TestSearch compares depths with those from relaxing every edge again and again.
func TestSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		n := 1 + random.IntN(12)
		g := randomGraph(random, n, random.IntN(6))
		want := slices.Repeat([]int{n}, n)
		want[0] = 0
		for range n {
			for _, l := range g.links {
				want[l.to], want[l.from] = min(want[l.to], want[l.from]+1), min(want[l.from], want[l.to]+1)
			}
		}
		if _, got := g.components(false); !slices.Equal(got, want) {
			t.Fatalf("%v has the depths %v, not %v", g.links, want, got)
		}
	}
}
