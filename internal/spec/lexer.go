package spec

import (
	"cmp"
	"regexp"
	"strings"
)

type tokenKind uint8

const (
	endOfLine tokenKind = iota
	word
	numeral
	symbol
)

// dots is the text of every ellipsis.
const dots = "..."

type token struct {
	kind   tokenKind
	text   string
	sub    string // a word's subscript, without its braces
	spaced bool   // a space comes before it
}

var tokenPattern = regexp.MustCompile(`^(?:([A-Za-z]+\d*)|(\d+(?:\.\d+)?(?:[eE]-?\d+)?)|(\.(?: ?\.){2,}|\.\.|<=|>=|!=|.))`)

// lex splits a normalised line. Any character is a token, since any may belong to an alphabet.
func lex(line string) (tokens []token) {
	for rest := line; ; {
		trimmed := strings.TrimLeft(rest, " ")
		m := tokenPattern.FindStringSubmatch(trimmed)
		if m == nil {
			return tokens
		}
		t := token{kind: symbol, text: m[0], spaced: len(trimmed) < len(rest)}
		switch rest = trimmed[len(m[0]):]; {
		case m[1] != "":
			t.kind = word
			t.sub, rest = cutSubscript(rest)
		case m[2] != "":
			t.kind = numeral
		case t.text[0] == '.' && len(t.text) > 1:
			t.text = dots
		}
		tokens = append(tokens, t)
	}
}

var bareSubscript = regexp.MustCompile(`^(?:\d+|[a-z]{2}\b|[A-Za-z])`)

// cutSubscript takes _1, _i, _{…} or […][…] from the start of s.
func cutSubscript(s string) (sub, rest string) {
	var parts []string
	for rest = s; ; {
		inner, marked := strings.CutPrefix(rest, "_")
		switch end := closing(inner); {
		case end > 0 && (marked || inner[0] == '['):
			parts, rest = append(parts, inner[1:end]), inner[end+1:]
		case marked && bareSubscript.MatchString(inner):
			bare := bareSubscript.FindString(inner)
			parts, rest = append(parts, bare), inner[len(bare):]
		default:
			sub = strings.TrimSpace(strings.Join(parts, ","))
			if end := closing(sub); end == len(sub)-1 && end > 0 {
				sub = sub[1:end]
			}
			return sub, rest
		}
	}
}

// closing returns where the bracket that starts s is closed, or -1.
func closing(s string) int {
	depth := 0
	for i, c := range []byte(s) {
		switch c {
		case '{', '(', '[':
			depth++
		case '}', ')', ']':
			depth--
		}
		if depth <= 0 {
			return cmp.Or(i, -1)
		}
	}
	return -1
}

// A parser is a place in a line's tokens. A method that fails leaves it where it was, or says that it does not.
type parser struct {
	*builder
	tokens      []token
	at          int
	layout      bool // names must be known, and there are no free indices
	inBars      bool
	inCondition bool // a comma ends it
	nesting     int
}

func (p *parser) peek() token { return p.ahead(0) }

func (p *parser) ahead(n int) token {
	if p.at+n < len(p.tokens) {
		return p.tokens[p.at+n]
	}
	return token{}
}

func (p *parser) done() bool { return p.at >= len(p.tokens) }

// is reports whether t is one of the choices, which "|" separates. A word of one letter must be in lower case.
func (t token) is(choices string) bool {
	if t.text == "|" || t.sub != "" {
		return choices == "|" && t.sub == ""
	}
	for choice := range strings.SplitSeq(choices, "|") {
		if choice != "" && (choice == t.text || len(choice) > 1 && strings.EqualFold(choice, t.text)) {
			return true
		}
	}
	return false
}

func (p *parser) accept(choices string) bool {
	found := p.peek().is(choices)
	if found {
		p.at++
	}
	return found
}

// english are the words that are never read as a product of variables, and that mark a line as a sentence.
var english = func() map[string]bool {
	set := map[string]bool{}
	for w := range strings.FieldsSeq("is are and or of the in on at to an as be by for if has have all each not than " +
		"consist consists contain contains there then between from through that with exists sum mod") {
		set[w] = true
	}
	return set
}()
