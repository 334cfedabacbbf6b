package spec

import (
	"cmp"
	"errors"
	"slices"
)

// MaxAll is the most inputs that are listed.
const MaxAll = 100_000

// maxSteps bounds the work of listing them, so that a refusal comes quickly.
const maxSteps = 6_000_000

// ErrTooMany is the error for a spec with too many inputs to list.
var ErrTooMany = errors.New("there are too many valid inputs to list them all (the limit is 100,000); tighten the bounds, as in --set 'N <= 4'")

// HasCases reports whether an input is a count and that many cases.
func (s *Spec) HasCases() bool { return s.cases != nil }

// All returns every valid input, smallest first. With singly set, it returns only
// those with as few cases as there can be, which between them hold every case.
func (s *Spec) All(singly bool) ([]*Input, error) {
	n := &enumerator{generator: generator{env: newEnv(newFrame(s.top, nil)), spec: s}, singly: singly && s.cases != nil}
	if s.plainlyTooMany(n.singly) {
		return nil, ErrTooMany
	}
	top := n.frame
	var all []*Input
	finished := n.variables(top, 0, func() bool {
		if n.steps += n.values; check(top, true) == nil {
			all = append(all, s.input(top.clone(nil)))
		}
		return len(all) <= MaxAll
	})
	if !finished {
		return nil, cmp.Or(n.fatal, ErrTooMany)
	}
	slices.SortStableFunc(all, func(a, b *Input) int { return len(a.Text) - len(b.Text) })
	return all, nil
}

// plainlyTooMany spares most refusals the search. It counts the ways to change
// the freely chosen values of one middling input, with a wide margin.
func (s *Spec) plainlyTooMany(singly bool) bool {
	in, err := s.Generate(Request{Index: 100})
	for seed := uint64(1); err == nil && seed < 8 && len(in.Text) < 200; seed++ {
		in, err = s.Generate(Request{Index: 100, Seed: seed})
	}
	if err != nil {
		return false
	}
	frames, choices := in.top.frames(), 0
	if singly {
		frames = frames[:min(2, len(frames))]
	}
	for _, f := range frames {
		summed := slices.ContainsFunc(f.scope.rules, func(r *rule) bool { return r.sums != nil })
		for _, v := range f.scope.variables {
			if len(v.dims) > 0 && v.kind == numeric && !summed && !slices.ContainsFunc(v.uses, func(u use) bool { return !u.uniform }) {
				choices += len(f.array(v).cells) * max(0, newEnv(f).allowed(v, nil).width().bits()-1)
			}
		}
	}
	return choices > 64
}

// An enumerator tries every value at every place. Each method calls then for
// each way to finish its part, and returns false to give up.
type enumerator struct {
	generator
	singly bool
	steps  int
}

func (n *enumerator) variables(f *frame, offset int, then func() bool) bool {
	if offset == len(f.scope.variables) {
		return then()
	}
	v := f.scope.variables[offset]
	rest := func() bool { return n.variables(f, offset+1, then) }
	if !f.holds(v) {
		return rest()
	}
	n.frame = f
	places, ok := n.places(v, 1000)
	n.values += len(places)
	ok = ok && n.cells(f, v, places, rest)
	n.values -= len(places)
	f.arrays[offset] = array{}
	return ok
}

func (n *enumerator) cells(f *frame, v *variable, places []place, then func() bool) bool {
	if len(places) == 0 {
		return then()
	}
	at := places[0]
	try := func(c cell, rest func() bool) bool {
		if n.steps++; n.steps > maxSteps || f.put(v, at, c) == nil {
			return false
		}
		n.frame = f
		n.begin(v)
		ok := !n.fits(v, at, map[*distinct]map[key]bool{}) || n.repeats(f, v, at) || rest()
		row, _ := f.array(v).row(v, at)
		row.cells = row.cells[:len(row.cells)-1]
		return ok
	}
	rest := func() bool { return n.cells(f, v, places[1:], then) }
	if v.kind == block {
		for form := range v.inner.forms {
			inner := newFrame(v.inner, f)
			if inner.form = form; !try(cell{frame: inner}, func() bool { return n.variables(inner, 0, rest) }) {
				return false
			}
		}
		return true
	}
	n.frame = f
	n.begin(v)
	span := n.allowed(v, &at)
	switch {
	case v.words != nil:
		return !slices.ContainsFunc(v.words, func(word string) bool { return !try(textCell(word), rest) })
	case span.empty():
		return true
	case !span.bounded():
		n.fatal = unbounded(v, span)
		return false
	case n.singly && v.scope.owner == nil:
		span.hi = span.clamp(one)
		span.lo = span.hi
	}
	for value := span.lo; !span.hi.less(value); value = n.after(v, value, span) {
		if v.kind == numeric && !try(cell{n: value}, rest) || v.kind == textual && (value.int64() > 100 || !eachString(v.alphabet, make([]byte, 0, value.small), func(s string) bool { return try(textCell(s), rest) })) {
			return false
		}
	}
	return true
}

// after returns the next value worth trying, which for a power may be far off.
func (n *enumerator) after(v *variable, value num, span interval) num {
	next := value.add(one)
	for _, u := range v.uses {
		if c := u.rule.body; c.relation == isPower && c.a == u.ref && u.rule.guard == nil && value.sign() >= 0 {
			next = value.root(c.b.value).add(one).power(c.b.value)
		}
	}
	return next.min(span.hi.add(one))
}

// repeats cuts the search short where the newest value breaks a distinct rule on one array.
func (n *enumerator) repeats(f *frame, v *variable, at place) bool {
	return slices.ContainsFunc(v.scope.distincts, func(d *distinct) bool {
		if len(d.groups[0]) != 1 || d.groups[0][0] != v {
			return false
		}
		newest, _ := d.key(f, d.groups[0], at)
		for earlier := range f.array(v).all() {
			if k, _ := d.key(f, d.groups[0], earlier); earlier != at && k == newest {
				return true
			}
		}
		return false
	})
}

// eachString visits every way to fill prefix to its capacity.
func eachString(alphabet string, prefix []byte, visit func(string) bool) bool {
	if len(prefix) == cap(prefix) {
		return visit(string(prefix))
	}
	return !slices.ContainsFunc([]byte(alphabet), func(c byte) bool { return !eachString(alphabet, append(prefix, c), visit) })
}

// Pack returns inputs that hold the same cases as those given, as many to each as the rules allow.
func (s *Spec) Pack(inputs []*Input) (packed []*Input) {
	if s.cases == nil {
		return inputs
	}
	for size := 1000; len(inputs) > 0; {
		size = min(size, len(inputs))
		top := inputs[0].top.clone(nil)
		cases := top.array(s.cases)
		for _, in := range inputs[1:size] {
			for _, c := range in.top.array(s.cases).cells {
				cases.cells = append(cases.cells, cell{frame: c.frame.clone(top)})
			}
		}
		top.arrays[0].cells[0].n = integer(len(cases.cells))
		if size > 1 && (!s.cases.dims[0].count().isJust(s.top.variables[0]) || check(top, true) != nil) {
			size = size * 3 / 4
			continue
		}
		if size == 1 {
			top = inputs[0].top
		}
		packed, inputs = append(packed, s.input(top)), inputs[size:]
	}
	return packed
}

// isJust reports whether x always has the value of the single variable v.
func (x *expr) isJust(v *variable) bool { return len(v.dims) == 0 && equivalent(x, element(v, 0)) }
