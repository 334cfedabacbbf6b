package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

// compile checks the parsed rules, files each under its scope and prepares them for the generator.
func (b *builder) compile(s *Spec) error {
	for _, r := range b.pending {
		for _, leaf := range slices.Concat(r.guard.leaves(), r.body.leaves()) {
			if leaf.relation == oneOf && (leaf.a.isCharacter() || slices.ContainsFunc(leaf.words, func(w string) bool { return !isInteger(w) })) {
				leaf.a.v.kind = textual
			}
		}
	}
	for _, r := range b.pending {
		if err := b.file(r); err != nil {
			return err
		}
	}
	for _, v := range b.variables {
		if err := b.settle(v); err != nil {
			return err
		}
		rank := len(v.dims)
		if v.kind == textual && v.words == nil {
			rank++
		}
		s.rank = max(s.rank, rank)
		if v.kind == block && len(v.inner.forms) == 1 && len(b.top.variables) == 2 && v.scope == b.top {
			s.cases = v
		}
	}
	if err := b.imply(); err != nil {
		return err
	}
	return b.checkBounds()
}

func isInteger(word string) bool {
	_, ok := parseScaled(word, 0)
	return ok
}

// file turns a rule into a property of its variable or a distinct rule where it is one, and otherwise adds it.
func (b *builder) file(r *rule) error {
	for _, leaf := range slices.Concat(r.guard.leaves(), r.body.leaves()) {
		if leaf.relation == oneOf && leaf.a.v.kind == numeric {
			var options []*cond
			for _, word := range leaf.words {
				value, _ := parseScaled(word, 0)
				options = append(options, compare(leaf.a, equals, constant(value)))
			}
			*leaf = *combine(anyOf, options...)
		}
	}
	if r.body.relation == anyOf && r.body.mergeChoices() || r.body.relation == oneOf {
		if ref := r.body.a; ref.covers() && withoutRanges(r.guard, ref) == nil && ref.v.restrict(r, ref.isCharacter()) {
			return nil
		}
	}
	r.gather()
	if b.asDistinct(r) {
		return nil
	}
	r.guard = withoutRanges(r.guard, r.refs...)
	r.asSorted()
	if r.gather(); len(r.refs)+len(r.sums) == 0 {
		return r.errorf("this rule names nothing of the input")
	}
	if err := r.checkTypes(); err != nil {
		return err
	}
	b.add(r)
	return nil
}

// mergeChoices turns `c = x or c = y` into one choice, if it is that.
func (c *cond) mergeChoices() bool {
	var words []string
	for _, part := range c.parts {
		if part.relation != oneOf || !part.a.equal(c.parts[0].a) {
			return false
		}
		words = append(words, part.words...)
	}
	*c = cond{relation: oneOf, a: c.parts[0].a, words: words}
	return true
}

// restrict makes a choice the variable's alphabet or its list of values, unless it has one.
func (v *variable) restrict(r *rule, characters bool) bool {
	words := slices.Compact(slices.Sorted(slices.Values(r.body.words)))
	switch {
	case characters && v.alphabet == "":
		v.alphabet = strings.Join(words, "")
	case !characters && v.words == nil:
		v.words = words
	default:
		return false
	}
	v.declared = r.source
	return true
}

// withoutRanges drops from a guard the comparisons that every index of one of the refs passes anyway.
func withoutRanges(guard *cond, refs ...*expr) *cond {
	return combine(allOf, slices.DeleteFunc(guard.flatten(allOf), func(c *cond) bool {
		return c.relation <= atMost && slices.ContainsFunc(refs, c.isRangeOf)
	})...)
}

func (c *cond) isRangeOf(ref *expr) bool {
	slack := int(atMost - c.relation)
	for i, arg := range ref.args {
		from, to := constant(one), (*expr)(nil)
		if i < len(ref.v.dims) {
			from, to = ref.v.dims[i].from, ref.v.dims[i].to.with(ref.v.dims[0].slot, ref.args[0])
		}
		if arg.op == opIndex && (c.b.equal(arg) && equivalent(plus(c.a, slack), from) || c.a.equal(arg) && (to == nil && c.b.has(opRef) || to != nil && equivalent(plus(to, slack), c.b))) {
			return true
		}
	}
	return false
}

// gather lists what the rule mentions.
func (r *rule) gather() {
	r.refs, r.sums, r.free = nil, nil, 0
	for _, leaf := range slices.Concat(r.body.leaves(), r.guard.leaves()) {
		for _, side := range []*expr{leaf.a, leaf.b} {
			r.free |= side.free()
			for _, part := range mentions(side) {
				if part.op == opSum {
					r.sums = append(r.sums, part)
				} else if part.op == opRef && !slices.ContainsFunc(r.refs, part.equal) {
					r.refs = append(r.refs, part)
				}
			}
		}
	}
}

