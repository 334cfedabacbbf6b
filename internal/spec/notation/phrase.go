package notation

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/spec/syntax"
)

// A Grammar matches patterns against tokens. A pattern is a list of items with spaces between them:
//
//	is|are     one of these words; each may be several tokens, such as non-empty or 整数
//	the?  of*  an optional item, and one that may repeat or be missing
//	[ a b / c ]   an optional part with alternatives
//	< a b / c >   one of the alternatives
//	@name      the pattern that Words has under that name
//	{name}     a hole: one of Holes, or {e}, {terms}, {term}, {cond}, {formula}, {range}, {set} or {literal}
//	$          the end of the tokens
//
// A backslash before an item makes it plain words, as in \[ or \<. A word of the pattern never matches one that
// stands in a formula with a single letter. Options and alternatives are tried in order until the whole pattern
// fits, but a hole reads as much as it can, once. A Grammar is safe for concurrent use.
type Grammar struct {
	Words map[string]string
	Holes map[string]Hole

	compiled sync.Map // of []item, by pattern
}

// A Hole reads something, adds it to the match, and reports whether it could.
type Hole func(*Parser, *Match) bool

// A Match holds what the holes of a pattern took, in their order.
type Match struct {
	Exprs  []*syntax.Expr
	Lists  [][]Term
	Conds  []*syntax.Cond
	Ranges []syntax.Range
	Sets   []*Set
	Texts  []string

	Start int // where [Grammar.Find] found it
}

// keep adds a value to a list of a match, unless it is nil.
func keep[T any](list *[]*T, value *T) bool {
	*list = append(*list, value)
	return value != nil
}

var builtInHoles = map[string]Hole{
	"e":       func(p *Parser, m *Match) bool { return keep(&m.Exprs, p.Expr()) },
	"cond":    func(p *Parser, m *Match) bool { return keep(&m.Conds, p.Condition()) },
	"formula": func(p *Parser, m *Match) bool { return keep(&m.Conds, p.Formula()) },
	"set":     func(p *Parser, m *Match) bool { return keep(&m.Sets, p.Set()) },
	"terms": func(p *Parser, m *Match) bool {
		list := p.Terms("and")
		m.Lists = append(m.Lists, list)
		return list != nil
	},
	"term": func(p *Parser, m *Match) bool {
		t := p.Term()
		if t != nil {
			m.Lists = append(m.Lists, []Term{*t})
		}
		return t != nil
	},
	"range": func(p *Parser, m *Match) bool {
		r := p.Range()
		if r != nil {
			m.Ranges = append(m.Ranges, *r)
		}
		return r != nil
	},
	"literal": func(p *Parser, m *Match) bool {
		text, ok := p.Literal()
		m.Texts = append(m.Texts, text)
		return ok
	},
}

// An item is a compiled piece of a pattern. It has words, a hole or alternatives, or else it is the end.
type item struct {
	words        [][]string // each is the texts of some tokens
	hole         Hole
	alternatives [][]item
	optional     bool
	repeats      bool
}

// Match reads tokens that fit a pattern. If none do, it returns nil and reads nothing.
// It panics if the pattern is malformed.
func (g *Grammar) Match(p *Parser, pattern string) (found *Match) {
	matchAll(p, g.compile(pattern), Match{}, func(m Match) bool {
		found = new(m)
		return true
	})
	return found
}

// Find is like [Grammar.Match] for the first place from here on where the pattern fits. If there is none, it reads all.
func (g *Grammar) Find(p *Parser, pattern string) *Match {
	items := g.compile(pattern)
	var found *Match
	keep := func(m Match) bool {
		found = new(m)
		return true
	}
	for ; !p.Done(); p.At++ {
		if start := p.At; matchAll(p, items, Match{}, keep) {
			found.Start = start
			break
		}
	}
	return found
}

// matchAll matches items and then calls then. If that never returns true, it leaves p where it was.
func matchAll(p *Parser, items []item, m Match, then func(Match) bool) bool {
	if len(items) == 0 {
		return then(m)
	}
	first, start := &items[0], p.At
	rest := func(m Match) bool {
		if first.repeats && p.At > start {
			return matchAll(p, items, m, then)
		}
		return matchAll(p, items[1:], m, then)
	}
	if first.match(p, m, rest) {
		return true
	}
	p.At = start
	return first.optional && matchAll(p, items[1:], m, then)
}

