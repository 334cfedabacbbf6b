package spec

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
)

// A style is a way to pick values, aimed at one kind of bug.
type style uint8

const (
	tiny       style = iota // near zero, so with many ties
	anywhere                // uniform
	extreme                 // at the bounds, and next to them
	high                    // near the upper bound, where sums overflow
	magnitudes              // of any number of digits
	styles
)

// A taste is the choices that shape one input.
type taste struct {
	rng     *rand.Rand
	share   float64 // of the largest sizes, or 0
	largest int64   // how far above its lower bound a size may be in this input
	size    int64   // and in this case
	small   int64   // how far a tiny value may be from zero
	mood    style   // of every variable; styles lets each have its own
	style   style   // of the current one
	cases   int64   // how many to aim for
}

// leap is the size of a few early inputs, since a slow program gets through only a hundred in all.
const leap = 300

func newTaste(rng *rand.Rand, r Request, attempt, rank int) *taste {
	t := &taste{rng: rng, share: r.Share}
	if r.Share > 0 {
		// Values take turns at being random, largest and tiny; and few large cases with many small ones.
		t.mood, t.small = []style{anywhere, high, tiny, styles}[(r.Index+attempt)%4], 2+rng.Int64N(100)
		t.share *= math.Pow(0.8, float64(attempt/4))
		t.cases = []int64{math.MaxInt32, 1}[r.Index/4%2^r.Index%2]
		return t
	}
	// The limit grows a little faster than the index. Half the inputs stay tiny.
	k := float64(r.Index + attempt/4)
	limit := min(2+k/4+k*k/40, 2e5)
	leaps := r.Index%8 == 7 && r.Index > 24 && attempt == 0 && limit < leap
	if rng.IntN(2) == 0 || attempt%4 == 3 {
		limit = min(limit, 6+float64(attempt/8))
	}
	size := math.Pow(limit, math.Sqrt(rng.Float64()))
	if leaps {
		size = leap
	}
	t.cases = 1 + rng.Int64N(3)
	if r.Pack {
		t.cases = int64(max(1, min(200, 4000/size))) >> (attempt / 4)
	}
	if rank > 1 && size > 8 {
		size = 8 + math.Sqrt(size)
	}
	t.largest = int64(size)
	t.nextCase()
	if t.size = t.largest; r.Index < 8 && attempt < 8 {
		t.mood = tiny
	}
	return t
}

// nextCase varies the taste from case to case.
func (t *taste) nextCase() {
	if t.share == 0 {
		t.size = 1 + t.rng.Int64N(t.largest)
		t.small = []int64{1, 2, 3, 5, 9, t.size, 3 * t.size}[t.rng.IntN(7)]
		t.mood = []style{tiny, tiny, tiny, tiny, styles, styles, styles, anywhere, high, magnitudes}[t.rng.IntN(10)]
	}
}

// within returns any whole number of a bounded span.
func (t *taste) within(span interval) num {
	width := span.width()
	if width.big == nil {
		return span.lo.add(integer(int64(t.rng.Uint64N(uint64(width.small) + 1))))
	}
	random := make([]byte, width.bits()/8+9)
	for i := range random {
		random[i] = byte(t.rng.Uint32())
	}
	n := new(big.Int).SetBytes(random)
	return span.lo.add(fromInt(n.Mod(n, width.add(one).rat().Num())))
}

// around returns the part of span within reach of zero, or of its end that is nearest to zero.
func around(span interval, reach num) interval {
	centre := span.clamp(zero)
	return span.meet(interval{centre.sub(reach), centre.add(reach)})
}

func (t *taste) value(span interval, unit num) num {
	switch t.style {
	case tiny:
		if t.rng.IntN(4) > 0 { // Decimals are often whole, and otherwise close together.
			return span.clamp(t.within(around(span, unit.mul(integer(t.small)))).floorDiv(unit).mul(unit))
		}
		return t.within(around(span, integer(t.small)))
	case extreme:
		return span.clamp([]num{span.lo, span.hi, span.lo, span.hi, span.lo.add(one), span.hi.sub(one), zero}[t.rng.IntN(7)])
	case high:
		return t.within(span.meet(interval{span.hi.sub(integer(t.small / 2)), span.hi}))
	case magnitudes:
		return t.within(around(span, integer(2).power(integer(t.rng.IntN(span.width().bits()+1)))))
	}
	return t.within(span)
}

// length picks a size, or the length of a string.
func (t *taste) length(span interval, exponential bool) num {
	if t.share > 0 {
		return span.clamp(span.hi.mul(integer(int64(t.share * 1e6))).floorDiv(integer(1_000_000)))
	}
	reach := t.size
	if exponential {
		reach = int64(bits.Len64(uint64(reach)))
	}
	top := span.clamp(span.lo.add(integer(reach)))
	if t.rng.IntN(2) == 0 {
		return top
	}
	return t.within(interval{span.lo, top})
}

// shaped leaves room for a later size where their product is bounded, so that
// the largest grids take turns at being square, tall and wide.
func (g *generator) shaped(v *variable, span interval) interval {
	for _, u := range v.uses {
		c := u.rule.body
		if g.share == 0 || g.mood == high || u.rule.guard != nil || c.relation > atMost || c.a.op != opMul || c.b.op != opConst || c.b.value.sign() < 0 {
			continue
		}
		for i, other := range c.a.args {
			if c.a.args[1-i].equal(u.ref) && other.op == opRef && other.v.id > v.id {
				room := c.b.value.floorDiv(g.span(other).hi.min(c.b.value).max(one))
				if g.mood != tiny {
					room = room.max(c.b.value.floor().root(integer(2)))
				}
				span.hi = span.clamp(room)
			}
		}
	}
	return span
}

// draw picks a number for v, or a length if it is a string.
func (g *generator) draw(v *variable, span interval) num {
	counter := g.spec.cases != nil && v.scope == g.spec.top
	switch {
	case v.words != nil:
		return zero
	case counter:
		return span.clamp(integer(g.cases))
	case v.sizing || v.kind == textual:
		return g.length(g.shaped(v, span), v.exponential)
	case g.share > 0 && len(v.dims) == 0 && (v.scope.owner == g.spec.cases || v.scope.owner == nil):
		if g.mood != styles { // A lone value, such as a capacity, is often a size in disguise.
			return g.length(span, false)
		}
	}
	return g.value(span, v.scale)
}
