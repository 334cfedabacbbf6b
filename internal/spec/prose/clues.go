package prose

import (
	"slices"

	"github.com/sente/sente/internal/spec/fit"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// An item is a clue, with the words that it came from.
type item struct {
	fit.Clue
	mention // zero if it has no name
	phrase  *phrase
}

// maxSingles is the most values with no names that are taken one by one, and not as an array.
const maxSingles = 4

// clues returns what the text says of the layout, in its order.
func (t *text) clues() (clues []*fit.Clue) {
	t.queries = slices.DeleteFunc(t.queries, func(q *queries) bool { return !t.areReal(q) })
	for i, ph := range t.phrases {
		if ph.form != nil && !slices.Contains(t.queries, ph.form.of) {
			if !ph.form.isListed {
				ph.belief = mentioned
			}
			ph.form = nil
		}
		t.weigh(i)
		ph.items = ph.itemsOf(unnamedKey(i))
	}
	cases := t.cases()
	var replaced *queries // whose forms tell what the present phrases do
	for i, ph := range t.phrases {
		if ph.isLines {
			replaced = nil
		}
		for _, it := range ph.items {
			if replaced != nil && replaced.belief == stated && ph.place != fit.OwnLine {
				it.Skip = 0
			}
			if ph.form == nil {
				clues = append(clues, &it.Clue)
			}
		}
		if ph == cases {
			count := syntax.Name(ph.items[0].Key)
			clues = append(clues, &fit.Clue{Kind: fit.Cases, Skip: likely.skip + 1, Counts: []*syntax.Expr{count}})
		}
		for _, q := range t.queries {
			if q.after == i+1 {
				clues = append(clues, t.clueOf(q))
				replaced = q
			}
		}
	}
	return clues
}

// weigh settles how far a phrase is believed, now that all are known.
func (t *text) weigh(i int) {
	ph := t.phrases[i]
	before := sift.Keep(t.phrases[:i], (*phrase).isSure)
	var last *phrase
	if len(before) > 0 {
		last = before[len(before)-1]
	}
	switch {
	case ph.belief == mentioned:
		if slices.ContainsFunc(ph.names, t.isKnown) {
			ph.take *= 2
		}
	case ph.isLines, ph.form != nil:
	case ph.names == nil:
		ph.skip = min(ph.skip, likely.skip)
	case last != nil && last.isLines && last.fixed() == len(ph.names) && ph.noun == fit.Text && ph.fixed() != 1:
		last.belief, ph.isApart = belief{3, 0}, true // "The next two lines contain the strings a and b."
		ph.place = fit.OwnLine
	}
}

// cases returns the phrase for the number of cases, or nil. It drops the later words that count their lines.
func (t *text) cases() *phrase {
	sure := t.sure()
	if len(sure) == 0 || len(sure[0].items) != 1 || sure[0].items[0].Kind != fit.One || sure[0].noun >= fit.Text {
		return nil
	}
	first, isSaid := sure[0], false
	next := slices.IndexFunc(sure[1:], func(ph *phrase) bool { return !ph.isLines }) + 1
	for _, s := range t.input {
		isSaid = isSaid || has(s.Tokens, "< @cases / testcase >") && !has(s.Tokens, "single|one test")
		if next > 0 && s == sure[next].sentence {
			break
		}
	}
	if !isSaid || next == 1 && sure[1].place == fit.SameLine {
		return nil
	}
	for _, ph := range sure[1:] {
		if ph.isLines && ph.count != nil && ph.count.Mentions(first.items[0].Key) {
			ph.items = nil
		}
	}
	return first
}

// itemsOf returns the clues of a phrase. The key is for a value that it gives no name.
func (ph *phrase) itemsOf(key string) (items []*item) {
	add := func(kind fit.Kind, m mention, counts ...*syntax.Expr) {
		it := &item{mention: m, phrase: ph}
		it.Clue = fit.Clue{Kind: kind, Take: ph.take, Skip: ph.skip, Place: ph.place, Key: key, Type: ph.noun}
		it.Counts = slices.DeleteFunc(counts, func(x *syntax.Expr) bool { return x == nil })
		if m.first.Text != "" {
			it.Key = m.key()
		}
		if n := len(items); n > 0 && items[n-1].Kind != fit.Lines && !ph.isApart {
			it.Place = fit.SameLine
		}
		items = append(items, it)
	}
	var only mention
	if len(ph.names) == 1 {
		only = ph.names[0]
	}
	n := ph.fixed()
	hasOneName := len(ph.names) == 1 && (isIndexed(only.first) || n > 2)
	hasNoNames := ph.names == nil && n > maxSingles
	isArray := n > 1 && (hasOneName || hasNoNames || ph.noun == fit.Character)
	switch {
	case ph.isLines:
		add(fit.Lines, mention{}, append([]*syntax.Expr{ph.count}, factorsOf(ph.count)...)...)
	case only.series && ph.noun == fit.Text && n == 1:
		add(fit.One, only)
	case only.series && n != 1:
		add(fit.Many, only, ph.count, only.length())
	case (ph.isMany || isArray) && len(ph.names) < 2:
		add(fit.Many, only, ph.count)
	default:
		if ph.isMany && ph.count != nil && !slices.ContainsFunc(ph.names, mention.isSeries) { // "m pairs u_i, v_i"
			add(fit.Lines, mention{}, ph.count)
		}
		for _, m := range ph.names {
			if m.series {
				add(fit.Many, m, m.length())
			} else {
				add(fit.One, m)
			}
		}
		for i := len(ph.names); i < min(max(n, 1), maxPhrases) && (ph.form == nil || !ph.form.isListed); i++ {
			add(fit.One, mention{})
		}
	}
	return items
}

// isReversed reports whether a series counts down to a number, as a_n, ..., a_0 does.
func (m mention) isReversed() bool { return m.to.Op == syntax.OpNumber && m.from.Op != syntax.OpNumber }

// length returns how many names a series has, or nil if that is not understood.
func (m mention) length() *syntax.Expr {
	if m.from == nil || m.to == nil || m.isReversed() {
		return nil
	}
	first, isFixed := m.from.Constant()
	if !isFixed {
		return syntax.Tidy(syntax.Plus(syntax.Apply(syntax.OpSub, m.to, m.from), 1))
	}
	return syntax.Tidy(syntax.Plus(m.to, 1-first))
}

// factorsOf returns the q of "2q lines", which may be q groups of two.
func factorsOf(count *syntax.Expr) []*syntax.Expr {
	if count == nil || count.Op != syntax.OpMul || count.Args[0].Op != syntax.OpNumber {
		return nil
	}
	return count.Args[1:]
}
