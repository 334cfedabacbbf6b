// Package flow holds maximum flow with its minimum cut, minimum-cost flow, flow with lower bounds,
// matching and assignment.
//
//	f := flow.New(n)
//	f.Add(u, v, capacity)     // or AddCost(u, v, capacity, cost)
//	out.Ints(f.MaxFlow(s, t)) // or f.MinCostFlow(s, t, limit)
//
// Vertices count from 0, and so do edges, in the order in which they were added. Costs are for n vertices
// and m edges. A vertex or an edge that is not there is a panic. Nothing recurses, so depth is no danger.
package flow

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/internal/check"
)

// Inf serves as a capacity or a limit that never binds. The package forms no sum of capacities, so it is safe.
const Inf = math.MaxInt

// A Network is a directed graph whose edges have a capacity, a cost and a flow. The flow stays from one call
// to the next, so a second call, perhaps after more edges, returns only what it adds, and builds nothing again.
// It is not safe for concurrent use.
type Network struct {
	n     int
	edges []edge
	residual
	levels    levels
	potential []int // as the last search by cost left them; or nil
}

type edge struct {
	from, to       int32
	capacity, cost int
}

// An Edge carries Flow, from 0 to Capacity, at Cost for each unit.
type Edge struct{ From, To, Capacity, Flow, Cost int }

// New returns a network with n vertices and no edges. It panics unless n is from 0 to 2^31-1.
func New(n int) *Network {
	check.Size("flow.New", n)
	return &Network{n: n}
}

// Add adds an edge that costs nothing, and returns its number. It panics if the capacity is negative.
func (f *Network) Add(from, to, capacity int) int { return f.AddCost(from, to, capacity, 0) }

// AddCost is [Network.Add] with a cost for each unit of flow, which may be negative.
// It panics if the cost is past a quarter of [Inf] in size.
func (f *Network) AddCost(from, to, capacity, cost int) int {
	check.Index("flow.Add", from, f.n)
	check.Index("flow.Add", to, f.n)
	check.NotNegative("flow.Add", "capacity", capacity)
	if cost > Inf/4 || cost < -Inf/4 {
		panic(fmt.Sprintf("flow.AddCost: the cost %d is too large", cost))
	}
	f.edges = append(grown(f.edges, 1), edge{int32(from), int32(to), capacity, cost})
	return len(f.edges) - 1
}

// Edge returns the edge with this number, and its present flow.
func (f *Network) Edge(edge int) Edge {
	check.Index("flow.Edge", edge, len(f.edges))
	e, flow := f.edges[edge], 0
	if edge < len(f.offsets) {
		flow = e.capacity - f.arcs[f.forward(edge)].room
	}
	return Edge{int(e.from), int(e.to), e.capacity, flow, e.cost}
}

// Edges returns a copy of all the edges, in O(m) time.
func (f *Network) Edges() []Edge {
	edges := make([]Edge, len(f.edges))
	for i := range edges {
		edges[i] = f.Edge(i)
	}
	return edges
}

// SetEdge changes the capacity and the flow of one edge, and no other. It panics unless 0 ≤ flow ≤ capacity.
func (f *Network) SetEdge(edge, capacity, flow int) {
	check.Index("flow.SetEdge", edge, len(f.edges))
	if flow < 0 || flow > capacity {
		panic(fmt.Sprintf("flow.SetEdge: flow %d, want 0 to the capacity %d", flow, capacity))
	}
	f.index()
	f.edges[edge].capacity = capacity
	forward := &f.arcs[f.forward(edge)]
	forward.room, f.arcs[forward.back].room = capacity-flow, flow
}

func (f *Network) checkRequest(operation string, s, t, limit int) {
	checkTerminals(operation, s, t, f.n)
	check.NotNegative(operation, "limit", limit)
}

func checkTerminals(operation string, s, t, n int) {
	check.Index(operation, s, n)
	check.Index(operation, t, n)
	if s == t {
		panic(fmt.Sprintf("%s: the source and the sink are both %d", operation, s))
	}
}
