// Package notation reads the mathematics of a statement, in TeX, Unicode or ASCII: tokens, expressions, lists and
// formulas. It also matches phrases that have such things in their holes. It knows no human language.
package notation

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/syntax"
)

// A Kind is the class of a token.
type Kind uint8

// The kinds of token.
const (
	End    Kind = iota // past the last token
	Word               // letters, then perhaps digits and primes
	Number             // digits, perhaps with decimals or an exponent; never a sign or a comma
	Symbol             // one character, such as a Japanese one, or an operator in its ASCII spelling
	Quoted             // fixed text that stood in backticks or quotation marks
)

// Dots is the text of every ellipsis.
const Dots = "..."

// A Token is a piece of a line.
type Token struct {
	Kind    Kind
	Text    string
	Sub     []Token // a word's subscript, without its braces; A[i][j] has the subscript i, j
	Spaced  bool    // a space comes before it
	Formula int     // which $…$ of the line it stands in, from 1; 0 if none

	Start, Stop int // its bytes in the line
}

// Is reports whether t is one of the choices. A word of several letters may be in any case.
// Quoted text and a word with a subscript are never one.
func (t Token) Is(choices ...string) bool {
	if t.Kind == End || t.Kind == Quoted || t.Sub != nil {
		return false
	}
	for _, choice := range choices {
		if choice == t.Text || len(choice) > 1 && strings.EqualFold(choice, t.Text) {
			return true
		}
	}
	return false
}

// IsRelation reports whether t compares what stands around it.
func (t Token) IsRelation() bool {
	return t.Is("<", "<=", ">", ">=", "=", "!=", "≡", "∈", "∉", "¬")
}

// HasRelation reports whether some tokens compare something.
func HasRelation(tokens []Token) bool { return slices.ContainsFunc(tokens, Token.IsRelation) }

// IsPause reports whether t is a colon or a dash of the running text.
func (t Token) IsPause() bool {
	return t.Formula == 0 && (t.Is(":", "—", "–") || t.Is("-") && t.Spaced)
}

// IsLetter reports whether t is one letter, perhaps with primes or a subscript.
func (t Token) IsLetter() bool { return t.Kind == Word && len(strings.TrimRight(t.Text, "'")) == 1 }

// FullName returns a word with its subscript, as the name of a value such as S_x or d_{12}.
func (t Token) FullName() string {
	var sub string
	for _, part := range t.Sub {
		sub += part.FullName()
	}
	switch len(sub) {
	case 0:
		return t.Text
	case 1:
		return t.Text + "_" + sub
	}
	return t.Text + "_{" + sub + "}"
}

// A Line is a line of text, or one sentence of it, with its tokens.
type Line struct {
	syntax.Source
	Tokens []Token
	Block  bool // it stands in a code block
	Bullet int  // its depth in a list; 0 if none or unknown
	Typed  bool // it is a typed spec's, whose author can be asked what an ambiguous sentence means

	// A front end that has found the sentence among a page's words says where.
	Role  Role
	About []string // the values that it stands beside
	Kinds []string // of the queries that it is about
}

// A Role is what a sentence of a page is there for.
type Role uint8

// The roles.
const (
	Rule  Role = iota // it stands among the constraints, or in a bracket
	Prose             // it is any other sentence about the input
	Gloss             // it follows a value, and says what that is
)

// Spanning returns tokens that each claim all of a text, so that they may be put in any order.
func Spanning(tokens []Token, text string) []Token {
	tokens = slices.Clone(tokens)
	for i := range tokens {
		tokens[i].Start, tokens[i].Stop = 0, len(text)
	}
	return tokens
}

// Part returns the line for some of l's tokens, of which there must be one at least.
func (l Line) Part(tokens []Token) Line {
	start, stop := tokens[0].Start, tokens[len(tokens)-1].Stop
	if tokens[0].Formula > 0 && strings.HasSuffix(l.Text[:start], "$") {
		start--
	}
	if tokens[len(tokens)-1].Formula > 0 && strings.HasPrefix(l.Text[stop:], "$") {
		stop++
	}
	if len(tokens) < len(l.Tokens)-1 {
		l.Text = l.Text[start:stop]
		tokens = slices.Clone(tokens)
		for i := range tokens {
			tokens[i].Start, tokens[i].Stop = max(tokens[i].Start-start, 0), min(tokens[i].Stop, stop)-start
		}
	}
	l.Tokens = tokens
	return l
}

// Closing returns where the bracket that tokens start with is closed, or -1.
func Closing(tokens []Token) int {
	depth := 0
	for i, t := range tokens {
		switch {
		case t.Is("(", "{", "["):
			depth++
		case t.Is(")", "}", "]"):
			depth--
		}
		if depth <= 0 && i == 0 {
			return -1
		}
		if depth <= 0 {
			return i
		}
	}
	return -1
}

// Contains reports whether a token, or one in a subscript, passes test.
func Contains(tokens []Token, test func(Token) bool) bool {
	return slices.ContainsFunc(tokens, func(t Token) bool { return test(t) || Contains(t.Sub, test) })
}

// reserved are the words that are never a product of names, and never take a subscript across a space.
var reserved = strings.Fields(`is are and or of the in on at to an as be by for if has have all each not no than it
	consist consists contain contains there then between from through that with exists sum mod
	either neither nor where when which such none so but`)

// IsReserved reports whether t is one of the small words that hold an English sentence together.
func (t Token) IsReserved() bool {
	return t.Kind == Word && t.Sub == nil && slices.Contains(reserved, t.Text)
}
