package notation

import (
	"slices"

	"github.com/sente/sente/internal/spec/syntax"
)

// Formula reads comparisons that are joined by "and", "or" and commas. It returns nil if there are none.
// A part that holds only within a range is an [Implies].
func (p *Parser) Formula() *syntax.Cond {
	return deeper(p, func() *syntax.Cond {
		p.inCondition = false
		return p.formula()
	})
}

// Condition is [Parser.Formula] after "if", where a comma ends it unless more about the indices follows.
func (p *Parser) Condition() *syntax.Cond {
	return deeper(p, func() *syntax.Cond {
		p.inCondition = true
		spreads := p.spreads
		c := p.formula()
		if c != nil && p.spreads > spreads {
			p.Refuse("a condition cannot be about all the elements of an array")
			return nil
		}
		return c
	})
}

// formula reads alternatives with commas between them, which bind the least.
func (p *Parser) formula() *syntax.Cond {
	spreads := p.spreads
	p.Accept("either")
	parts := []*syntax.Cond{p.alternatives()}
	if parts[0] == nil {
		return nil
	}
	relation := syntax.And
	for {
		before := p.At
		if !p.Accept(",") {
			break
		}
		or := p.Accept("or")
		and := !or && p.Accept("and")
		next := attempt(p, p.alternatives)
		if next == nil || p.inCondition && !or && !and && !p.isAboutIndices(next) {
			p.At = before
			break
		}
		parts = append(parts, next)
		if or || isChoice(parts) {
			relation = syntax.Or
		} else if relation == syntax.Or {
			return p.afterAlternatives(parts[:len(parts)-1], next, spreads)
		}
	}
	return p.join(relation, parts, spreads)
}

// afterAlternatives joins the c of "a, or b, c" to all the alternatives, or to the last.
func (p *Parser) afterAlternatives(alternatives []*syntax.Cond, c *syntax.Cond, spreads int) *syntax.Cond {
	const toAll, readings = 0, 2
	reading, ok := p.Choose(readings, "commas and \"or\" can be grouped in two ways; add brackets")
	if !ok {
		return nil
	}
	if reading != toAll {
		last := len(alternatives) - 1
		alternatives[last] = syntax.Join(syntax.And, alternatives[last], c)
		c = nil
	}
	either := p.join(syntax.Or, alternatives, spreads)
	if either == nil {
		return nil
	}
	return syntax.Join(syntax.And, either, c)
}

// isChoice reports whether parts are those of "X = 1, X = 2 or X = 3".
func isChoice(parts []*syntax.Cond) bool {
	leaves := syntax.Join(syntax.Or, parts...).Split(syntax.Or)
	return len(leaves) > len(parts) && !slices.ContainsFunc(leaves, func(leaf *syntax.Cond) bool {
		return leaf.Relation != syntax.Equal || !syntax.Same(leaf.A, leaves[0].A)
	})
}

// isAboutIndices reports whether c compares only indices and what bounds them.
func (p *Parser) isAboutIndices(c *syntax.Cond) bool {
	return !slices.ContainsFunc(c.Leaves(), func(leaf *syntax.Cond) bool {
		return leaf.B == nil || !p.isOfIndices(leaf.A) && !p.isOfIndices(leaf.B)
	}) && !slices.ContainsFunc(c.Sides(), p.Names.IsWhole) && c.Relation == syntax.And
}

// isOfIndices reports whether x has an index, and no element.
func (p *Parser) isOfIndices(x *syntax.Expr) bool {
	return x.Find(p.Names.IsIndex) != nil && x.Find(isElement) == nil
}

func isElement(x *syntax.Expr) bool { return x.Op == syntax.OpName && len(x.Args) > 0 }

func (p *Parser) alternatives() *syntax.Cond {
	spreads := p.spreads
	conjunction := func() *syntax.Cond { return syntax.Join(syntax.And, p.joined("and", p.simple)...) }
	return p.join(syntax.Or, p.joined("or", conjunction), spreads)
}

// join combines parts. It refuses alternatives that were spread over arrays after the given count of spreads.
func (p *Parser) join(relation syntax.Relation, parts []*syntax.Cond, spreads int) *syntax.Cond {
	if relation == syntax.Or && len(parts) > 1 && p.spreads > spreads {
		p.Refuse("an alternative cannot be about all the elements of an array")
		return nil
	}
	if relation == syntax.Or && !p.marked {
		parts = p.asLetters(parts)
	}
	return syntax.Join(relation, parts...)
}

