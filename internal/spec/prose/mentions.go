package prose

import (
	"slices"
	"strconv"

	"github.com/sente/sente/internal/spec/fit"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// A mention is one name, or a series such as a_1, ..., a_n.
type mention struct {
	first    token
	series   bool
	from, to *syntax.Expr // its ends, each nil if it is not understood
}

func (m mention) isSeries() bool { return m.series }

func (m mention) key() string {
	if m.series {
		return m.first.Text
	}
	return keyOf(m.first)
}

// keyOf returns a name with the fixed part of its subscript: x1 for x_1 and for x_{i,1}, and x for x_i.
func keyOf(t token) string {
	key := t.Text
	if isIndexed(t) && len(splitAtCommas(t.Sub)) == 1 {
		return key
	}
	for _, part := range t.Sub {
		if (part.Kind == notation.Word || part.Kind == notation.Number) && !isIndex(part) {
			key += part.Text
		}
	}
	return key
}

func isIndex(t token) bool { return t.Text == "i" || t.Text == "j" || t.Text == "k" || t.Text == "ij" }

func isIndexed(t token) bool { return slices.ContainsFunc(t.Sub, isIndex) }

// mentionIn reads a name, with the rest of its series if it starts one.
func mentionIn(p *notation.Parser, t *text) mention {
	m := mention{first: p.Next()}
	if m.first.Sub == nil {
		return m
	}
	last, end, dotted, count := m.first, p.At, false, 1
	for q := *p; !q.Done(); {
		next := q.Next()
		if next.Text == m.first.Text && next.Sub != nil {
			last, end = next, q.At
			m.series = m.series || dotted
			count++
		} else if !next.Is(",", "and", "*", "<", "<=", ">", ">=", notation.Dots) {
			break
		}
		dotted = dotted || next.Is(notation.Dots, "*")
	}
	from, to := t.lastIndex(m.first), t.lastIndex(last)
	if m.series || t.isSpeltOut(m.first, from, to, count) {
		m.series, m.from, m.to = true, from, to
		p.At = end
	}
	return m
}

// isSpeltOut reports whether names are a_1, a_2, a_3, and the text also speaks of a_i.
func (t *text) isSpeltOut(first token, from, to *syntax.Expr, count int) bool {
	if count < 2 || from == nil || to == nil || !syntax.Same(syntax.Plus(from, count-1), to) {
		return false
	}
	isElement := func(other token) bool {
		isAlike := other.Text == first.Text && len(other.Sub) == len(first.Sub)
		return isAlike && other.Sub[len(other.Sub)-1].Is("i", "j")
	}
	return slices.ContainsFunc(slices.Concat(t.Input, t.Constraints), func(l notation.Line) bool {
		return slices.ContainsFunc(l.Tokens, isElement)
	})
}

// lastIndex returns the last index of a subscript: the m of a_{i,m}, of a_{im} and of a_{i_m}.
func (t *text) lastIndex(name token) *syntax.Expr {
	parts := splitAtCommas(name.Sub)
	last := parts[len(parts)-1]
	switch {
	case len(parts) > 1 || len(last) == 0 || last[0].Text[0] != 'i':
	case last[0].Sub != nil:
		last = last[0].Sub
	case len(last) == 1 && len(last[0].Text) == 2:
		last = notation.Lex(last[0].Text[1:])
	}
	return t.expression(last)
}

// isKnown reports whether a phrase that is more than a mention has the name.
func (t *text) isKnown(m mention) bool {
	return slices.ContainsFunc(t.phrases, func(ph *phrase) bool { return ph.belief != mentioned && ph.has(m) })
}

func (ph *phrase) has(m mention) bool {
	return slices.ContainsFunc(ph.names, func(other mention) bool {
		isOfArray := (other.series || ph.isMany || ph.noun == fit.Text) && other.first.Text == m.first.Text
		return isOfArray || other.key() == m.key()
	})
}

// name gives a mention, which has been read from start on, to a phrase. It reports whether that declares it.
func (s *scanner) name(m mention, start int) bool {
	before := s.before(start)
	isExplained := sees(s.Parser, "< is|are|being|equals {word} / -|'|’? th >")
	isGloss := isExplained || isAmong(s.Peek(), verbs) && before.Is(",")
	isFull := s.listing && !s.latest.hasRoom() && s.latest.count != nil && !s.latest.isMany
	isRowIndex := m.first.Is("i", "j") && !s.listing && !before.Is("by")
	isNew := (!s.isKnown(m) || s.listing && s.form != nil) && !isRowIndex
	followsInForm := s.form != nil && s.inHead && s.place == fit.SameOrNext
	hasBounds := comparesInBracket(s.Parser)
	isListed := isAmong(before, "and , ;")
	switch {
	case s.listing && s.latest.has(m) && !m.series:
		return false
	case s.listing && m.series && s.latest.has(m):
		s.latest.names = []mention{m}
	case s.listing && (s.latest.hasRoom() || isNew && !isGloss && (!isFull || isListed)):
		s.latest.names = append(s.latest.names, m)
	case !isNew && !followsInForm:
		return false
	case s.open.hasRoom() && s.open.fits(m, before, hasBounds, s.sentence):
		s.open.names = append(s.open.names, m)
		s.latest = s.open
		return s.inHead
	case s.sentence.isLayout && (s.inHead && !isAmong(before, "length size") || isListed && hasBounds):
		s.add(&phrase{belief: likely, names: []mention{m}})
	default:
		s.mention(m)
		return false
	}
	return true
}

// fits reports whether a new name, which does not follow the phrase at once, is likely to be one of its own.
func (ph *phrase) fits(m mention, before token, hasBounds bool, in *sentence) bool {
	switch {
	case hasBounds, m.series:
		return true
	case ph.isMany || ph.noun == fit.Text:
		agrees := ph.isMany != before.Is("string")
		return m.first.Sub != nil || agrees && isAmong(before, collectives+" string matrix")
	case ph.belief == likely: // "the number of cities n"
		return in == ph.sentence
	}
	return isAmong(before, ofNumbers) || in == ph.sentence && ph.fixed() > 1 && isAmong(before, "and , ; where")
}

// mention notes a name that nothing shows to be a value of the input.
func (s *scanner) mention(m mention) {
	if !slices.ContainsFunc(s.phrases, func(ph *phrase) bool { return ph.has(m) }) {
		s.add(&phrase{belief: mentioned, names: []mention{m}})
	}
}

// namesIn gives the names in a comparison to the phrase that lacks them, or else makes phrases of the new ones.
func (s *scanner) namesIn(comparison []token) {
	for p := parserOf(comparison); !p.Done(); {
		if !isName(p) || p.Peek().Is("i", "j") && !s.listing || p.Peek().Formula == 0 && p.Marked() {
			p.At++
			continue
		}
		isLength := p.Ahead(-1).Is("|")
		m := mentionIn(p, s.text)
		isNew := !s.isKnown(m) && (m.first.IsLetter() || s.expression([]token{m.first}) == nil)
		isOwed := s.listing && s.latest.fixed() > 1 && !s.latest.has(m) && !p.Done() // A count would come last.
		takesIt := s.open.hasRoom() && (s.open.noun != fit.Text || isLength || s.listing && m.series)
		switch {
		case takesIt && (isNew || isOwed):
			s.open.names = append(s.open.names, m)
		case !isNew:
		case s.inHead && s.sentence.isLayout:
			s.add(&phrase{belief: likely, names: []mention{m}})
		default:
			s.mention(m)
		}
	}
}

// unnamedKey is the key of the n-th value that has no name.
func unnamedKey(n int) string { return "#" + strconv.Itoa(n) }
