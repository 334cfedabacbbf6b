// Finds a cheapest flow with supplies, lower bounds and negative cycles, and the potentials that prove it.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/flow"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	b := flow.NewBFlow(in.Ints(n))
	for range m {
		b.Add(in.Int(), in.Int(), in.Int(), in.Int(), in.Int())
	}
	plan, ok := b.Solve()
	if !ok {
		out.Line("infeasible")
		return
	}
	out.Line(plan.BigCost().String())
	out.Lines(plan.Potential...)
	out.Lines(plan.Flow...)
}
