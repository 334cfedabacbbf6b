package spec

import (
	"slices"
	"strings"
)

// These passes make values simpler. A value that is lowered past its bound stops there,
// and the values that depend on it follow, since every candidate is mended.

func isValue(v *variable) bool { return v.kind == numeric && !v.sizing }

// few is how many values the passes that try pairs will take on.
const few = 24

// change tries new values for some cells.
func (k *shrinker) change(spots []spot, to func(old num) num) bool {
	return len(spots) > 0 && k.try(func(frames []*frame) {
		for _, s := range spots {
			s.in(frames).n = to(s.in(frames).n)
		}
	})
}

// descend finds how far towards zero the cells can move together, each by the same amount.
func (k *shrinker) descend(spots []spot) {
	by := func(amount num) bool {
		return k.change(spots, func(old num) num { return old.sub(amount.mul(integer(old.sign()))) })
	}
	room := func() num {
		least := plusInfinity
		for _, s := range spots[:min(len(spots), few)] {
			least = least.min(k.cell(s).n.abs())
		}
		return least
	}
	// Most values go to almost nothing, or cannot move at all. Both are cheap to find out.
	for _, rest := range []int{0, 1, 2, 3} {
		if amount := room().sub(integer(rest)); amount.sign() <= 0 || by(amount) {
			return
		}
	}
	if !by(room().floorDiv(integer(2))) && !by(one) && !by(integer(2)) && !by(spots[0].v.scale) {
		return
	}
	for step := room(); step.sign() > 0 && k.ctx.Err() == nil; {
		if step = step.min(room()); !by(step) {
			step = step.floorDiv(integer(2)).add(integer(step.int64() & 1 * min(step.int64()-1, 1)))
		}
	}
}

// groups returns all the values, then those of each variable with the values that bound it, then those of each alone.
func (k *shrinker) groups() [][]spot {
	all := k.spots(isValue)
	groups := [][]spot{all}
	var seen []*variable
	for _, s := range all {
		if slices.Contains(seen, s.v) {
			continue
		}
		seen = append(seen, s.v)
		groups = append(groups, k.spots(func(v *variable) bool {
			return v == s.v || isValue(v) && slices.ContainsFunc(s.v.uses, func(u use) bool { return slices.ContainsFunc(u.rule.refs, func(ref *expr) bool { return ref.v == v }) })
		}), k.spots(func(v *variable) bool { return v == s.v }))
	}
	return groups
}

// lowerTogether zeroes, renumbers and divides whole groups, which keeps the relations among their values.
func (k *shrinker) lowerTogether() {
	for _, group := range k.groups() {
		if k.change(group, func(num) num { return zero }) {
			continue
		}
		k.try(func(frames []*frame) {
			var cells []*cell
			for _, s := range group {
				cells = append(cells, s.in(frames))
			}
			renumber(cells)
		})
		for _, divisor := range []int{1 << 16, 16, 2} {
			for k.change(group, func(old num) num { return old.abs().floorDiv(integer(divisor)).mul(integer(old.sign())) }) {
				continue
			}
		}
	}
}

// lowerEach zeroes runs of values, then lowers equal values together, then each alone.
func (k *shrinker) lowerEach() {
	spots := k.spots(isValue)
	k.chunks(func() int { return len(spots) }, func(int) int { return 2 }, func(from, count int) bool {
		return k.change(spots[from:from+count], func(num) num { return zero })
	})
	equal, frames := map[num][]spot{}, k.best.top.frames()
	for _, s := range spots {
		equal[s.in(frames).n] = append(equal[s.in(frames).n], s)
	}
	for _, s := range spots {
		if same := equal[s.in(frames).n]; len(same) > 1 && same[0] == s && k.ctx.Err() == nil {
			k.descend(same)
		}
	}
	for _, s := range k.spots(func(v *variable) bool { return v.kind == numeric }) {
		if k.ctx.Err() != nil {
			return
		}
		if k.descend([]spot{s}); k.cell(s).n.sign() < 0 {
			k.change([]spot{s}, num.abs)
		}
	}
}

