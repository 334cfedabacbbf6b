package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// quantity reads an operand in words, such as "the sum of A_i".
func quantity(p *notation.Parser) *syntax.Expr {
	if !p.Peek().Is("the", "total", "length", "every", "sum") {
		return nil
	}
	if m := grammar.Match(p, "< the? total length|lengths / the? sum of the? length|lengths > @of {terms}"); m != nil {
		return total(p, syntax.OpSum, mapped(m.Lists[0], length))
	}
	if grammar.Match(p, "< the? total length / the sum of the? lengths > of all? the? given? strings") != nil {
		return totalOfStrings(p)
	}
	if x := firstOfSums(p); x != nil {
		return x
	}
	if m := grammar.Match(p, "the? sum|total of all the? values {terms}"); m != nil {
		return totalAcross(p, syntax.OpSum, m.Lists[0], across(p))
	}
	if m := grammar.Match(p, "the? < sum|total / total sum|value > of @determiners [ @element of? ] {terms}"); m != nil {
		return total(p, syntax.OpSum, m.Lists[0])
	}
	if m := grammar.Match(p, "the product of @determiners [ @element of? ] {terms}"); m != nil {
		return total(p, syntax.OpProduct, m.Lists[0])
	}
	if m := grammar.Match(p, "the? length of [ the? string ] {term}"); m != nil && isName(m.Lists[0][0]) {
		return length(m.Lists[0][0].Parts[0])
	}
	if m := grammar.Match(p, "the absolute value of {term}"); m != nil && isName(m.Lists[0][0]) {
		return length(m.Lists[0][0].Parts[0])
	}
	if m := grammar.Match(p, "the greatest common divisor of {e} and {e}"); m != nil {
		return syntax.Apply(syntax.OpGCD, m.Exprs...)
	}
	if m := grammar.Match(p, "the {e} -? th|st|nd|rd @letter of|in {term}"); m != nil && isName(m.Lists[0][0]) {
		x := m.Lists[0][0].Parts[0]
		if d := p.Names.Of(x); d != nil && len(x.Args) == len(d.Extents) {
			return syntax.Name(x.Name, append(slices.Clone(x.Args), m.Exprs[0])...)
		}
	}
	if grammar.Match(p, "every value") != nil {
		return &syntax.Expr{Op: syntax.OpEvery}
	}
	return nil
}

// firstOfSums reads the first sum of "the sum of N and the sum of M over all cases", which reaches as far as the last.
func firstOfSums(p *notation.Parser) *syntax.Expr {
	const sum, andSum = "the? sum|total of {term}", "< , and? / and > the? sum|total of {term}"
	start := p.At
	m := grammar.Match(p, sum)
	end := p.At
	for m != nil && grammar.Match(p, andSum) != nil {
		continue
	}
	if m == nil || p.At == end {
		p.At = start
		return nil
	}
	reach := across(p)
	p.At = end
	return totalAcross(p, syntax.OpSum, m.Lists[0], reach)
}

func isName(t notation.Term) bool {
	return t.Over == nil && len(t.Parts) == 1 && t.Parts[0].Op == syntax.OpName
}

func length(x *syntax.Expr) *syntax.Expr { return syntax.Apply(syntax.OpAbs, x) }

// mapped returns the terms with change applied to each part.
func mapped(terms []notation.Term, change func(*syntax.Expr) *syntax.Expr) []notation.Term {
	terms = slices.Clone(terms)
	for i, t := range terms {
		terms[i].Parts = nil
		for _, part := range t.Parts {
			terms[i].Parts = append(terms[i].Parts, change(part))
		}
	}
	return terms
}

