package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// totals are the parts of a sentence that bounds some sums, in whichever order it has them.
type totals struct {
	sums     [][]*syntax.Expr // the terms after each "sum of"
	bounds   []*syntax.Expr
	sign     string
	across   bool // it says that they run over the cases
	apart    bool // it says that each term has a sum of its own
	ofLength bool
	nouns    []notation.Token
}

var ofTotals = wordSet("over across among throughout test tests case cases file does do not neither nor well same " +
	"products product values per")

// readTotals reads "the sum of n and the total length of the strings over all test cases do not exceed 10^5".
func (s *skimmer) readTotals(tokens []notation.Token) bool {
	t := totalsIn(tokens, s.names)
	if t == nil || s.guard != nil {
		return false
	}
	if len(t.sums[0]) == 0 {
		return s.noteUnnamedTotal(t)
	}
	if !sift.All(t.nouns, s.isKnownNoun) {
		return false
	}
	p := NewParser(tokens, s.names)
	terms := t.terms()
	if len(t.bounds) != 1 && len(t.bounds) != len(terms) {
		return false
	}
	isElement := func(x *syntax.Expr) bool {
		d := s.names.Of(x)
		return d != nil && len(d.Extents) > 0
	}
	var claims []syntax.Claim
	for i, x := range terms {
		if d := s.names.Of(x); t.ofLength && d != nil && d.IsString {
			x = length(p.Element(x, len(d.Extents)))
		}
		isOfArray := x.Find(isElement) != nil
		if !isOfArray && !p.Varies(x) {
			return false
		}
		parts, _ := p.Each(notation.Single(x))
		sum := p.Gather(syntax.OpSum, parts[0], nil)
		if s.names.Lookup("case", 1) != nil && (t.across || !isOfArray) {
			sum.Across = syntax.AcrossCases
		}
		holds := syntax.Holds{Cond: notation.Relate(sum, t.sign, t.bounds[min(i, len(t.bounds)-1)])}
		claims = append(claims, syntax.Claim{Statement: holds})
	}
	s.claims = append(s.claims, claims...)
	return true
}

// terms returns what is summed. "The sum of n and m" is that of n + m, the narrower reading, unless it says otherwise.
func (t *totals) terms() (terms []*syntax.Expr) {
	for _, sum := range t.sums {
		if t.apart || len(t.bounds) > 1 || len(sum) < 2 {
			terms = append(terms, sum...)
			continue
		}
		together := sum[0]
		for _, x := range sum[1:] {
			together = syntax.Apply(syntax.OpAdd, together, x)
		}
		terms = append(terms, together)
	}
	return terms
}

func (s *skimmer) noteUnnamedTotal(t *totals) bool {
	isSize := func(noun notation.Token) bool { return noun.Is("number", "size", "sizes", "amount") }
	restricts := func(noun notation.Token) bool { return restricting[noun.Text] }
	isOfSizes := t.ofLength || slices.ContainsFunc(t.nouns, isSize)
	if len(t.sums) > 1 || len(t.bounds) > 1 || !isOfSizes || slices.ContainsFunc(t.nouns, restricts) {
		return false
	}
	s.cues = append(s.cues, syntax.Cue{
		Source: s.sentence.Source, Topic: syntax.Total, Needed: true,
		Amount: t.bounds[0], Strict: t.sign == "<", OfLength: t.ofLength,
	})
	return true
}

// totalsIn returns nil unless the words have a sum and an upper bound, and no other number or formula.
func totalsIn(tokens []notation.Token, names *syntax.Names) *totals {
	if !has(tokens, "sum|sums|total") || has(tokens, "if|or|except|unless|each|every {notCase}") {
		return nil
	}
	const allCases = "{name}? given|input? < test? cases|case / tests / in|throughout the input|test >"
	t := &totals{sign: "<="}
	for p := notation.NewParser(tokens, names); !p.Done(); {
		word := strings.ToLower(p.Peek().Text)
		switch {
		case grammar.Match(p, "< total? sum|sums / total >") != nil:
			t.sums = append(t.sums, nil)
			t.apart = t.apart || p.Ahead(-1).Is("sums")
		case t.bounds == nil && t.readBounds(p):
		case grammar.Match(p, "over|across all {word} of|in {notOf}") != nil:
		case grammar.Match(p, allCases) != nil:
			t.across = true
		case isWord(p.Peek()) || p.Peek().Is(",", "'", "’"):
			t.ofLength = t.ofLength || word == "length" || word == "lengths"
			t.apart = t.apart || word == "respectively" || word == "both" || word == "neither"
			if isWord(p.Peek()) && !fillers[word] && !ofTotals[word] {
				t.nouns = append(t.nouns, p.Peek())
			}
			p.At++
		default:
			x := p.Expr()
			if x == nil || t.sums == nil || t.bounds != nil {
				return nil
			}
			t.sums[len(t.sums)-1] = append(t.sums[len(t.sums)-1], x)
		}
	}
	isUnnamed := func(terms []*syntax.Expr) bool { return terms == nil }
	hasEmpty := len(t.sums) > 1 && slices.ContainsFunc(t.sums, isUnnamed)
	if t.bounds == nil || t.sums == nil || hasEmpty {
		return nil
	}
	return t
}

func (t *totals) readBounds(p *notation.Parser) bool {
	m := grammar.Match(p, "< "+upTo+" / not exceeds / <= > {e} [ and {e} ]")
	if m == nil && has(p.Tokens[:p.At], "neither") {
		m = grammar.Match(p, "exceed|exceeds {e}")
	}
	if m == nil {
		if m = grammar.Match(p, "less|smaller than {e}"); m == nil {
			return false
		}
		t.sign = "<"
	}
	t.bounds = m.Exprs
	return true
}
