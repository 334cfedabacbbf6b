package spec

import "slices"

// fold turns each series, such as A_1 A_2 ... A_N, into one repeating node. A unit
// is an item of a line, or a whole line. It returns how many series it folded before one failed.
func fold(units [][]*node, counter slot) (_ [][]*node, folded int) {
	for ; ; folded++ {
		gap := slices.IndexFunc(units, func(unit []*node) bool { return unit[0] == ellipsis })
		if gap < 0 {
			return units, folded
		}
		var loop *node
		period := 1
		for ; period <= min(gap, len(units)-gap-1, 8); period++ {
			if loop = generalise(slices.Concat(units[gap-period:gap]...), slices.Concat(units[gap+1:gap+1+period]...), counter); loop != nil {
				break
			}
		}
		if loop == nil {
			return units, folded
		}
		start, end := gap-period, gap+1+period
		for ; start >= period && loop.yields(plus(loop.from, -1), slices.Concat(units[start-period:start]...)); start -= period {
			loop.from = simplify(plus(loop.from, -1))
		}
		for ; end+period <= len(units) && loop.yields(plus(loop.to, 1), slices.Concat(units[end:end+period]...)); end += period {
			loop.to = simplify(plus(loop.to, 1))
		}
		units = slices.Replace(units, start, end, []*node{loop})
	}
}

func simplify(x *expr) *expr {
	if !x.has(opRef) && !x.has(opIndex) {
		return constant(x.probe(0))
	}
	return x
}

// A pattern is what two repeats of a series have in common.
type pattern struct{ dimension }

// generalise returns the loop whose first repeat is a and whose last is b, or nil.
func generalise(a, b []*node, counter slot) *node {
	for range 2 {
		p := pattern{dimension{slot: counter}}
		if body := p.nodes(a, b); body != nil && p.from != nil && (p.to.has(opRef) || !p.from.has(opRef) && p.from.probe(0).less(p.to.probe(0))) {
			return &node{body: body, dimension: p.dimension}
		}
		if counter == slotDown {
			a, b = asSeries(a), asSeries(b)
		}
	}
	return nil
}

// asSeries turns the written-out rows of a matrix, such as a triangle's short ones, into loops.
func asSeries(nodes []*node) (result []*node) {
	for i := 0; i < len(nodes); i++ {
		first := nodes[i]
		if first.ref == nil || len(first.ref.args) != 2 {
			result = append(result, first)
			continue
		}
		for i+1 < len(nodes) && nodes[i+1].ref != nil && nodes[i+1].ref.v == first.ref.v {
			i++
		}
		ref := &expr{op: opRef, v: first.ref.v, args: []*expr{first.ref.args[0], index(slotAlong)}}
		result = append(result, &node{body: []*node{{ref: ref}}, dimension: dimension{slotAlong, first.ref.args[1], nodes[i].ref.args[1]}})
	}
	return result
}

func (p *pattern) nodes(a, b []*node) (common []*node) {
	if len(a) != len(b) {
		return nil
	}
	for i, x := range a {
		y, n := b[i], &node{literal: x.literal}
		switch {
		case x.ref != nil && y.ref != nil && x.ref.v == y.ref.v:
			if n.ref = p.expr(x.ref, y.ref); n.ref == nil {
				return nil
			}
		case x.body != nil && y.body != nil && x.slot == y.slot && x.slot != p.slot:
			n.body = p.nodes(x.body, y.body)
			if n.dimension = (dimension{x.slot, p.expr(x.from, y.from), p.expr(x.to, y.to)}); n.body == nil || n.from == nil || n.to == nil {
				return nil
			}
		case x.literal == "" || x.literal != y.literal || x == ellipsis:
			return nil
		}
		common = append(common, n)
	}
	return common
}

// expr returns an expression in the counter that is x at the first repeat and y at the last.
func (p *pattern) expr(x, y *expr) *expr {
	counter := index(p.slot)
	switch sameVariable := x.op == opRef && y.op == opRef && x.v == y.v; {
	case equivalent(x, y):
		return x
	case sameVariable:
	case p.from == nil:
		p.from, p.to = x, y
		return counter
	case equivalent(x, p.from) && equivalent(y, p.to):
		return counter
	case equivalent(binary(opSub, x, p.from), binary(opSub, y, p.to)):
		return binary(opAdd, counter, simplify(binary(opSub, x, p.from)))
	case equivalent(binary(opAdd, x, p.from), binary(opAdd, y, p.to)):
		return binary(opSub, binary(opAdd, x, p.from), counter)
	case x.op != y.op || len(x.args) == 0 || x.op == opRef:
		return nil
	}
	common := &expr{op: x.op, v: x.v}
	for i := range x.args {
		arg := p.expr(x.args[i], y.args[i])
		if arg == nil {
			return nil
		}
		common.args = append(common.args, arg)
	}
	return common
}

// yields reports whether the loop's repeat at the given counter is unit.
func (loop *node) yields(counter *expr, unit []*node) bool {
	var same func(body, unit []*node) bool
	like := func(x, y *expr) bool { return equivalent(x.with(loop.slot, counter), y) }
	same = func(body, unit []*node) bool {
		return slices.EqualFunc(body, unit, func(x, y *node) bool {
			switch {
			case x.ref != nil:
				return y.ref != nil && x.ref.v == y.ref.v && like(x.ref, y.ref)
			case x.body != nil:
				return y.body != nil && like(x.from, y.from) && like(x.to, y.to) && same(x.body, y.body)
			}
			return x.literal == y.literal
		})
	}
	return same(loop.body, unit) || loop.slot == slotDown && same(loop.body, asSeries(unit))
}
