package shape

import (
	"math/bits"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

type array = shape[func(column) []int64]

var (
	rising      = array{"sorted", column.rising}
	falling     = array{"in falling order", func(c column) []int64 { return reversed(c.rising()) }}
	organPipe   = array{"rising, then falling", func(c column) []int64 { return dealt(c.rising()) }}
	consecutive = array{"consecutive", func(c column) []int64 { return c.consecutive(c.lo) }}
	topmost     = array{"consecutive, down from the bound", func(c column) []int64 {
		return reversed(c.consecutive(max(c.lo, c.hi-int64(c.count)+1)))
	}}
	shuffled = array{"distinct, in random order", func(c column) []int64 { return c.shuffled(c.consecutive(c.lo)) }}
	rotated  = array{"consecutive, with the least last", func(c column) []int64 {
		values := c.consecutive(c.lo)
		return append(values[1:], values[0])
	}}
	zigzag = array{"low and high in turn", func(c column) []int64 {
		values := c.rising()
		return c.each(func(i int) int64 { return values[[]int{i / 2, c.count - 1 - i/2}[i%2]] })
	}}
)

// distinctArrays repeat no value, if the bounds have room for that.
var distinctArrays = []array{{}, rising, falling, rotated, organPipe, zigzag, consecutive, topmost, shuffled}

var arrays = []array{
	{"", func(c column) []int64 { return c.each(func(int) int64 { return c.any() }) }},
	{"all at their largest", func(c column) []int64 { return c.inTurn(c.hi) }},
	rising,
	{"all at their least", func(c column) []int64 { return c.inTurn(c.lo) }},
	falling,
	{"few different values", func(c column) []int64 { return c.among(c.any(), c.any(), c.any()) }},
	consecutive,
	{"in a few long runs", func(c column) []int64 { return sorted(c.among(c.any(), c.any(), c.any(), c.hi/2)) }},
	{"all one below a power of 2", func(c column) []int64 { return c.inTurn(c.power(2) - 1) }},
	{"at both bounds in turn", func(c column) []int64 { return c.inTurn(c.lo, c.hi) }},
	{"one half at each bound", func(c column) []int64 { return sorted(c.inTurn(c.lo, c.hi)) }},
	organPipe,
	{"with many divisors, among random ones", func(c column) []int64 { return c.mostly(50, c.divisible(), c.any) }},
	{"small", func(c column) []int64 { return c.near(0, max(2, isqrt(int64(c.count)))) }},
	{"the largest prime", func(c column) []int64 { return c.inTurn(c.prime()) }},
	shuffled,
	{"near their largest", func(c column) []int64 { return c.near(c.hi, int64(c.count)) }},
	{"the least, but for a few", func(c column) []int64 { return c.mostly(99, c.lo, c.any) }},
	topmost,
	{"one half at each bound, the upper first", func(c column) []int64 { return reversed(sorted(c.inTurn(c.lo, c.hi))) }},
	{"very small", func(c column) []int64 { return c.near(0, 2) }},
	zigzag,
	{"powers of 2", func(c column) []int64 {
		return c.each(func(int) int64 { return 1 << c.IntN(max(1, bits.Len64(uint64(max(c.hi, 0))))) })
	}},
	{"all equal", func(c column) []int64 { return c.inTurn(c.any()) }},
	rotated,
	{"the largest, but for a few", func(c column) []int64 { return c.mostly(99, c.hi, c.any) }},
	{"of special forms", func(c column) []int64 {
		return c.among(c.semiprime(), c.perfect(2)-1, c.perfect(3), c.power(2)-1, c.power(10)-1)
	}},
}

func (g *Guide) wishArray(d *rule.Draft, v *model.Variable, row Row, places []model.Place, span exact.Interval) {
	switch {
	case g.roles[v.ID].symbols != nil && !rule.AllDiffer(v):
		g.wishSymbols(d, v, row, len(places))
	case v.Choices != nil:
	case len(v.Dims) == 0:
		wish(d, v, g.ofQuery(d, v, row, func() []int64 { return g.array(v, row.Count, span) }))
	case len(v.Dims) == 1 || rule.AllDiffer(v):
		wish(d, v, g.array(v, len(places), span))
	default:
		var values []int64
		for _, row := range rule.Rows(v, places, places) {
			values = append(values, g.array(v, len(row), span)...)
		}
		wish(d, v, values)
	}
}

// array returns count values for v, or nil to leave them to the sampler.
func (g *Guide) array(v *model.Variable, count int, span exact.Interval) []int64 {
	lo, hi, ok := ends(span)
	if !ok {
		return nil
	}
	if hack := g.plan.Hack; hack != nil && hack.Numbers != nil && v.IsInteger() {
		if values := hack.Numbers(lo, hi, count); values != nil {
			g.sayHacked(v)
			return values
		}
	}
	chosen := choose(arrays, g.pick(v))
	if rule.AllDiffer(v) {
		chosen = choose(distinctArrays, g.pick(v))
	}
	// Where each value has bounds of its own, the sampler draws within those.
	if chosen.make == nil || chosen.words == "" && (g.plan.Most > 0 || len(v.Varying) > 0) {
		return nil
	}
	g.say(v, chosen.words)
	return chosen.make(column{g.rng, count, lo, hi, g.numbers})
}

func (g *Guide) sayHacked(v *model.Variable) {
	g.hacked = true
	g.words[v.ID] = v.Name + ": " + g.plan.Hack.Name
}

func (c column) each(value func(i int) int64) []int64 {
	values := make([]int64, c.count)
	for i := range values {
		values[i] = value(i)
	}
	return values
}

func (c column) inTurn(values ...int64) []int64 {
	return c.each(func(i int) int64 { return values[i%len(values)] })
}

func (c column) among(values ...int64) []int64 {
	return c.each(func(int) int64 { return values[c.IntN(len(values))] })
}

func (c column) mostly(percent int, usual int64, other func() int64) []int64 {
	return c.each(func(int) int64 {
		if c.IntN(100) < percent {
			return usual
		}
		return other()
	})
}

// near returns random values within some reach of a centre, or of the bound that is nearest to it.
func (c column) near(centre, reach int64) []int64 {
	centre = min(max(centre, c.lo), c.hi)
	c.lo, c.hi = max(c.lo, centre-reach), min(c.hi, centre+reach)
	return c.each(func(int) int64 { return c.any() })
}

// rising spreads the values over the bounds, one in each of count equal parts.
func (c column) rising() []int64 {
	width := c.hi - c.lo + 1
	step := width / int64(c.count)
	if step == 0 {
		return c.each(func(i int) int64 { return c.lo + int64(i)*width/int64(c.count) })
	}
	return c.each(func(i int) int64 { return c.lo + int64(i)*step + c.Int64N(step) })
}

// consecutive starts again at the lower bound when it has passed the upper one.
func (c column) consecutive(first int64) []int64 {
	return c.each(func(i int) int64 { return c.lo + (first-c.lo+int64(i))%(c.hi-c.lo+1) })
}

func (c column) shuffled(values []int64) []int64 {
	c.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	return values
}

// dealt puts values at the two ends in turn, from the outside inwards.
func dealt(values []int64) []int64 {
	pipe := make([]int64, len(values))
	for i, n := range values {
		pipe[[]int{i / 2, len(values) - 1 - i/2}[i%2]] = n
	}
	return pipe
}

func reversed[T any](values []T) []T {
	slices.Reverse(values)
	return values
}

func sorted(values []int64) []int64 {
	slices.Sort(values)
	return values
}
