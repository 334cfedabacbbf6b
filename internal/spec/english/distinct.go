package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// distinct is about whole arrays if the sentence names one, or names them as wholes.
// "A_i and B_i are different" is about the two values of each row.
func distinct(c *clause, m *match) bool {
	terms := c.subject.terms
	if len(terms) < 2 || c.subject.characters {
		return together(c, m)
	}
	before := c.Ahead(-2)
	isOfAll := before.Is("all", "pairwise") || c.Tokens[0].Is("all")
	isRunning := func(t notation.Term) bool { return t.Parts[0].Mentions("i") || c.running(t.Parts...) != nil }
	isSingle := func(t notation.Term) bool { return t.Parts[0].IsBare() }
	areArrays := !slices.ContainsFunc(terms, func(t notation.Term) bool { return !c.Names.IsWhole(t.Parts[0]) })
	switch {
	case before.Is("each", "both"):
		return c.eachDistinct(m)
	case areArrays && before.Is("are") && c.Ahead(-1).Is("different"):
		return c.pairwise(terms, "!=")
	case slices.ContainsFunc(terms, c.IsWhole),
		isOfAll && slices.ContainsFunc(terms, isRunning) && slices.ContainsFunc(terms, isSingle):
		return together(c, m)
	case isOfAll && c.areColumns(terms):
		// Values that are all distinct are so in each row, so the one reading stands for both.
		_, ok := c.Choose(1,
			"it may be about each row or about all the values; write `%v != %v`, or leave out the indices",
			terms[0].Parts[0], terms[1].Parts[0])
		return ok && together(c, m)
	}
	return c.pairwise(terms, "!=")
}

// areColumns reports whether the terms are two elements with the same running index.
func (c *clause) areColumns(terms []notation.Term) bool {
	if len(terms) != 2 || terms[0].Parts[0].Name == terms[1].Parts[0].Name {
		return false
	}
	running := c.running(terms[0].Parts...)
	return running != nil && slices.Equal(running, c.running(terms[1].Parts...))
}

// eachDistinct is for "A and B are each distinct", which says nothing of A beside B.
func (c *clause) eachDistinct(m *match) bool {
	terms := c.subject.terms
	defer func() { c.subject.terms = terms }()
	for i := range terms {
		c.subject.terms = terms[i : i+1]
		if !together(c, m) {
			return false
		}
	}
	return true
}

func distinctElements(c *clause, m *match) bool {
	terms := c.subject.terms
	return len(terms) == 1 && elementsOf(c, &match{Lists: [][]notation.Term{terms}}) && together(c, m)
}

func together(c *clause, _ *match) bool {
	var d syntax.Distinct
	for _, t := range c.subject.terms {
		group := c.Sequence(t)
		for i, x := range group {
			group[i] = c.allOf(x)
		}
		if slices.Contains(group, nil) {
			return false
		}
		d.Groups = append(d.Groups, group)
		d.Unordered = t.Unordered
	}
	return d.Groups != nil && c.subject.some == nil && (len(d.Groups) == 1 || !c.subject.characters) && c.say(d, nil)
}

// allOf returns the values that x stands for in a rule about many, or nil if it is one value.
func (c *clause) allOf(x *syntax.Expr) *syntax.Expr {
	d := c.Names.Of(x)
	switch {
	case x.Op == syntax.OpList:
		return x
	case d == nil:
		return nil
	case c.subject.characters && (len(x.Args) > 0 || len(d.Extents) == 0 || d.IsString):
		return syntax.Apply(syntax.OpList, c.Element(x, min(len(d.Extents), 1)))
	case len(x.Args) == 0 && len(d.Extents) > 0:
		return x
	}
	running := c.running(x)
	ranged := c.Names.Indices(syntax.Join(syntax.And, c.brackets...).Sides()...)
	switch {
	case len(running) == 2 && len(ranged) == 1: // It may be about each row, or each column.
		return nil
	case len(x.Args) < 2 && c.Names.Indices(x) != nil, len(running) == 2:
		return x
	case len(running) != 1:
		return nil
	}
	position := slices.IndexFunc(x.Args, func(arg *syntax.Expr) bool { return arg.IsBare() && arg.Name == running[0] })
	extent, known := c.Names.Extent(x, max(position, 0))
	if position < 0 || !known {
		return nil
	}
	extent.Index = running[0]
	return &syntax.Expr{Op: syntax.OpList, Args: []*syntax.Expr{x}, Ranges: []syntax.Range{extent}}
}

// running returns the indices in some expressions that no "for each" fixes.
func (c *clause) running(exprs ...*syntax.Expr) (letters []string) {
	for _, letter := range c.Names.Indices(exprs...) {
		if !c.isQuantifiedAnywhere(letter) {
			letters = append(letters, letter)
		}
	}
	return letters
}

// isQuantifiedAnywhere reports whether "for each" has the index, be it before the clause or after it.
func (c *clause) isQuantifiedAnywhere(letter string) bool {
	for i := 2; i < len(c.Tokens); i++ {
		if c.Tokens[i].Is(letter) && c.Tokens[i-2].Is("for") && c.Tokens[i-1].Is("each", "every", "any") {
			return true
		}
	}
	return slices.Contains(c.quantified, letter)
}

// pairwise relates each two of the terms, of which there must be two at least.
func (c *clause) pairwise(terms []notation.Term, sign string) bool {
	for i, a := range terms {
		for _, b := range terms[:i] {
			if !c.require(c.RelateTerms(b, sign, a), c.apart(b.Parts[0], a.Parts[0])) {
				return false
			}
		}
	}
	return len(terms) > 1 && c.subject.some == nil && !c.subject.characters
}

// apart returns i != j for A_i and A_j, which are meant as two elements; and otherwise nil.
func (c *clause) apart(a, b *syntax.Expr) *syntax.Cond {
	isPair := a.Name == b.Name && len(a.Args) == 1 && isWholeElement(a, c.Names) && isWholeElement(b, c.Names)
	if !isPair || c.guard != nil || c.brackets != nil {
		return nil
	}
	return notation.Relate(a.Args[0], "!=", b.Args[0])
}
