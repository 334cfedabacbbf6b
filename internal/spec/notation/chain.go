package notation

import (
	"slices"

	"github.com/sente/sente/internal/spec/syntax"
)

// A chain is lists of terms with a sign between each two, as in 1 <= A, B < C.
type chain struct {
	lists [][]Term
	signs []string
}

func (c *chain) last() []Term { return c.lists[len(c.lists)-1] }

// chain reads comparisons in a row, a membership or a congruence.
func (p *Parser) chain() *syntax.Cond {
	left := p.Terms()
	if left == nil {
		return nil
	}
	for _, special := range []func([]Term) *syntax.Cond{p.congruence, p.membership, p.divisibility} {
		if c := attempt(p, func() *syntax.Cond { return special(left) }); c != nil {
			return c
		}
	}
	c := &chain{lists: [][]Term{left}}
	for {
		sign := p.sign()
		if sign == "" {
			return p.relateAll(c)
		}
		if p.Accept(Dots) {
			return p.sortedChain(c, sign)
		}
		if !p.extendChain(c, sign) {
			return nil
		}
	}
}

// sign reads the sign of a comparison, or returns nothing.
func (p *Parser) sign() string {
	switch t := p.Peek(); {
	case t.Is("¬") && p.Ahead(1).Is("="):
		p.At += 2
		return "!="
	case t.Is("<", "<=", ">", ">=", "=", "!="):
		p.At++
		return t.Text
	}
	return ""
}

func (p *Parser) extendChain(c *chain, sign string) bool {
	list := p.operands(c, sign)
	c.lists, c.signs = append(c.lists, list), append(c.signs, sign)
	return list != nil
}

// forEach returns what rule says of each single value that the terms stand for.
func (p *Parser) forEach(terms []Term, rule func(*syntax.Expr) *syntax.Cond) *syntax.Cond {
	var all []*syntax.Cond
	for _, t := range terms {
		parts, guard := p.Each(t)
		if len(parts) != 1 {
			return nil
		}
		if p.IsWhole(t) {
			p.spreads++
		}
		all = append(all, Implies(guard, rule(parts[0])))
	}
	return syntax.Join(syntax.And, all...)
}

// congruence reads the rest of "a ≡ b (mod m)". With "=", b must be a number unless the modulus has brackets.
func (p *Parser) congruence(left []Term) *syntax.Cond {
	denied := p.Accept("¬")
	sign := p.Next()
	if !sign.Is("≡", "=", "!=") {
		return nil
	}
	p.beforeMod = true
	right := p.Expr()
	bracket := p.Accept("(")
	if right == nil || !p.Accept("mod") || !sign.Is("≡") && !bracket && !isConstant(right) {
		return nil
	}
	modulus := p.Expr()
	if modulus == nil || bracket && !p.Accept(")") {
		return nil
	}
	return p.forEach(left, func(x *syntax.Expr) *syntax.Cond {
		if denied != sign.Is("!=") {
			return Negate(Congruent(x, right, modulus))
		}
		return Congruent(x, right, modulus)
	})
}

// membership reads the rest of "X ∈ {1, 2}" or "X = 1, 2".
func (p *Parser) membership(left []Term) *syntax.Cond {
	denied := p.Accept("¬")
	sign := p.Next()
	if !sign.Is("∈", "∉", "=") {
		return nil
	}
	if !sign.Is("=") && denied != sign.Is("∉") {
		if c := attempt(p, func() *syntax.Cond { return p.outside(left) }); c != nil {
			return c
		}
	}
	set := p.Set()
	if set == nil || sign.Is("=") && (len(set.Values) == 1 || len(left) > 1 || p.Peek().IsRelation()) {
		return nil
	}
	if !sign.Is("=") && slices.ContainsFunc(set.Values, p.Names.IsWhole) {
		p.Refuse("being among the elements of an array is not supported")
		return nil
	}
	return p.forEach(left, func(x *syntax.Expr) *syntax.Cond {
		if denied != sign.Is("∉") {
			return Negate(set.Holds(x))
		}
		return set.Holds(x)
	})
}

// outside reads the series of "x ∉ {A_1, ..., A_N}".
func (p *Parser) outside(left []Term) *syntax.Cond {
	series := p.Term()
	if series == nil || series.Over == nil || !isElement(series.Parts[0]) || slices.ContainsFunc(left, p.IsWhole) {
		return nil
	}
	series.Unordered = false
	return p.relateAll(&chain{lists: [][]Term{left, {*series}}, signs: []string{"!="}})
}

// divisibility reads the rest of "K | N".
func (p *Parser) divisibility(left []Term) *syntax.Cond {
	if len(left) != 1 || !isPlain(left[0]) || !p.Accept("|") {
		return nil
	}
	multiple := p.Expr()
	if multiple == nil || p.Peek().IsRelation() {
		return nil
	}
	return Congruent(multiple, syntax.Int(0), left[0].Parts[0])
}

// operands reads the list after a sign. It stops at a comma that begins another comparison, as in "A < 5, B != C".
func (p *Parser) operands(c *chain, sign string) []Term {
	start := p.At
	first := p.comparand(sign)
	if first == nil {
		return nil
	}
	afterFirst := p.At
	p.At = start
	list := p.Terms()
	if sign != "=" && list != nil && p.At > afterFirst {
		role := p.commaAfter(c, sign, list, p.Tokens[afterFirst])
		if role == commasUnclear {
			role = p.chooseCommaRole()
		}
		switch role {
		case commasGroup:
			return list
		case commasUnclear:
			return nil
		}
	}
	p.At = afterFirst
	return []Term{*first}
}

