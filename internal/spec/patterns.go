package spec

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A match holds what the holes of a pattern took.
type match struct {
	exprs []*expr
	terms []term
	cond  *cond
	words []string
}

// match reads tokens that fit a pattern, or returns nil and reads nothing. A pattern is
// words with alternatives after "|"; "?" makes one optional and "*" repeats it. The holes are
// {e} an expression, {terms} a list, {cond} a condition, {range} a range such as 1..N, {indices} i = 1..N,
// {chars} an alphabet, {char} one character, {words} a choice of values, {rest} anything, and $ the end.
func (p *parser) match(pattern string) *match {
	return attempt(p, func() *match {
		m := new(match)
		for item := range strings.FieldsSeq(pattern) {
			if !p.matchItem(item, m) {
				return nil
			}
		}
		return m
	})
}

func (p *parser) matchItem(item string, m *match) bool {
	switch item {
	case "$":
		return p.done()
	case "{rest}":
		p.at = len(p.tokens)
	case "{e}":
		x := p.amount()
		m.exprs = append(m.exprs, x)
		return x != nil
	case "{terms}":
		m.terms = p.terms(true)
		return m.terms != nil
	case "{cond}":
		p.inCondition = true
		m.cond = p.formula()
		p.inCondition = false
		return m.cond != nil
	case "{indices}":
		m.cond = p.indexRange()
		return m.cond != nil
	case "{range}":
		return p.numberRange(m)
	case "{chars}":
		m.words = p.alphabet()
		return m.words != nil
	case "{char}":
		m.words = []string{p.peek().text}
		p.at++
		return len(m.words[0]) == 1
	case "{words}":
		m.words = p.choices()
		return m.words != nil
	default:
		choices := strings.TrimRight(item, "?*")
		found := p.accept(choices)
		for found && strings.HasSuffix(item, "*") && p.accept(choices) {
			found = true
		}
		return found || choices != item
	}
	return true
}

// amount reads an expression or a small number in words.
func (p *parser) amount() *expr {
	if n := slices.IndexFunc(strings.Fields("zero one two three four five six seven eight nine ten"), p.peek().is); n >= 0 {
		p.at++
		return constant(integer(n))
	}
	return p.expression()
}

// indexRange reads i = 1, 2, ..., N as a condition.
func (p *parser) indexRange() *cond {
	t := p.peek()
	if t.kind != word || len(t.text) > 1 || t.sub != "" || t.text < "a" || p.lookup(t.text, 0) != nil {
		return nil
	}
	p.at++
	m, i := p.match("= {range}"), index(slot(t.text[0]-'a'))
	if m == nil {
		return nil
	}
	return combine(allOf, compare(m.exprs[0], atMost, i), compare(i, atMost, m.exprs[1]))
}

// numberRange reads 1..N, (1, 2, ..., N) or "the integers from 1 through N", as its two ends.
func (p *parser) numberRange(m *match) bool {
	p.match("the? set|integers|numbers|sequence* of? integers?")
	for _, pattern := range []string{"from? {e} to|through {e}", "between {e} and {e}"} {
		if ends := p.match(pattern); ends != nil {
			m.exprs = ends.exprs
			return true
		}
	}
	bracket := p.accept("(|{|[")
	first := p.expression()
	for step := 1; p.accept(",") && !p.peek().is(dots); step++ {
		if next := p.expression(); first == nil || next == nil || !equivalent(next, plus(first, step)) {
			return false
		}
	}
	var last *expr
	for ok := p.accept(dots); ok; ok = p.peek().is(",") && (bracket || p.ahead(1).kind != endOfLine && !slices.ContainsFunc(p.tokens[p.at:], func(t token) bool { return t.is(relations + "|" + verbs) })) {
		p.accept(",")
		last = p.expression()
	}
	m.exprs = []*expr{first, last}
	return first != nil && last != nil && (!bracket || p.accept(")|}|]"))
}

const (
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
	upperCase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	allDigits = "0123456789"

	letterWords = "english|latin|alphabet|alphabets|alphabetic|letter|letters|character|characters"
)

