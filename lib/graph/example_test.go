package graph_test

import (
	"fmt"

	"github.com/sente/sente/lib/graph"
)

func ExampleGraph_Dijkstra() {
	g := graph.Undirected(4, [][3]int{{0, 1, 7}, {0, 2, 2}, {2, 1, 3}})
	paths := g.Dijkstra(0)
	fmt.Println(paths.Dist[1], paths.Path(1), paths.Dist[3] == graph.Inf)
	fmt.Println(g.ParentEdges(paths.Parent), g.BFS(0).Path(1))
	// Output:
	// 5 [0 2 1] true
	// [-1 2 1 -1] [0 1]
}

func ExampleNewDirected() {
	g := graph.NewDirected[float64](3)
	g.Add(0, 1, 0.5)
	g.Add(1, 2, 0.25)
	fmt.Println(g.Dijkstra(0).Dist, g.Adjacent(0), g.Arcs(1))
	// Output: [0 0.5 0.75] [1] [{2 0.25 1}]
}

// From 1 to 10 modulo 11, by doubling and by adding 1.
func ExampleBFS() {
	paths := graph.BFS(11, func(v int, move func(int)) {
		move(2 * v % 11)
		move((v + 1) % 11)
	}, 1)
	fmt.Println(paths.Path(10))
	// Output: [1 2 4 5 10]
}

// How many walls must be broken to cross the maze?
func ExampleBFS01() {
	maze := graph.NewGrid([][]byte{[]byte(".##."), []byte("..#.")})
	paths := graph.BFS01(maze.Len(), func(v int, move func(to, cost int)) {
		for _, to := range maze.Adjacent(v) {
			if maze.At(to) == '#' {
				move(to, 1)
			} else {
				move(to, 0)
			}
		}
	}, 0)
	fmt.Println(paths.Dist[maze.Vertex(0, 3)])
	// Output: 1
}

func ExampleExplore() {
	moves := graph.Explore(func(s string, move func(string)) {
		move(s[1:] + s[:1])
		move(s[1:2] + s[:1] + s[2:])
	}, "abc")
	fmt.Println(len(moves), moves["cba"])
	// Output: 6 2
}

func ExampleGrid() {
	maze := graph.NewGrid([][]byte{[]byte("S#G"), []byte("...")})
	fmt.Println(maze.BFS("#", maze.Find('S')).Dist[maze.Find('G')])
	// Output: 4
}

func ExampleGrid_Components() {
	islands, islandOf := graph.NewGrid([][]byte{[]byte("#.#"), []byte("..#")}).Components(".")
	fmt.Println(islands, islandOf)
	// Output: [[0] [2 5]] [0 -1 1 -1 -1 1]
}

func ExampleGraph_BellmanFord() {
	g := graph.Directed(3, [][3]int{{0, 1, 4}, {1, 2, -3}})
	fmt.Println(g.BellmanFord(0).Dist)
	g.Add(2, 1, 2)
	fmt.Println(g.BellmanFord(0).Dist[1] == -graph.Inf)
	fmt.Println(g.NegativeCycle())
	// Output:
	// [0 4 1]
	// true
	// [1 2] [1 2]
}

func ExampleGraph_FloydWarshall() {
	all := graph.Undirected(3, [][3]int{{0, 1, 1}, {1, 2, 2}, {0, 2, 9}}).FloydWarshall()
	fmt.Println(all.Dist, all.Path(2, 0))
	// Output: [[0 1 3] [1 0 2] [3 2 0]] [2 1 0]
}

func ExampleGraph_SCC() {
	g := graph.Directed(4, [][2]int{{0, 1}, {1, 0}, {2, 0}, {1, 3}})
	fmt.Println(g.SCC())
	fmt.Println(g.Cycle())
	// Output:
	// [[2] [0 1] [3]] [1 1 0 2]
	// [0 1] [0 1]
}

func ExampleGraph_TopoSort() {
	fmt.Println(graph.Directed(4, [][2]int{{2, 0}, {3, 1}}).TopoSort())
	// Output: [2 0 3 1] true
}

func ExampleGraph_Bipartite() {
	g := graph.Undirected(4, [][2]int{{0, 1}, {1, 3}})
	fmt.Println(g.Bipartite())
	fmt.Println(g.Components())
	// Output:
	// [0 1 0 0] true
	// [[0 1 3] [2]] [0 0 1 0]
}

// A triangle with a tail.
func ExampleGraph_Bridges() {
	g := graph.Undirected(4, [][2]int{{0, 1}, {1, 2}, {2, 0}, {2, 3}})
	fmt.Println(g.Bridges(), g.CutVertices(), g.Blocks())
	fmt.Println(g.TwoEdgeComponents())
	// Output:
	// [3] [2] [[0 1 2] [2 3]]
	// [[0 1 2] [3]] [0 0 0 1]
}

func ExampleGraph_MST() {
	fmt.Println(graph.Undirected(3, [][3]int{{0, 1, 5}, {1, 2, 1}, {0, 2, 3}}).MST())
	// Output: 4 [1 2]
}

func ExampleGraph_EulerTrail() {
	fmt.Println(graph.Directed(3, [][2]int{{0, 2}, {0, 1}, {1, 0}}).EulerTrail())
	// Output: [0 1 0 2] [1 2 0] true
}

func ExampleAdvance() {
	fmt.Println(graph.Advance([]int{1, 2, 1}, 1_000_000_000))
	// Output: [2 1 2]
}

func ExampleTwoSAT() {
	s := graph.NewTwoSAT(2)
	s.Or(0, true, 1, true)
	s.Or(0, false, 0, false)
	fmt.Println(s.Solve())
	// Output: [false true] true
}

func ExampleGraph_ShortestPath() {
	g := graph.Directed(3, [][3]int{{0, 1, 4}, {1, 2, 1}, {0, 2, 9}})
	fmt.Println(g.ShortestPath(0, 2))
	// Output: 5 [0 1 2]
}
