package aim

import (
	"bytes"
	"context"
	"math"
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
)

// nearbyEdits each change one variable, or the rows of one table.
var nearbyEdits = []edit{nudge, nudge, redraw, redraw, relate, rearrange, retype, retype, editRows, derive, useConstant}

// HasSamples reports whether the clues had any.
func (a *Aimer) HasSamples() bool { return len(a.samples) > 0 }

// Nearby returns the values of valid input k among those that are a few edits away from one case of a sample.
// An edit stays only if it does not raise the number of doubts. There must be a sample.
func (a *Aimer) Nearby(ctx context.Context, seed uint64, k int, doubts func(*model.Frame) int) *model.Frame {
	const mostEdits = 8
	rng := rand.New(rand.NewPCG(^seed, uint64(k)))
	start := a.sampleOrCase(rng)
	startText := start.Text()
	at := rng.IntN(max(1, len(a.cases(start))))
	best, fewest := start, math.MaxInt
	for range 1 + rng.IntN(mostEdits) {
		base := best
		if fewest > 0 && rng.IntN(2) == 0 { // Further edits seldom take a doubt back.
			base = start
		}
		edited := a.editCase(ctx, rng, base, at)
		if edited == nil || bytes.Equal(edited.Text(), startText) {
			continue
		}
		if count := doubts(edited); count <= fewest {
			best, fewest = edited, count
		}
	}
	return best
}

// sampleOrCase returns a sample or, more often if the rules allow it, an input with just one of its cases.
func (a *Aimer) sampleOrCase(rng *rand.Rand) *model.Frame {
	top := pick(rng, a.samples)
	cases := a.cases(top)
	if len(cases) < 2 || rng.IntN(4) == 0 {
		return top
	}
	if alone := a.generator.WithCases([]*model.Frame{pick(rng, cases)}); alone != nil {
		return alone
	}
	return top
}

// editCase returns a valid input that one edit of a case makes from base, or nil.
func (a *Aimer) editCase(ctx context.Context, rng *rand.Rand, base *model.Frame, at int) *model.Frame {
	top := base.Clone(nil)
	cases := a.cases(top)
	if at >= len(cases) {
		return nil
	}
	e := editor{Sampler: sample.Shaped(rng, small(rng, 0)), Aimer: a, frame: cases[at]}
	if !pick(rng, nearbyEdits)(&e) {
		return nil
	}
	return a.generator.Mend(ctx, top, e.Sampler)
}