// asDistinct recognises `(a_i, b_i) != (a_j, b_j)` and its like.
func (b *builder) asDistinct(r *rule) bool {
	if slices.ContainsFunc(withoutRanges(r.guard, r.refs...).leaves(), func(c *cond) bool {
		return c.relation != below && c.relation != differs || c.a.op != opIndex || c.b.op != opIndex
	}) {
		return false
	}
	var left, right []*variable
	for _, c := range r.body.flatten(anyOf) {
		if c.relation != differs || !c.a.covers() || !c.b.covers() || c.a.isCharacter() || len(c.a.args) == 0 || len(c.a.args) != len(c.b.args) {
			return false
		}
		if last := len(c.a.args) - 1; c.a.args[last].slot == c.b.args[last].slot || c.a.args[last].slot >= slotAlong || c.b.args[last].slot >= slotAlong || last == 1 && c.a.args[0].slot == c.b.args[1].slot {
			return false
		}
		left, right = append(left, c.a.v), append(right, c.b.v)
	}
	first := r.body.flatten(anyOf)[0]
	d := &distinct{source: r.source, groups: [][]*variable{left}, perRow: len(first.a.args) == 2 && first.a.args[0].equal(first.b.args[0])}
	if d.unordered = len(left) == 2 && left[0] == right[1] && left[1] == right[0]; !d.unordered && !slices.Equal(left, right) {
		return false
	}
	slices.SortFunc(left, func(x, y *variable) int { return x.id - y.id })
	s := left[len(left)-1].scope
	s.distincts = append(s.distincts, d)
	return true
}

// asSorted turns `A_i < A_j (i < j)` into a rule about neighbours.
func (r *rule) asSorted() {
	body, guard := r.body, r.guard
	if guard != nil && guard.relation == below && body.relation <= atMost && body.a.covers() && body.b.covers() && body.a.v == body.b.v && len(body.a.args) == 1 &&
		guard.a.op == opIndex && guard.b.op == opIndex && guard.a.free()|guard.b.free() == body.a.free()|body.b.free() {
		next := plus(guard.a, 1)
		r.guard, r.body = nil, compare(body.a.with(guard.b.slot, next), body.relation, body.b.with(guard.b.slot, next))
	}
}

func (r *rule) checkTypes() error {
	var widest slots
	for _, ref := range r.refs {
		var steps slots
		for _, arg := range ref.args {
			if s, _, ok := arg.step(); ok {
				steps |= 1 << s
			}
		}
		if steps&widest == widest {
			widest = steps
		}
	}
	if widest != r.free {
		return r.errorf("its indices must all belong to one array, as in `A_i < B_i`; of rules about all pairs, only `distinct` is supported")
	}
	for _, leaf := range slices.Concat(r.guard.leaves(), r.body.leaves()) {
		if leaf.relation == oneOf || leaf.relation <= differs && isText(leaf.a) && isText(leaf.b) {
			if leaf.relation == oneOf && leaf.a.isCharacter() && leaf.a.args[len(leaf.a.args)-1].equal(constant(zero)) {
				return r.errorf("a string's characters count from 1")
			}
			continue
		}
		for _, side := range []*expr{leaf.a, leaf.b} {
			if bad := misusedText(side); bad != nil {
				return r.errorf("%s is used as a number here and as text elsewhere; its length is |%[1]s|", bad.v.name)
			}
		}
	}
	return nil
}

// misusedText returns a string in x that does not stand in bars.
func misusedText(x *expr) *expr {
	switch {
	case x == nil || x.op == opAbs && isText(x.args[0]) && !x.args[0].isCharacter():
		return nil
	case isText(x) || x.isCharacter():
		return x
	}
	for _, arg := range x.args {
		if bad := misusedText(arg); bad != nil {
			return bad
		}
	}
	return nil
}

// add files a rule under its scope and under each variable that it mentions.
func (b *builder) add(r *rule) {
	r.gather()
	s := b.scopeOf(slices.Concat(r.refs, r.sums)...)
	s.rules = append(s.rules, r)
	for _, ref := range r.refs {
		if ref.isCharacter() {
			ref.v.uses = append(ref.v.uses, use{r, ref, false})
			continue
		}
		other := r.boundOn(ref)
		ref.v.uses = append(ref.v.uses, use{r, ref, other != nil && other.free() == 0 && other.find(func(x *expr) bool { return x.v == ref.v }) == nil})
	}
	if c := r.body; r.guard == nil && c.relation <= atMost && isElement(c.a) && isElement(c.b) && c.a.v == c.b.v {
		last := len(c.a.args) - 1
		s, earlier, ok := c.a.args[last].step()
		t, later, ok2 := c.b.args[last].step()
		if ok && ok2 && s == t && (later-earlier == 1 || earlier-later == 1) {
			c.a.v.order = int(later - earlier)
		}
	}
}

// boundOn returns the other side if the rule simply compares every element of ref, or every length, with it.
func (r *rule) boundOn(ref *expr) *expr {
	is := func(x *expr) bool {
		if isText(ref) {
			return x.op == opAbs && x.args[0].equal(ref)
		}
		return x.equal(ref)
	}
	switch c := r.body; {
	case r.guard != nil || c.relation > equals || !ref.covers():
	case is(c.a):
		return c.b
	case is(c.b):
		return c.a
	}
	return nil
}

