package spec

import (
	"slices"
	"strings"
)

// An env evaluates expressions over a frame.
type env struct {
	frame *frame
	indices
	missing   bool // something that was needed is not there, or not yet
	undefined bool // a division by zero, or a result too large to hold
	shares    map[*expr]num
	lookahead
}

type indices struct {
	index [slotCount]int64
	bound slots
}

func (e *env) bind(s slot, value int64) { e.index[s], e.bound = value, e.bound|1<<s }

func (e *env) place(ref *expr) (at place) {
	for i := range ref.v.dims {
		at[i] = e.eval(ref.args[i]).int64()
	}
	return at
}

func (e *env) cell(ref *expr) *cell {
	c := e.frame.cell(ref.v, e.place(ref))
	if c == nil || e.missing {
		e.missing = true
		return &cell{}
	}
	return c
}

func (e *env) eval(x *expr) num {
	switch x.op {
	case opConst:
		return x.value
	case opIndex:
		e.missing = e.missing || e.bound>>x.slot&1 == 0
		return integer(e.index[x.slot])
	case opRef:
		if x.v.places > 0 {
			return e.cell(x).n.div(x.v.scale)
		}
		return e.cell(x).n
	case opSum:
		return e.sum(x)
	case opShare:
		share, given := e.shares[x]
		e.missing = e.missing || !given
		return share
	}
	var b num
	if len(x.args) == 2 {
		b = e.eval(x.args[1])
	}
	value, ok := apply(x.op, e.eval(x.args[0]), b)
	if !ok {
		e.undefined, value = true, zero
	}
	return value
}

func (e *env) sum(x *expr) (total num) {
	a, outer, saved := e.frame.array(x.v), e.frame, e.indices
	if a == nil || e.unfinished(x.v) {
		e.missing = true
		return zero
	}
	for at, c := range a.all() {
		e.bind(slotSum, at[0])
		e.bind(slotSum+1, at[1])
		if c.frame != nil {
			e.frame = c.frame
		}
		missing := e.missing
		if term := e.eval(x.args[0]); !e.missing { // A query of another kind has no such value.
			total = total.add(term)
		}
		e.missing = missing
	}
	e.frame, e.indices = outer, saved
	return total
}

// text returns a string, or the character of it that ref picks, counting from 1.
func (e *env) text(ref *expr) string {
	s := e.cell(ref).text
	if !ref.isCharacter() {
		return s
	}
	i := e.eval(ref.args[len(ref.v.dims)]).int64()
	if i < 1 || i > int64(len(s)) {
		e.missing = true
		return ""
	}
	return s[i-1 : i]
}

func isText(x *expr) bool { return x != nil && x.op == opRef && x.v.kind == textual }

func (e *env) holds(c *cond) bool {
	switch c.relation {
	case allOf:
		return !slices.ContainsFunc(c.parts, func(part *cond) bool { return !e.holds(part) })
	case anyOf:
		return slices.ContainsFunc(c.parts, e.holds)
	case oneOf:
		return slices.Contains(c.words, e.text(c.a))
	case isPrime:
		return e.eval(c.a).isPrime()
	case isPower:
		return e.eval(c.a).isPower(e.eval(c.b))
	}
	var order int
	if isText(c.a) {
		order = strings.Compare(e.text(c.a), e.text(c.b))
	} else {
		order = e.eval(c.a).cmp(e.eval(c.b))
	}
	return [...]bool{below: order < 0, atMost: order <= 0, equals: order == 0, differs: order != 0}[c.relation]
}

// applies reports whether the rule's guard is known to hold.
func (e *env) applies(r *rule) bool {
	e.missing, e.undefined = false, false
	return r.guard == nil || e.holds(r.guard) && !e.missing
}

// broken reports whether the rule is known to fail at the bound indices.
func (e *env) broken(r *rule) bool {
	return e.applies(r) && (!e.holds(r.body) || e.undefined) && !e.missing
}

// each binds the rule's unbound indices to all the values that its arrays have, and calls visit
// until that returns false. It reports whether it got to the end.
func (e *env) each(r *rule, visit func() bool) bool {
	if r.free&^e.bound == 0 {
		return visit()
	}
	for _, ref := range r.refs {
		for dim, arg := range ref.args {
			s, offset, ok := arg.step()
			if !ok || e.bound>>s&1 == 1 || dim > 0 && ref.args[dim-1].free()&^e.bound != 0 {
				continue
			}
			first, count := e.extent(ref, dim)
			for i := range count {
				if e.bind(s, first+i-offset); !e.each(r, visit) {
					return false
				}
			}
			e.bound &^= 1 << s
			return true
		}
	}
	return true
}

// extent returns the values that index dim of ref has, given those before it.
func (e *env) extent(ref *expr, dim int) (first, count int64) {
	e.missing = false
	a := e.frame.array(ref.v)
	switch {
	case dim == len(ref.v.dims):
		return 1, int64(len(e.cell(ref).text))
	case dim == 1:
		a, _ = a.row(ref.v, place{e.eval(ref.args[0]).int64()})
	}
	if a == nil {
		return 0, 0
	}
	return a.first, int64(len(a.cells) + len(a.rows))
}

// aim binds just the indices that make ref mean the element at a place, if any do.
func (e *env) aim(ref *expr, at place) bool {
	e.bound, e.missing = 0, false
	for dim := range ref.v.dims {
		if s, offset, ok := ref.args[dim].step(); ok && e.bound>>s&1 == 0 {
			e.bind(s, at[dim]-offset)
		} else if e.eval(ref.args[dim]).int64() != at[dim] || e.missing {
			return false
		}
	}
	return true
}

// places returns the indices that v must have, or false if they are more than most.
func (e *env) places(v *variable, most int) (places []place, ok bool) {
	if len(v.dims) == 0 {
		return []place{{}}, true
	}
	span := func(d dimension) (from, to int64) { return e.eval(d.from).int64(), e.eval(d.to).int64() }
	e.missing = false
	from, to := span(v.dims[0])
	for i := from; i <= to; i++ {
		first, last := int64(0), int64(0)
		if len(v.dims) == 2 {
			e.bind(v.dims[0].slot, i)
			first, last = span(v.dims[1])
		}
		if to-from >= int64(most) || last-first >= int64(most-len(places)) {
			return nil, false
		}
		for j := first; j <= last; j++ {
			places = append(places, place{i, j})
		}
	}
	return places, !e.missing
}
