package flow

// MaxFlow returns the most that can go from s to t besides the supplies, and each edge's flow then; or false if no
// amount meets the bounds. They may force it below 0, and the least amount is minus the most from t to s.
// It ignores costs, and takes the time of [Network.MaxFlow]. It panics if s is t, or an edge would carry over half of [Inf].
func (b *BFlow) MaxFlow(s, t int) (amount int, flows []int, ok bool) {
	const operation = "flow.BFlow.MaxFlow"
	checkTerminals(operation, s, t, len(b.supplies))
	f := b.slack()
	back, forth := f.Add(t, s, Inf), f.Add(s, t, Inf)
	if !b.balance(f) {
		return 0, nil, false
	}
	amount = f.Edge(back).Flow - f.Edge(forth).Flow
	f.SetEdge(back, 0, 0)
	f.SetEdge(forth, 0, 0)
	more := f.FlowUpTo(s, t, Inf/2+1)
	if more > Inf/2 {
		panic(operation + ": the flow has no bound")
	}
	return amount + more, b.flows(operation, func(i int) int { return f.Edge(i).Flow }), true
}

// anyPlan is Solve where all flows cost the same. The simplex method would then stall for most of its pivots.
func (b *BFlow) anyPlan() (plan Plan, ok bool) {
	f := b.slack()
	if !b.balance(f) {
		return Plan{}, false
	}
	flows := b.flows("flow.BFlow.Solve", func(i int) int { return f.Edge(i).Flow })
	return Plan{flows, make([]int, len(b.supplies)), b.edges}, true
}

// slack returns the network of what each edge may carry above its lower bound, with two more vertices for balance.
func (b *BFlow) slack() *Network {
	f := New(len(b.supplies) + 2)
	for _, e := range b.edges {
		f.Add(e.from, e.to, e.width())
	}
	return f
}

// balance sends on what the supplies and the lower bounds leave at each vertex, and reports whether all of it arrives.
func (b *BFlow) balance(f *Network) bool {
	excess := b.excess()
	source, sink := len(excess), len(excess)+1
	offered, wanted := 0, 0
	for v, amount := range excess {
		if amount > 0 {
			f.Add(source, v, amount)
			offered += amount
		} else if amount < 0 {
			f.Add(v, sink, -amount)
			wanted -= amount
		}
	}
	return offered == wanted && f.MaxFlow(source, sink) == offered
}
