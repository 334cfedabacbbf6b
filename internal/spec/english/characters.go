package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

func firstCharacter(*syntax.Expr) *syntax.Expr { return syntax.Int(1) }

func lastCharacter(x *syntax.Expr) *syntax.Expr { return syntax.Apply(syntax.OpAbs, x) }

// characterAt returns a character of the string x, or nil if x is no string's name.
func (c *clause) characterAt(x *syntax.Expr, place func(*syntax.Expr) *syntax.Expr) *syntax.Expr {
	d := c.Names.Of(x)
	if d == nil || len(x.Args) > len(d.Extents) || d.Joined {
		return nil
	}
	x = c.Element(x, len(d.Extents))
	return syntax.Name(x.Name, append(slices.Clone(x.Args), place(x))...)
}

// ends makes some characters of each string the subject.
func ends(places ...func(*syntax.Expr) *syntax.Expr) func(*clause, *match) bool {
	return func(c *clause, m *match) bool {
		var characters []*syntax.Expr
		for _, t := range m.Lists[0] {
			parts, guard := c.Each(t)
			for _, place := range places {
				x := c.characterAt(parts[0], place)
				if x == nil || guard != nil || len(parts) > 1 {
					return false
				}
				characters = append(characters, x)
			}
		}
		found := c.aboutExpr(characters...)
		c.subject.of = m.Lists[0]
		return found
	}
}

func laterCharacters(c *clause, m *match) bool {
	index := syntax.Name(c.NewIndices(2)[1])
	found := ends(func(*syntax.Expr) *syntax.Expr { return index })(c, m)
	c.subject.guard = notation.Relate(syntax.Int(2), "<=", index)
	return found
}

// positions reads the rest of "the 1-st and 3-rd characters of S".
func positions(c *clause, _ *match) bool {
	var places []func(*syntax.Expr) *syntax.Expr
	for places == nil || c.accept("< , and? / and >") {
		place := ordinal(c.Parser)
		if place == nil {
			return false
		}
		places = append(places, func(*syntax.Expr) *syntax.Expr { return place })
	}
	m := grammar.Match(c.Parser, "@letter [ @of {terms} ]")
	return m != nil && c.findString(m) && ends(places...)(c, m)
}

// findString gives a match that names no string the one that has been spoken of, or else the input's only value.
func (c *clause) findString(m *match) bool {
	switch {
	case m.Lists != nil:
	case len(c.previous.terms) > 0 && c.previous.of != nil:
		m.Lists = [][]notation.Term{c.previous.of}
	case len(c.previous.terms) > 0:
		m.Lists = [][]notation.Term{c.previous.terms}
	case len(c.Names.All) == 1:
		m.Lists = [][]notation.Term{{notation.Single(syntax.Name(c.Names.All[0].Name))}}
	}
	return m.Lists != nil
}

// maxRun is the most characters at one end of a string that a rule may be about.
const maxRun = 20

// run makes the first or the last few characters of a string the subject.
func run(atStart bool) func(*clause, *match) bool {
	return func(c *clause, m *match) bool {
		n, _ := m.Exprs[0].Constant()
		return n >= 1 && n <= maxRun && c.findString(m) && len(m.Lists[0]) == 1 && ends(placesOf(n, atStart)...)(c, m)
	}
}

// placesOf returns where the first or the last n characters of a string stand.
func placesOf(n int, atStart bool) (places []func(*syntax.Expr) *syntax.Expr) {
	for i := range n {
		places = append(places, func(x *syntax.Expr) *syntax.Expr {
			if atStart {
				return syntax.Int(i + 1)
			}
			return syntax.Plus(length(x), i+1-n)
		})
	}
	return places
}

// edge reads the rest of "starts with a or b".
func edge(place func(*syntax.Expr) *syntax.Expr, denied bool) func(*clause, *match) bool {
	return func(c *clause, _ *match) bool {
		start := c.At
		m := grammar.Match(c.Parser, "{chars} {stop}")
		if m == nil || m.Texts[1] == hasWord {
			c.At = start
			return c.affix(place(syntax.Int(0)).Op == syntax.OpNumber, denied)
		}
		isNone := c.subject.some != nil && c.subject.some.isNone()
		if isNone && c.subject.counting == nil {
			c.subject.some, c.subject.isClosed = nil, true
		}
		// A number has no characters to ask for. Of a string, the words also rule out a lone 0.
		isNumber := !slices.ContainsFunc(c.subject.terms, func(t notation.Term) bool { return c.isString(t.Parts[0]) })
		if isNumber && denied != isNone && m.Texts[0] == "0" && place(syntax.Int(0)).Op == syntax.OpNumber {
			return property("has no leading zero")(c, m)
		}
		return c.eachName(func(x *syntax.Expr, guard *syntax.Cond) bool {
			character := c.characterAt(x, place)
			return character != nil && c.require(anyOf([]quality{among(m.Texts[0])}, denied != isNone)(character), guard)
		})
	}
}

// bothEdges reads the rest of "starts and ends with a".
func bothEdges(c *clause, m *match) bool {
	start := c.At
	if c.subject.some != nil || !edge(firstCharacter, false)(c, m) {
		return false
	}
	c.At = start
	return edge(lastCharacter, false)(c, m)
}

// affix reads the rest of "ends with `er` or `ist`".
func (c *clause) affix(atStart, denied bool) bool {
	start := c.At
	m := grammar.Match(c.Parser, "{set} {stop}")
	if m == nil || m.Sets[0].Values == nil || !c.Marked() && isOrdinary(m.Sets[0], c.Tokens[start:c.At]) {
		return false
	}
	return c.eachName(func(x *syntax.Expr, guard *syntax.Cond) bool {
		var options []*syntax.Cond
		for _, word := range m.Sets[0].Values {
			options = append(options, c.hasAffix(x, word.FixedText(), atStart))
		}
		either := syntax.Join(syntax.Or, options...)
		if slices.Contains(options, nil) {
			return false
		}
		if denied {
			either = notation.Negate(either)
		}
		return c.require(either, guard)
	})
}

// hasAffix returns the condition that the string x starts or ends with a word, or nil.
func (c *clause) hasAffix(x *syntax.Expr, word string, atStart bool) *syntax.Cond {
	if word == "" || len(word) > maxRun || c.characterAt(x, firstCharacter) == nil {
		return nil
	}
	parts := []*syntax.Cond{notation.Relate(length(x), ">=", syntax.Int(len(word)))}
	for i, place := range placesOf(len(word), atStart) {
		parts = append(parts, among(word[i:i+1])(c.characterAt(x, place)))
	}
	return syntax.Join(syntax.And, parts...)
}

// spelledOut is for "the first three characters are `ABC`".
func spelledOut(c *clause, m *match) bool {
	word := m.Texts[0]
	if c.subject.of == nil || len(word) < 2 || len(word) != len(c.subject.terms) || isKnown(word) && word[0] >= 'a' {
		return false
	}
	for i, t := range c.subject.terms {
		c.require(among(word[i:i+1])(t.Parts[0]), nil)
	}
	return !c.Peek().Is("or", ",")
}
