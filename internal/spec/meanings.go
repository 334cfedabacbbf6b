package spec

import (
	"slices"
	"strings"
)

// This file has what the predicates do to the model.

// require adds a rule under the clause's guard.
func (c *clause) require(body *cond) {
	for _, part := range body.flatten(allOf) {
		c.pending = append(c.pending, &rule{source: c.line, guard: c.guard, body: part})
	}
}

// subjects returns the expressions that the sentence is about.
func (c *clause) subjects() (all []*expr) {
	c.failed = c.failed || c.isGraph
	for _, v := range c.variables {
		if c.everything && v.kind == numeric {
			all = append(all, element(v, slotEvery))
		}
	}
	for _, t := range c.terms {
		for _, x := range t.parts {
			if c.lengths {
				c.markText(x)
				x = unary(opAbs, x)
			}
			all = append(all, x)
		}
	}
	return all
}

func (c *clause) each(rule func(*expr) *cond) {
	c.failed = c.failed || c.characters
	for _, x := range c.subjects() {
		c.require(rule(x))
	}
}

// refs returns the subjects, which must be plain variables, with no condition on them but a range.
func (c *clause) refs() (refs []*expr) {
	for _, t := range c.terms {
		refs = append(refs, t.parts...)
	}
	if refs == nil || slices.ContainsFunc(refs, func(x *expr) bool { return x.op != opRef }) || c.guard != nil && slices.ContainsFunc(c.guard.leaves(), func(leaf *cond) bool {
		return leaf.relation > atMost || leaf.a.find(isElement) != nil
	}) {
		c.failed = true
		return nil
	}
	return refs
}

// wholes returns the subjects of a rule that cannot have a condition, not even a part of their range.
func (c *clause) wholes() []*expr {
	refs := c.refs()
	if refs != nil && withoutRanges(c.guard, refs...) != nil {
		c.explain("it can only be about all of %s, with no condition", refs[0].v.name)
		c.failed = true
		return nil
	}
	return refs
}

func (c *clause) markText(x *expr) {
	if c.failed = c.failed || x.op != opRef; !c.failed {
		x.v.kind = textual
	}
}

func (c *clause) declareText() {
	for _, ref := range c.refs() {
		c.markText(ref)
	}
}

func (c *clause) declareReal() {
	for _, ref := range c.refs() {
		c.reals[ref.v] = c.line
	}
}

func (c *clause) length(r relation, n *expr) {
	for _, ref := range c.refs() {
		c.markText(ref)
		c.require(compare(n, r, unary(opAbs, ref)))
	}
}

func (c *clause) decimals(places *expr) {
	c.failed = c.failed || places.op != opConst || !(interval{zero, integer(30)}).has(places.value) || !places.value.isInt()
	for _, ref := range c.refs() {
		if !c.failed {
			ref.v.places, ref.v.scale = int(places.value.small), integer(10).power(places.value)
		}
	}
}

func (c *clause) consistOf(characters []string) {
	alphabet := strings.Join(characters, "")
	for _, ref := range c.wholes() {
		v := ref.v
		if v.kind = textual; !ref.covers() && len(ref.args) > 0 && v.dims[0].to.has(opRef) {
			c.failed = true
		}
		if v.alphabet == "" || !ref.covers() {
			v.alphabet = strings.Join(slices.Compact(slices.Sorted(strings.SplitSeq(v.alphabet+alphabet, ""))), "")
		} else {
			v.alphabet = strings.Join(slices.DeleteFunc(strings.Split(v.alphabet, ""), func(s string) bool { return !strings.Contains(alphabet, s) }), "")
		}
		v.declared = c.line
	}
}

