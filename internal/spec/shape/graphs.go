package shape

import (
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/sample"
)

// graphs are connected from their first edges on, where they can be, since a rule may ask for that.
var graphs = []pairShape{
	{},
	orderedPath,
	firstStar,
	{"a complete graph", pairMaker{rows: complete(1), sizes: dense(1)}},
	lastStar,
	{"a trap for Dijkstra's algorithm without the check for stale entries", pairMaker{hub, hubSizes, hubWeight}},
	{"", pairMaker{sizes: func(n, _ int64) (int64, int64) { return n, 0 }}},
	{"a chain of diamonds", pairMaker{rows: diamonds, sizes: sparse(4, 3)}},
	{"a trap for SPFA", pairMaker{shortcuts, sparse(2, 1), shortcutWeight}},
	{"a grid", pairMaker{rows: lattice, sizes: latticeSizes}},
	reversedPath,
	{"a cycle", pairMaker{rows: cycle, sizes: sparse(1, 1)}},
	{"a star around vertex {first}, with random edges", pairMaker{rows: firstStar.make.rows}},
	{"", pairMaker{sizes: sparse(2, 1)}},
	orderedBroom,
	{"the complement of a path", pairMaker{rows: complete(2), sizes: dense(2)}},
	shuffledPath,
	{"a path, with random edges", pairMaker{rows: orderedPath.make.rows}},
	{"two hubs that share all their neighbours", pairMaker{rows: twoHubs, sizes: sparse(2, 1)}},
	binaryTree,
	{"", pairMaker{sizes: sparse(5, 4)}},
}

// sparse returns the sizes of a graph with so many edges to so many vertices.
func sparse(edges, vertices int64) func(n, m int64) (int64, int64) {
	return func(n, m int64) (int64, int64) {
		n = min(n, m*vertices/edges)
		return n, n * edges / vertices
	}
}

// dense returns the sizes for [complete].
func dense(apart int64) func(n, m int64) (int64, int64) {
	return func(n, m int64) (int64, int64) {
		n = min(n, isqrt(2*m))
		return n, (n - apart + 1) * (n - apart) / 2
	}
}

// complete joins all vertices whose numbers are at least so far apart. If that leaves room, the rest are random.
func complete(apart int64) func(table) []sample.Pair {
	return func(t table) (edges []sample.Pair) {
		for a := int64(0); a < t.things && len(edges) < t.count; a++ {
			for b := a + apart; b < t.things && len(edges) < t.count; b++ {
				edges = append(edges, sample.Pair{a, b})
			}
		}
		return edges
	}
}

func cycle(t table) []sample.Pair {
	n := min(t.things, int64(t.count))
	return t.first(n, func(v int64) sample.Pair { return sample.Pair{v, (v + 1) % n} })
}

// diamonds doubles the number of shortest paths with every third vertex.
func diamonds(t table) []sample.Pair {
	sides := []sample.Pair{{0, 1}, {0, 2}, {1, 3}, {2, 3}}
	return t.first(2*t.things, func(k int64) sample.Pair {
		return sample.Pair{k/4*3 + sides[k%4][0], k/4*3 + sides[k%4][1]}
	})
}

func twoHubs(t table) []sample.Pair {
	last := t.things - 1
	return t.first(2*(last-1), func(k int64) sample.Pair {
		return []sample.Pair{{0, 1 + k/2}, {1 + k/2, last}}[k%2]
	})
}

func latticeSizes(n, m int64) (int64, int64) {
	side := isqrt(min(n, m/2))
	return side * side, 2 * side * (side - 1)
}

func lattice(t table) (edges []sample.Pair) {
	width := max(1, isqrt(t.things))
	for v := int64(1); v < t.things && len(edges) < t.count; v++ {
		if v%width > 0 {
			edges = append(edges, sample.Pair{v - 1, v})
		}
		if v >= width {
			edges = append(edges, sample.Pair{v - width, v})
		}
	}
	return edges
}

// In hub, the source reaches each of k vertices, each a little later than the last. Each of those reaches
// the hub a little sooner than the last did, so the hub's k other edges are looked at k times.
func hub(t table) []sample.Pair {
	k := spokes(t.things)
	return t.first(k+t.things-2, func(e int64) sample.Pair {
		switch {
		case e < k:
			return sample.Pair{0, e + 1}
		case e < 2*k:
			return sample.Pair{e - k + 1, k + 1}
		}
		return sample.Pair{k + 1, e - k + 2}
	})
}

func spokes(vertices int64) int64 { return max(0, vertices-2) / 2 }

func hubSizes(n, m int64) (int64, int64) {
	k := min(spokes(n), m/3)
	return 2*k + 2, 3 * k
}

func hubWeight(_ *rand.Rand, a, b, vertices int64) int64 {
	switch k := spokes(vertices); {
	case a == 0:
		return b
	case b == k+1:
		return 2*(k-a) + 1
	}
	return 1
}

// shortcuts is a path with edges that skip a vertex or two, in random order. They weigh about as much as
// what they skip, so a queue reaches each vertex early, and then improves on that again and again.
func shortcuts(t table) []sample.Pair {
	edges := orderedPath.make.rows(t)
	for _, v := range t.Perm(len(edges)) {
		if to := int64(v) + 2 + t.Int64N(2); to < t.things && len(edges) < t.count {
			edges = append(edges, sample.Pair{int64(v), to})
		}
	}
	t.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges
}

func shortcutWeight(rng *rand.Rand, a, b, _ int64) int64 {
	if b-a == 1 {
		return 1
	}
	return b - a - 1 + 2*rng.Int64N(2)
}
