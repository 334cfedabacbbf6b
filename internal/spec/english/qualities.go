package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// A quality is something that one value has or lacks, such as being even.
type quality func(x *syntax.Expr) *syntax.Cond

// A qualityPhrase is a row of the table of qualities.
type qualityPhrase struct {
	pattern string
	cond    func(x *syntax.Expr, m *match) *syntax.Cond
}

var qualities = []qualityPhrase{
	{"strictly between {amount} and {amount}", strictlyBetween},
	{"between {amount} and {amount} @inclusive?", between},
	{"[ in the range ] from {amount} to|through {amount} @inclusive?", between},
	{"{e} to|through {e} @inclusive?", between},
	{"in the range|interval {range}", inRange},
	{"< at most / no|not more|greater|larger|longer than / not exceeding / up to > {amount}", compared("<=")},
	{"less|smaller than or equal to {amount}", compared("<=")},
	{"{e} or less|fewer|smaller|below", compared("<=")},
	{"strictly? less|smaller|fewer|shorter than {amount}", compared("<")},
	{"< at least / no|not less|smaller|fewer|shorter than > {amount}", compared(">=")},
	{"greater|larger|more than or equal to {amount}", compared(">=")},
	{"{e} or more|greater|larger|above", compared(">=")},
	{"strictly? greater|larger|more|longer than {amount}", compared(">")},
	{"< different|distinct from / other than > {set}", notAmong},
	{"neither {e} nor {e} {stop}", neitherValue},
	{"non-negative|nonnegative", signed(">=")},
	{"non-positive|nonpositive", signed("<=")},
	{"non-zero|nonzero", signed("!=")},
	{"positive", signed(">")},
	{"negative", signed("<")},
	{"even", remainder(0)},
	{"odd", remainder(1)},
	{"< multiple|multiples of / divisible by > {amount}", multiple},
	{"divisor|divisors|factor of {e}", divisor},
	{"congruent to {e} modulo {e}", congruent},
	{"coprime to|with {e}", coprimeTo},
	{"prime|primes", prime},
	{"perfect power of degree {amount}", perfectPower},
	{"perfect? square|squares", power(2)},
	{"perfect? cube|cubes", power(3)},
	{"fourth power|powers", power(4)},
	{"power|powers of {amount}", powerOf},
	{"zero {stop}", signed("=")},
}

func between(x *syntax.Expr, m *match) *syntax.Cond {
	return notation.InRange(x, syntax.Range{From: m.Exprs[0], To: m.Exprs[1]})
}

func strictlyBetween(x *syntax.Expr, m *match) *syntax.Cond {
	return syntax.Join(syntax.And, notation.Relate(m.Exprs[0], "<", x), notation.Relate(x, "<", m.Exprs[1]))
}

func neitherValue(x *syntax.Expr, m *match) *syntax.Cond {
	return notation.Negate((&notation.Set{Values: m.Exprs}).Holds(x))
}

func inRange(x *syntax.Expr, m *match) *syntax.Cond  { return notation.InRange(x, m.Ranges[0]) }
func notAmong(x *syntax.Expr, m *match) *syntax.Cond { return notation.Negate(m.Sets[0].Holds(x)) }

func compared(sign string) func(*syntax.Expr, *match) *syntax.Cond {
	return func(x *syntax.Expr, m *match) *syntax.Cond { return notation.Relate(x, sign, m.Exprs[0]) }
}

func signed(sign string) func(*syntax.Expr, *match) *syntax.Cond {
	return func(x *syntax.Expr, _ *match) *syntax.Cond { return notation.Relate(x, sign, syntax.Int(0)) }
}

func remainder(rest int) func(*syntax.Expr, *match) *syntax.Cond {
	return func(x *syntax.Expr, _ *match) *syntax.Cond {
		return notation.Congruent(x, syntax.Int(rest), syntax.Int(2))
	}
}

func multiple(x *syntax.Expr, m *match) *syntax.Cond {
	return notation.Congruent(x, syntax.Int(0), m.Exprs[0])
}
func divisor(x *syntax.Expr, m *match) *syntax.Cond {
	return notation.Congruent(m.Exprs[0], syntax.Int(0), x)
}
func congruent(x *syntax.Expr, m *match) *syntax.Cond {
	return notation.Congruent(x, m.Exprs[0], m.Exprs[1])
}

