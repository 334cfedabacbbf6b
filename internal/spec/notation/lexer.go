package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/sente/sente/internal/lazy"
)

// Lex splits a line into tokens. It cannot fail: any character is a token, since any may belong to an alphabet.
func Lex(line string) []Token {
	l := &lexer{line: line}
	l.run()
	return l.tokens
}

type lexer struct {
	line   string
	at     int
	tokens []Token
	depth  int // of subscripts around this text

	spaced   bool
	formulas int     // how many $…$ have begun
	inMath   bool    // within the last of them
	groups   []group // the braces that are open
}

// A group is an open brace.
type group struct {
	first  int  // the token that the brace is, or would be
	hidden bool // it belongs to a font, and is no token
}

func (l *lexer) rest() string { return l.line[l.at:] }

func (l *lexer) run() {
	steps := []func() bool{
		l.space, l.dollars, l.quotation, l.command, l.spelling, l.superscript, l.dots, l.brace, l.number, l.word,
	}
	for l.at < len(l.line) {
		if !slices.ContainsFunc(steps, func(step func() bool) bool { return step() }) {
			r, size := l.folded(0)
			l.emit(Symbol, string(r), size)
		}
	}
}

// emit adds a token for the next size bytes.
func (l *lexer) emit(kind Kind, text string, size int) {
	t := Token{Kind: kind, Text: text, Spaced: l.spaced, Start: l.at, Stop: l.at + size}
	if l.inMath {
		t.Formula = l.formulas
	}
	l.tokens = append(l.tokens, t)
	l.at += size
	l.spaced = false
}

// folded returns the character at an offset from here, a full-width or styled one in its plain form.
func (l *lexer) folded(offset int) (r rune, size int) {
	r, size = utf8.DecodeRuneInString(l.rest()[offset:])
	if r < utf8.RuneSelf || isSubscript(r) || isSuperscript(r) {
		return r, size
	}
	if plain := norm.NFKC.String(string(r)); len(plain) == 1 {
		return rune(plain[0]), size
	}
	return r, size
}

// span returns the folded characters that pass test, from an offset on, and the offset after them.
func (l *lexer) span(offset int, test func(rune) bool) (text string, end int) {
	var b strings.Builder
	for end = offset; end < len(l.rest()); {
		r, size := l.folded(end)
		if !test(r) {
			break
		}
		b.WriteRune(r)
		end += size
	}
	return b.String(), end
}

