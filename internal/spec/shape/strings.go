package shape

import (
	"math/bits"
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// A sequence is the symbols that are wanted: the letters of a string, or the kinds of queries.
type sequence struct {
	*rand.Rand
	length, kinds int
	a, b          int // two kinds, which differ if there are several
}

// A pattern returns the kind of symbol i.
type pattern = shape[func(s sequence, i int) int]

var (
	inBlocks = func(s sequence, i int) int { return i * s.kinds / s.length }
	inTurn   = func(s sequence, i int) int { return i % s.kinds }
	halves   = func(s sequence, i int) int { return s.either(2*i >= s.length) }
)

var texts = []pattern{
	{},
	{"one symbol", func(s sequence, _ int) int { return s.a }},
	{"two symbols in turn", func(s sequence, i int) int { return s.either(i%2 == 1) }},
	{"one symbol", func(s sequence, _ int) int { return s.b }},
	{"one symbol in each half", halves},
	{"one symbol at 90%", skewed(900)},
	{"a Fibonacci word", func(s sequence, i int) int { return s.either(isFibonacciB(i)) }},
	{"one symbol, but for the last", func(s sequence, i int) int { return s.either(i == s.length-1) }},
	{"two symbols at random", func(s sequence, _ int) int { return s.either(s.IntN(2) == 0) }},
	{"all symbols in turn", inTurn},
	{"one symbol at 0.3%", skewed(3)},
	{"sorted", inBlocks},
	{"in falling order", func(s sequence, i int) int { return s.kinds - 1 - inBlocks(s, i) }},
	{"one symbol at 25%", skewed(250)},
	{"one symbol at 99.7%", skewed(997)},
	{"with a long period", func(s sequence, i int) int { return s.either(i%(2+int(isqrt(int64(s.length)))) == 0) }},
	{"a palindrome", func(s sequence, i int) int { return bits.TrailingZeros(uint(min(i+1, s.length-i))) % s.kinds }},
}

func (s sequence) either(second bool) int {
	if second {
		return s.b
	}
	return s.a
}

// skewed gives one kind a share, in thousandths, and the others the rest.
func skewed(share int) func(s sequence, i int) int {
	return func(s sequence, _ int) int {
		if s.kinds == 1 || s.IntN(1000) < share {
			return s.a
		}
		return (s.a + 1 + s.IntN(s.kinds-1)) % s.kinds
	}
}

// isFibonacciB reports whether letter i of abaababaab… is b. The word is the line of slope 1/φ², rounded.
func isFibonacciB(i int) bool {
	const slope = 0.3819660112501051
	return int(float64(i+2)*slope) > int(float64(i+1)*slope)
}

// sequence takes its two kinds from the pick, so that they are the same in every string, and the ends come first.
func (g *Guide) sequence(v *model.Variable, length, kinds, patterns int) sequence {
	s := sequence{Rand: g.rng, length: length, kinds: kinds, b: kinds - 1}
	if round := g.pick(v) / patterns; round > 0 && kinds > 1 {
		s.a = round % kinds
		s.b = (s.a + 1 + round/kinds%(kinds-1)) % kinds
	}
	return s
}

// Text returns a string for a place of v, or nil to leave it to the sampler.
func (g *Guide) Text(e *model.Env, v *model.Variable, at model.Place, length int) []byte {
	if g.leaves(v) {
		return nil
	}
	if hack := g.plan.Hack; hack != nil && hack.Text != nil {
		if text := hack.Text(v.Alphabet, length, int(at[0])+v.Offset); text != nil {
			g.sayHacked(v)
			return text
		}
	}
	if isGridOfStrings(v) {
		return g.gridRow(e, v, at, length)
	}
	chosen := choose(texts, g.pick(v))
	if chosen.make == nil {
		return nil
	}
	g.say(v, chosen.words)
	s, text := g.sequence(v, length, len(v.Alphabet), len(texts)), make([]byte, length)
	for i := range text {
		text[i] = v.Alphabet[chosen.make(s, i)]
	}
	return text
}

// symbolsOf returns all the values of a variable that has only a few, or nil.
func symbolsOf(v *model.Variable, bounds exact.Interval) (symbols []model.Cell) {
	const few = 4
	lo, hi, ok := ends(bounds)
	if v.Kind != model.Number || v.Choices != nil || !ok || hi-lo >= few {
		return v.Choices
	}
	for n := lo; n <= hi; n++ {
		symbols = append(symbols, model.Cell{N: exact.Int(n)})
	}
	return symbols
}

// wishSymbols treats values that are each one of a few as the letters of a string.
func (g *Guide) wishSymbols(d *rule.Draft, v *model.Variable, row Row, count int) {
	chosen, symbols := choose(texts, g.pick(v)), g.roles[v.ID].symbols
	if chosen.make == nil {
		return
	}
	g.say(v, chosen.words)
	if len(v.Dims) > 0 {
		row = Row{0, count}
	}
	s, wishes := g.sequence(v, row.Count, len(symbols), len(texts)), make([]model.Cell, count)
	for i := range wishes {
		wishes[i] = symbols[chosen.make(s, row.Index+i)]
	}
	d.SetWishes(v, wishes)
}