func (it *item) match(p *Parser, m Match, then func(Match) bool) bool {
	start := p.At
	switch {
	case it.hole != nil:
		filled := m // Only this copy goes to the heap.
		return it.hole(p, &filled) && then(filled)
	case it.words == nil && it.alternatives == nil:
		return p.Done() && then(m)
	}
	for _, texts := range it.words {
		if p.acceptAll(texts) && then(m) {
			return true
		}
		p.At = start
	}
	return slices.ContainsFunc(it.alternatives, func(items []item) bool { return matchAll(p, items, m, then) })
}

func (p *Parser) acceptAll(texts []string) bool {
	for _, text := range texts {
		if p.Done() || len(p.Tokens[p.At].Text) != len(text) {
			return false
		}
		t := p.Next()
		isArticle := text == "a" && t.Is("A") && p.At == 1 && t.Formula == 0
		if !t.Is(text) && !isArticle || t.Formula > 0 && t.IsLetter() {
			return false
		}
	}
	return true
}

func (g *Grammar) compile(pattern string) []item {
	if items, done := g.compiled.Load(pattern); done {
		return items.([]item)
	}
	items, rest := g.compileSequence(strings.Fields(pattern))
	if len(rest) > 0 {
		panic(fmt.Sprintf("notation: the pattern %q has a stray %s", pattern, rest[0]))
	}
	g.compiled.Store(pattern, items)
	return items
}

// compileSequence compiles fields up to the end of their alternative.
func (g *Grammar) compileSequence(fields []string) (items []item, rest []string) {
	for len(fields) > 0 && !slices.Contains([]string{"/", "]", ">", "]*"}, fields[0]) {
		var it item
		if fields[0] == "[" || fields[0] == "<" {
			it, fields = g.compileGroup(fields)
		} else {
			it, fields = g.compileField(fields[0]), fields[1:]
		}
		items = append(items, it)
	}
	return items, fields
}

func (g *Grammar) compileGroup(fields []string) (group item, rest []string) {
	group.optional = fields[0] == "["
	for rest = fields; len(group.alternatives) == 0 || rest[0] == "/"; {
		var items []item
		items, rest = g.compileSequence(rest[1:])
		if len(rest) == 0 {
			panic(fmt.Sprintf("notation: the group %q is not closed", fields))
		}
		group.alternatives = append(group.alternatives, items)
	}
	group.repeats = rest[0] == "]*"
	return group, rest[1:]
}

func (g *Grammar) compileField(field string) (it item) {
	if plain, escaped := strings.CutPrefix(field, `\`); escaped {
		return item{words: [][]string{textsOf(plain)}}
	}
	if len(field) > 1 {
		it.repeats = strings.HasSuffix(field, "*")
		it.optional = it.repeats || strings.HasSuffix(field, "?")
	}
	if it.optional {
		field = field[:len(field)-1]
	}
	switch {
	case field == "$":
	case field[0] == '@':
		pattern, known := g.Words[field[1:]]
		if !known {
			panic("notation: no words are named " + field)
		}
		it.alternatives = [][]item{g.compile("< " + pattern + " >")}
	case len(field) > 2 && field[0] == '{':
		it.hole = g.hole(field[1 : len(field)-1])
	default:
		for choice := range strings.SplitSeq(field, "|") {
			it.words = append(it.words, textsOf(choice))
		}
	}
	return it
}

func (g *Grammar) hole(name string) Hole {
	if hole := g.Holes[name]; hole != nil {
		return hole
	}
	if hole := builtInHoles[name]; hole != nil {
		return hole
	}
	panic("notation: no hole is named " + name)
}

func textsOf(words string) (texts []string) {
	if !strings.ContainsFunc(words, func(r rune) bool { return !isLetter(r) }) {
		return []string{words}
	}
	for _, t := range Lex(words) {
		texts = append(texts, t.Text)
	}
	return texts
}
