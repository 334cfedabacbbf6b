package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/sift"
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
	belongsToNext := func(part *syntax.Cond) bool {
		partsIndices := part.Relation == syntax.Differ && comparesIndices(part, s.names)
		return partsIndices && slices.ContainsFunc(s.names.Indices(part.Sides()...), isOther)
	}
	return syntax.Join(syntax.And, slices.DeleteFunc(claim.Guard.Split(syntax.And), belongsToNext)...)
}

// withSubjects puts a name in the place of "the string", "the array" or "it", where only one value can be meant.
func (s *skimmer) withSubjects(tokens []notation.Token) (named []notation.Token) {
	const counts = "there is|are < exactly / at least|most > {word} {char} in|on the input|grid|map|field|board $"
	if grammar.Match(notation.NewParser(tokens, s.names), counts) != nil {
		return slices.Concat(wordsAt("the grid contains", tokens[0]), tokens[2:len(tokens)-3])
	}
	m := find(tokens, "will? contain|contains|be|is the? letter|character? {char} $")
	if m != nil && m.Start == 3 && starts(tokens, "exactly one") { // "Exactly one square is `S`."
		return slices.Concat(wordsAt("the grid contains exactly one", tokens[0]), tokens[len(tokens)-1:])
	}
	const (
		theString = "< the|this|each|every|all the? given|input? string|strings|word|line > {notName}"
		theList   = "the|this given|input? array|sequence {notName}"
	)
	isString := func(d *syntax.Declared) bool { return d.IsString }
	isList := func(d *syntax.Declared) bool { return len(d.Extents) == 1 && !d.IsBlock && !d.IsString }
	isBeside := func(d *syntax.Declared) bool { return slices.Contains(s.sentence.About, d.Name) }
	for p := notation.NewParser(tokens, s.names); !p.Done(); {
		start := p.At
		var d *syntax.Declared
		switch {
		case grammar.Match(p, theString) != nil:
			d = s.only(isString)
		case grammar.Match(p, theList) != nil:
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
		at := notation.Token{Start: tokens[start].Start, Stop: tokens[start].Stop}
		named = append(named, wordsAt("$"+x.String()+"$", at)...)
	}
	return named
}

// only returns the one name that passes a test, or nil.
func (s *skimmer) only(test func(*syntax.Declared) bool) *syntax.Declared {
	passed := sift.Keep(s.names.All, test)
	if len(passed) != 1 {
		return nil
	}
	return passed[0]
}

// kindsFor returns the kinds of query that some words are about: none, unless they name a value of one.
func (s *skimmer) kindsFor(tokens []notation.Token) []string {
	hasKinds := func(name string) bool {
		d := s.names.Nearest(name, 0)
		return d != nil && d.Kinds != nil
	}
	isOfQuery := func(t notation.Token) bool { return hasKinds(t.FullName()) || hasKinds(t.Text) }
	if !notation.Contains(tokens, isOfQuery) {
		return nil
	}
	return s.kinds
}

// isOfIndices reports whether a claim only gives an index its range, as 1 <= i <= n does.
func isOfIndices(claim syntax.Claim, names *syntax.Names) bool {
	holds, ok := claim.Statement.(syntax.Holds)
	return ok && comparesIndices(holds.Cond, names)
}

func hasElement(x *syntax.Expr) bool { return x.Find(isElement) != nil }

func comparesIndices(c *syntax.Cond, names *syntax.Names) bool {
	return !slices.ContainsFunc(c.Sides(), hasElement) && names.Indices(c.Sides()...) != nil
}

// isIndexRange reports whether some words are l <= i <= r, and no more.
func isIndexRange(tokens []notation.Token, names *syntax.Names) bool {
	first := slices.IndexFunc(tokens, isOrderSign)
	if first < 0 || isWorded(tokens) {
		return false
	}
	rest := tokens[first+1:]
	second := slices.IndexFunc(rest, isOrderSign)
	isIndex := func(t notation.Token) bool { return t.Is(",") || t.Is("i", "j") && names.IsIndex(syntax.Name(t.Text)) }
	return second > 0 && sift.All(rest[:second], isIndex) && !notation.HasRelation(rest[second+1:])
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
