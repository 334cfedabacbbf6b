package flow_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/flow"
	"github.com/sente/sente/lib/internal/libtest"
)

// To build the residual network again would allocate in every turn.
func TestAddAndMaxFlowByTurns(t *testing.T) {
	f, sent := flow.New(3), 0
	allocations := testing.AllocsPerRun(999, func() {
		f.Add(0, 2, 1)
		f.SetEdge(f.Add(2, 1, 0), 1, 0)
		sent += f.MaxFlow(0, 1)
	})
	libtest.Equal(t, "the flow", sent, 1000)
	libtest.Equal(t, "allocations in a turn", allocations, 0)
}

// A call that had to find its potentials again would allocate for that search.
func TestLaterMinCostFlowsKeepTheirPotentials(t *testing.T) {
	const n = 2000
	path := func() *flow.Network {
		f := flow.New(n)
		for v := 1; v < n; v++ {
			f.AddCost(v-1, v, flow.Inf, 1)
		}
		return f
	}
	used, unused := path(), []*flow.Network{path(), path()} // AllocsPerRun makes one call before it counts.
	later := testing.AllocsPerRun(1, func() { used.MinCostFlow(0, n-1, 1) })
	first := testing.AllocsPerRun(1, func() {
		unused[0].MinCostFlow(0, n-1, 1)
		unused = unused[1:]
	})
	if later > first {
		t.Errorf("a second call allocates %v times, and a first %v", later, first)
	}
}

// With a round over all vertices for each step of the path, this would take 10^11 steps.
func TestNegativeCostsNumberedBackwards(t *testing.T) {
	const n = 300_000
	f := flow.New(n)
	for v := 1; v < n; v++ {
		f.AddCost(v, v-1, 3, -1)
	}
	_, first := f.MinCostFlow(n-1, 0, 1)
	f.FlowUpTo(n-1, 0, 1)
	_, back := f.MinCostFlow(0, n-1, flow.Inf)
	libtest.Equal(t, "the costs", []int{first, back}, []int{1 - n, 2 * (n - 1)})
}

// outcome is what a call gives: its corners, or that it found a negative cycle.
func outcome(f *flow.Network, s, t, limit int) (corners [][2]int) {
	defer func() { _ = recover() }()
	return f.Slope(s, t, limit)
}

func TestChangedNetworkAgainstAFreshCopy(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for round := range 1000 {
		n, unit := 2+rng.IntN(5), []int{1, flow.Inf / 1000}[round%2] // With the second, potentials drift far.
		f := flow.New(n)
		for range 12 {
			for range rng.IntN(4) {
				f.AddCost(rng.IntN(n), rng.IntN(n), rng.IntN(3), unit*(rng.IntN(10)-1))
			}
			fresh := flow.New(n)
			for _, e := range f.Edges() {
				fresh.SetEdge(fresh.AddCost(e.From, e.To, e.Capacity, e.Cost), e.Capacity, e.Flow)
			}
			libtest.Equal(t, "the copy", slices.Equal(f.Edges(), fresh.Edges()), true)
			ends, limit := rng.Perm(n), rng.IntN(4)
			libtest.Equal(t, "Slope", outcome(f, ends[0], ends[1], limit), outcome(fresh, ends[0], ends[1], limit))
		}
	}
}
