// Package sample draws the sizes, numbers, texts and graphs of an input, in ways that are aimed at bugs.
// It knows nothing of rules: the generator moves what it draws to fit them.
package sample

import (
	"math"
	"math/rand/v2"
)

// A Request says which input to generate. Equal requests give equal inputs.
type Request struct {
	Seed  uint64
	Index int // from 0. Inputs start tiny and grow with it, and small ones keep coming
	// Share, from 0 to 1, asks for that share of the largest sizes in place of growing ones.
	Share float64
	// Pack asks for many cases, where an input holds cases.
	Pack bool
}

// A Distribution is a way to pick values, aimed at one kind of bug.
type Distribution uint8

// The distributions.
const (
	Tiny       Distribution = iota // near zero, so with many ties
	Uniform                        // anywhere
	Extreme                        // at the bounds, and next to them
	High                           // near the upper bound, where sums overflow
	Magnitudes                     // of any number of digits
	Mixed                          // each variable has one of the above
)

// An Aspect says how two sizes share a bound, such as one on their product.
type Aspect uint8

// The aspects.
const (
	Square Aspect = iota // about equally
	Tall                 // the first takes all that it can
	Wide                 // the second does
)

// A Sampler holds the random choices that shape one input.
type Sampler struct {
	*rand.Rand
	Share        float64 // of the largest sizes, or 0
	Cases        int64   // how many to aim for
	FewCases     bool    // with Share: only as many cases as can each be of the largest size
	UnevenCases  bool    // with Share: each case takes all that the later ones leave of a total
	Aspect       Aspect
	Overall      Distribution // of this case
	Distribution Distribution // of the current variable

	largest int64 // how far above its lower bound a size may be in this input
	size    int64 // and in this case
	spread  int64 // how far a tiny value may be from zero

	spreadVaries bool   // from one variable to the next
	shape        *Shape // if one was asked for
}

const (
	leap        = 300  // the size of a few early inputs, since a slow program gets through only a hundred in all
	growthLimit = 2e5  // the size at which inputs stop growing
	packedSize  = 4000 // the total size of the cases in a packed input
	packedCases = 200  // and the most that it has
)

// Largest returns a sampler for a share of the largest sizes. With the variant, values take turns at
// being random, largest and tiny; grids at being square, tall and wide; and a few large cases with many small ones.
func Largest(rng *rand.Rand, share float64, index, attempt int) *Sampler {
	s := &Sampler{Rand: rng, Share: share, Cases: math.MaxInt32, spread: 2 + rng.Int64N(100)}
	s.Overall = []Distribution{Uniform, High, Tiny, Mixed}[(index+attempt)%4]
	s.Aspect = []Aspect{Square, Tall, Wide, Square}[index%4]
	s.FewCases = index/4%2 == index%2
	return s
}

// Growing returns a sampler whose sizes grow with the request's index, and with the attempts that have failed.
// An input with grids has twoDimensional set, which keeps its sizes lower.
func Growing(rng *rand.Rand, r Request, attempt int, twoDimensional bool) *Sampler {
	// The limit grows a little faster than the index. Half the inputs stay tiny.
	k := float64(r.Index + attempt/4)
	limit := min(2+k/4+k*k/40, growthLimit)
	leaps := r.Index%8 == 7 && r.Index > 24 && attempt == 0 && limit < leap
	if rng.IntN(2) == 0 || attempt%4 == 3 {
		limit = min(limit, 6+float64(attempt/8))
	}
	size := math.Pow(limit, math.Sqrt(rng.Float64()))
	if leaps {
		size = leap
	}
	s := &Sampler{Rand: rng, Cases: 1 + rng.Int64N(3)}
	if r.Pack {
		s.Cases = int64(max(1, min(packedCases, packedSize/size))) >> (attempt / 4)
	}
	if twoDimensional && size > 8 {
		size = 8 + math.Sqrt(size)
	}
	s.largest = int64(size)
	s.NextCase()
	s.size = s.largest
	if r.Index < 8 && attempt < 8 {
		s.Overall = Tiny
	}
	return s
}

// Steady returns a sampler that makes the same choices every time, for mending an input.
func Steady() *Sampler {
	return &Sampler{Rand: rand.New(rand.NewPCG(1, 1)), largest: 1, size: 1, spread: 1}
}

// NextCase varies the choices from case to case.
func (s *Sampler) NextCase() {
	if s.Share > 0 {
		return
	}
	if s.shape != nil {
		s.nextShapedCase()
		return
	}
	s.size = 1 + s.Int64N(s.largest)
	s.spread = pick(s, []int64{1, 2, 3, 5, 9, s.size, 3 * s.size})
	s.Overall = pick(s, []Distribution{Tiny, Tiny, Tiny, Tiny, Mixed, Mixed, Mixed, Uniform, High, Magnitudes})
}

// NextVariable chooses the distribution of the next variable's values.
func (s *Sampler) NextVariable() {
	s.Distribution = s.Overall
	if s.Overall == Mixed {
		s.Distribution = Distribution(s.IntN(int(Mixed)))
	}
	if s.spreadVaries {
		s.spread = s.anySpread()
	}
}

func pick[T any](s *Sampler, choices []T) T { return choices[s.IntN(len(choices))] }
