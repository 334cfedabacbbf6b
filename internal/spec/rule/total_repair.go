package rule

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// Repair mends a sum of any terms, by moving one element after another as far as it helps.
// Where the terms also need values that are still to come, it sees to it that those can make up the rest.
func (t *total) Repair(d *Draft, v *model.Variable) {
	ref := t.term.Find(func(x *model.Expr) bool { return x.Op == model.OpRef && x.Var == v && len(x.Args) > 0 })
	if ref == nil || v.Kind != model.Number {
		return
	}
	d.Unbind()
	d.Each(t.Over, func() bool {
		// The first round takes half the elements, so that it is not always the early ones that change.
		for round := 0; round < 3 && d.Surely(t.Guard); round++ {
			t.repairOnce(d, ref, round == 0)
		}
		return true
	})
}

func (t *total) repairOnce(d *Draft, ref *model.Expr, half bool) {
	var possible exact.Interval
	d.Each(t.ranges, func() bool {
		possible = possible.Add(d.Span(t.term))
		return true
	})
	if !possible.IsBounded() || !d.Narrow(t.Body, t.sum, possible).IsEmpty() {
		return
	}
	wanted, ok := t.nearest(d.Env, possible.Lo, exact.Everything)
	if !ok {
		return
	}
	// The measure is the end of a term's span that must move, with a sign such that it must fall.
	excess := possible.Lo.Sub(wanted)
	measure := func() exact.Num { return d.Span(t.term).Lo }
	if excess.Sign() < 0 {
		excess = wanted.Sub(possible.Hi)
		measure = func() exact.Num { return d.Span(t.term).Hi.Neg() }
	}
	d.Each(t.ranges, func() bool {
		if excess.Sign() > 0 && (!half || d.Random.IntN(2) == 0) {
			excess = excess.Sub(lower(d, ref, measure, excess))
		}
		return true
	})
}

// lower changes the element that ref means so that measure falls, by about the given amount at most.
// It returns how far it fell.
func lower(d *Draft, ref *model.Expr, measure func() exact.Num, amount exact.Num) exact.Num {
	v, p := ref.Var, d.Position(ref)
	c := d.Frame.Cell(v, p.At)
	if c == nil {
		return exact.Zero
	}
	span := d.Allowed(v, &p.At)
	if span.IsEmpty() || !span.IsBounded() {
		return exact.Zero
	}
	cell := *c
	set := func(n exact.Num) {
		cell.N = n
		d.Frame.Set(v, p.At, cell)
	}
	old, before := c.N, measure()
	fall := func(n exact.Num) exact.Num {
		set(n)
		after := measure()
		set(old)
		return before.Sub(after)
	}
	best := old
	for _, end := range []exact.Num{span.Lo, span.Hi, span.Clamp(exact.Zero)} {
		if fall(best).Less(fall(end)) {
			best = end
		}
	}
	if amount.Less(fall(best)) {
		direction := exact.Int(best.Sub(old).Sign())
		after := func(steps exact.Num) exact.Num { return old.Add(steps.Mul(direction)) }
		isEnough := func(steps exact.Num) bool { return !fall(after(steps)).Less(amount) }
		best = after(exact.Search(exact.Zero, best.Sub(old).Abs(), isEnough))
	}
	fallen := fall(best)
	if fallen.Sign() <= 0 || !d.Try(v, p, model.Cell{N: best}) {
		return exact.Zero
	}
	return fallen
}
