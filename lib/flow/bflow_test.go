package flow_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/flow"
	"github.com/sente/sente/lib/internal/libtest"
)

type bounded struct{ from, to, lower, upper, cost int }

// cheapestWithin tries every flow on every edge. It uses supplies as scratch.
func cheapestWithin(supplies []int, edges []bounded) (least int, ok bool) {
	if len(edges) == 0 {
		return 0, !slices.ContainsFunc(supplies, func(left int) bool { return left != 0 })
	}
	e := edges[0]
	for amount := e.lower; amount <= e.upper; amount++ {
		supplies[e.from] -= amount
		supplies[e.to] += amount
		if rest, fits := cheapestWithin(supplies, edges[1:]); fits && (!ok || rest+amount*e.cost < least) {
			least, ok = rest+amount*e.cost, true
		}
		supplies[e.from] += amount
		supplies[e.to] -= amount
	}
	return least, ok
}

// randomBFlow returns a problem that has a solution.
func randomBFlow(rng *rand.Rand, n, m, width int) (supplies []int, edges []bounded) {
	supplies = make([]int, n)
	for range m {
		e := bounded{from: rng.IntN(n), to: rng.IntN(n), lower: rng.IntN(5) - 2, cost: rng.IntN(11) - 5}
		e.upper = e.lower + rng.IntN(width)
		amount := e.lower + rng.IntN(e.upper-e.lower+1)
		supplies[e.from] += amount
		supplies[e.to] -= amount
		edges = append(edges, e)
	}
	return supplies, edges
}

// solveChecked solves a problem, and checks that the plan is a flow which its potentials prove cheapest.
func solveChecked(t *testing.T, supplies []int, edges []bounded) (cost int, ok bool) {
	b := flow.NewBFlow(supplies)
	for _, e := range edges {
		b.Add(e.from, e.to, e.lower, e.upper, e.cost)
	}
	plan, ok := b.Solve()
	if !ok {
		return 0, false
	}
	sent := make([]int, len(supplies))
	for i, e := range edges {
		amount, reduced := plan.Flow[i], e.cost+plan.Potential[e.from]-plan.Potential[e.to]
		libtest.Equal(t, "a flow fits", e.lower <= amount && amount <= e.upper, true)
		libtest.Equal(t, "an edge could gain", reduced < 0 && amount < e.upper || reduced > 0 && amount > e.lower, false)
		sent[e.from] += amount
		sent[e.to] -= amount
	}
	libtest.Equal(t, "the supplies", sent, supplies)
	return plan.Cost(), true
}

func TestBFlowAgainstAllFlows(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for round := range 6000 {
		n := 1 + rng.IntN(4)
		supplies, edges := randomBFlow(rng, n, rng.IntN(8), 3)
		for i := range edges {
			edges[i].cost *= min(round%3, 1)
		}
		supplies[rng.IntN(n)] += rng.IntN(2)
		supplies[rng.IntN(n)] -= rng.IntN(2)
		cost, ok := solveChecked(t, supplies, edges)
		least, exists := cheapestWithin(supplies, edges)
		libtest.Equal(t, "the outcome", fmt.Sprint(cost, ok), fmt.Sprint(least, exists))
	}
}

func TestBoundedMaxFlowAgainstAllFlows(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 1000 {
		n := 2 + rng.IntN(3)
		supplies, edges := randomBFlow(rng, n, rng.IntN(6), 3)
		moved := rng.IntN(4)
		supplies[rng.IntN(n)] += moved
		supplies[rng.IntN(n)] -= moved
		b := flow.NewBFlow(supplies)
		for i, e := range edges {
			b.Add(e.from, e.to, e.lower, e.upper, e.cost)
			edges[i].cost = 0
		}
		amount, flows, ok := b.MaxFlow(0, 1)
		least, exists := cheapestWithin(supplies, append(edges, bounded{1, 0, -16, 16, -1}))
		libtest.Equal(t, "the outcome", fmt.Sprint(amount, ok), fmt.Sprint(-least, exists))
		if !ok {
			continue
		}
		sent := make([]int, n)
		sent[0], sent[1] = -amount, amount
		for i, e := range edges {
			libtest.Equal(t, "a flow fits", e.lower <= flows[i] && flows[i] <= e.upper, true)
			sent[e.from] += flows[i]
			sent[e.to] -= flows[i]
		}
		libtest.Equal(t, "the supplies", sent, supplies)
	}
}

func TestLargerBFlowsAreProved(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for round := range 200 {
		supplies, edges := randomBFlow(rng, round, 4*round, []int{2, 1000}[round%2])
		_, ok := solveChecked(t, supplies, edges)
		libtest.Equal(t, "there is a flow", ok, true)
	}
}

func TestBFlowMisuse(t *testing.T) {
	loop := func(lower, upper, cost int) func() {
		return func() {
			b := flow.NewBFlow([]int{0})
			b.Add(0, 0, lower, upper, cost)
			plan, _ := b.Solve()
			plan.Cost()
		}
	}
	libtest.Panics(t, map[string]func(){
		"flow.BFlow.Add: 0 is not in [0, 0)":                           func() { flow.NewBFlow(nil).Add(0, 0, 0, 0, 0) },
		"flow.BFlow.Add: the lower bound 2 is above the upper bound 1": loop(2, 1, 0),
		"flow.BFlow.Add: the cost 1000000000000000000 is too large":    loop(0, 1, 1e18),
		"flow.BFlow.Solve: the flow on edge 0 has no bound":            loop(-5, flow.Inf, -1),
		"flow.Plan.Cost: -100000000000000000000 overflows":             loop(0, 1e10, -1e10),

		"flow.BFlow.Add: with -3000000000000000000, the supplies and lower bounds are too large": loop(-3e18, 0, 0),
	})
}

func ExampleBFlow() {
	b := flow.NewBFlow([]int{3, -3})
	b.Add(0, 1, 1, 5, 10) // dear, but it must carry 1
	b.Add(0, 1, 0, 4, 1)
	b.Add(1, 0, 0, flow.Inf, -2) // with the edge before, a negative cycle
	plan, ok := b.Solve()
	fmt.Println(ok, plan.Flow, plan.Cost())
	// Output: true [1 4 2] 10
}