func isLetter(r rune) bool { return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
func isDigit(r rune) bool  { return r >= '0' && r <= '9' }

func (l *lexer) space() bool {
	r, size := l.folded(0)
	switch {
	case unicode.Is(unicode.Cf, r):
		l.at += size
		return true
	case unicode.IsSpace(r), r == '~' && l.inMath:
	default:
		i := slices.IndexFunc(spaces, func(s string) bool { return strings.HasPrefix(l.rest(), s) })
		if i < 0 {
			return false
		}
		size = len(spaces[i])
	}
	l.at += size
	l.spaced = true
	return true
}

// dollars takes the start or the end of a formula. A dollar with no partner is a character.
func (l *lexer) dollars() bool {
	rest := l.rest()
	after := strings.TrimLeft(rest, "$")
	switch {
	case strings.HasPrefix(rest, `\(`), strings.HasPrefix(rest, `\)`):
		after = rest[2:]
	case after == rest, !l.inMath && !strings.Contains(after, "$"):
		return false
	case l.inMath && len(rest)-len(after) == 2 && strings.Count(after, "$")%2 == 1: // $a$$b$
		after = rest[1:]
	}
	l.at += len(rest) - len(after)
	l.inMath = !l.inMath
	if l.inMath {
		l.formulas++
	}
	return true
}

// maxQuoted is the most bytes that quoted text may have.
const maxQuoted = 200

// quotation takes quoted text. Backticks around a formula or several words are dropped.
func (l *lexer) quotation() bool {
	opener, size := utf8.DecodeRuneInString(l.rest())
	closer, isQuote := quotes[opener]
	if !isQuote {
		return false
	}
	inside := l.rest()[size:]
	inside = inside[:min(len(inside), maxQuoted)]
	content, _, closed := strings.Cut(inside, closer)
	if opener == '`' && (!closed || looksLikeFormula(content)) {
		l.dropBackticks(content, closed)
		return true
	}
	if !closed || content == "" || strings.ContainsAny(content, " \t") || l.followsLetter() && opener == '\'' {
		return false
	}
	l.emit(Quoted, unwrapped(content), size+len(content)+len(closer))
	return true
}

func looksLikeFormula(code string) bool {
	return code == "" || strings.Contains(code, " ") ||
		len(code) > 2 && strings.ContainsAny(code, `_<>=\^≤≦`) && strings.ContainsFunc(code, isLetter)
}

func (l *lexer) dropBackticks(content string, closed bool) {
	l.at++
	if !closed {
		return
	}
	inner := &lexer{line: l.line[:l.at+len(content)], at: l.at, depth: l.depth, spaced: l.spaced}
	inner.run()
	l.tokens = append(l.tokens, inner.tokens...)
	l.at += len(content) + 1
	l.spaced = false
}

var wrapping = lazy.Regexp("^(?:`(.+)`|'(.+)'|\"(.+)\"|\\$(.+)\\$|\\\\(?:text|math)\\w*\\{(.+)\\}|\\\\(\\W))$")

// unwrapped returns quoted text without further quotation marks, dollars or fonts around it.
func unwrapped(text string) string {
	for {
		m := wrapping().FindStringSubmatch(text)
		if m == nil {
			return text
		}
		text = strings.Join(m[1:], "")
	}
}

func (l *lexer) followsLetter() bool {
	before, _ := utf8.DecodeLastRuneInString(l.line[:l.at])
	return isLetter(before)
}

// command takes a TeX command. One that is not known is a symbol.
func (l *lexer) command() bool {
	if l.rest()[0] != '\\' {
		return false
	}
	letters, size := l.span(1, isLetter)
	if letters == "" {
		return false
	}
	name := `\` + letters
	if head, _, found := strings.Cut(name, "dots"); found && spellings()[name] == nil { // \ldotsA_N
		name = head + "dots"
		size = len(name)
	}
	argument, argumentSize := braced(l.rest()[size:])
	switch texts, known := spellings()[name]; {
	case known:
		l.emitAll(texts, size)
		if name == `\limits` && len(l.tokens) > 0 {
			l.scripts()
		}
	case slices.Contains(decorations, name):
		l.at += size + argumentSize
		l.hideBrace()
	case slices.Contains(typewriters, name) && !looksLikeFormula(unwrapped(argument)):
		l.emit(Quoted, unwrapped(argument), size+argumentSize)
	case slices.Contains(fonts, name), slices.Contains(typewriters, name):
		l.at += size
		l.hideBrace()
	default:
		l.emit(Symbol, name, size)
	}
	return true
}

// braced returns what stands in the braces that s starts with, and how many bytes they take with it.
func braced(s string) (inside string, size int) {
	start := len(s) - len(strings.TrimLeft(s, " "))
	if !strings.HasPrefix(s[start:], "{") {
		return "", 0
	}
	inside = bracketed(s[start:])
	if inside == "" {
		return "", 0
	}
	return inside, start + len(inside) + 2
}

// bracketed returns what stands within the bracket that s starts with, or nothing if that is not closed soon.
func bracketed(s string) string {
	depth := 0
	for i := range min(len(s), maxQuoted) {
		switch s[i] {
		case '{', '(', '[':
			depth++
		case '}', ')', ']':
			depth--
		}
		if depth <= 0 {
			return s[min(1, i):i]
		}
	}
	return ""
}

// hideBrace takes the brace that opens a font's argument.
func (l *lexer) hideBrace() {
	l.at += len(l.rest()) - len(strings.TrimLeft(l.rest(), " "))
	if strings.HasPrefix(l.rest(), "{") {
		l.at++
		l.groups = append(l.groups, group{first: len(l.tokens), hidden: true})
	}
}

func (l *lexer) spelling() bool {
	for size := min(longestSpelling, len(l.rest())); size > 0; size-- {
		if texts, known := spellings()[l.rest()[:size]]; known {
			l.emitAll(texts, size)
			return true
		}
	}
	return false
}

// emitAll adds the tokens that one spelling stands for.
func (l *lexer) emitAll(texts []string, size int) {
	start := l.at
	for _, text := range texts {
		l.at = start
		switch {
		case isLetter(rune(text[0])):
			l.emit(Word, text, size)
		default:
			l.emit(Symbol, text, size)
		}
	}
	l.at = start + size
	if len(texts) == 1 && isLetter(rune(texts[0][0])) {
		l.scripts()
	}
}

var ellipsis = lazy.Regexp(`^(?:\.(?: ?\.){2,}|\.\.)`)

func (l *lexer) dots() bool {
	if l.rest()[0] != '.' {
		return false
	}
	size := len(ellipsis().FindString(l.rest()))
	if size > 0 {
		l.emit(Symbol, Dots, size)
	}
	return size > 0
}

// brace takes a brace. Those of a font, and those around a word that has a subscript after them, are no tokens.
func (l *lexer) brace() bool {
	if l.rest()[0] == '{' {
		l.groups = append(l.groups, group{first: len(l.tokens)})
		l.emit(Symbol, "{", 1)
		return true
	}
	if l.rest()[0] != '}' || len(l.groups) == 0 {
		return false
	}
	open := l.groups[len(l.groups)-1]
	l.groups = l.groups[:len(l.groups)-1]
	inside := l.tokens[open.first:]
	isName := !open.hidden && len(inside) == 2 && inside[1].Kind == Word
	subscripted := strings.HasPrefix(strings.TrimLeft(l.rest()[1:], " "), "_")
	switch {
	case isName && (subscripted || len(inside[1].Text) > 2):
		inside[1].Spaced = inside[0].Spaced
		l.tokens = slices.Delete(l.tokens, open.first, open.first+1)
	case !open.hidden:
		l.emit(Symbol, "}", 1)
		return true
	}
	l.at++
	if len(l.tokens) > open.first && l.last().Kind == Word {
		l.scripts()
	}
	return true
}

func (l *lexer) last() *Token { return &l.tokens[len(l.tokens)-1] }

var numberTail = lazy.Regexp(`^(?:\.\d+)?(?:[eE]-?\d+)?`)

func (l *lexer) number() bool {
	digits, size := l.span(0, isDigit)
	if size == 0 {
		return false
	}
	tail := numberTail().FindString(l.rest()[size:])
	l.emit(Number, digits+tail, size+len(tail))
	return true
}

func (l *lexer) word() bool {
	letters, size := l.span(0, isLetter)
	if size == 0 {
		return false
	}
	if n := len(l.tokens); n > 1 && l.last().Is("^") && l.tokens[n-2].Text == "sum" { // TeX raises the N of ^NA_i.
		_, size = l.folded(0)
		l.emit(Word, letters[:1], size)
		return true
	}
	digits, size := l.span(size, isDigit)
	l.emit(Word, letters+digits, size)
	l.scripts()
	return true
}