func (c *clause) oneOf(words []string) {
	if c.characters {
		c.failed = c.failed || len(strings.Join(words, "")) != len(words)
		c.consistOf(words)
		return
	}
	for i, x := range c.subjects() {
		choice := words
		if c.respective && len(words) == 2 {
			choice = words[i%2 : i%2+1]
		}
		if x.op == opRef && (len(choice) > 1 && !c.mixesNumbersAndNames(choice) || x.isCharacter() || x.v.kind == textual || len(choice) == 1 && c.lookup(choice[0], 0) == nil) {
			c.require(&cond{relation: oneOf, a: x, words: choice})
			continue
		}
		var options []*cond // A length or a sum is compared with numbers.
		for _, word := range choice {
			p := &parser{builder: c.builder, tokens: lex(word), layout: true}
			value := p.expression()
			if c.failed = c.failed || value == nil || !p.done(); !c.failed {
				options = append(options, compare(x, equals, value))
			}
		}
		c.require(combine(anyOf, options...))
	}
}

// mixesNumbersAndNames tells "0 or N" from the letters of "N or S".
func (b *builder) mixesNumbersAndNames(words []string) bool {
	names := slices.DeleteFunc(slices.Clone(words), isInteger)
	return len(names) > 0 && len(names) < len(words) && !slices.ContainsFunc(names, func(name string) bool { return b.lookup(name, 0) == nil })
}

func (c *clause) tally(m *match, orMore bool) {
	for _, ref := range c.wholes() {
		ref.v.scope.tallies = append(ref.v.scope.tallies, &tally{c.line, ref.v, m.words[0][0], m.exprs[0], orMore})
	}
}

func (c *clause) pairwise(sign string) {
	subjects := c.subjects()
	c.failed = c.failed || len(subjects) < 2
	for i, a := range subjects {
		for _, b := range subjects[:i] {
			c.require(relate(b, sign, a))
		}
	}
}

func (c *clause) coprime() {
	subjects := c.subjects()
	if c.failed = c.failed || len(subjects) != 2; !c.failed {
		c.require(compare(binary(opGCD, subjects[0], subjects[1]), equals, constant(one)))
	}
}

func (c *clause) sorted(sign string) {
	for _, ref := range c.refs() {
		if c.failed = c.failed || !isElement(ref) || !ref.covers() || ref.isCharacter(); !c.failed {
			c.require(sorted(ref, sign))
		}
	}
}

// distinct is about whole arrays if the sentence names one, or names them as wholes.
// "A_i and B_i are different" is about the two values of each row.
func (c *clause) distinct() {
	if len(c.terms) > 1 && !slices.ContainsFunc(c.terms, func(t term) bool { return t.whole }) {
		for i, a := range c.terms {
			for _, b := range c.terms[:i] {
				different := relateTerms(b, "!=", a)
				c.failed = c.failed || different == nil
				c.require(different)
			}
		}
		return
	}
	c.distinctTogether(c.terms)
}

func (c *clause) distinctTogether(terms []term) {
	d := &distinct{source: c.line}
	if c.wholes() == nil || c.characters || c.lengths {
		c.failed = true
		return
	}
	for _, t := range terms {
		var group []*variable
		for _, ref := range t.parts {
			if !ref.covers() || ref.isCharacter() || len(ref.args) != len(t.parts[0].args) || len(terms) == 1 && len(ref.args) == 0 || ref.v.scope != terms[0].parts[0].v.scope {
				c.failed = true
				return
			}
			group = append(group, ref.v)
			d.perRow = len(ref.args) == 2 && ref.args[0].slot < slotAlong && ref.args[1].slot >= slotEvery
		}
		d.groups, d.unordered = append(d.groups, group), t.unordered
	}
	s := d.groups[0][0].scope
	s.distincts = append(s.distincts, d)
}

func (c *clause) permutation(m *match) {
	size := plus(binary(opSub, m.exprs[1], m.exprs[0]), 1)
	for _, t := range c.terms {
		if c.distinctTogether([]term{t}); c.failed {
			return
		}
		v := t.parts[0].v
		count := v.dims[len(v.dims)-1].count()
		if len(v.dims) == 2 && !v.scope.distincts[len(v.scope.distincts)-1].perRow {
			count = binary(opMul, count, v.dims[0].count())
		}
		if !equivalent(count, size) {
			c.explain("%s does not have as many elements as the range", v.name)
			c.failed = true
		}
	}
}

