package flow

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/graph"
	"github.com/sente/sente/lib/heap"
	"github.com/sente/sente/lib/seq"
)

// MinCostFlow sends as much as it can from s to t, up to limit, which may be [Inf], as cheaply as it can.
// It returns how much it sent, and the cost. Four times any path's cost must fit in an int.
//
// It takes O(n + m log m) time for each path, of which there are at most as many as units of flow. Negative costs,
// or changes since the last call, add one [graph.BellmanFord], which is O(n + m) if the edges form no cycle.
// It panics if s is t, limit is negative, the cost overflows on the way, or a cycle with room costs less than 0.
// [BFlow] allows such cycles.
func (f *Network) MinCostFlow(s, t, limit int) (flow, cost int) {
	corners := f.cheapest("flow.MinCostFlow", s, t, limit)
	last := corners[len(corners)-1]
	return last[0], last[1]
}

// Slope is [Network.MinCostFlow] that returns the least cost of every amount up to what it sent. That is a convex
// broken line, given by its corners {flow, cost}: first {0, 0}, last MinCostFlow's result, and no three in line.
func (f *Network) Slope(s, t, limit int) [][2]int { return f.cheapest("flow.Slope", s, t, limit) }

// cheapestPaths finds one cheapest path after another. Potentials keep each arc's reduced cost,
// cost + potential[from] - potential[to], from being negative, so that Dijkstra's search applies.
type cheapestPaths struct {
	*Network
	costs []int // of each arc
	dist  []int
	via   []int32 // the arc by which the search came to each vertex
	queue heap.Keyed[int, int32]
}

func (f *Network) cheapest(operation string, s, t, limit int) [][2]int {
	f.checkRequest(operation, s, t, limit)
	c := newCheapestPaths(f)
	if !c.settle() {
		panic(operation + ": a cycle has negative cost")
	}
	corners := [][2]int{{0, 0}}
	var flow, cost, lastPrice int
	var path []int32
	for flow < limit && c.search(int32(s), int32(t)) {
		path = path[:0]
		for v := int32(t); v != int32(s); v = c.arcs[c.arcs[c.via[v]].back].to {
			path = append(path, c.via[v])
		}
		price := c.potential[t] - c.potential[s]
		if flow > 0 && price == lastPrice {
			corners = corners[:len(corners)-1]
		}
		sent := c.send(path, limit-flow)
		flow, cost, lastPrice = flow+sent, charge(operation, cost, sent, price), price
		corners = append(corners, [2]int{flow, cost})
	}
	return corners
}

// charge returns cost + sent·price, for a positive sent.
func charge(operation string, cost, sent, price int) int {
	bill := sent * price
	if bill/sent != price || (cost+bill < cost) != (bill < 0) {
		panic(fmt.Sprintf("%s: the cost overflows with %d units at %d each", operation, sent, price))
	}
	return cost + bill
}

func newCheapestPaths(f *Network) *cheapestPaths {
	f.index()
	c := &cheapestPaths{Network: f, costs: make([]int, len(f.arcs)), dist: make([]int, f.n), via: make([]int32, f.n)}
	for i, e := range f.edges {
		forward := f.forward(i)
		c.costs[forward], c.costs[f.arcs[forward].back] = e.cost, -e.cost
	}
	return c
}

// settle finds the first potentials, and reports false at a negative cycle. It starts
// from the last call's, unless those have drifted so far that sums of them could overflow.
func (c *cheapestPaths) settle() bool {
	drifted := func(potential int) bool { return potential < -Inf/16 || potential > Inf/16 }
	if c.potential != nil && !slices.ContainsFunc(c.potential, drifted) && c.repair() {
		return true
	}
	c.potential = make([]int, c.n)
	return c.repair()
}

// repair lowers the potentials until no reduced cost is negative, or reports false.
func (c *cheapestPaths) repair() bool {
	valid := true
	for v := range c.n {
		c.moves(v, func(_, reduced int) { valid = valid && reduced >= 0 })
	}
	if valid {
		return true
	}
	drops := graph.BellmanFord(c.n, c.moves, seq.Iota(c.n)...).Dist
	for v, drop := range drops {
		c.potential[v] += drop
	}
	return !slices.Contains(drops, -graph.Inf)
}

// moves visits the arcs out of v that have room, with their reduced costs.
func (c *cheapestPaths) moves(v int, move func(to, reduced int)) {
	for i := c.spans[v].start; i < c.spans[v].end; i++ {
		if a := c.arcs[i]; a.room > 0 {
			move(int(a.to), c.costs[i]+c.potential[v]-c.potential[a.to])
		}
	}
}

// search reports whether there is a path from s to t, and leaves the cheapest in via with a reduced cost of 0.
func (c *cheapestPaths) search(s, t int32) bool {
	arcs, potential, dist := c.arcs, c.potential, c.dist
	for v := range dist {
		dist[v] = Inf
	}
	dist[s] = 0
	c.queue.Clear()
	c.queue.Push(0, s)
	for c.queue.Len() > 0 {
		d, v := c.queue.Pop()
		if d >= dist[t] {
			break
		}
		if d > dist[v] {
			continue
		}
		base := d + potential[v]
		for i, end := c.spans[v].start, c.spans[v].end; i < end; i++ {
			a := arcs[i]
			if reduced := base + c.costs[i] - potential[a.to]; a.room > 0 && reduced < dist[a.to] {
				dist[a.to], c.via[a.to] = reduced, i
				c.queue.Push(reduced, a.to)
			}
		}
	}
	if dist[t] == Inf {
		return false
	}
	for v, d := range dist {
		potential[v] += min(d, dist[t])
	}
	return true
}
