package spec

import (
	"cmp"
	"slices"
)

// imply adds the rules about sizes that follow from the others: a graph needs enough
// vertices for its edges, and distinct values enough room. With those, the generator
// does not pick a size that it cannot fill.
func (b *builder) imply() error {
	scopes := []*scope{b.top}
	for _, v := range b.variables {
		if v.kind == block {
			scopes = append(scopes, v.inner)
		}
	}
	for _, s := range scopes {
		for _, g := range s.graphs {
			if err := b.implyGraph(g); err != nil {
				return err
			}
		}
		for _, d := range s.distincts {
			b.implyRoom(d.source, d.groups[0], d.unordered)
		}
		for _, v := range s.variables {
			if v.order != 0 && slices.ContainsFunc(v.uses, func(u use) bool { return u.rule.body.relation == below && u.rule.body.a.v == u.rule.body.b.v }) {
				s.distincts = append(s.distincts, &distinct{source: v.source, groups: [][]*variable{{v}}, perRow: len(v.dims) == 2, implied: true})
				b.implyRoom(v.source, []*variable{v}, false)
			}
		}
		for _, t := range s.tallies {
			if t.v.kind != textual {
				return t.errorf("%s is not text; say what it consists of", t.v.name)
			}
		}
		for _, r := range s.rules {
			if c := r.body; c.relation <= equals && c.a.op == opSum && r.guard == nil && !c.b.has(opSum) {
				b.implyTerms(r, c.a.args[0])
			}
			// A sum over cases is shared out among them as they are generated.
			if c := r.body; c.relation <= atMost && c.a.op == opSum && c.a.v.kind == block && r.guard == nil {
				share := &expr{op: opShare, v: c.a.v}
				c.a.v.budgets = append(c.a.v.budgets, budget{r, share})
				b.implies(r.source, compare(c.a.args[0], atMost, share))
			}
		}
	}
	return nil
}

// implyTerms bounds each term of a bounded sum by the whole, if none can be negative.
func (b *builder) implyTerms(r *rule, sum *expr) {
	terms := []*expr{sum}
	for terms[0].op == opAdd {
		terms = append(slices.Clone(terms[0].args), terms[1:]...)
	}
	mayBeNegative := func(x *expr) bool {
		if x.op != opRef {
			return x.op != opAbs
		}
		lo := limit(x.v, false, 0)
		return lo == nil || lo.has(opRef) || lo.probe(0).sign() < 0
	}
	if slices.ContainsFunc(terms, mayBeNegative) {
		return
	}
	for _, term := range terms {
		each := term.with(slotSum, index(slotEvery)).with(slotSum+1, index(slotEvery+1))
		b.add(&rule{source: r.source, body: compare(each, atMost, r.body.b), implied: true})
	}
}

func (b *builder) implies(from source, body *cond) {
	if r := (&rule{source: from, body: body, implied: true}); body.a.free()|body.b.free() == 0 {
		b.add(r)
	}
}

// limit returns a lower or upper bound of all of v that is the same for every element, or nil.
// It follows a chain such as a_i < b_i <= N.
func limit(v *variable, upper bool, depth int) (bound *expr) {
	var through *expr
	for _, u := range v.uses {
		other := u.rule.boundOn(u.ref)
		if c := u.rule.body; other == nil || c.relation != equals && (other == c.b) != upper {
			continue
		}
		switch {
		case u.uniform && u.rule.body.relation == below && v.places == 0:
			other = plus(other, map[bool]int{true: -1, false: 1}[upper])
			fallthrough
		case u.uniform:
			if bound != nil {
				other = binary(map[bool]op{true: opMin, false: opMax}[upper], bound, other)
			}
			bound = other
		case isElement(other) && other.v != v && depth < 3:
			through = cmp.Or(through, limit(other.v, upper, depth+1))
		}
	}
	return cmp.Or(bound, through)
}

// related returns the strictest of <, <= and != that a rule puts between the two columns in every row.
func related(a, b *variable) (less, lessOrEqual, unequal bool) {
	for _, u := range a.uses {
		if c := u.rule.body; u.rule.guard == nil && c.relation <= differs && c.a.covers() && c.b.covers() && c.a.free() == c.b.free() {
			forward := c.a.v == a && c.b.v == b
			less, lessOrEqual = less || forward && c.relation == below, lessOrEqual || forward && c.relation <= atMost
			unequal = unequal || (forward || c.a.v == b && c.b.v == a) && (c.relation == differs || c.relation == below)
		}
	}
	return less, lessOrEqual, unequal
}

func (b *builder) implyRoom(from source, group []*variable, unordered bool) {
	room := constant(one)
	var side *expr
	for _, v := range group {
		lo, hi := limit(v, false, 0), limit(v, true, 0)
		if lo == nil || hi == nil || v.kind != numeric || v.places > 0 || len(v.dims) == 0 {
			return
		}
		side = plus(binary(opSub, hi, lo), 1)
		room = binary(opMul, room, side)
	}
	if len(group) == 2 && equivalent(room, binary(opMul, side, side)) {
		less, _, unequal := related(group[0], group[1])
		if unequal {
			room = binary(opMul, side, plus(side, -1))
		}
		if less || unequal && unordered {
			room = binary(opDiv, room, constant(integer(2)))
		}
	}
	b.implies(from, compare(group[0].dims[len(group[0].dims)-1].count(), atMost, room))
}

func (b *builder) implyGraph(g *graph) error {
	if g.from.kind != numeric || g.to.kind != numeric || g.from.places+g.to.places > 0 {
		return g.errorf("the ends of a graph's edges must be integers")
	}
	edges := g.from.dims[0].count()
	g.first = cmp.Or(limit(g.from, false, 0), limit(g.to, false, 0))
	g.last = cmp.Or(limit(g.to, true, 0), limit(g.from, true, 0))
	if g.traits&isTree == isTree { // A tree's edges tell how many vertices it has.
		g.first = cmp.Or(g.first, constant(one))
		g.last = binary(opAdd, g.first, edges)
		for _, v := range []*variable{g.from, g.to} {
			b.add(&rule{source: g.source, body: compare(g.first, atMost, element(v, slotEvery))})
			b.add(&rule{source: g.source, body: compare(element(v, slotEvery), atMost, g.last)})
		}
		return nil
	}
	if g.first == nil || g.last == nil {
		return g.errorf("the graph's vertices need bounds, as in `1 <= %s_i, %s_i <= N`", g.from.name, g.to.name)
	}
	markSizing(g.last, false)
	others := binary(opSub, g.last, g.first)
	if g.traits&connected != 0 {
		b.implies(g.source, compare(others, atMost, edges))
	}
	if g.traits&acyclic != 0 {
		b.implies(g.source, compare(edges, atMost, others))
	}
	if _, _, unequal := related(g.from, g.to); g.traits&singleEdges != 0 && (unequal || g.traits&loopless != 0) {
		b.implies(g.source, compare(binary(opMul, edges, constant(integer(2))), atMost, binary(opMul, others, plus(others, 1))))
	}
	return nil
}