// lowerPairs lowers two values together, and moves an amount from one element to another.
func (k *shrinker) lowerPairs() {
	spots := k.spots(isValue)
	if len(spots) > few {
		return
	}
	for i, a := range spots {
		for _, b := range spots[i+1:] {
			if k.descend([]spot{a, b}); a.v != b.v {
				continue
			}
			if k.merge(a, b) || k.merge(b, a) {
				return
			}
			k.try(func(frames []*frame) {
				from, to := a.in(frames), b.in(frames)
				if !b.hasFrame(frames) {
					return
				}
				span := newEnv(frames[b.frame]).narrowBy(b.v, nil, everything, func(u use) bool { return u.uniform })
				amount := span.clamp(to.n.add(from.n.sub(span.clamp(zero)))).sub(to.n)
				from.n, to.n = from.n.sub(amount), to.n.add(amount)
			})
		}
	}
}

// merge adds one element to another of its array, and drops its row.
func (k *shrinker) merge(from, to spot) bool {
	if len(from.v.dims) != 1 || from.frame != to.frame {
		return false
	}
	count := from.v.dims[0].to.find(func(x *expr) bool { return x.op == opRef && len(x.args) == 0 && x.v.scope == from.v.scope })
	return count != nil && treeOf(count.v) == nil && k.try(func(frames []*frame) {
		to.in(frames).n = to.in(frames).n.add(from.in(frames).n)
		if from.hasFrame(frames) {
			dropRun(frames, spot{frame: from.frame, v: count.v}, int(from.at[0]-frames[from.frame].array(from.v).first), 1, shift)
		}
	})
}

// simplifyTexts replaces characters and words with the first of their alphabet or list.
func (k *shrinker) simplifyTexts() {
	words := k.spots(func(v *variable) bool { return v.words != nil })
	k.chunks(func() int { return len(words) }, func(int) int { return 1 }, func(from, count int) bool {
		return k.try(func(frames []*frame) {
			for _, s := range words[from : from+count] {
				*s.in(frames) = textCell(s.v.words[0])
			}
		})
	})
	texts := k.spots(func(v *variable) bool { return v.alphabet != "" && v.words == nil })
	k.try(func(frames []*frame) { // Letters are renamed in the order in which they appear.
		names := map[rune]rune{}
		for _, s := range texts {
			s.in(frames).text = strings.Map(func(r rune) rune {
				if names[r] == 0 {
					names[r] = rune(texts[0].v.alphabet[min(len(names), len(texts[0].v.alphabet)-1)])
				}
				if !strings.ContainsRune(s.v.alphabet, names[r]) {
					return r
				}
				return names[r]
			}, s.in(frames).text)
		}
	})
	for _, s := range texts {
		for _, letter := range s.v.alphabet[:min(2, len(s.v.alphabet))] {
			k.chunks(func() int { return len(k.cell(s).text) }, func(int) int { return 1 }, func(from, count int) bool {
				return k.try(func(frames []*frame) {
					c := s.in(frames)
					c.text = c.text[:from] + strings.Repeat(string(letter), count) + c.text[from+count:]
				})
			})
		}
	}
}

// rearrange swaps neighbouring rows, the ends of edges, and the numbers of vertices.
func (k *shrinker) rearrange() {
	spots := k.spots(func(v *variable) bool { return len(v.dims) == 1 && v.kind != block })
	if len(spots) > few {
		return
	}
	for _, s := range spots {
		swap := func(frames []*frame, a, b spot) { *a.in(frames), *b.in(frames) = *b.in(frames), *a.in(frames) }
		k.try(func(frames []*frame) {
			for _, v := range s.v.scope.variables {
				if v.countedLike(s.v) && v.kind != block {
					swap(frames, spot{s.frame, v, s.at}, spot{s.frame, v, place{s.at[0] + 1}})
				}
			}
		})
		for _, g := range s.v.scope.graphs {
			if g.from != s.v {
				continue
			}
			k.try(func(frames []*frame) { swap(frames, s, spot{s.frame, g.to, s.at}) })
			k.try(func(frames []*frame) {
				names := map[num]num{integer(s.at[0]): integer(s.at[0] + 1), integer(s.at[0] + 1): integer(s.at[0])}
				for _, end := range spots {
					if name, ok := names[end.in(frames).n]; ok && end.frame == s.frame && (end.v == g.from || end.v == g.to) {
						end.in(frames).n = name
					}
				}
			})
		}
	}
}