// total returns the sum or the product of all the values that terms stand for.
func total(p *notation.Parser, op syntax.Op, terms []notation.Term) *syntax.Expr {
	isRow := func(t notation.Term) bool { return t.Over == nil && p.Names.Indices(t.Parts[0]) != nil }
	mayBeTwo := len(terms) == 2 && p.Ahead(-2).Is(",") && p.Peek().IsRelation()
	reach := across(p)
	mayBeRows := len(terms) > 1 && isRow(terms[0]) && isRow(terms[1]) && reach == syntax.AcrossNothing
	cause := "it may be about each row, each array, or all the values together; write a formula"
	if mayBeTwo {
		cause = "it may be about one sum or about two; write + or two rules"
	} else if !mayBeRows {
		return totalAcross(p, op, terms, reach)
	}
	// The readings are each term alone, then all together, and then each row or case.
	isOfCase := func(t notation.Term) bool { return t.Over == nil && p.Varies(t.Parts[0]) && !p.IsWhole(t) }
	readings := len(terms) + 1
	if mayBeRows || reach == syntax.AcrossNothing && isOfCase(terms[0]) && isOfCase(terms[1]) {
		readings++
	}
	reading, ok := p.Choose(readings, "%s", cause)
	if !ok {
		return nil
	}
	if reading < len(terms) {
		return totalAcross(p, op, terms[reading:reading+1], reach)
	}
	var all *syntax.Expr
	for i, t := range terms {
		x := t.Parts[0]
		if reading == len(terms) {
			x = totalAcross(p, op, terms[i:i+1], reach)
		}
		if x == nil {
			return nil
		}
		if all != nil {
			x = syntax.Apply(stepOf(op), all, x)
		}
		all = x
	}
	return all
}

// stepOf returns the operator that a sum or a product repeats.
func stepOf(total syntax.Op) syntax.Op {
	if total == syntax.OpProduct {
		return syntax.OpMul
	}
	return syntax.OpAdd
}

func totalAcross(p *notation.Parser, op syntax.Op, terms []notation.Term, reach syntax.Across) *syntax.Expr {
	join := stepOf(op)
	var all *syntax.Expr
	for _, t := range terms {
		x := t.Parts[0]
		if len(t.Parts) > 1 || len(terms) > 1 && x.Op == syntax.OpSum {
			return nil
		}
		isMany := t.Over != nil || p.Names.Indices(x) != nil || x.Find(p.Names.IsWhole) != nil
		if isMany || reach != syntax.AcrossNothing || len(terms) == 1 && p.Varies(x) {
			parts, _ := p.Each(t)
			x = p.Gather(op, parts[0], t.Over)
			x.Across = reach
		} else if len(terms) == 1 && x.Op != join {
			p.Refuse("a sum needs an array, or a value of a case")
			return nil
		}
		if all != nil {
			x = syntax.Apply(join, all, x)
		}
		all = x
	}
	return all
}

// across reads how far a sum reaches, if that is said.
func across(p *notation.Parser) syntax.Across {
	const over = "over|across|in|for|among|on [ all of? ] the? "
	if m := grammar.Match(p, "over all {indices} {verb}"); m != nil {
		isOtherIndex := func(t notation.Token) bool { return p.IsIndex(t) && !slices.Contains(m.Texts, t.Text) }
		if notation.Contains(p.Tokens, isOtherIndex) {
			p.Refuse("it is not clear what the sum runs over")
		}
		return syntax.AcrossNothing
	}
	if grammar.Match(p, over+"queries|operations|events") != nil {
		return syntax.AcrossQueries
	}
	m := grammar.Match(p, "< "+over+"[ {e} ] < test? cases / testcases|tests > [ contained? @file ] / @file >")
	if m == nil {
		return syntax.AcrossNothing
	}
	if m.Exprs != nil && !countsInstances(p.Names, m.Exprs[0]) {
		p.Refuse("the input does not have %v cases", m.Exprs[0])
	}
	return syntax.AcrossCases
}

// countsInstances reports whether x is the number of cases, or of queries.
func countsInstances(names *syntax.Names, x *syntax.Expr) bool {
	return slices.ContainsFunc(names.All, func(d *syntax.Declared) bool {
		return len(d.Extents) == 1 && syntax.Same(size(d.Extents[0]), x)
	})
}

// totalOfStrings returns the total length of "the strings", if the input has only one name for such.
func totalOfStrings(p *notation.Parser) *syntax.Expr {
	var strings []notation.Term
	for _, d := range p.Names.All {
		if d.IsString {
			strings = append(strings, notation.Single(length(p.Element(syntax.Name(d.Name), len(d.Extents)))))
		}
	}
	if len(strings) != 1 {
		return nil
	}
	return total(p, syntax.OpSum, strings)
}
