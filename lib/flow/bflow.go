package flow

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// A BFlow is the general problem of minimum-cost flow. Each vertex has a supply, which is what must leave it less
// what enters. Each edge has a lower and an upper bound on its flow, and a cost. Any of these may be negative.
//
//	b := flow.NewBFlow(supplies)
//	b.Add(u, v, lower, upper, cost)
//	if plan, ok := b.Solve(); ok { out.Ints(plan.Cost()) }
//
// With supplies of 0 it is a circulation. For the greatest flow from s to t within the bounds, there is [BFlow.MaxFlow].
type BFlow struct {
	supplies []int
	edges    []boundedEdge
	volume   int // the sizes of the supplies and the lower bounds, summed
}

type boundedEdge struct{ from, to, lower, upper, cost int }

// width is what the edge may carry above its lower bound, cut off so that it cannot overflow.
func (e boundedEdge) width() int { return min(e.upper, Inf+min(e.lower, 0)) - e.lower }

// NewBFlow returns a problem with a vertex for each supply, and no edges.
// The sizes of the supplies and of the lower bounds must sum to at most a quarter of [Inf], or it or Add panics.
func NewBFlow(supplies []int) *BFlow {
	check.Size("flow.NewBFlow", len(supplies)+1)
	b := &BFlow{supplies: slices.Clone(supplies)}
	for _, supply := range supplies {
		b.addVolume("flow.NewBFlow", supply)
	}
	return b
}

func (b *BFlow) addVolume(operation string, amount int) {
	if left := Inf/4 - b.volume; amount > left || amount < -left {
		panic(fmt.Sprintf("%s: with %d, the supplies and lower bounds are too large", operation, amount))
	}
	b.volume += max(amount, -amount)
}

// Add adds an edge that must carry from lower to upper units, both included, and returns its number.
// Upper may be [Inf]. It panics if lower is above upper, or 8(n+1) times the cost does not fit in an int.
func (b *BFlow) Add(from, to, lower, upper, cost int) int {
	const operation = "flow.BFlow.Add"
	check.Index(operation, from, len(b.supplies))
	check.Index(operation, to, len(b.supplies))
	check.Bounds(operation, lower, upper)
	if most := Inf / 8 / (len(b.supplies) + 1); cost > most || cost < -most {
		panic(fmt.Sprintf("%s: the cost %d is too large", operation, cost))
	}
	b.addVolume(operation, lower)
	b.edges = append(b.edges, boundedEdge{from, to, lower, upper, cost})
	return len(b.edges) - 1
}

// A Plan is a cheapest flow, with the proof. An edge's reduced cost is its cost + Potential[from] - Potential[to].
// Where that is positive the edge carries its lower bound, and where it is negative, its upper bound.
type Plan struct {
	Flow      []int // of each edge
	Potential []int // of each vertex; at most 2(n+1) times the largest cost in size, or 1
	edges     []boundedEdge
}

// Solve returns a cheapest flow that meets the supplies and the bounds, or false if there is none.
// This is the network simplex method: a pivot takes O(n + m) time at worst, and as a rule there are O(n + m) pivots,
// so for a long or large network prefer [Network.MinCostFlow]. If all costs are 0, it takes the time of [Network.MaxFlow].
// It panics if an edge would carry over half of [Inf], as on a negative cycle of edges with no upper bound.
func (b *BFlow) Solve() (plan Plan, ok bool) {
	if !slices.ContainsFunc(b.edges, func(e boundedEdge) bool { return e.cost != 0 }) {
		return b.anyPlan()
	}
	s := newSimplex(b.excess(), b.edges)
	for entering := s.price(); entering >= 0; entering = s.price() {
		s.pivot(entering)
	}
	if !s.feasible() {
		return Plan{}, false
	}
	flows := b.flows("flow.BFlow.Solve", func(i int) int { return s.room[2*i+1] })
	return Plan{flows, s.potential[:len(b.supplies)], b.edges}, true
}

// excess returns what each vertex has still to send, once every edge carries its lower bound.
func (b *BFlow) excess() []int {
	excess := slices.Clone(b.supplies)
	for _, e := range b.edges {
		excess[e.from] -= e.lower
		excess[e.to] += e.lower
	}
	return excess
}

// flows returns each edge's flow, given what it carries above its lower bound.
func (b *BFlow) flows(operation string, above func(edge int) int) []int {
	flows := make([]int, len(b.edges))
	for i, e := range b.edges {
		flows[i] = e.lower + above(i)
		if flows[i] > Inf/2 {
			panic(fmt.Sprintf("%s: the flow on edge %d has no bound", operation, i))
		}
	}
	return flows
}

// Cost returns the cost of the flow, in O(m) time. It panics if that does not fit in an int.
func (p Plan) Cost() int {
	cost := p.BigCost()
	if !cost.IsInt64() || int64(int(cost.Int64())) != cost.Int64() {
		panic(fmt.Sprintf("flow.Plan.Cost: %v overflows", cost))
	}
	return int(cost.Int64())
}

// BigCost is [Plan.Cost] for any size.
func (p Plan) BigCost() *big.Int {
	var total, flow, price, bill big.Int
	for i, e := range p.edges {
		bill.Mul(flow.SetInt64(int64(p.Flow[i])), price.SetInt64(int64(e.cost)))
		total.Add(&total, &bill)
	}
	return &total
}