// columns returns the first two neighbouring arrays of a line that pass test.
func (b *builder) columns(test func(x, y *variable) bool) (x, y *variable) {
	for i := 1; i < len(b.variables); i++ {
		if x, y := b.variables[i-1], b.variables[i]; len(x.dims) == 1 && len(y.dims) == 1 && x.line == y.line && x.dims[0].slot == y.dims[0].slot && test(x, y) {
			return x, y
		}
	}
	return nil, nil
}

func (c *clause) distinctPoints() {
	x, y := c.columns(func(x, y *variable) bool { return strings.EqualFold(x.name+y.name, "xy") && c.lookup("z", 1) == nil })
	if c.failed = x == nil || c.guard != nil; !c.failed {
		x.scope.distincts = append(x.scope.distincts, &distinct{source: c.line, groups: [][]*variable{{x, y}}})
	}
}

func (c *clause) saysDirected() bool {
	i := slices.IndexFunc(c.tokens, func(t token) bool { return t.is("directed") })
	return i >= 0 && i+1 < len(c.tokens) && c.tokens[i+1].is("graph")
}

// denies reports whether the latest verb has a "no" or a "not".
func (c *clause) denies() bool {
	for i := c.at - 1; i >= 0; i-- {
		if c.tokens[i].is("no|not|neither") {
			return true
		} else if c.tokens[i].is("has|have|contain|contains") {
			return i > 0 && c.tokens[i-1].is("not")
		}
	}
	return false
}

// graph gives the subject's edges a trait. "The graph" is the first pair of
// columns: for a tree one with N-1 rows, and otherwise one that a value such as N bounds, if there is such a pair.
func (c *clause) graph(t traits) {
	var from, to *variable
	if c.isGraph && c.guard == nil {
		if t == isTree {
			from, to = c.columns(func(x, _ *variable) bool { return x.dims[0].to.op == opSub || x.dims[0].from.value.small == 2 })
		}
		if from == nil {
			from, to = c.columns(func(_, y *variable) bool {
				return slices.ContainsFunc(c.pending, func(r *rule) bool {
					return r.body.relation <= atMost && r.body.a.v == y && r.body.b.has(opRef) && r.body.b.free() == 0
				})
			})
		}
		if from == nil {
			from, to = c.columns(func(_, _ *variable) bool { return true })
		}
	} else if refs := c.wholes(); len(refs) == 2 && len(refs[0].v.dims) == 1 && len(refs[1].v.dims) == 1 && refs[0].v.scope == refs[1].v.scope {
		from, to = refs[0].v, refs[1].v
	}
	if from == nil || from.offset >= to.offset || !equivalent(from.dims[0].count(), to.dims[0].count()) {
		c.explain("a graph needs two columns of edges, named as in (a_i, b_i), and no condition")
		c.failed = true
		return
	}
	s := from.scope
	if c.saysDirected() { // Its edges 1 2 and 2 1 are two, and its cycles follow the arrows.
		if t&singleEdges != 0 {
			s.distincts = append(s.distincts, &distinct{source: c.line, groups: [][]*variable{{from, to}}})
		}
		if t&loopless != 0 {
			c.require(compare(element(from, slotEvery), differs, element(to, slotEvery)))
		}
		if t &^= singleEdges; t == acyclic && !c.tokens[c.at-1].is("forest") {
			t = directedAcyclic
		}
	}
	if i := slices.IndexFunc(s.graphs, func(g *graph) bool { return g.from == from && g.source == c.line }); i >= 0 {
		s.graphs[i].traits |= t
	} else {
		s.graphs = append(s.graphs, &graph{source: c.line, from: from, to: to, traits: t})
	}
}
