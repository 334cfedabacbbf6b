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
	unvaried  func(count int) error
	known     bool // they are tests, and so count apart
	whole     bool // they are all that the spec allows
	isLargest bool // they are tried with or without an answer
	timed     bool // their time and memory are the point, so they run in the ordinary way
	// patience, if it is not 0, is how many inputs in a row may be old ones, before there are taken to be no more.
	patience int
}

// A candidate is an input to try.
type candidate struct {
	text     []byte
	parsed   *spec.Input // nil without a spec
	index    int
	strategy string
	seed     uint64     // what makes this input, or the search, again
	plan     *spec.Plan // if it is one of the largest
	// isProbe stops its run at half the limit, to have it run alone. Most slow programs fail the first of the largest.
	isProbe  bool
	isAdvice bool // it is a hack that the judge seldom tries
	isUsers  bool // it is from their generator
	test     *knownTest
}

func candidateOf(in *spec.Input, strategy string, seed uint64) candidate {
	return candidate{text: in.Text, parsed: in, strategy: strategy, seed: seed}
}

// untilDone leaves an input that is being made behind when ctx ends, since one step of that can take long.
func untilDone[T any](ctx context.Context, generate func() (T, error)) (none T, _ error) {
	var made T
	done := make(chan error, 1)
	go func() {
		var err error
		made, err = generate()
		done <- err
	}()
	select {
	case err := <-done:
		return made, err
	case <-ctx.Done():
		return none, context.Cause(ctx)
	}
}

// Aimed returns the inputs that are likely to break a wrong program.
func Aimed(aimer *spec.Aimer, seed uint64) Inputs {
	return Inputs{
		count: endless, least: 1, patience: 20_000,
		isLarge: func(k int) bool { return aimer.IsLarge(seed, k) },
		make: func(ctx context.Context, _ *worker, k int) (candidate, error) {
			return untilDone(ctx, func() (candidate, error) {
				in, strategy, err := aimer.Input(ctx, seed, k)
				if err != nil {
					return candidate{}, err
				}
				return candidateOf(in, strategy, seed), nil
			})
		},
	}
}

// Nearby returns the inputs that are a few edits away from a sample.
func Nearby(aimer *spec.Aimer, seed uint64) Inputs {
	return Inputs{
		count: endless, patience: 2000,
		isLarge: func(int) bool { return false },
		make: func(ctx context.Context, _ *worker, k int) (candidate, error) {
			return candidateOf(aimer.Nearby(ctx, seed, k), "near a sample", seed), nil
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