func coprimeTo(x *syntax.Expr, m *match) *syntax.Cond {
	return notation.Relate(syntax.Apply(syntax.OpGCD, x, m.Exprs[0]), "=", syntax.Int(1))
}

func prime(x *syntax.Expr, _ *match) *syntax.Cond {
	return &syntax.Cond{Relation: syntax.IsPrime, A: x}
}

func power(degree int) func(*syntax.Expr, *match) *syntax.Cond {
	return func(x *syntax.Expr, _ *match) *syntax.Cond {
		return syntax.Compare(x, syntax.IsPerfectPower, syntax.Int(degree))
	}
}

func perfectPower(x *syntax.Expr, m *match) *syntax.Cond {
	return syntax.Compare(x, syntax.IsPerfectPower, m.Exprs[0])
}

func powerOf(x *syntax.Expr, m *match) *syntax.Cond {
	return syntax.Compare(x, syntax.IsPowerOf, m.Exprs[0])
}

// namedQuality reads a row of the table, or returns nil.
func namedQuality(p *notation.Parser) quality {
	for _, row := range qualities {
		if m := grammar.Match(p, row.pattern); m != nil {
			return func(x *syntax.Expr) *syntax.Cond { return row.cond(x, m) }
		}
	}
	return nil
}

const valueNoun = "number|numbers|integer|integers|value|values"

// oneQuality reads a named quality with its article, a class of characters, or a choice of values.
func oneQuality(p *notation.Parser) quality {
	start := p.At
	grammar.Match(p, "[ an integer / a|an ]")
	if q := namedQuality(p); q != nil {
		return q
	}
	p.At = start
	const oneOf = "one of [ the following? @noun :? / the following :? ]"
	m := grammar.Match(p, "[ exactly / equal to / "+oneOf+" ] either? {set} {stop}")
	isLone := m != nil && len(m.Sets[0].Values) == 1 && p.Tokens[start].Is("one") // "one of A_i"
	if m != nil && !isLone && !isOrdinary(m.Sets[0], p.Tokens[start:p.At]) {
		return m.Sets[0].Holds
	}
	p.At = start
	return nil
}

// isOrdinary reports whether the values that a set was read as are more likely to be ordinary words.
func isOrdinary(set *notation.Set, spelt []notation.Token) bool {
	return slices.ContainsFunc(set.Values, func(x *syntax.Expr) bool {
		isBare := x.Op == syntax.OpText && slices.ContainsFunc(spelt, func(t notation.Token) bool {
			return t.Kind == notation.Word && t.Text == x.Name && len(t.Text) > 1 && t.Text[1] >= 'a'
		})
		return isBare && (len(set.Values) == 1 || isKnown(x.Name) && x.Name[0] >= 'a')
	})
}

// readQuality reads qualities with "or", "not" or "neither", or returns nil.
func readQuality(p *notation.Parser) quality {
	start := p.At
	q := namedQuality(p) // "not less than" is a row.
	denied := q == nil && p.Accept("not", "neither", "never")
	p.Accept("either")
	if q == nil {
		q = oneQuality(p)
	}
	options := []quality{q}
	for q != nil {
		before := p.At
		q = nil
		endsInOperand := slices.ContainsFunc(p.Tokens[start:p.At], func(t notation.Token) bool {
			return t.Is("multiple", "multiples", "divisible", "divisor", "power", "powers", "than", "least", "most", "coprime")
		})
		if grammar.Match(p, "[ "+valueNoun+" ] ,? or|nor") != nil {
			q = alternative(p, endsInOperand)
		}
		if q == nil || p.Peek().IsRelation() || p.Peek().Is("is", "are") {
			p.At = before
			break
		}
		options = append(options, q)
	}
	// What follows "not even" or "odd or even" could be within its scope.
	isOpen := (denied || len(options) > 1) && grammar.Match(p, "[ "+valueNoun+" ] {stop}") == nil
	if options[0] == nil || isOpen {
		p.At = start
		return nil
	}
	return anyOf(options, denied)
}

