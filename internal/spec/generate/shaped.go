package generate

import (
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
)

// Shaped returns the values of a valid input of a shape or, if the rules do not suit that, of any that is small.
func (g *Generator) Shaped(rng *rand.Rand, shape sample.Shape) (*model.Frame, error) {
	const shapedAttempts, smallIndices = 6, 32
	shape.TwoDimensional = g.twoDimensional
	return g.With(func(attempt int) *sample.Sampler {
		if attempt < shapedAttempts {
			return sample.Shaped(rng, shape)
		}
		return sample.Growing(rng, sample.Request{Index: rng.IntN(smallIndices)}, attempt, g.twoDimensional)
	})
}