// chooseCommaRole returns commasUnclear if the sentence is refused.
func (p *Parser) chooseCommaRole() commaRole {
	const cause = "a comma may list values or part two comparisons; write one comparison to a line"
	if !p.Peek().IsRelation() { // As in "A >= 1, 500", it may also be one number.
		p.Refuse(cause)
		return commasUnclear
	}
	roles := []commaRole{commasGroup, commasSeparate}
	if reading, ok := p.Choose(len(roles), cause); ok {
		return roles[reading]
	}
	return commasUnclear
}

func (p *Parser) comparand(sign string) *Term {
	if sign != "=" && sign != "!=" {
		return p.Term()
	}
	return attempt(p, func() *Term {
		p.commas = commasUnclear
		if p.Peek().Is("(", "{") {
			if t := p.Term(); t != nil {
				return t
			}
		}
		value := p.Value()
		if value == nil {
			return nil
		}
		return new(Single(value))
	})
}

// commaAfter decides whether a list that has just been read, after a sign, is one operand or holds the chain's end.
func (p *Parser) commaAfter(c *chain, sign string, list []Term, comma Token) commaRole {
	next := p.Peek()
	switch {
	case len(list) == 1:
		return commasGroup
	case !next.IsRelation() && (p.inCondition || p.beginsStatement()):
		return commasSeparate
	case !next.IsRelation() && sign != "!=" && isConstant(list[0].Parts[0]) && isConstant(list[1].Parts[0]):
		return commasUnclear
	case !next.IsRelation():
		return commasGroup
	}
	head, left := list[0].Parts[0], c.last()[0].Parts[0]
	goesOn := next.Text[0] == sign[0] && sign != "!="
	mixed := slices.ContainsFunc(list, func(t Term) bool {
		return isConstant(t.Parts[0]) || p.isOfIndices(t.Parts[0]) != p.isOfIndices(head)
	})
	switch {
	case (!goesOn || mixed) && (len(list) == 2 || len(c.signs) > 0 || isConstant(head)):
		return commasSeparate
	case !goesOn || mixed:
		return commasUnclear
	case isConstant(left):
		return commasGroup
	case p.marked && comma.Formula == 0:
		return commasSeparate
	case len(list) > 2, p.belongTogether(left, head, list[1].Parts[0]):
		return commasGroup
	}
	return commasUnclear
}

// belongTogether reports whether a and b of "left <= a, b <= …" are more like each other than left is like a.
func (p *Parser) belongTogether(left, a, b *syntax.Expr) bool {
	first, second, before := p.Names.Of(a), p.Names.Of(b), p.Names.Of(left)
	if first == nil || second == nil {
		return a.Op == b.Op
	}
	if before == nil || len(before.Extents) < len(first.Extents) {
		return len(first.Extents) > 0 || second.Order == first.Order+1
	}
	return second.Order-first.Order == 1 && first.Order-before.Order != 1 || first == second
}

// relateAll returns all the comparisons of a chain, or nil if it has none or one makes no sense.
func (p *Parser) relateAll(c *chain) *syntax.Cond {
	var parts []*syntax.Cond
	for i, sign := range c.signs {
		for _, a := range c.lists[i] {
			for _, b := range c.lists[i+1] {
				parts = append(parts, p.RelateTerms(a, sign, b))
			}
		}
	}
	if slices.Contains(parts, nil) {
		return nil
	}
	return syntax.Join(syntax.And, parts...)
}

// RelateTerms is [Relate] for tuples, series and whole arrays. It returns nil if the two cannot be compared.
func (p *Parser) RelateTerms(a Term, sign string, b Term) *syntax.Cond {
	isEquality := sign == "=" || sign == "!="
	if len(a.Parts) != len(b.Parts) || len(a.Parts) > 1 && !isEquality || a.Unordered != b.Unordered {
		return nil
	}
	bothWhole := p.IsWhole(a) && p.IsWhole(b)
	bothSeries := a.Over != nil && b.Over != nil
	if bothSeries || bothWhole && (sign == "!=" || a.Bracketed != b.Bracketed && !isEquality) {
		return p.relateSequences(a, sign, b)
	}
	if p.IsWhole(a) || p.IsWhole(b) {
		p.spreads++
	}
	left, leftGuard := p.Each(a)
	right, rightGuard := p.Each(b)
	if isEquality && !bothWhole && a.Over == nil && b.Over == nil && right[0].Op == syntax.OpText {
		left = a.Parts // S may be written as its characters, and compared with a word.
	}
	c := relateTuples(left, sign, right)
	if a.Unordered && len(left) == 2 && sign == "!=" {
		c = syntax.Join(syntax.And, c, relateTuples(left, sign, []*syntax.Expr{right[1], right[0]}))
	} else if a.Unordered && len(left) > 1 {
		return nil
	}
	return Implies(syntax.Join(syntax.And, leftGuard, rightGuard), c)
}

// relateSequences compares two arrays as wholes.
func (p *Parser) relateSequences(a Term, sign string, b Term) *syntax.Cond {
	left, right := p.Sequence(a)[0], p.Sequence(b)[0]
	if sign != "!=" || len(a.Parts) > 1 || left.Op != syntax.OpName || right.Op != syntax.OpName {
		p.Refuse("two series can only be said to differ, as whole arrays")
		return nil
	}
	return Relate(left, sign, right)
}

func relateTuples(left []*syntax.Expr, sign string, right []*syntax.Expr) *syntax.Cond {
	var parts []*syntax.Cond
	for i := range left {
		parts = append(parts, Relate(left[i], sign, right[i]))
	}
	if sign == "!=" {
		return syntax.Join(syntax.Or, parts...)
	}
	return syntax.Join(syntax.And, parts...)
}
