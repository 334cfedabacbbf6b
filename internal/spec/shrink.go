package spec

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"slices"
)

// Shrink returns the smallest input that it can reach from in for which fails is true. Every
// input that it tries is valid. Smaller means fewer values, then a lower total, then earlier in order.
func (s *Spec) Shrink(ctx context.Context, in *Input, fails func(*Input) bool) *Input {
	k := &shrinker{ctx: ctx, spec: s, best: in, bulk: weigh(in), fails: fails, tried: map[[sha256.Size]byte]bool{}}
	for searched := false; ctx.Err() == nil; {
		before := k.best
		// Each pass runs only once the cheaper ones have nothing left to give.
		for _, pass := range []func(){k.dropCoarsely, k.lowerTogether, k.drop, k.lowerEach, k.lowerPairs, k.simplifyTexts, k.rearrange} {
			if pass(); k.best != before && k.bulk.values > 50 {
				break
			}
		}
		if k.best == before && !searched {
			searched = true
			k.searchTiny()
		}
		if k.best == before {
			break
		}
	}
	return k.best
}

type shrinker struct {
	ctx   context.Context
	spec  *Spec
	best  *Input
	bulk  bulk
	fails func(*Input) bool
	tried map[[sha256.Size]byte]bool
}

// A bulk is how large an input is.
type bulk struct {
	values int
	total  num
	order  []num
	text   []byte
}

func weigh(in *Input) bulk {
	b := bulk{text: in.Text}
	for _, f := range in.top.frames() {
		for i := range f.arrays {
			for _, c := range f.arrays[i].all() {
				b.values += max(1, len(c.text))
				b.total, b.order = b.total.add(c.n.abs()), append(b.order, c.n.abs())
			}
		}
	}
	return b
}

func (a bulk) compare(b bulk) int {
	return cmp.Or(a.values-b.values, a.total.cmp(b.total), slices.CompareFunc(a.order, b.order, num.cmp), len(a.text)-len(b.text), bytes.Compare(a.text, b.text))
}

// Smaller reports whether in comes before other in the order that [Spec.Shrink] uses.
func (in *Input) Smaller(other *Input) bool { return weigh(in).compare(weigh(other)) < 0 }

// try changes a copy of the best input, mends what the change broke, and keeps the result if it
// is valid, smaller and still fails. The change gets the copy's frames, in the order of [frame.frames].
func (k *shrinker) try(change func(frames []*frame)) bool {
	if k.ctx.Err() != nil {
		return false
	}
	hints := k.best.top.clone(nil)
	change(hints.frames())
	g := &generator{env: newEnv(newFrame(k.spec.top, nil)), spec: k.spec}
	return g.fill(hints) && check(g.frame, true) == nil && k.consider(k.spec.input(g.frame))
}

func (k *shrinker) consider(in *Input) bool {
	b, id := weigh(in), sha256.Sum256(in.Text)
	if b.compare(k.bulk) >= 0 || k.tried[id] {
		return false
	}
	if k.tried[id] = true; !k.fails(in) {
		return false
	}
	k.best, k.bulk = in, b
	return true
}

// A spot is a cell of the best input, in a form that also finds it in a copy.
type spot struct {
	frame int
	v     *variable
	at    place
}

// hasFrame reports whether the spot's frame has outlived the changes so far.
func (s spot) hasFrame(frames []*frame) bool {
	return s.frame < len(frames) && frames[s.frame].scope == s.v.scope
}

// in returns the cell, or a dummy if an earlier change has removed it.
func (s spot) in(frames []*frame) *cell {
	if s.hasFrame(frames) {
		if c := frames[s.frame].cell(s.v, s.at); c != nil {
			return c
		}
	}
	return &cell{}
}

func (k *shrinker) spots(wanted func(*variable) bool) (spots []spot) {
	for i, f := range k.best.top.frames() {
		for _, v := range f.scope.variables {
			if wanted(v) {
				for at := range f.array(v).all() {
					spots = append(spots, spot{i, v, at})
				}
			}
		}
	}
	return spots
}

func (k *shrinker) cell(s spot) *cell { return s.in(k.best.top.frames()) }

// chunks offers ever shorter runs of a sequence to remove, down to the length least, from its end backwards.
func (k *shrinker) chunks(length func() int, least func(length int) int, remove func(from, count int) bool) {
	for size := length(); size >= max(1, least(length())) && k.ctx.Err() == nil; size = min(size/2+size%2*min(size-1, 1), length()) {
		for end := length(); end > 0 && k.ctx.Err() == nil; end = min(end-size, length()) {
			remove(max(0, end-size), min(size, end))
		}
	}
}

// searchTiny tries fresh tiny inputs, since the smallest failure may be no neighbour of the one at hand.
func (k *shrinker) searchTiny() {
	const generated, tried = 600, 60
	var smaller []*Input
	for i := 0; i < generated && k.bulk.values < 40 && k.ctx.Err() == nil; i++ {
		in, err := k.spec.Generate(Request{Seed: uint64(i), Index: i % 8})
		if err != nil {
			return
		}
		if in.Smaller(k.best) && !k.tried[sha256.Sum256(in.Text)] {
			smaller = append(smaller, in)
		}
	}
	slices.SortFunc(smaller, func(a, b *Input) int { return weigh(a).compare(weigh(b)) })
	smaller = slices.CompactFunc(smaller, func(a, b *Input) bool { return bytes.Equal(a.Text, b.Text) })
	for i := 0; i < len(smaller) && k.ctx.Err() == nil; i += 1 + len(smaller)/tried {
		if k.consider(smaller[i]) {
			return
		}
	}
}
