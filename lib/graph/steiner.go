package graph

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/dsu"
	"github.com/sente/sente/lib/heap"
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// SteinerTree returns the weight of a lightest tree that joins the terminals, and its edges in ascending order.
// If there is none lighter than [Inf], it returns Inf and nil. For k distinct terminals it takes O(3^k n + 2^k m log m)
// time and 6·2^k·n bytes. It panics if 2^k·n reaches 2^31, a weight is negative, or the graph is directed.
func (g *Graph[W]) SteinerTree(terminals ...int) (weight W, edges []int) {
	const operation = "graph.SteinerTree"
	g.needUndirected(operation)
	for edge, w := range g.weights {
		if w < 0 {
			panic(fmt.Sprintf("%s: edge %d weighs %v, which is negative", operation, edge, w))
		}
	}
	terminals = distinct(terminals)
	for _, v := range terminals {
		check.Index(operation, v, g.n)
	}
	if g.n > math.MaxInt32>>len(terminals) {
		panic(fmt.Sprintf("%s: %d terminals are too many for %d vertices", operation, len(terminals), g.n))
	}
	if len(terminals) < 2 {
		return 0, nil
	}
	root, others := terminals[0], terminals[1:]
	s := newSteiner(g, others)
	all := len(s.weight) - 1
	if s.weight[all][root] == Inf {
		return Inf, nil
	}
	s.collect(all, root, dsu.New(g.n))
	slices.Sort(s.edges)
	return s.weight[all][root], s.edges
}

// A steiner is Dreyfus and Wagner's table (1971), by a set of terminals and one more vertex.
type steiner[W Weight] struct {
	g      *Graph[W]
	weight [][]W     // of the lightest tree that joins them
	via    [][]int32 // the edge by which that tree comes to the vertex; -1 if it forks there, or is only the vertex
	queue  heap.Keyed[W, int]
	edges  []int
}

func newSteiner[W Weight](g *Graph[W], terminals []int) *steiner[W] {
	sets := 1 << len(terminals)
	s := &steiner[W]{g: g, weight: seq.FilledGrid[W](sets, g.n, Inf), via: seq.FilledGrid[int32](sets, g.n, -1)}
	for i, v := range terminals {
		s.weight[1<<i][v] = 0
	}
	for set := 1; set < sets; set++ {
		rest := set & (set - 1) // Without its first terminal, each split comes up once.
		for part := rest; part > 0; part = (part - 1) & rest {
			lowerToSums(s.weight[set], s.weight[part], s.weight[set^part])
		}
		s.extend(s.weight[set], s.via[set])
	}
	return s
}

func lowerToSums[W Weight](least, a, b []W) {
	a, b = a[:len(least)], b[:len(least)]
	for v := range least {
		least[v] = min(least[v], a[v]+b[v])
	}
}

// extend lets the trees of one set grow along paths. It is Dijkstra's search
// from every vertex, except that only those which an arc improves enter the queue.
func (s *steiner[W]) extend(weight []W, via []int32) {
	scan := func(v int) {
		base := weight[v]
		for _, a := range s.g.Arcs(v) {
			if a.Weight < Inf && base+a.Weight < weight[a.To] {
				weight[a.To], via[a.To] = base+a.Weight, int32(a.Edge)
				s.queue.Push(weight[a.To], a.To)
			}
		}
	}
	for v := range weight {
		if via[v] < 0 {
			scan(v)
		}
	}
	for s.queue.Len() > 0 {
		if w, v := s.queue.Pop(); w == weight[v] {
			scan(v)
		}
	}
}

// collect lists the edges of a tree in the table, less any of weight 0 that would close a cycle.
// It recurses only as deep as there are terminals.
func (s *steiner[W]) collect(set, v int, joined *dsu.DSU) {
	for s.via[set][v] >= 0 {
		edge := int(s.via[set][v])
		a, b, _ := s.g.Edge(edge)
		if joined.Union(a, b) {
			s.edges = append(s.edges, edge)
		}
		v = a + b - v
	}
	if bits.OnesCount(uint(set)) == 1 {
		return
	}
	part := (set - 1) & set
	for s.weight[part][v]+s.weight[set^part][v] != s.weight[set][v] {
		part = (part - 1) & set
	}
	s.collect(part, v, joined)
	s.collect(set^part, v, joined)
}
