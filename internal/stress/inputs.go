package stress

import (
	"context"
	"math"

	"github.com/sente/sente/internal/spec"
)

// endless is the count of inputs that only a budget ends.
const endless = math.MaxInt

// Inputs are what a phase tries, numbered from 0.
type Inputs struct {
	make  func(ctx context.Context, w *worker, k int) (candidate, error)
	count int
	least int // so many are begun even if the time is up

	// isLarge is set where the search chooses its own inputs, and so is free to leave slow ones for later.
	// It tells those that take long even to make.
	isLarge func(k int) bool
	// unvaried, if set, is the error for inputs that are all the same.
	unvaried func(count int) error
	known    bool // they are tests, and so count apart
	whole    bool // they are all that the spec allows
	timed    bool // their time and memory are the point: they run alone, in the ordinary way, with or without an answer
}

// A candidate is an input to try.
type candidate struct {
	text     []byte
	parsed   *spec.Input // nil without a spec
	index    int
	strategy string
	seed     uint64 // what makes this input, or the search, again
	share    float64
	test     *knownTest
}

func candidateOf(in *spec.Input, strategy string, seed uint64) candidate {
	return candidate{text: in.Text, parsed: in, strategy: strategy, seed: seed}
}

// Aimed returns the inputs that are likely to break a wrong program.
func Aimed(aimer *spec.Aimer, seed uint64) Inputs {
	return Inputs{
		count: endless, least: 1,
		isLarge: func(k int) bool { return aimer.IsLarge(seed, k) },
		make: func(ctx context.Context, _ *worker, k int) (candidate, error) {
			in, strategy, err := aimer.Input(ctx, seed, k)
			if err != nil {
				return candidate{}, err
			}
			return candidateOf(in, strategy, seed), nil
		},
	}
}

// Every returns inputs that hold all that a spec allows.
func Every(all []*spec.Input, seed uint64) Inputs {
	return Inputs{
		count: len(all), least: 1, whole: true,
		make: func(_ context.Context, _ *worker, k int) (candidate, error) {
			return candidateOf(all[k], "every input", seed), nil
		},
	}
}

// Given returns one input, such as a large test that is known to fail.
func Given(in *spec.Input, seed uint64) Inputs {
	return Inputs{
		count: 1, least: 1,
		make: func(context.Context, *worker, int) (candidate, error) { return candidateOf(in, "given", seed), nil },
	}
}

// ramp is the shares of the largest size that [Largest] climbs; then it stays at the top.
var ramp = []float64{0.125, 0.25, 0.5, 1}

// Largest returns inputs that grow to the largest that a spec allows.
func Largest(s *spec.Spec, seed uint64) Inputs {
	return Inputs{
		count: endless, least: len(ramp), timed: true,
		make: func(_ context.Context, _ *worker, k int) (candidate, error) {
			request := spec.Request{Seed: seed, Index: max(0, k+1-len(ramp)), Share: ramp[min(k, len(ramp)-1)]}
			in, err := s.Generate(request)
			if err != nil {
				return candidate{}, err
			}
			c := candidateOf(in, "largest inputs", seed)
			c.share = request.Share
			return c, nil
		},
	}
}
