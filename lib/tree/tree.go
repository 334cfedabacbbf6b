// Package tree holds undirected trees: ancestors, paths, subtrees, the diameter, rerooting, centroids,
// virtual and Cartesian trees, isomorphism, and a game.
//
//	t := tree.NewRooted(in.Edges(n-1), 0) // or in.WeightedEdges(n-1)
//	out.Ints(t.Dist(u, v), t.Size(t.LCA(u, v)))
//
// A [Rooted] answers the queries. A [Tree] is the bare shape: it checks edges that may not form
// a tree, and plays the colouring game. Vertices count from 0. Nothing here recurses, so depth is no danger.
package tree

import (
	"fmt"
	"math"
)

// A Tree is a connected graph without cycles, rooted at vertex 0.
// It never changes and takes 8 bytes a vertex.
type Tree struct {
	parent []int32 // -1 for the root
	order  []int32 // every vertex but the root, children before parents
}

// An EdgeError names the first edge that has an end out of range or, if none has, the first that closes a cycle.
type EdgeError struct {
	Index int  // the edge's place in the list
	Cycle bool // it closes a cycle; otherwise one of its ends is not a vertex
}

// Error gives the edge and the cause.
func (e *EdgeError) Error() string {
	if e.Cycle {
		return fmt.Sprintf("tree.New: edge %d closes a cycle", e.Index)
	}
	return fmt.Sprintf("tree.New: edge %d has an end that is not a vertex", e.Index)
}

// New returns the tree with these edges, whose vertices are 0 to len(edges).
// If they do not form one, the error is an [*EdgeError], or says that there are
// 2^31 or more vertices. It takes O(n) time for a tree of n vertices.
func New[V ~int | ~int32 | ~int64](edges [][2]V) (*Tree, error) {
	n := len(edges) + 1
	if n > math.MaxInt32 {
		return nil, fmt.Errorf("tree.New: %d vertices, want fewer than 2^31", n)
	}
	// Each vertex keeps the XOR of its neighbours, which is its parent once
	// its children have been peeled off. So no adjacency lists are needed.
	parent, degree := make([]int32, n), make([]int32, n)
	for i, edge := range edges {
		u, v := edge[0], edge[1]
		if min(u, v) < 0 || max(u, v) >= V(n) {
			return nil, &EdgeError{Index: i}
		}
		parent[u] ^= int32(v)
		parent[v] ^= int32(u)
		degree[u]++
		degree[v]++
	}
	order := make([]int32, 0, n-1)
	for leaf := range int32(n) {
		for v := leaf; v != 0 && degree[v] == 1; v = parent[v] {
			degree[v] = 0
			degree[parent[v]]--
			parent[parent[v]] ^= v
			order = append(order, v)
		}
	}
	if len(order) < n-1 {
		return nil, &EdgeError{Index: firstCycle(edges, parent), Cycle: true}
	}
	parent[0] = -1
	return &Tree{parent, order}, nil
}

// firstCycle finds the first edge whose ends are already joined, using leader as scratch.
func firstCycle[V ~int | ~int32 | ~int64](edges [][2]V, leader []int32) int {
	for v := range leader {
		leader[v] = int32(v)
	}
	find := func(v int32) int32 {
		for leader[v] != v {
			leader[v] = leader[leader[v]]
			v = leader[v]
		}
		return v
	}
	for i := 0; ; i++ {
		u, v := find(int32(edges[i][0])), find(int32(edges[i][1]))
		if u == v {
			return i
		}
		leader[u] = v
	}
}

// Len returns the number of vertices.
func (t *Tree) Len() int { return len(t.parent) }

// Parent returns the neighbour of v that is nearer to vertex 0, or -1 if v is 0.
// It panics if v is not a vertex.
func (t *Tree) Parent(v int) int {
	t.check("Parent", v)
	return int(t.parent[v])
}

// Distances returns the number of edges from source to each vertex, in O(n)
// time. It panics if source is not a vertex.
func (t *Tree) Distances(source int) []int {
	t.check("Distances", source)
	distance := make([]int, t.Len())
	for v := int32(source); v != 0; v = t.parent[v] {
		distance[t.parent[v]] = distance[v] + 1
	}
	for i := len(t.order) - 1; i >= 0; i-- {
		if v := t.order[i]; distance[v] == 0 && int(v) != source {
			distance[v] = distance[t.parent[v]] + 1
		}
	}
	return distance
}

func (t *Tree) depth(v int32) (depth int) {
	for ; v != 0; v = t.parent[v] {
		depth++
	}
	return depth
}

func (t *Tree) check(operation string, v int) {
	if v < 0 || v >= t.Len() {
		panic(fmt.Sprintf("tree.%s: vertex %d, want 0 to %d", operation, v, t.Len()-1))
	}
}
