package graph

import "github.com/sente/sente/lib/internal/numeric"

// Triangles visits every set of three vertices that are joined in pairs, once, in no set order. They come in
// batches that share two vertices: u and v form a triangle with each of thirds, which is valid only during the call.
//
//	g.Triangles(func(u, v int, thirds []int) { count += len(thirds) })
//
// Loops and parallel edges add none. It takes O(n + m√m) time, and panics if the graph is directed.
func (g *Graph[W]) Triangles(visit func(u, v int, thirds []int)) {
	g.needUndirected("graph.Triangles")
	start, higher := g.orientedByDegree()
	marked := make([]bool, g.n)
	var thirds []int
	for u := range g.n {
		neighbours := higher[start[u]:start[u+1]]
		if len(thirds) <= len(neighbours) {
			thirds = make([]int, 2*len(neighbours)+1)
		}
		for _, v := range neighbours {
			marked[v] = true
		}
		for _, v := range neighbours {
			if count := gatherMarked(thirds, higher[start[v]:start[v+1]], marked); count > 0 {
				visit(u, int(v), thirds[:count:count])
			}
		}
		for _, v := range neighbours {
			marked[v] = false
		}
	}
}

// gatherMarked copies the marked vertices to the front of to, which must have a place to spare, and counts them.
func gatherMarked(to []int, vertices []int32, marked []bool) (count int) {
	for _, v := range vertices {
		to[count] = int(v)
		count += numeric.Bit(marked[v])
	}
	return count
}

// orientedByDegree lists each vertex's distinct neighbours that come after it in the order of
// degrees, at [start[v], start[v+1]). No vertex has more than √(2m) of them.
func (g *Graph[W]) orientedByDegree() (start, higher []int32) {
	g.index()
	start, higher = make([]int32, g.n+1), make([]int32, 0, len(g.ends))
	listedBy := make([]int32, g.n) // counting from 1
	for u := range g.n {
		degree := len(g.from(u))
		for _, l := range g.from(u) {
			other := len(g.from(int(l.to)))
			if (other > degree || other == degree && int(l.to) > u) && listedBy[l.to] != int32(u+1) {
				listedBy[l.to] = int32(u + 1)
				higher = append(higher, l.to)
			}
		}
		start[u+1] = int32(len(higher))
	}
	return start, higher
}
