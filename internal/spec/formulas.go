package spec

import (
	"cmp"
	"slices"
	"strings"
)

// A term is one item of a list: an expression, or a tuple of them.
type term struct {
	parts     []*expr
	whole     bool // it means a whole array, as A or A_1, ..., A_N do, and not one element at a time
	unordered bool // {a, b}
}

func single(x *expr) term {
	return term{parts: []*expr{x}, whole: x.op == opRef && len(x.args) > 0 && x.args[0].equal(index(slotEvery))}
}

// terms reads a list with commas and, if conjunctions is set, "and".
func (p *parser) terms(conjunctions bool) (list []term) {
	start, gap := p.at, false
	for {
		before := p.at
		separated := list == nil || p.accept(",")
		if conjunctions && list != nil && p.accept("and") || gap {
			separated = true
		}
		if list != nil && p.accept(dots) {
			gap = true
			continue
		}
		if conjunctions && separated {
			p.accept("each|all")
		}
		var t *term
		if separated {
			t = p.term()
		}
		switch {
		case t == nil && gap:
			p.at = start
			return nil
		case t == nil:
			p.at = before
			return list
		case !gap:
			list = append(list, *t)
		case isLast(*t):
			if list, gap = closeSeries(list, *t), false; list == nil {
				p.at = start
				return nil
			}
		}
	}
}

func isLast(t term) bool {
	ref := t.parts[0].find(isElement)
	if ref == nil {
		return false
	}
	last := len(ref.v.dims) - 1
	return equivalent(ref.args[last], ref.v.dims[last].to.with(ref.v.dims[0].slot, ref.args[0]))
}

// closeSeries replaces the start of a series, at the end of list, with a term for all of it.
func closeSeries(list []term, last term) []term {
	v, first := last.parts[0].find(isElement).v, len(list)
	var start *expr
	for ; first > 0 && len(list[first-1].parts) == len(last.parts); first-- {
		ref := list[first-1].parts[0].find(isElement)
		if ref == nil || ref.v != v {
			break
		}
		start = ref
	}
	dim := len(v.dims) - 1
	if start == nil || !equivalent(start.args[dim], v.dims[dim].from) {
		return nil
	}
	return append(list[:first], last.spread())
}

// spread returns t with every element in place of its own. An index that is free stays so.
func (t term) spread() term {
	all := term{whole: true}
	for _, part := range t.parts {
		all.parts = append(all.parts, part.rewrite(func(x *expr) *expr {
			if !isElement(x) {
				return nil
			}
			ref := element(x.v, slotEvery)
			if len(ref.args) == 2 && x.args[0].op == opIndex {
				ref.args[0] = x.args[0]
			}
			return ref
		}))
	}
	return all
}

func (p *parser) term() *term {
	if x := p.expression(); x != nil {
		return new(single(x))
	}
	return attempt(p, func() *term {
		tuple := term{unordered: p.peek().is("{")}
		if p.nesting >= 2 || !p.accept("(|{") {
			return nil
		}
		p.nesting++
		inside := p.terms(false)
		if p.nesting--; inside == nil || !p.accept(")|}") {
			return nil
		} else if len(inside) == 1 {
			return &inside[0]
		}
		for _, t := range inside {
			tuple.parts = append(tuple.parts, t.parts...)
		}
		return &tuple
	})
}

// formula reads comparisons joined by "and", "or" and commas.
func (p *parser) formula() *cond {
	return attempt(p, func() *cond {
		p.accept("either")
		var alternatives, together []*cond
		for {
			c := p.chain()
			if c == nil {
				return nil
			}
			together = append(together, c)
			before := p.at
			comma := p.accept(",")
			if p.accept("or") {
				alternatives, together = append(alternatives, combine(allOf, together...)), nil
			} else if !p.accept("and") && (!comma || p.inCondition) || !p.startsChain() {
				p.at = before
				return combine(anyOf, append(alternatives, combine(allOf, together...))...)
			}
		}
	})
}

func (p *parser) startsChain() bool {
	start := p.at
	defer func() { p.at = start }()
	return p.terms(false) != nil && p.peek().is(relations)
}

const relations = "<|<=|>|>=|=|!="

// chain reads 1 <= A, B < C, and A_1 < A_2 < ... < A_N.
func (p *parser) chain() *cond {
	return attempt(p, func() *cond {
		lists, signs := [][]term{p.terms(false)}, []string(nil)
		for lists[len(lists)-1] != nil && p.peek().is(relations) {
			sign := p.peek().text
			if p.at++; p.accept(dots) {
				return p.sortedChain(lists, signs, sign)
			}
			lists, signs = append(lists, p.operands(sign, signs == nil)), append(signs, sign)
		}
		if signs == nil || lists[len(lists)-1] == nil {
			return nil
		}
		all := p.relateAll(lists, signs)
		// A bound is followed through a variable when it is needed, but not through A + B or r_2.
		for i := 1; i < len(signs) && all != nil; i++ {
			if middle := lists[i][0].parts[0]; middle.has(opRef) && !middle.covers() && signs[i][0] == signs[i-1][0] && signs[i] != "!=" {
				if across := p.relateAll([][]term{lists[i-1], lists[i+1]}, []string{min(signs[i-1], signs[i])}); across != nil && (across.parts != nil || across.a.has(opRef) || across.b.has(opRef)) {
					all = combine(allOf, all, across)
				}
			}
		}
		return all
	})
}

