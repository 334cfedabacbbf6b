package aim

import (
	"math"
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/sample"
)

// A strategy is one way to make an input.
type strategy struct {
	name       string
	weight     int // its share of the inputs, in thousandths
	shape      func(rng *rand.Rand, k int) sample.Shape
	needsSizes bool // it is no different from others where an input has none
	fromSample bool // it starts from a sample, and not from an input of its shape
	edits      []edit
}

var (
	inTurn = &strategy{name: "smallest inputs", shape: tiniest}
	tiny   = &strategy{name: "tiny inputs", weight: 100, shape: tiniest}
	random = &strategy{name: "small inputs", weight: 220, shape: small}
	shaped = &strategy{name: "judges' shapes", weight: 110, shape: sized(3, 60), needsSizes: true}
	middle = &strategy{name: "middle sizes", weight: 130, shape: sized(10, 300), needsSizes: true}
)

// strategies have the weights that did best on real wrong submissions; docs/performance.md has the method.
var strategies = []*strategy{
	tiny,
	random,
	{name: "mutated sample", weight: 120, shape: small, fromSample: true, edits: []edit{
		nudge, nudge, redraw, relate, rearrange, retype, retype, editRows, editRows, derive, useConstant,
	}},
	{name: "constants and words", weight: 90, shape: modest, edits: []edit{useConstant, plantWords, plantInGrid}},
	{name: "special numbers", weight: 50, shape: small, edits: []edit{useSpecial}},
	{name: "related numbers", weight: 70, shape: small, edits: []edit{relate, relate, plantSum}},
	{name: "planted structure", weight: 70, shape: modest, edits: []edit{rearrange, editRows, permute}},
	{name: "one array from another", weight: 70, shape: modest, edits: []edit{derive, deriveGrid}},
	{name: "magnified values", weight: 40, shape: small, edits: []edit{magnify}},
	middle,
	{name: "large sizes", weight: 25, shape: sized(300, 20_000), needsSizes: true},
	shaped,
	{name: "values at their bounds", weight: 50, shape: sized(1, 300), edits: []edit{corner}},
}

// opening has the first inputs' strategies. Most wrong programs fail on one of those, and a slow one gets no more.
var opening = []*strategy{inTurn, tiny, random, tiny, random, tiny, random, middle}

// turn is how often the next of the smallest inputs comes.
const turn = 10

func strategyFor(rng *rand.Rand, k int) *strategy {
	if k < len(opening) {
		return opening[k]
	}
	if k%turn == 0 {
		return inTurn
	}
	total := 0
	for _, s := range strategies {
		total += s.weight
	}
	left := rng.IntN(total)
	for _, s := range strategies {
		left -= s.weight
		if left < 0 {
			return s
		}
	}
	panic("unreachable")
}

func tiniest(rng *rand.Rand, _ int) sample.Shape {
	return sample.Shape{Size: 1 + rng.Int64N(3), Values: []sample.Distribution{sample.Tiny}, Spread: 1 + rng.Int64N(3)}
}

var anyValues = []sample.Distribution{
	sample.Tiny, sample.Tiny, sample.Tiny, sample.Tiny, sample.Mixed, sample.Mixed, sample.Mixed,
	sample.Uniform, sample.Uniform, sample.Magnitudes, sample.Extreme, sample.High,
}

func small(rng *rand.Rand, _ int) sample.Shape {
	return sample.Shape{Size: 2 + rng.Int64N(7), Values: anyValues}
}

func modest(rng *rand.Rand, _ int) sample.Shape {
	return sample.Shape{Size: between(rng, 2, 20), Values: anyValues}
}

// sized returns shapes within two sizes, whose values are often at their bounds.
func sized(from, to int64) func(*rand.Rand, int) sample.Shape {
	values := []sample.Distribution{sample.Tiny, sample.Uniform, sample.High, sample.Extreme, sample.Mixed, sample.Mixed}
	return func(rng *rand.Rand, k int) sample.Shape {
		return sample.Shape{Size: min(between(rng, from, to), sizeLimit(k)), Values: values}
	}
}

// sizeLimit keeps early inputs lower, so that a brute force meets its limit by steps.
func sizeLimit(k int) int64 {
	const steps = 100
	if k >= steps {
		return math.MaxInt64
	}
	return int64(10 + k*k/4)
}

// between returns a size of any order of magnitude.
func between(rng *rand.Rand, from, to int64) int64 {
	return int64(math.Round(float64(from) * math.Pow(float64(to)/float64(from), rng.Float64())))
}