// alternative reads the quality after "or". After "a multiple of 2", a bare 5 could be a second divisor.
func alternative(p *notation.Parser, afterOperand bool) quality {
	if !afterOperand {
		return oneQuality(p)
	}
	if m := grammar.Match(p, "< equal to / exactly > {e}"); m != nil {
		return (&notation.Set{Values: m.Exprs}).Holds
	}
	grammar.Match(p, "a|an?")
	return namedQuality(p)
}

func anyOf(options []quality, denied bool) quality {
	return func(x *syntax.Expr) *syntax.Cond {
		var parts []*syntax.Cond
		for _, option := range options {
			parts = append(parts, option(x))
		}
		if denied {
			return notation.Negate(syntax.Join(syntax.Or, parts...))
		}
		return syntax.Join(syntax.Or, parts...)
	}
}

// condition reads "N is even" or "A and B are primes" within a formula.
func condition(p *notation.Parser) *syntax.Cond {
	m := grammar.Match(p, "{terms} is|are both?")
	if m == nil {
		return nil
	}
	q := readQuality(p)
	if q == nil || grammar.Match(p, "[ "+valueNoun+" ] {stop}") == nil {
		return nil
	}
	var parts []*syntax.Cond
	for _, t := range m.Lists[0] {
		if p.IsWhole(t) || len(t.Parts) > 1 {
			return nil
		}
		parts = append(parts, q(t.Parts[0]))
	}
	return syntax.Join(syntax.And, parts...)
}

// hasQuality says that the subject's values have a quality, or that so many of them do.
func (c *clause) hasQuality(q quality) bool {
	if c.subject.some != nil {
		return c.soManyHave(q)
	}
	if whole := c.comparedAsWhole(q); whole != nil {
		return c.require(whole, nil)
	}
	return c.each(func(x *syntax.Expr, guard *syntax.Cond) bool {
		if !c.subject.characters {
			return x.Op != syntax.OpGrid && c.require(q(x), guard)
		}
		element := c.innermost(x, true)
		if element == nil {
			return false
		}
		if characters := q(element).CharactersOf(element); characters != "" && c.isSpelt(x) {
			return c.say(syntax.Alphabet{Subject: x, Characters: characters}, guard)
		}
		return c.require(q(element), guard)
	}) && !slices.ContainsFunc(c.subject.terms, func(t notation.Term) bool { return len(t.Parts) > 1 })
}

// comparedAsWhole returns what q says of the subject if it compares that array with another, as "A is not B" does.
func (c *clause) comparedAsWhole(q quality) *syntax.Cond {
	terms := c.subject.terms
	if len(terms) != 1 || len(terms[0].Parts) > 1 || !c.Names.IsWhole(terms[0].Parts[0]) || c.subject.characters {
		return nil
	}
	cond := q(terms[0].Parts[0])
	isOther := func(x *syntax.Expr) bool { return c.Names.IsWhole(x) && x.Name != terms[0].Parts[0].Name }
	hasOther := func(side *syntax.Expr) bool { return side.Find(isOther) != nil && side.Find(isTotal) == nil }
	if !slices.ContainsFunc(cond.Sides(), hasOther) {
		return nil
	}
	return cond
}

func isTotal(x *syntax.Expr) bool { return x.Op == syntax.OpSum || x.Op == syntax.OpProduct }

// isSpelt reports whether the elements of x are characters, as they are if it has all its indices.
func (c *clause) isSpelt(x *syntax.Expr) bool {
	d := c.Names.Of(x)
	return d == nil || d.Joined || len(x.Args) == len(d.Extents)
}

// innermost returns x with new indices up to its array's last or, if it has them all and deeper is set, one more.
func (c *clause) innermost(x *syntax.Expr, deeper bool) *syntax.Expr {
	if x.Op == syntax.OpGrid {
		return c.Element(x, 2)
	}
	d := c.Names.Of(x)
	if d == nil || len(x.Args) > len(d.Extents) {
		return nil
	}
	if deeper && !d.Joined && len(d.Extents) < 2 || d.IsString {
		return c.Element(x, len(d.Extents)+1)
	}
	return c.Element(x, len(d.Extents))
}
