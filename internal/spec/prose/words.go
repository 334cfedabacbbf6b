package prose

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

var grammar = notation.Grammar{
	Words: map[string]string{
		"cases": "test? cases|case / tests|scenarios",
		"th":    "{index} -|'|’|:? th|st|nd|rd",
		"holds": "contains|contain|containing|has|have|consists|consist|consisting|holds|hold|gives|give|" +
			"includes|provides|presents|present",
		"next":  "second|third|fourth|fifth|sixth|next|following|subsequent|remaining|last|final",
		"quote": `"|“|”|«|»`,
	},
	Holes: map[string]notation.Hole{
		"name": func(p *notation.Parser, m *notation.Match) bool {
			m.Texts = append(m.Texts, p.Peek().Text)
			return isName(p) && p.Next().Kind == notation.Word
		},
		"word": func(p *notation.Parser, _ *notation.Match) bool {
			return !isName(p) && p.Next().Kind == notation.Word
		},
		"math": func(p *notation.Parser, _ *notation.Match) bool { return mathIn(p) != nil },
		"tag":  tagHole,
		// The i of "i-th", or the (i+1) of "(i+1)-th".
		"index": func(p *notation.Parser, _ *notation.Match) bool {
			if p.Peek().Is("(") {
				p.At += max(notation.Closing(rest(p)), 0)
				return p.Next().Is(")")
			}
			return p.Peek().Kind == notation.Number && p.Next().Text != "" || p.Next().IsLetter()
		},
	},
}

func parserOf(tokens []token) *notation.Parser { return notation.NewParser(tokens, new(syntax.Names)) }

func accept(p *notation.Parser, pattern string) bool { return grammar.Match(p, pattern) != nil }

// sees reports whether a pattern comes next, and reads nothing.
func sees(p *notation.Parser, pattern string) bool {
	start := p.At
	found := accept(p, pattern)
	p.At = start
	return found
}

func starts(tokens []token, pattern string) bool {
	return accept(parserOf(tokens), pattern)
}

func has(tokens []token, pattern string) bool {
	return grammar.Find(parserOf(tokens), pattern) != nil
}

// comparesInBracket reports whether a round bracket with a relation comes next.
func comparesInBracket(p *notation.Parser) bool {
	return p.Peek().Is("(") && notation.HasRelation(rest(p)[:max(notation.Closing(rest(p)), 0)])
}

func rest(p *notation.Parser) []token { return p.Tokens[min(p.At, len(p.Tokens)):] }

// functions are the words that a formula has and that name no value.
var functions = []string{"min", "max", "gcd", "sum", "prod", "frac", "floor", "ceil", "mod", "and", "or"}

// isName reports whether the next token may name a value. Where formulas are not marked, it goes by its shape.
func isName(p *notation.Parser) bool {
	t, next := p.Peek(), p.Ahead(1)
	switch {
	case t.Is("mod") && t.Formula > 0:
		return next.Formula != t.Formula || next.IsRelation() || next.Is(",")
	case t.Kind != notation.Word, slices.Contains(functions, t.Text):
		return false
	case t.Formula > 0 || t.Sub != nil:
		return true
	case p.Marked() && !isQuoted(p), isSpan(t, next, p.Ahead(2)), isSpan(p.Ahead(-2), p.Ahead(-1), t):
		return false
	case t.Is("a", "A"):
		return next.Kind == notation.Symbol && !next.Is(`"`, "“") || next.Kind == notation.End || next.IsReserved()
	case p.Ahead(-1).Is("'", "’") && !t.Spaced:
		return false
	}
	return t.IsLetter()
}

// isSpan reports whether three tokens are "a-z".
func isSpan(first, dash, last token) bool {
	return first.Is("a", "A") && dash.Is("-", "—", notation.Dots) && last.Is("z", "Z")
}

// isQuoted reports whether the next token stands in the form of a query, as the l of "1 l r" does.
func isQuoted(p *notation.Parser) bool {
	back := -1
	for p.Ahead(back).IsLetter() && p.Ahead(back).Formula == 0 {
		back--
	}
	return p.Ahead(back).Formula == 0 && (p.At+back == 0 || p.Ahead(back-1).Is(`"`, "“"))
}

// mathIn reads the tokens of an expression.
func mathIn(p *notation.Parser) []token {
	start, depth := p.At, 0
	for ; !p.Done(); p.At++ {
		t, before := p.Peek(), p.Ahead(-1)
		afterOperand := p.At > start && (before.Kind != notation.Symbol || before.Is(")", "}"))
		isOperand := t.Kind != notation.Symbol || t.Is("(")
		isApart := t.Spaced && (t.Formula == 0 || t.Formula != before.Formula)
		isHyphen := p.Ahead(1).Kind == notation.End || p.Ahead(1).Kind == notation.Word && !p.Ahead(1).IsLetter()
		switch {
		case depth == 0 && afterOperand && isOperand && isApart:
			return p.Tokens[start:p.At]
		case t.Is("(", "{"):
			depth++
		case t.Is(")", "}") && depth > 0:
			depth--
		case t.Kind == notation.Number, isName(p), t.Is("+", "*", "/", "^", "|"), t.Is("-") && !isHyphen:
		case t.Formula > 0 && !t.IsRelation() && (depth > 0 || !t.Is(",", ")", "}", "[", notation.Dots)):
		case p.At == start:
			return nil
		default:
			return p.Tokens[start:p.At]
		}
	}
	if p.At <= start {
		return nil
	}
	return p.Tokens[start:]
}

// splitAtCommas cuts tokens at each comma outside brackets, which it drops.
func splitAtCommas(tokens []token) (parts [][]token) {
	start := 0
	for i := 0; i < len(tokens); i++ {
		if tokens[i].Is(",") {
			parts, start = append(parts, tokens[start:i]), i+1
		}
		i += max(notation.Closing(tokens[i:]), 0)
	}
	return append(parts, tokens[start:])
}

func isAmong(t token, words string) bool {
	if t.Formula > 0 || t.Sub != nil || t.Kind == notation.Quoted || t.Kind == notation.End {
		return false
	}
	for word := range strings.FieldsSeq(words) {
		if strings.EqualFold(word, t.Text) {
			return true
		}
	}
	return false
}
