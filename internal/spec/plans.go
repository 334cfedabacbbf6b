package spec

import (
	"bytes"
	"slices"
	"strings"
)

// plan chooses a style for v and, where its values depend on each other, wishes for all of them.
// Without wishes, each value is drawn within its own bounds.
func (g *generator) plan(v *variable, places []place, span interval, wishes map[*variable][]cell) {
	if g.style = g.mood; g.mood == styles {
		g.style = style(g.rng.IntN(int(styles)))
	}
	if v.kind == textual {
		wishes[v] = g.planTexts(v, len(places), span)
		return
	}
	if len(v.dims) == 0 || !span.bounded() || g.planPairs(v, len(places), span, wishes) {
		return
	}
	unique, perRow := false, len(v.dims) == 2 && v.order != 0
	for _, d := range v.scope.distincts {
		if slices.ContainsFunc(d.groups, func(group []*variable) bool { return slices.Contains(group, v) }) {
			if len(d.groups) > 1 || len(d.groups[0]) > 1 { // These must avoid other arrays' values, which takes room.
				g.style = anywhere
			}
			unique, perRow = unique || len(d.groups[0]) == 1, perRow || d.perRow
		}
	}
	order, shape := v.order, g.rng.IntN(10)
	if order == 0 && shape < 2 {
		order = 2*shape - 1
	}
	summed := slices.ContainsFunc(v.scope.rules, func(r *rule) bool { return slices.ContainsFunc(r.sums, func(sum *expr) bool { return sum.v == v }) })
	if !unique && !summed && order == 0 && shape != 2 {
		return
	}
	all := make([]cell, 0, len(places))
	for start, end := 0, 0; start < len(places); start = end {
		for end < len(places) && (!perRow || places[end][0] == places[start][0]) {
			end++
		}
		row := g.numbers(v, end-start, span, unique, shape == 2)
		if order != 0 {
			slices.SortFunc(row, func(a, b num) int { return order * a.cmp(b) })
		}
		for _, n := range row {
			all = append(all, cell{n: n})
		}
	}
	wishes[v] = all
}

// numbers draws count values, which may have to be all different, or else may be all the same.
func (g *generator) numbers(v *variable, count int, span interval, unique, level bool) []num {
	values := make([]num, 0, count)
	if !unique {
		for i := range count {
			if level && i > 0 {
				values = append(values, values[0])
			} else {
				values = append(values, g.draw(v, span))
			}
		}
		return values
	}
	room := integer(int64(count) - 1 + g.small)
	switch g.style {
	case tiny:
		span = around(span, room)
	case high:
		span.lo = span.lo.max(span.hi.sub(room))
	}
	if width := span.width().int64(); width < 4*int64(count) {
		for _, offset := range g.rng.Perm(max(int(width)+1, count))[:count] {
			values = append(values, span.lo.add(integer(offset)))
		}
		return values
	}
	for seen := make(map[num]bool, count); len(values) < count; {
		if n := g.within(span); !seen[n] {
			seen[n], values = true, append(values, n)
		}
	}
	return values
}

// planTexts wishes for the lengths of strings, or for words.
func (g *generator) planTexts(v *variable, count int, span interval) []cell {
	wishes := make([]cell, count)
	if v.words != nil {
		next := g.picker(len(v.words))
		for i := range wishes {
			wishes[i] = textCell(v.words[next()])
		}
	} else if span.bounded() {
		for i := range wishes {
			wishes[i].n = g.draw(v, span)
		}
	}
	return wishes
}

// picker returns a source of choices among n: even, among a few, mostly one, in runs, or in turn.
func (t *taste) picker(n int) func() int {
	few, last := min(n, 1+t.rng.IntN(3)), t.rng.IntN(n)
	first := t.rng.IntN(2) * (n - few)
	switch t.rng.IntN(8) {
	case 0, 1:
		return func() int { return first + t.rng.IntN(few) }
	case 2:
		return func() int {
			if t.rng.IntN(8) == 0 {
				return t.rng.IntN(n)
			}
			return last
		}
	case 3:
		return func() int {
			if t.rng.IntN(4) == 0 {
				last = t.rng.IntN(n)
			}
			return last
		}
	case 4:
		return func() int { last++; return first + last%few }
	}
	return func() int { return t.rng.IntN(n) }
}

// textFor returns a text near the wish; later tries stray further from it.
func (g *generator) textFor(v *variable, wish cell, span interval, try int) cell {
	if v.words != nil {
		return textCell(v.words[(max(0, slices.Index(v.words, wish.text))+try)%len(v.words)])
	}
	length := span.clamp(wish.n.min(integer(16 * maxValues)).add(integer((try + 1) / 2 * (try%2*2 - 1) / 4))).int64()
	if g.taste == nil {
		return textCell((wish.text + strings.Repeat(v.alphabet[:1], max(0, int(length)-len(wish.text))))[:length])
	}
	text, next := make([]byte, length), g.picker(len(v.alphabet))
	for i := range text {
		text[i] = v.alphabet[next()]
	}
	if g.rng.IntN(12) == 0 { // a palindrome
		for i := range len(text) / 2 {
			text[len(text)-1-i] = text[i]
		}
	}
	return textCell(string(text))
}

// pin sets the characters of a string that a rule fixes.
func (g *generator) pin(v *variable, at place, c *cell) {
	for _, u := range v.uses {
		if body := u.rule.body; body.relation == oneOf && body.a == u.ref && u.ref.isCharacter() && g.aim(u.ref, at) && g.broken(u.rule) {
			i := g.eval(u.ref.args[len(v.dims)]).int64()
			if j := slices.IndexFunc(body.words, func(w string) bool { return len(w) == 1 && strings.Contains(v.alphabet, w) }); j >= 0 {
				c.text = c.text[:i-1] + body.words[j] + c.text[i:]
			}
		}
	}
}

// fitTallies rewrites characters of v until each counted one occurs as often as it must.
func (g *generator) fitTallies(v *variable) {
	var tallies []*tally
	spare := v.alphabet + strings.Join(v.words, "")
	for _, t := range v.scope.tallies {
		if t.v == v && strings.Contains(spare, string(t.character)) {
			tallies, spare = append(tallies, t), strings.ReplaceAll(spare, string(t.character), "")
		}
	}
	if tallies == nil || g.taste == nil || spare == "" || slices.ContainsFunc(v.words, func(w string) bool { return len(w) > 1 }) {
		return
	}
	var all []byte
	for _, c := range g.frame.array(v).all() {
		all = append(all, c.text...)
	}
	free := g.rng.Perm(len(all))
	for _, t := range tallies {
		if !t.orMore {
			all = bytes.ReplaceAll(all, []byte{t.character}, []byte{spare[g.rng.IntN(len(spare))]})
		}
	}
	for _, t := range tallies {
		for count := g.eval(t.count).int64(); count > 0 && len(free) > 0; count, free = count-1, free[1:] {
			all[free[0]] = t.character
		}
	}
	for _, c := range g.frame.array(v).all() {
		c.text, all = string(all[:len(c.text)]), all[len(c.text):]
	}
}
