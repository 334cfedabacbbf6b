// Package shape is a catalogue of the inputs that judges' own tests have, a file for each kind of variable.
// A [Plan] picks a shape for each variable, and a [Guide] turns those into wishes, which the generator fits to the rules.
package shape

import (
	"math/rand/v2"
	"slices"

	"github.com/sente/sente/internal/spec/model"
)

// A Plan says which input to make. Equal plans give equal inputs.
type Plan struct {
	Seed  uint64
	Share float64 // of the largest sizes, from 0 to 1
	Most  int64   // if it is not 0, the sizes are at most about this, and single numbers are left to the sampler
	Hack  *Hack   // if set, it fills every array and string that has room for it

	// picks has, by the variables' IDs, the place of each one's shape in its catalogue, which is read round and round.
	// The first shape of a size or a single number is its largest value; that of anything else is random.
	picks []int
}

// A Hack is built against one implementation of a hash table or a hash. One of its functions is set, and returns
// nil if the bounds leave no room for it. It gives equal results for equal arguments, from any goroutine.
type Hack struct {
	Name string // in words, for the report

	// Numbers returns count values within lo..hi, in the order of the input. They may repeat.
	Numbers func(lo, hi int64, count int) []int64
	// Text returns string number index of the input, of that length.
	Text func(alphabet string, length, index int) []byte
}

// A shape is an entry of a catalogue. With a zero make, the values are left to the sampler.
type shape[F any] struct {
	words string
	make  F
}

func choose[F any](catalogue []shape[F], pick int) shape[F] { return catalogue[pick%len(catalogue)] }

// anyPick is far beyond the length of every catalogue.
const anyPick = 1 << 20

// Nth returns plan k of a seed, at the largest sizes. Every other one goes through the catalogues in step,
// so that the commonest shapes come first; the rest are random combinations.
func Nth(m *model.Model, seed uint64, k int) Plan {
	rng := rand.New(rand.NewPCG(seed, uint64(k)))
	const inStep = 4 // plans come before the first random one
	step := k
	if k >= inStep {
		step = (k + inStep) / 2
	}
	if k >= inStep && k%2 == 1 {
		return Random(m, rng)
	}
	p := Plan{Seed: rng.Uint64(), Share: 1, picks: make([]int, len(m.Variables))}
	hasMany := slices.ContainsFunc(m.Variables, func(v *model.Variable) bool { return isMany(m, v) })
	for _, v := range m.Variables {
		switch {
		case isMany(m, v) || m.CountsCases(v) || !hasMany:
			p.picks[v.ID] = step
		case !isSize(m, v):
			p.picks[v.ID] = numberBesideMany(step)
		}
	}
	return p
}

// Random returns any plan at the largest sizes, in which one size may be less.
func Random(m *model.Model, rng *rand.Rand) Plan {
	p := Plan{Seed: rng.Uint64(), Share: 1, picks: make([]int, len(m.Variables))}
	var sizes []int
	for _, v := range m.Variables {
		switch {
		case isSize(m, v):
			sizes = append(sizes, v.ID)
		case rng.IntN(4) == 0, !isMany(m, v) && rng.IntN(3) == 0:
		default:
			p.picks[v.ID] = rng.IntN(anyPick)
		}
	}
	hasOwnLength := func(v *model.Variable) bool {
		return v.Kind == model.String && (v.Low == nil || v.High == nil || !v.Low.Equal(v.High)) || v.Sizing && isMany(m, v)
	}
	hasOthers := len(sizes) > 1 || slices.ContainsFunc(m.Variables, hasOwnLength)
	if len(sizes) > 0 && hasOthers && rng.IntN(2) == 0 {
		p.picks[sizes[rng.IntN(len(sizes))]] = rng.IntN(anyPick)
	}
	return p
}

// inQuery reports whether v has a value in each instance of a block, other than that of the cases.
func inQuery(m *model.Model, v *model.Variable) bool {
	return v.Scope.Owner != nil && v.Scope.Owner != m.Cases
}

// isMany reports whether v has many values, or characters, in one case.
func isMany(m *model.Model, v *model.Variable) bool {
	return v != m.Cases && (len(v.Dims) > 0 || v.Kind == model.String || inQuery(m, v))
}

// isSize reports whether v is a single number that says how many things there are, such as the vertices of a graph.
func isSize(m *model.Model, v *model.Variable) bool {
	if !m.IsLone(v) || m.CountsCases(v) {
		return false
	}
	bounds := func(other *model.Variable) bool {
		return isMany(m, other) && other.High != nil && other.High.Mentions(v)
	}
	return v.Sizing || slices.ContainsFunc(m.Variables, bounds)
}