var classes = []struct{ pattern, characters string }{
	{"lowercase|lower -? case? and|or uppercase|upper -? case? " + letterWords + "*", lowerCase + upperCase},
	{"uppercase|upper -? case? and|or lowercase|lower -? case? " + letterWords + "*", lowerCase + upperCase},
	{"english|latin? lowercase|lower|small -? case? " + letterWords + "*", lowerCase},
	{"english|latin? uppercase|upper|capital -? case? " + letterWords + "*", upperCase},
	{"english|latin|alphabet " + letterWords + " " + letterWords + "*", lowerCase + upperCase},
	{"alphanumeric characters?", lowerCase + upperCase + allDigits},
	{"decimal? digit|digits|numerals", allDigits},
}

// alphabet reads characters, ranges of them and classes, with commas, "and" and "or".
func (p *parser) alphabet() (characters []string) {
	start := p.at
	p.match("the? two|three|four|five? kinds|types of")
	for {
		before := p.at
		if characters != nil {
			if comma := p.accept(","); !p.accept("and|or") && !comma && !p.peek().is(dots) && !p.ahead(1).is("-") {
				return characters
			}
		}
		more := p.characters(characters)
		if more == "" {
			if p.at = before; characters == nil {
				p.at = start
			}
			return characters
		}
		characters = append(characters, strings.Split(more, "")...)
	}
}

// characters reads one item of an alphabet.
func (p *parser) characters(before []string) string {
	between := func(lo, hi string) (all string) {
		for c := int(lo[0]); len(lo) == 1 && len(hi) == 1 && c <= int(hi[0]); c++ {
			all += string(rune(c))
		}
		return all
	}
	if p.ahead(1).kind == word && len(p.ahead(1).text) > 3 {
		p.accept("a|an|the")
	}
	start := p.at
	p.match("the? following? two|three|four? letters|characters|digits|digit|symbols :? from|between?")
	if p.at > start && (len(p.peek().text) != 1 || p.peek().is("(|,") && p.ahead(1).kind != endOfLine) {
		p.at = start
	}
	for _, class := range classes {
		if p.match(class.pattern) != nil {
			// A remark such as (a-z) says the same again.
			_ = p.match("( {char} - {char} )") != nil || p.match("( {char} ,? ... ,? {char} )") != nil || p.match("from {char} through|to {char}") != nil
			return class.characters
		}
	}
	if before != nil && p.match("... ,?") != nil && p.peek().text != "" {
		p.at++
		return between(before[len(before)-1], p.tokens[p.at-1].text)
	}
	first, last := p.literal(), p.ahead(1)
	joiner := "through|to"
	if p.at > 1 && p.tokens[p.at-2].is("between") {
		joiner = "and"
	}
	if first != "" && (p.peek().is(joiner) || p.peek().is("-") && last.kind != symbol && len(last.text) == 1) && last.text != "" {
		p.at += 2
		return between(first, last.text)
	}
	if len(first) > 1 && first == strings.ToLower(first) && strings.Trim(first, allDigits) != "" { // an English word
		return ""
	}
	return first
}

// literal reads a word, a number or a symbol as plain text, perhaps in quotes.
func (p *parser) literal() string {
	if quote := p.peek(); quote.is(`"|'|“|‘`) && p.ahead(2).is(`"|'|”|’`) {
		p.at += 3
		return p.tokens[p.at-2].text
	}
	t := p.peek()
	if t.kind == endOfLine || t.sub != "" || english[t.text] || t.text == dots || t.text[0] >= utf8.RuneSelf {
		return ""
	}
	if p.at++; t.is("-") && p.peek().kind == numeral && !p.peek().spaced {
		return "-" + p.literal()
	}
	return t.text
}

// choices reads "AC or WA", "0, 1 or 2", or a single value that is no English word.
func (p *parser) choices() (words []string) {
	start := p.at
	bracket := p.peek().is("{") && p.tokens[len(p.tokens)-1].is("}") && p.accept("{")
	for ok := true; ok; {
		if words != nil && p.ahead(1).is("=") && p.peek().text == p.tokens[0].text && p.peek().sub == p.tokens[0].sub { // c_i = W or c_i = B
			p.at += 2
		}
		words = append(words, p.literal())
		comma := p.accept(",")
		ok = p.accept("or") || comma
	}
	if slices.Contains(words, "") || bracket && !p.accept("}") || len(words) == 1 && len(words[0]) > 1 && strings.Trim(words[0][1:], lowerCase) == "" {
		p.at = start
		return nil
	}
	return words
}