// asLetters makes the W of "c = W or c = B" a letter like the B, although the input has a W.
func (p *Parser) asLetters(parts []*syntax.Cond) []*syntax.Cond {
	var values []*syntax.Expr
	for _, part := range parts {
		if part.Relation != syntax.Equal || !syntax.Same(part.A, parts[0].A) {
			return parts
		}
		values = append(values, part.B)
	}
	if !slices.ContainsFunc(values, func(x *syntax.Expr) bool { return x.Op == syntax.OpText }) {
		return parts
	}
	return (&Set{Values: p.settled(values, p.Tokens)}).Holds(parts[0].A).Split(syntax.Or)
}

// joined reads parts with a word between them.
func (p *Parser) joined(word string, part func() *syntax.Cond) (parts []*syntax.Cond) {
	for {
		before := p.At
		if parts != nil && !p.Accept(word) {
			return parts
		}
		c := attempt(p, part)
		if c == nil {
			p.At = before
			return parts
		}
		parts = append(parts, c)
	}
}

func (p *Parser) simple() *syntax.Cond {
	if c := attempt(p, p.chain); c != nil {
		return c
	}
	if c := attempt(p, p.bracketedFormula); c != nil || p.Statement == nil {
		return c
	}
	return deeper(p, func() *syntax.Cond { return p.Statement(p) })
}

func (p *Parser) bracketedFormula() *syntax.Cond {
	negated := p.Accept("not")
	if !p.Accept("(", "{") {
		return nil
	}
	spreads := p.spreads
	c := p.Formula()
	if c == nil || !p.Accept(")", "}") || negated && p.spreads > spreads {
		return nil
	}
	if negated {
		return Negate(c)
	}
	return c
}

// Negate returns the opposite of c.
func Negate(c *syntax.Cond) *syntax.Cond {
	switch c.Relation {
	case syntax.Equal:
		return syntax.Compare(c.A, syntax.Differ, c.B)
	case syntax.Not:
		return c.Parts[0]
	case syntax.Or:
		var parts []*syntax.Cond
		for _, part := range c.Parts {
			parts = append(parts, Negate(part))
		}
		return syntax.Join(syntax.And, parts...)
	}
	return &syntax.Cond{Relation: syntax.Not, Parts: []*syntax.Cond{c}}
}

// Implies returns the condition that body is true wherever guard, which may be nil, is.
func Implies(guard, body *syntax.Cond) *syntax.Cond {
	if guard == nil || body == nil {
		return body
	}
	unless := &syntax.Cond{Relation: syntax.Not, Parts: []*syntax.Cond{guard}}
	return &syntax.Cond{Relation: syntax.Or, Parts: []*syntax.Cond{unless, body}}
}

// Claims returns a claim, with no source, for each part of a formula.
func Claims(formula *syntax.Cond) (claims []syntax.Claim) {
	for _, part := range formula.Split(syntax.And) {
		isImplication := part.Relation == syntax.Or && len(part.Parts) == 2 && part.Parts[0].Relation == syntax.Not
		if !isImplication {
			claims = append(claims, syntax.Claim{Statement: syntax.Holds{Cond: part}})
			continue
		}
		for _, claim := range Claims(part.Parts[1]) {
			claim.Guard = syntax.Join(syntax.And, part.Parts[0].Parts[0], claim.Guard)
			claims = append(claims, claim)
		}
	}
	return claims
}

// Relate returns the condition that a stands to b as a sign says: <, <=, >, >=, = or !=.
func Relate(a *syntax.Expr, sign string, b *syntax.Expr) *syntax.Cond {
	switch sign {
	case "<":
		return syntax.Compare(a, syntax.Less, b)
	case "<=":
		return syntax.Compare(a, syntax.AtMost, b)
	case ">":
		return syntax.Compare(b, syntax.Less, a)
	case ">=":
		return syntax.Compare(b, syntax.AtMost, a)
	}
	if isFixed(a) && !isFixed(b) {
		a, b = b, a
	}
	if sign == "=" {
		return syntax.Compare(a, syntax.Equal, b)
	}
	return syntax.Compare(a, syntax.Differ, b)
}