// settle decides what is left open about a variable.
func (b *builder) settle(v *variable) error {
	if line, declared := b.reals[v]; declared && v.places == 0 {
		return line.errorf("say how many decimals %s has, as in `%[1]s has 5 decimals`", v.name)
	}
	if v.kind == textual && (v.spacing == joined || len(v.dims) == 1 && len(v.uses) == 0 && v.dims[0].slot == slotAlong) && v.words == nil && v.alphabet != "" {
		v.words, v.alphabet = strings.Split(v.alphabet, ""), ""
	}
	if v.kind == textual && v.words == nil && v.alphabet == "" || v.kind == numeric && len(v.uses) > 0 && onlyInBars(v) {
		return v.errorf("%s seems to be a string, but has no alphabet; add a line such as `%[1]s consists of a-z`", v.name)
	}
	for _, d := range v.dims {
		for _, end := range []*expr{d.from, d.to} {
			if bad := misusedText(end); bad != nil {
				return v.errorf("%s counts these values, so it must be a number", bad.v.name)
			}
			markSizing(end, false)
		}
	}
	for _, u := range v.uses {
		if v.kind == textual && u.uniform {
			markSizing(u.rule.boundOn(u.ref), false)
		}
	}
	return nil
}

// onlyInBars reports whether v appears only as |v|, and in a way that suits a length better than a size.
func onlyInBars(v *variable) bool {
	suits := strings.EqualFold(v.name, "s")
	for _, u := range v.uses {
		for _, leaf := range u.rule.body.leaves() {
			barred := func(x *expr) bool { return x != nil && x.op == opAbs && x.args[0].v == v }
			if leaf.a.v == v || leaf.b != nil && leaf.b.v == v || !barred(leaf.a) && !barred(leaf.b) {
				return false
			}
			suits = suits || leaf.relation == equals || barred(leaf.b)
		}
	}
	return suits
}

func markSizing(x *expr, exponent bool) {
	if x.op == opRef && x.v.kind == numeric {
		x.v.sizing, x.v.exponential = true, x.v.exponential || exponent
	}
	for i, arg := range x.args {
		markSizing(arg, exponent || x.op == opPow && i == 1)
	}
}

// checkBounds refuses a value that has no bounds or no room between them.
func (b *builder) checkBounds() error {
	e := newEnv(newFrame(b.top, nil))
	for _, v := range b.variables {
		if e.begin(b.variables[0]); v.kind == block {
			continue
		}
		span := e.allowed(v, nil)
		single := v.words != nil && len(strings.Join(v.words, "")) == len(v.words)
		v.glued = len(v.dims) > 0 && (single || v.kind == numeric && v.places == 0 && span.lo.sign() >= 0 && span.hi.less(integer(10))) &&
			(v.spacing == joined || v.spacing == tight || v.spacing == unclear && single && len(v.dims) == 2 && v.dims[1].slot == slotAlong)
		partly := slices.ContainsFunc(v.uses, func(u use) bool {
			return u.rule.guard != nil || len(v.dims) > 0 && !u.ref.covers() || u.rule.free != 0 && !u.uniform
		})
		switch {
		case v.words != nil:
		case span.empty() && (len(v.dims) == 0 || e.span(v.dims[0].count()).lo.sign() > 0):
			return contradiction(v)
		case !span.bounded() && !partly:
			return unbounded(v, span)
		}
	}
	return nil
}

func contradiction(v *variable) error {
	var others []string
	last := v.source
	for _, u := range v.uses {
		if len(v.dims) == 0 && u.rule.free != 0 && len(others) > 0 { // A rule about an array is seldom the cause.
			continue
		}
		if quoted := fmt.Sprintf("`%s`", text.Clip(u.rule.text, 60)); !slices.Contains(others, quoted) {
			others = append(others, quoted)
		}
		if !u.rule.implied {
			last = u.rule.source
		}
	}
	return last.errorf("no value of %s fits %s; correct or loosen one of them", v.name, strings.Join(others, " and "))
}

func unbounded(v *variable, span interval) error {
	name, lacks := v.name+[]string{"", "_i", "_{i,j}"}[len(v.dims)], "bounds"
	if v.kind == textual {
		name = "|" + name + "|"
	}
	if !span.lo.infinite() {
		lacks = "upper bound"
	} else if !span.hi.infinite() {
		lacks = "lower bound"
	}
	if lower := strings.ToLower(v.name); len(v.dims) == 1 && (lower == "case" || lower == "query" || lower == "test") {
		return v.errorf("%s has no layout; add a line `%[1]s:`, or `%[1]s: one of`, and its lines below that", v.name)
	}
	return v.errorf("%s has no %s; add a line such as `1 <= %[1]s <= 100`", name, lacks)
}

func newEnv(f *frame) *env {
	return &env{frame: f, shares: map[*expr]num{}, lookahead: lookahead{known: map[*variable]interval{}}}
}
