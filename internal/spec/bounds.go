package spec

import (
	"math/rand/v2"
	"slices"
)

// lookahead is what an env needs to bound values that are not there yet.
// Variables get their values in order, each one whole before the next.
type lookahead struct {
	current  *variable   // the one being filled; nil if the input is complete
	visiting []*variable // those whose bounds are being worked out
	known    map[*variable]interval
	target   *expr // stands for any value in assumed
	assumed  interval
	branches *rand.Rand // if set, it picks one side of each "or"
}

// maxLookahead is how many arrays deep a bound is followed.
const maxLookahead = 4

func (e *env) begin(v *variable) {
	e.current = v
	clear(e.known)
}

// unfinished reports whether v still lacks values.
func (e *env) unfinished(v *variable) bool {
	for s := e.current; s != nil; s = s.scope.owner {
		if s.scope == v.scope {
			return v.offset >= s.offset
		}
	}
	return e.current != nil
}

// allowed returns the values that the rules leave for v at a place, or for any element if at is nil.
// They are whole numbers: a length for a text, and times its scale for a decimal. Some may
// still break a rule, but none is left out that could be part of a valid input.
func (e *env) allowed(v *variable, at *place) interval {
	span := everything
	if v.kind == textual {
		span.lo = zero
	}
	return e.narrowBy(v, at, span, func(use) bool { return true })
}

// narrowBy narrows span by the chosen uses of v.
func (e *env) narrowBy(v *variable, at *place, span interval, chosen func(use) bool) interval {
	saved, missing, target, assumed := e.indices, e.missing, e.target, e.assumed
	e.visiting, e.target = append(e.visiting, v), nil
	// Plain bounds go first, since the others are searched within them. Last come rules about
	// arrays that are still to come: those may be empty, so they only close an open end.
	for round := range 3 {
		for _, u := range v.uses {
			if u.uniform != (round == 0) || !chosen(u) {
				continue
			}
			if e.bound = 0; at == nil && !u.ref.covers() || at != nil && !e.aim(u.ref, *at) {
				continue
			}
			apply := func() bool {
				if e.applies(u.rule) {
					span = e.narrow(u.rule.body, u.ref, span)
				}
				return true
			}
			switch others := u.rule.free &^ u.ref.free(); {
			case others == 0 && !e.reachesIntoBlock(u.rule, v):
				if round < 2 {
					apply()
				}
			case at != nil && !slices.ContainsFunc(u.rule.refs, func(ref *expr) bool { return ref.v != v && e.unfinished(ref.v) }):
				if round < 2 {
					e.each(u.rule, apply)
				}
			case round == 2 && !span.bounded():
				before := span
				if apply(); !before.lo.infinite() {
					span.lo = before.lo
				}
				if !before.hi.infinite() {
					span.hi = before.hi
				}
			}
		}
	}
	e.indices, e.missing, e.target, e.assumed, e.visiting = saved, missing, target, assumed, e.visiting[:len(e.visiting)-1]
	return span
}

func (e *env) reachesIntoBlock(r *rule, v *variable) bool {
	return slices.ContainsFunc(r.refs, func(ref *expr) bool { return ref.v.scope != v.scope && ref.v.scope.depth() > v.scope.depth() })
}

// narrow returns the part of span in which target could make c hold.
func (e *env) narrow(c *cond, target *expr, span interval) interval {
	switch c.relation {
	case allOf:
		for _, part := range c.parts {
			span = e.narrow(part, target, span)
		}
	case anyOf:
		if e.branches != nil {
			return e.narrow(c.parts[e.branches.IntN(len(c.parts))], target, span)
		}
		union := interval{plusInfinity, minusInfinity}
		for _, part := range c.parts {
			if s := e.narrow(part, target, span); !s.empty() {
				union = union.hull(s)
			}
		}
		return union
	case below, atMost, equals:
		if !isText(c.a) && !span.empty() {
			return e.narrowComparison(c, target, span)
		}
	}
	return span
}

func (e *env) narrowComparison(c *cond, target *expr, span interval) interval {
	holds := func(x *expr) bool { return x.find(target.equal) != nil }
	side, other := c.a, c.b
	if !holds(side) {
		side, other = other, side
	}
	if !holds(side) {
		return span
	}
	e.missing = false
	want := e.span(other)
	if c.relation != equals && side == c.a {
		want.lo = minusInfinity
	} else if c.relation != equals {
		want.hi = plusInfinity
	}
	// Sums and differences are undone; anything else is searched.
	for !holds(other) && (side.op == opAdd || side.op == opSub) && holds(side.args[0]) != holds(side.args[1]) {
		switch left, right := side.args[0], side.args[1]; {
		case side.op == opAdd && holds(right):
			side, want = right, corners(opSub, want, e.span(left))
		case side.op == opAdd:
			side, want = left, corners(opSub, want, e.span(right))
		case holds(right):
			side, want = right, corners(opSub, e.span(left), want)
		default:
			side, want = left, corners(opAdd, want, e.span(right))
		}
	}
	if side.op == opAbs && side.args[0].equal(target) {
		if side = target; !isText(target) {
			want.lo = want.hi.neg()
		}
	}
	switch {
	case e.missing:
		return span
	case holds(other) || !side.equal(target):
		return e.search(c, target, span)
	}
	lo, hi := want.lo.mul(target.v.scale), want.hi.mul(target.v.scale)
	if c.relation == below {
		return span.meet(interval{lo.floor().add(one), hi.ceil().sub(one)})
	}
	return span.meet(interval{lo.ceil(), hi.floor()})
}

