package notation

import (
	"slices"

	"github.com/sente/sente/internal/spec/syntax"
)

// bigOperator reads ∑ or ∏, with or without limits, and its term.
func (p *Parser) bigOperator() *syntax.Expr {
	isAfterArticle := p.Ahead(-1).Is("the")
	sign := p.Next()
	op := syntax.OpSum
	if sign.Text != "sum" {
		op = syntax.OpProduct
	}
	var over *syntax.Range
	if sign.Sub != nil {
		var ok bool
		over, ok = p.limits(sign.Sub)
		if !ok {
			p.Refuse("the limits of a sum must be as in sum_{i=1}^{N}")
			return nil
		}
	}
	inWords := p.Accept("of")
	start := p.At
	term := p.summand(inWords)
	// A list, as in "the sum of A and B", is left to the language.
	isSubject := term != nil && !slices.ContainsFunc(p.Tokens[:p.At], Token.IsRelation)
	if term == nil || inWords && isSubject && p.Peek().Is("and", ",") {
		return nil
	}
	if inWords && isSubject && isAfterArticle && p.Peek().Is("+", "-") {
		const endsHere, readings = 0, 2
		reading, ok := p.Choose(readings, "it is unclear where the sum ends; put brackets around it, or around its term")
		if ok && reading != endsHere {
			p.At = start
			term = p.Expr()
		}
		if !ok || term == nil {
			return nil
		}
	}
	total := p.Gather(op, term, over)
	if p.Across != nil && total.Across == syntax.AcrossNothing {
		total.Across = p.Across(p)
	}
	return total
}

// limits reads the subscript of a ∑ and its upper limit. A lone index gives no range.
func (p *Parser) limits(sub []Token) (over *syntax.Range, ok bool) {
	below := p.Within(sub)
	if len(sub) == 1 && p.IsIndex(sub[0]) {
		return nil, !p.Peek().Is("^")
	}
	if !p.Accept("^") {
		over = below.IndexRange()
		return over, over != nil && below.Done()
	}
	index := below.Next()
	if !p.IsIndex(index) || !below.Accept("=") {
		return nil, false
	}
	from := below.Expr()
	to := attempt(p, p.operand)
	return &syntax.Range{Index: index.FullName(), From: from, To: to}, from != nil && to != nil && below.Done()
}

// summand reads what a total is of. In words, "sum of N + M" takes both, unlike "sum of N + 1".
func (p *Parser) summand(inWords bool) *syntax.Expr {
	term := attempt(p, p.product)
	for inWords && term != nil && p.Peek().Is("+") {
		before := p.At
		p.At++
		next := p.product()
		if next == nil || !p.Varies(next) {
			p.At = before
			break
		}
		term = syntax.Apply(syntax.OpAdd, term, next)
	}
	return term
}

// Varies reports whether x has many values to add up: it is no total, and mentions an array or a value of a block.
func (p *Parser) Varies(x *syntax.Expr) bool {
	varying := x.Find(func(part *syntax.Expr) bool {
		d := p.Names.Of(part)
		return d != nil && (len(d.Extents) > 0 || d.Block != "" || len(part.Args) > 0)
	})
	return varying != nil && x.Op != syntax.OpSum
}

// totalOf returns a term of a sum or a product: itself or, if it is a series, all its members taken together.
func (p *Parser) totalOf(t Term, op syntax.Op) *syntax.Expr {
	if t.Over == nil {
		return t.Parts[0]
	}
	return p.Gather(op, t.Parts[0], t.Over)
}

// Gather returns the sum or the product of term over a range, or with none over all that it mentions.
// A range that merely repeats the arrays' own is left out, so that all spellings of a total are equal.
func (p *Parser) Gather(op syntax.Op, term *syntax.Expr, over *syntax.Range) *syntax.Expr {
	total := syntax.Apply(op, term)
	if over == nil {
		return total
	}
	total.Ranges = []syntax.Range{*over}
	if term.Op == op && term.Ranges != nil {
		total.Args, total.Across = term.Args, term.Across
		total.Ranges = append(total.Ranges, term.Ranges...)
	}
	if p.covers(total.Ranges, total.Args[0]) {
		total.Ranges = nil
	}
	return total
}

// covers reports whether x has elements, and the ranges run over exactly all of each, and index nothing else.
func (p *Parser) covers(ranges []syntax.Range, x *syntax.Expr) bool {
	elements := 0
	rest := x.Rewrite(func(part *syntax.Expr) *syntax.Expr {
		if !p.isCovered(part, ranges) {
			return nil
		}
		elements++
		return syntax.Int(0)
	})
	leftOver := rest.Find(func(part *syntax.Expr) bool {
		isElement := part.Op == syntax.OpName && len(part.Args) > 0
		return isElement || p.Names.IsIndex(part) || p.Names.IsWhole(part)
	})
	return elements > 0 && leftOver == nil
}

func (p *Parser) isCovered(element *syntax.Expr, ranges []syntax.Range) bool {
	d := p.Names.Of(element)
	if d == nil || len(element.Args) != len(ranges) || len(d.Extents) != len(ranges) {
		return false
	}
	for i, r := range ranges {
		if !p.Spans(r, element, i) {
			return false
		}
	}
	return true
}

// Spans reports whether r's index stands at a position of an element, and runs over all of that position.
func (p *Parser) Spans(r syntax.Range, element *syntax.Expr, position int) bool {
	extent, known := p.Names.Extent(element, position)
	return known && r.Step <= 1 && syntax.Same(element.Args[position], syntax.Name(r.Index)) &&
		syntax.Same(extent.From, r.From) && syntax.Same(extent.To, r.To)
}
