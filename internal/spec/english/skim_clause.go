package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// understands adds the claims of some words, if the grammar has them whole.
func (s *skimmer) understands(tokens []notation.Token) bool {
	if len(tokens) == 0 || isIndexRange(tokens, s.names) {
		return len(tokens) > 0
	}
	c := parse(withCommaAfterRange(tokens), s.names, s.kindsFor(tokens))
	if !c.understood {
		named := s.withSubjects(tokens)
		if slices.EqualFunc(named, tokens, func(a, b notation.Token) bool { return a.Text == b.Text }) {
			return false
		}
		if c = parse(named, s.names, s.kindsFor(named)); !c.understood {
			return false
		}
	}
	for _, claim := range c.claims {
		if isOfIndices(claim, s.names) || isTrivial(claim) {
			continue
		}
		if isWorded(tokens) {
			s.worded = append(s.worded, len(s.claims))
		}
		claim.Guard = syntax.Join(syntax.And, s.guard, s.ownGuard(claim))
		s.claims = append(s.claims, claim)
	}
	return true
}

// ownGuard returns a claim's guard without what belongs to the next: the i != j of "1 <= a_i, a_i != a_j if i != j".
func (s *skimmer) ownGuard(claim syntax.Claim) *syntax.Cond {
	own := s.names.Indices(syntax.Exprs(claim.Statement)...)
	isOther := func(letter string) bool { return !slices.Contains(own, letter) }
	return syntax.Join(syntax.And, slices.DeleteFunc(claim.Guard.Split(syntax.And), func(part *syntax.Cond) bool {
		return isOfIndices(syntax.Claim{Statement: syntax.Holds{Cond: part}}, s.names) && part.Relation == syntax.Differ &&
			slices.ContainsFunc(s.names.Indices(part.Sides()...), isOther)
	})...)
}

// withSubjects puts a name in the place of "the string", "the array" or "it", where only one value can be meant.
func (s *skimmer) withSubjects(tokens []notation.Token) (named []notation.Token) {
	const counts = "there is|are < exactly / at least|most > {word} {char} in|on the input|grid|map|field|board $"
	if grammar.Match(notation.NewParser(tokens, s.names), counts) != nil {
		return slices.Concat(wordsAt("the grid contains", tokens[0]), tokens[2:len(tokens)-3])
	}
	if m := find(tokens, "will? contain|contains|be|is the? letter|character? {char} $"); m != nil && m.Start == 3 && starts(tokens, "exactly one") {
		return slices.Concat(wordsAt("the grid contains exactly one", tokens[0]), tokens[len(tokens)-1:])
	}
	isString := func(d *syntax.Declared) bool { return d.IsString }
	isList := func(d *syntax.Declared) bool { return len(d.Extents) == 1 && !d.IsBlock && !d.IsString }
	isBeside := func(d *syntax.Declared) bool { return slices.Contains(s.sentence.About, d.Name) }
	for p := notation.NewParser(tokens, s.names); !p.Done(); {
		start := p.At
		var d *syntax.Declared
		switch {
		case grammar.Match(p, "< the|this|each|every|all the? given|input? string|strings|word|line > {notName}") != nil:
			d = s.only(isString)
		case grammar.Match(p, "the|this given|input? array|sequence {notName}") != nil:
			d = s.only(isList)
		case grammar.Match(p, "{start} it|which {verb}") != nil:
			d = s.only(isBeside)
		}
		if d == nil {
			p.At = start + 1
			named = append(named, tokens[start])
			continue
		}
		x := syntax.Name(d.Name)
		if d.IsString {
			x = p.Element(x, len(d.Extents))
		}
		named = append(named, wordsAt("$"+x.String()+"$", notation.Token{Start: tokens[start].Start, Stop: tokens[start].Stop})...)
	}
	return named
}

// only returns the one name that passes a test, or nil.
func (s *skimmer) only(test func(*syntax.Declared) bool) *syntax.Declared {
	passed := slices.DeleteFunc(slices.Clone(s.names.All), func(d *syntax.Declared) bool { return !test(d) })
	if len(passed) != 1 {
		return nil
	}
	return passed[0]
}

// kindsFor returns the kinds of query that some words are about: none, unless they name a value of one.
func (s *skimmer) kindsFor(tokens []notation.Token) []string {
	isOfQuery := func(t notation.Token) bool {
		d := s.names.Nearest(t.FullName(), 0)
		return d != nil && d.Kinds != nil || s.names.Nearest(t.Text, 0) != nil && s.names.Nearest(t.Text, 0).Kinds != nil
	}
	if !notation.Contains(tokens, isOfQuery) {
		return nil
	}
	return s.kinds
}

// isOfIndices reports whether a claim only gives an index its range, as 1 <= i <= n does.
func isOfIndices(claim syntax.Claim, names *syntax.Names) bool {
	holds, ok := claim.Statement.(syntax.Holds)
	if !ok {
		return false
	}
	isElement := func(x *syntax.Expr) bool { return len(x.Args) > 0 && (x.Op == syntax.OpName || x.Op == syntax.OpGrid) }
	hasElement := slices.ContainsFunc(holds.Cond.Sides(), func(x *syntax.Expr) bool { return x.Find(isElement) != nil })
	return !hasElement && names.Indices(holds.Cond.Sides()...) != nil
}

// isIndexRange reports whether some words are l <= i <= r, and no more.
func isIndexRange(tokens []notation.Token, names *syntax.Names) bool {
	first := slices.IndexFunc(tokens, isOrderSign)
	if first < 0 || isWorded(tokens) {
		return false
	}
	rest := tokens[first+1:]
	second := slices.IndexFunc(rest, isOrderSign)
	isOther := func(t notation.Token) bool {
		return !t.Is(",") && (t.Sub != nil || !t.Is("i", "j") || !names.IsIndex(syntax.Name(t.Text)))
	}
	return second > 0 && !slices.ContainsFunc(rest[:second], isOther) && !slices.ContainsFunc(rest[second+1:], notation.Token.IsRelation)
}

func isTrivial(claim syntax.Claim) bool {
	holds, ok := claim.Statement.(syntax.Holds)
	return ok && holds.Cond.Relation == syntax.Equal && syntax.Same(holds.Cond.A, holds.Cond.B)
}

// withCommaAfterRange parts the two formulas of "for all 1 <= i <= n a_i > 0".
func withCommaAfterRange(tokens []notation.Token) []notation.Token {
	for i := 1; i < len(tokens) && tokens[0].Is("for"); i++ {
		if tokens[i-1].Formula > 0 && tokens[i].Formula > tokens[i-1].Formula && !tokens[i].Is("(") {
			return slices.Insert(slices.Clone(tokens), i, wordsAt(",", tokens[i])...)
		}
	}
	return tokens
}
