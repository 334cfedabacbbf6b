package sample

import (
	"math"
	"math/rand/v2"
)

// A Shape says what kind of input to draw.
type Shape struct {
	Size   int64          // about how far above its lower bound a size may be
	Values []Distribution // each case has one of these
	Spread int64          // how far a tiny value may be from zero; 0 lets it vary
	// Pack asks for many cases, where an input holds cases. TwoDimensional keeps the sides of a grid lower.
	Pack, TwoDimensional bool
}

// Shaped returns a sampler for inputs of a shape.
func Shaped(rng *rand.Rand, shape Shape) *Sampler {
	s := &Sampler{Rand: rng, Cases: 1 + rng.Int64N(2), largest: shape.Size, shape: &shape}
	if shape.Pack && rng.IntN(8) > 0 {
		s.Cases = max(1, min(packedCases, packedSize/shape.Size))
	}
	if shape.TwoDimensional && shape.Size > 8 {
		s.largest = 8 + int64(math.Sqrt(float64(shape.Size-8)))
	}
	if rng.IntN(2) == 0 { // One large value among many cases would be too much for a brute force.
		shape.Values = []Distribution{pick(s, shape.Values)}
	}
	s.NextCase()
	return s
}

func (s *Sampler) nextShapedCase() {
	s.size = s.largest
	s.Overall = pick(s, s.shape.Values)
	s.spread = s.shape.Spread
	if s.spread == 0 {
		s.spread, s.spreadVaries = s.anySpread(), s.IntN(2) == 0
	}
}

func (s *Sampler) anySpread() int64 {
	return pick(s, []int64{1, 2, 3, 5, 9, 20, 100, s.size, s.size, 3 * s.size})
}

// shapedReach varies one size against the others, which gives dense graphs and many queries on a short array.
func (s *Sampler) shapedReach() int64 {
	const longest = 30 // that may still be tripled
	if s.size <= longest && s.shape.Spread == 0 && s.IntN(6) == 0 {
		return 3 * s.size
	}
	if s.IntN(8) == 0 {
		return min(s.size, 1+s.Int64N(4))
	}
	return s.size
}
