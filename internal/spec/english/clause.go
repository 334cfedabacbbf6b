package english

import (
	"slices"
	"unicode/utf8"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

type match = notation.Match

// A phrase is a row of a table. Its act reports whether the phrase makes sense where it stands.
type phrase struct {
	pattern string
	act     func(*clause, *match) bool
}

// A clause is what has been read of a sentence.
type clause struct {
	*notation.Parser
	state
	brackets []*syntax.Cond // the ranges that stood in brackets
	deadEnds []int          // the places from which no clauses lead to the end

	understood bool
	isHeading  bool // it has only an opening, which is about the lines below
}

// A state is the part of a clause that is put back when a phrase does not fit.
type state struct {
	claims     []syntax.Claim
	kinds      []string
	guard      *syntax.Cond
	quantified []string // the indices after "for each"
	subject    subject
	previous   subject // of the clause before
	afterIs    bool    // a complement such as "even" may follow
}

// parse reads a sentence that stands under a heading about some kinds of query, or none.
func parse(tokens []notation.Token, names *syntax.Names, kinds []string) *clause {
	return parseReading(tokens, names, kinds, nil)
}

// parseReading is parse for the reading that choices are at. With none, an ambiguous sentence is refused.
func parseReading(tokens []notation.Token, names *syntax.Names, kinds []string, choices *notation.Choices) *clause {
	aboutQuery := kinds != nil || notation.Contains(tokens, isQueryWord)
	c := &clause{Parser: NewParser(notation.Unclash(withCommas(tokens), names, aboutQuery), names)}
	c.Follow(choices)
	var claims []syntax.Claim
	for _, part := range c.parts(c.Tokens) {
		c.state, c.brackets, c.deadEnds = state{kinds: kinds, claims: part.asides}, part.ranges, nil
		c.Parser = c.Within(part.tokens)
		if !c.sentence() || !c.settle() || c.Refused() {
			return c
		}
		claims = append(claims, c.claims...)
	}
	c.claims, c.understood = claims, true
	return c
}

// beforeIndex are the words after which a letter may be an index, although no subscript has it.
var beforeIndex = []string{"each", "every", "all", "any", "some", "integer", "index", "indices", "square", "vertex"}

// NewParser returns a parser whose formulas may have English in them, such as "N is even" or "the length of S".
func NewParser(tokens []notation.Token, names *syntax.Names) *notation.Parser {
	p := notation.NewParser(tokens, names)
	p.Statement, p.Total, p.Across = condition, quantity, across
	for i := 1; i < len(tokens); i++ {
		if tokens[i].IsLetter() && tokens[i-1].Is(beforeIndex...) {
			p.AllowIndex(tokens[i].Text)
		}
	}
	return p
}

func (c *clause) sourced(source syntax.Source) []syntax.Claim {
	for i := range c.claims {
		c.claims[i].Source = source
	}
	return c.claims
}

// attempt runs read, and goes back if it fails.
func (c *clause) attempt(read func() bool) bool {
	at, before := c.At, c.state
	c.claims = slices.Clone(c.claims)
	if read() {
		return true
	}
	c.At, c.state = at, before
	return false
}

// first acts on the first of the rows that fits, and after which then succeeds.
func (c *clause) first(rows []phrase, then func() bool) bool {
	for _, row := range rows {
		if c.Refused() {
			break
		}
		start := c.At
		m := grammar.Match(c.Parser, row.pattern)
		if m != nil && c.attempt(func() bool { return row.act(c, m) && then() }) {
			return true
		}
		c.At = start
	}
	return false
}

func always() bool { return true }

func (c *clause) accept(pattern string) bool { return grammar.Match(c.Parser, pattern) != nil }

func (c *clause) sentence() bool {
	if !slices.ContainsFunc(c.Tokens, needsTables) {
		return c.require(c.Formula(), nil) && c.Done()
	}
	for c.first(openings, always) {
		if c.Done() {
			c.isHeading = c.kinds != nil && c.guard == nil
			return false
		}
	}
	return c.clauses()
}

// needsTables reports whether t can be a part of a phrase. Most constraints have no such token, and are quick to read.
func needsTables(t notation.Token) bool {
	isWord := t.Kind == notation.Word && t.Sub == nil && len(t.Text) > 1 && !t.Is("min", "max", "frac")
	return isWord || t.Is("⇒", ";", "!=") || t.Text[0] >= utf8.RuneSelf
}

// clauses reads up to the end of the sentence.
func (c *clause) clauses() bool {
	if slices.Contains(c.deadEnds, c.At) {
		return false
	}
	c.deadEnds = append(c.deadEnds, c.At) // If they are read, nothing will ask again.
	start := len(c.claims)
	rest := func() bool {
		for c.closing(start) {
			continue
		}
		return c.Done() || c.accept("< ,|; and|where? / and|where >") && c.clauses()
	}
	return !c.Refused() && (c.first(idioms, rest) ||
		c.first(subjects, func() bool { return c.predicates() && rest() }) ||
		c.attempt(func() bool { return c.require(c.Formula(), nil) && rest() }))
}

// closing reads words such as "for each i" that say when the claims from start on apply.
func (c *clause) closing(start int) bool {
	guard, kinds := c.guard, c.kinds
	c.guard = nil
	found := c.first(closings, always)
	for i := start; found && i < len(c.claims); i++ {
		c.claims[i].Guard = syntax.Join(syntax.And, c.claims[i].Guard, c.guard)
		if !slices.Equal(c.kinds, kinds) {
			c.claims[i].Kinds = c.kinds
		}
	}
	c.guard, c.kinds = guard, kinds
	return found
}

// say adds a claim that holds where the sentence applies and guard, which may be nil, is true.
func (c *clause) say(s syntax.Statement, guard *syntax.Cond) bool {
	guard = syntax.Join(syntax.And, c.guard, c.subject.guard, guard)
	c.claims = append(c.claims, syntax.Claim{Kinds: c.kinds, Guard: guard, Statement: s})
	return true
}

// require says each part of a formula, and reports whether there is one.
func (c *clause) require(formula, guard *syntax.Cond) bool {
	for _, claim := range notation.Claims(formula) {
		c.say(claim.Statement, syntax.Join(syntax.And, guard, claim.Guard))
	}
	return formula != nil
}

func nothing(*clause, *match) bool { return true }