// operands reads the list after a sign, and stops at a comma that begins another comparison, as in "A < 5, B != C".
func (p *parser) operands(sign string, firstSign bool) []term {
	start := p.at
	list := p.terms(false)
	if len(list) < 2 {
		return list
	}
	next := p.peek()
	alike := next.is(relations) && next.text[0] == sign[0] && sign != "=" && sign != "!="
	for _, t := range list {
		first, other := list[0].parts[0], t.parts[0]
		alike = alike && other.has(opRef) == first.has(opRef) && (other.has(opRef) || other.has(opIndex)) && (firstSign || (other.free() == 0) == (first.free() == 0))
	}
	if alike || !next.is(relations) && sign != "=" && !p.inCondition {
		return list
	}
	p.at = start
	return []term{*p.term()}
}

// sortedChain finishes a chain whose dots have just been read.
func (p *parser) sortedChain(lists [][]term, signs []string, sign string) *cond {
	ref := lists[len(lists)-1][0].parts[0]
	if !isElement(ref) || ref.isCharacter() || sign == "!=" {
		return nil
	}
	inSeries := func(list []term) bool {
		return len(list) == 1 && list[0].parts[0].op == opRef && list[0].parts[0].v == ref.v
	}
	for len(lists) > 1 && inSeries(lists[len(lists)-2]) {
		lists, signs = lists[:len(lists)-1], signs[:len(signs)-1]
	}
	first := lists[len(lists)-1]
	var last []term
	for last == nil || !isLast(last[0]) {
		if !p.accept(sign) {
			return nil
		}
		if last = p.terms(false); !inSeries(last) {
			return nil
		}
	}
	all := closeSeries(slices.Clone(first), last[0])
	after, afterSigns := [][]term{last}, []string(nil)
	for p.peek().is(relations) {
		afterSigns = append(afterSigns, p.peek().text)
		p.at++
		after = append(after, p.operands(afterSigns[len(afterSigns)-1], false))
	}
	if all == nil || slices.ContainsFunc(after, func(list []term) bool { return list == nil }) {
		return nil
	}
	parts := []*cond{sorted(all[0].parts[0], sign)}
	// What bounds an end of the series bounds all of it; what equals an end bounds it too.
	loose := map[byte]string{'<': "<=", '>': ">=", '=': "="}[sign[0]]
	if n := len(signs); n > 0 {
		parts = append(parts, p.relateAll(lists, signs), p.relateAll([][]term{lists[n-1], all}, []string{cmp.Or(strings.TrimPrefix(signs[n-1], "="), loose)}))
	}
	if afterSigns != nil {
		parts = append(parts, p.relateAll(after, afterSigns), p.relateAll([][]term{all, after[1]}, []string{cmp.Or(strings.TrimPrefix(afterSigns[0], "="), loose)}))
	}
	if slices.Contains(parts, nil) {
		return nil
	}
	return combine(allOf, parts...)
}

// sorted compares each element with the next.
func sorted(ref *expr, sign string) *cond {
	next := &expr{op: opRef, v: ref.v, args: slices.Clone(ref.args)}
	next.args[len(ref.args)-1] = plus(ref.args[len(ref.args)-1], 1)
	return relate(ref, sign, next)
}

func (p *parser) relateAll(lists [][]term, signs []string) *cond {
	var parts []*cond
	for i, sign := range signs {
		for _, a := range lists[i] {
			for _, b := range lists[i+1] {
				c := relateTerms(a, sign, b)
				if c == nil {
					return nil
				}
				parts = append(parts, c)
			}
		}
	}
	return combine(allOf, parts...)
}

func relateTerms(a term, sign string, b term) *cond {
	if len(a.parts) != len(b.parts) || len(a.parts) > 1 && sign != "=" && sign != "!=" {
		return nil
	}
	var parts []*cond
	for i := range a.parts {
		parts = append(parts, relate(a.parts[i], sign, b.parts[i]))
	}
	if sign != "!=" {
		return combine(allOf, parts...)
	}
	if a.unordered && len(a.parts) == 2 {
		return combine(allOf, combine(anyOf, parts...), combine(anyOf, relate(a.parts[0], sign, b.parts[1]), relate(a.parts[1], sign, b.parts[0])))
	}
	return combine(anyOf, parts...)
}

func relate(a *expr, sign string, b *expr) *cond {
	if sign[0] == '>' {
		a, b = b, a
	}
	return compare(a, map[string]relation{"<": below, ">": below, "<=": atMost, ">=": atMost, "=": equals, "!=": differs}[sign], b)
}