// search cuts from both ends of span what cannot make the comparison hold.
func (e *env) search(c *cond, target *expr, span interval) interval {
	possible := func(lo, hi num) bool {
		e.target, e.assumed, e.missing = target, interval{lo.div(target.v.scale), hi.div(target.v.scale)}, false
		a, b := e.span(c.a), e.span(c.b)
		e.target = nil
		return e.missing || a.lo.less(b.hi) && c.relation != equals || c.relation != below && !b.hi.less(a.lo) && (c.relation == atMost || !a.hi.less(b.lo))
	}
	far := integer(1 << 62)
	lo, hi := span.lo, span.hi
	if lo.infinite() && !possible(lo, far.neg()) {
		lo = far.neg()
	}
	if hi.infinite() && !possible(far, hi) {
		hi = far
	}
	if !possible(lo, hi) {
		return interval{one, zero}
	}
	if !lo.infinite() && lo.bits() < 200 && !possible(lo, lo) {
		lo = firstTrue(lo, hi.min(lo.add(far).add(far)), func(x num) bool { return possible(lo, x) })
	}
	if !hi.infinite() && hi.bits() < 200 && !possible(hi, hi) {
		hi = firstTrue(hi.neg(), lo.neg().min(hi.neg().add(far).add(far)), func(x num) bool { return possible(x.neg(), hi) }).neg()
	}
	return interval{lo, hi}
}

// span returns the values that x can have.
func (e *env) span(x *expr) interval {
	switch {
	case e.target != nil && x.equal(e.target):
		return e.assumed
	case x.op == opRef:
		return e.spanOfRef(x)
	case x.op == opIndex && e.bound>>x.slot&1 == 0:
		return everything
	case x.op == opSum && e.unfinished(x.v):
		saved := e.indices
		e.bound &^= 3 << slotSum
		total := e.span(x.args[0])
		for _, d := range x.v.dims {
			total = corners(opMul, total, e.span(d.count()).meet(interval{zero, plusInfinity}))
		}
		e.indices = saved
		return total
	case x.op <= opShare:
		value := e.eval(x)
		return interval{value, value}
	}
	a := e.span(x.args[0])
	switch x.op {
	case opAbs:
		return interval{a.clamp(zero).abs(), a.lo.abs().max(a.hi.abs())}
	case opFloor, opCeil:
		return corners(x.op, a, a)
	}
	b := e.span(x.args[1])
	exact := a.bounded() && b.bounded() && a.width().sign() == 0 && b.width().sign() == 0
	if !exact && (x.op == opMod || x.op == opGCD || x.op == opDiv && b.has(zero) || x.op == opPow && a.lo.sign() < 0) {
		return everything
	}
	return corners(x.op, a, b)
}

// corners bounds an operation that has its extremes at the corners.
func corners(o op, a, b interval) interval {
	switch o {
	case opAdd:
		return interval{a.lo.add(b.lo), a.hi.add(b.hi)}
	case opSub:
		return interval{a.lo.sub(b.hi), a.hi.sub(b.lo)}
	}
	result := interval{plusInfinity, minusInfinity}
	for _, x := range [...]num{a.lo, a.hi} {
		for _, y := range [...]num{b.lo, b.hi} {
			value, ok := apply(o, x, y)
			if !ok && (o != opPow || y.sign() < 0) {
				return everything
			}
			result = result.hull(interval{value, value})
		}
	}
	return result
}

func (e *env) spanOfRef(ref *expr) interval {
	v, missing := ref.v, e.missing
	e.missing = false
	at := e.place(ref)
	placed := !e.missing
	e.missing = missing
	span, remembered := e.known[v]
	switch c := e.frame.cell(v, at); {
	case c != nil && placed:
		span = interval{c.n, c.n}
	case placed && !e.unfinished(v):
		e.missing = true
		return everything
	case slices.Contains(e.visiting, v) || len(v.dims) > 0 && len(e.visiting) > maxLookahead:
		return everything
	case placed && len(v.dims) > 0:
		span = e.allowed(v, &at)
	case !remembered:
		span = e.allowed(v, nil)
		e.known[v] = span
	}
	if span.empty() {
		return everything
	}
	return interval{span.lo.div(v.scale), span.hi.div(v.scale)}
}
