package graph_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/graph"
	"github.com/sente/sente/lib/internal/libtest"
)

// distances compares the best walks of up to n edges with those of many more, which only a negative cycle helps.
func (s sample) distances(sources ...int) []int {
	dist, arcs := make([]int, s.n), s.arcs()
	for v := range dist {
		if !slices.Contains(sources, v) {
			dist[v] = graph.Inf
		}
	}
	var short []int
	for length := range 30 * s.n {
		if length == s.n {
			short = slices.Clone(dist)
		}
		before := slices.Clone(dist)
		for _, a := range arcs {
			if before[a[0]] < graph.Inf {
				dist[a[1]] = min(dist[a[1]], before[a[0]]+a[2])
			}
		}
	}
	for v := range dist {
		if dist[v] < short[v] {
			dist[v] = -graph.Inf
		}
	}
	return dist
}

func (s sample) checkPaths(t *testing.T, g *graph.Graph[int], p graph.Paths[int], sources ...int) {
	t.Helper()
	libtest.Equal(t, "the distances", p.Dist, s.distances(sources...))
	into := g.ParentEdges(p.Parent)
	for v, dist := range p.Dist {
		path := p.Path(v)
		libtest.Equal(t, "there is a path", path != nil, -graph.Inf < dist && dist < graph.Inf)
		if path == nil {
			continue
		}
		var edges []int
		for _, u := range path[1:] {
			edges = append(edges, into[u])
		}
		libtest.Equal(t, "the ends", slices.Contains(sources, path[0]) && path[len(path)-1] == v, true)
		libtest.Equal(t, "the path's weight", s.checkWalk(t, path, edges), dist)
	}
}

func TestSearchesAgainstWalks(t *testing.T) {
	eachSample(t, 0, 5, func(s sample, g *graph.Graph[int]) { s.checkPaths(t, g, g.Dijkstra(0, s.n/2), 0, s.n/2) })
	eachSample(t, 0, 1, func(s sample, g *graph.Graph[int]) { s.checkPaths(t, g, g.BFS01(0, s.n/2), 0, s.n/2) })
	eachSample(t, 1, 1, func(s sample, g *graph.Graph[int]) {
		paths := g.BFS(0, s.n/2)
		s.checkPaths(t, g, paths, 0, s.n/2)
		moves := graph.Explore(func(v int, move func(int)) {
			for _, to := range g.Adjacent(v) {
				move(to)
			}
		}, 0, s.n/2)
		for v, want := range paths.Dist {
			got, reached := moves[v]
			libtest.Equal(t, "Explore is right", reached && got == want || !reached && want == graph.Inf, true)
		}
	})
}

func TestShortestPathAgainstWalks(t *testing.T) {
	for _, heaviest := range []int{2, 1 << 55} {
		eachSample(t, 0, heaviest, func(s sample, g *graph.Graph[int]) {
			length, path := g.ShortestPath(s.n/2, 0)
			libtest.Equal(t, "the length", length, s.distances(s.n / 2)[0])
			libtest.Equal(t, "the path", path, g.Dijkstra(s.n/2).Path(0))
		})
	}
}

func TestNegativeWeightsAgainstWalks(t *testing.T) {
	eachSample(t, -2, 4, func(s sample, g *graph.Graph[int]) {
		s.checkPaths(t, g, g.BellmanFord(0), 0)
		all, endless := g.FloydWarshall(), false
		for u, dist := range all.Dist {
			parent := make([]int, s.n)
			for v := range parent {
				parent[v] = -1
				if path := all.Path(u, v); len(path) > 1 {
					parent[v] = path[len(path)-2]
				}
			}
			s.checkPaths(t, g, graph.Paths[int]{Dist: dist, Parent: parent}, u)
			endless = endless || dist[u] < 0
		}
		vertices, edges := g.NegativeCycle()
		libtest.Equal(t, "a negative cycle is found", s.checkWalk(t, vertices, edges) < 0, endless)
		libtest.Equal(t, "its form", len(vertices) == len(edges) && !hasRepeats(vertices), true)
	})
}

func TestHugeWeights(t *testing.T) {
	const inf = graph.Inf
	g := graph.Directed(4, [][3]int{{0, 1, inf - 2}, {1, 2, 1}, {1, 3, math.MaxInt}, {2, 3, 1}})
	want := []int{0, inf - 2, inf - 1, inf}
	libtest.Equal(t, "Dijkstra", g.Dijkstra(0).Dist, want)
	libtest.Equal(t, "BellmanFord", g.BellmanFord(0).Dist, want)
	libtest.Equal(t, "FloydWarshall", g.FloydWarshall().Dist[0], want)

	g = graph.Directed(4, [][3]int{{0, 1, -inf / 2}, {1, 0, -inf / 2}, {1, 2, 5}, {3, 0, math.MinInt}})
	want = []int{-inf, -inf, -inf, inf}
	libtest.Equal(t, "BellmanFord", g.BellmanFord(0).Dist, want)
	libtest.Equal(t, "FloydWarshall", g.FloydWarshall().Dist[0], want)
}

func TestGridAgainstCoordinates(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		h, w := 1+rng.IntN(4), 1+rng.IntN(4)
		rows := make([][]byte, h)
		for v := range h * w {
			rows[v/w] = append(rows[v/w], "...#"[min(v, rng.IntN(4))])
		}
		grid, s := graph.NewGrid(rows), sample{n: h * w}
		for u := range s.n {
			var around []int
			for v := range s.n {
				down, right := v/w-u/w, v%w-u%w
				if squared := down*down + right*right; squared == 1 || squared == 2 {
					around = append(around, v)
				}
				if down*down+right*right == 1 && grid.At(u) == '.' && grid.At(v) == '.' {
					s.edges = append(s.edges, [3]int{u, v, 1})
				}
			}
			got := grid.Adjacent8(u)
			slices.Sort(got)
			libtest.Equal(t, "Adjacent8", got, around)
			libtest.Equal(t, "Vertex of Cell", grid.Vertex(grid.Cell(u)), u)
		}
		libtest.Equal(t, "BFS", grid.BFS("#", 0).Dist, s.distances(0))
		libtest.Equal(t, "Graph", grid.Graph("#").Dijkstra(0).Dist, s.distances(0))
		regions, regionOf := grid.Components("#")
		count := 0
		for v := range s.n {
			if grid.At(v) == '#' {
				libtest.Equal(t, "the region of a wall", regionOf[v], -1)
				continue
			}
			var reached []int
			for u, distance := range s.distances(v) {
				if distance < graph.Inf {
					reached = append(reached, u)
				}
			}
			libtest.Equal(t, "a region", regions[regionOf[v]], reached)
			if reached[0] == v {
				libtest.Equal(t, "the index of a region", regionOf[v], count)
				count++
			}
		}
		libtest.Equal(t, "the number of regions", len(regions), count)
		libtest.Equal(t, "Find", grid.Find('#'), append(grid.FindAll('#'), -1)[0])
	}
}

func TestAdvanceAgainstStepping(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := range 12 {
		next, at := make([]int, n), make([]int, n)
		for v := range next {
			next[v], at[v] = rng.IntN(n), v
		}
		for k := range 40 {
			libtest.Equal(t, "Advance", graph.Advance(next, k), at)
			for v := range at {
				at[v] = next[at[v]]
			}
		}
	}
	libtest.Equal(t, "the most steps", graph.Advance([]int{1, 2, 0}, math.MaxInt), []int{1, 2, 0})
}
