package notation

import (
	"fmt"
	"slices"

	"github.com/sente/sente/internal/spec/syntax"
)

const (
	// maxNesting bounds brackets, subscripts and powers within each other.
	maxNesting = 12
	// stepsPerToken bounds backtracking. No sentence of the shared statements takes a tenth of it.
	stepsPerToken = 1000
)

// A Parser is a place in a sentence's tokens. An exported method that fails leaves it where it was.
type Parser struct {
	Names  *syntax.Names
	Tokens []Token
	At     int

	// Statement, if it is set, reads a condition in words, such as "N is even", where no comparison fits.
	Statement func(*Parser) *syntax.Cond
	// Total, if it is set, reads a quantity in words, such as "the length of S", where no other operand fits.
	Total func(*Parser) *syntax.Expr
	// Across, if it is set, reads words after a sum that say how far it reaches.
	Across func(*Parser) syntax.Across

	*sentence
	context
}

// A sentence holds what a parser shares with those of its subscripts and brackets.
type sentence struct {
	indices []string // the letters that may be indices
	taken   []string // the letters that a new index must avoid
	marked  bool     // its formulas stand in $…$
	steps   int      // how many are left
	spreads int      // how often a comparison has been spread over a whole array

	choices *Choices // nil if what is ambiguous is refused

	cause   string
	certain bool // the cause is more than a guess
}

// A context is what stands around the place.
type context struct {
	nesting     int
	commas      commaRole
	inBars      bool
	inCondition bool // a comma ends it
	beforeMod   bool // "mod" ends it, as in a congruence
}

// NewParser returns a parser at the start of a sentence.
func NewParser(tokens []Token, names *syntax.Names) *Parser {
	s := &sentence{indices: []string{"i", "j", "k"}, steps: stepsPerToken * (len(tokens) + 1)}
	s.survey(tokens, false)
	return &Parser{Names: names, Tokens: tokens, sentence: s}
}

func (s *sentence) survey(tokens []Token, inSubscript bool) {
	for _, t := range tokens {
		s.marked = s.marked || t.Formula > 0
		s.survey(t.Sub, true)
		switch {
		case t.Kind != Word:
		case inSubscript && len(t.Text) == 2 && !t.IsLetter(): // A_{ij}
			s.AllowIndex(t.Text[:1])
			s.AllowIndex(t.Text[1:])
		case inSubscript:
			s.AllowIndex(t.FullName())
		case t.IsLetter():
			s.taken = append(s.taken, t.FullName())
		}
	}
}

// AllowIndex lets a letter be an index although no subscript has it, as after "for each x".
func (s *sentence) AllowIndex(letter string) {
	s.indices = append(s.indices, letter)
	s.taken = append(s.taken, letter)
}

// Within returns a parser for a part of the same sentence, such as a bracket.
func (p *Parser) Within(tokens []Token) *Parser {
	inner := *p
	inner.Tokens, inner.At = tokens, 0
	inner.context = context{nesting: p.nesting}
	return &inner
}

// Marked reports whether the sentence has its formulas in $…$, so that a letter outside them is likely to be text.
func (p *Parser) Marked() bool { return p.marked }

// NewIndices returns n letters that neither the layout nor the sentence uses.
func (p *Parser) NewIndices(n int) (letters []string) {
	for primes := ""; len(letters) < n; primes += "'" {
		for _, r := range "ijkpqrstuvw" {
			letter := string(r) + primes
			if len(letters) < n && p.Names.Nearest(letter, 0) == nil && !slices.Contains(p.taken, letter) {
				letters = append(letters, letter)
			}
		}
	}
	return letters
}

// Peek returns the next token.
func (p *Parser) Peek() Token { return p.Ahead(0) }

// Ahead returns the token n places after the next, or before it if n is negative.
func (p *Parser) Ahead(n int) Token {
	if p.At+n < 0 || p.At+n >= len(p.Tokens) {
		return Token{}
	}
	return p.Tokens[p.At+n]
}

// Next returns the next token and moves past it.
func (p *Parser) Next() Token {
	t := p.Peek()
	p.At++
	return t
}

// Done reports whether every token has been read.
func (p *Parser) Done() bool { return p.At >= len(p.Tokens) }

// Accept moves past the next token if it is one of the choices.
func (p *Parser) Accept(choices ...string) bool {
	found := p.Peek().Is(choices...)
	if found {
		p.At++
	}
	return found
}

// Refuse records why the sentence cannot be read as it seems to be meant. The first such cause is kept.
func (s *sentence) Refuse(format string, args ...any) {
	if !s.certain {
		s.cause, s.certain = fmt.Sprintf(format, args...), true
	}
}

// suspect records a cause that holds only if no other reading fits.
func (s *sentence) suspect(format string, args ...any) {
	if s.cause == "" {
		s.cause = fmt.Sprintf(format, args...)
	}
}

// Cause returns the best account of why reading failed; it is empty if there is none.
func (s *sentence) Cause() string { return s.cause }

// attempt runs parse, and goes back if it returns nil. The context is restored either way.
func attempt[T any](p *Parser, parse func() *T) *T {
	start, outer, spreads := p.At, p.context, p.spreads
	result := parse()
	p.context = outer
	if result == nil {
		p.At, p.spreads = start, spreads
	}
	return result
}

// deeper is attempt for what may hold itself. It fails past the limits of nesting and of steps.
func deeper[T any](p *Parser, parse func() *T) *T {
	p.steps--
	if p.steps < 0 {
		p.Refuse("it is too involved")
		return nil
	}
	if p.nesting > maxNesting {
		p.Refuse("it is nested more than %d deep", maxNesting)
		return nil
	}
	return attempt(p, func() *T {
		p.nesting++
		return parse()
	})
}

// Refused reports whether a part of the sentence was found to be ambiguous or unsupported. No reading of the
// sentence may then be used, even if one fits.
func (s *sentence) Refused() bool { return s.certain }
