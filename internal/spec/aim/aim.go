// Package aim chooses the inputs that are likely to break a wrong program. Each comes from one of a
// few strategies, which draws an input or takes a sample, edits its values, and has the generator mend them.
package aim

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sente/sente/internal/spec/generate"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/shape"
)

// Clues are what is known of a problem besides its rules.
type Clues struct {
	Samples []*model.Frame // valid inputs
	Texts   []string       // the statement and the programs, for their numbers and quoted words
	Pack    bool           // an input that holds cases may have many
}

// An Aimer makes the inputs of one problem. It is safe for concurrent use.
type Aimer struct {
	model      *model.Model
	generator  *generate.Generator
	samples    []*model.Frame
	dictionary dictionary
	pack       bool
}

// New returns an aimer.
func New(m *model.Model, g *generate.Generator, clues Clues) *Aimer {
	return &Aimer{m, g, clues.Samples, newDictionary(clues.Texts), clues.Pack}
}

// Input returns the values of valid input k, and the name of the strategy that made it. They depend only
// on the clues, the seed and k. It fails only if the generator can make no input at all.
func (a *Aimer) Input(ctx context.Context, seed uint64, k int) (*model.Frame, string, error) {
	rng := rand.New(rand.NewPCG(seed, uint64(k)))
	const tries = 4 // Those strategies that suit the problem get the share of those that do not.
	for range tries {
		s := strategyFor(rng, k)
		top, err := a.follow(ctx, rng, s, k)
		if top != nil || err != nil {
			return top, s.name, err
		}
	}
	top, err := a.follow(ctx, rng, random, k)
	return top, random.name, err
}

// IsLarge reports whether input k is meant to be so large that it takes long even to make.
func (a *Aimer) IsLarge(seed uint64, k int) bool {
	const large = 5000
	rng := rand.New(rand.NewPCG(seed, uint64(k)))
	s := strategyFor(rng, k)
	return s.needsSizes && a.hasSizes() && s.shape(rng, k).Size >= large
}

// follow returns the input that a strategy makes, or nil if it has nothing to work on.
func (a *Aimer) follow(ctx context.Context, rng *rand.Rand, s *strategy, k int) (*model.Frame, error) {
	if s.fromSample && len(a.samples) == 0 || s.needsSizes && !a.hasSizes() {
		return nil, nil
	}
	if s == shaped {
		return a.fromCatalogue(ctx, rng, s.shape(rng, k)), nil
	}
	base, err := a.base(rng, s, k)
	switch {
	case err != nil:
		return nil, err
	case s == inTurn:
		return cmp.Or(a.counted(ctx, base.Clone(nil), k/turn), base), nil
	case s.edits != nil:
		return a.edit(ctx, rng, s, base), nil
	}
	return base, nil
}

// fromCatalogue returns a small input with the shapes that the largest ones have, or nil.
func (a *Aimer) fromCatalogue(ctx context.Context, rng *rand.Rand, rest sample.Shape) *model.Frame {
	plan := shape.Random(a.model, rng)
	plan.Most = rest.Size
	return a.generator.Guided(ctx, plan, rest)
}

func (a *Aimer) hasSizes() bool { return slices.ContainsFunc(a.model.Variables, a.isSize) }

// isSize reports whether v decides how long a case is.
func (a *Aimer) isSize(v *model.Variable) bool {
	hasManyDigits := v.High != nil && v.High.Op == model.OpConst && v.High.Value.Bits() > ordinaryBits
	return v.Sizing && !a.model.CountsCases(v) || v.Kind == model.String || hasManyDigits
}

// base returns the input that a strategy starts from.
func (a *Aimer) base(rng *rand.Rand, s *strategy, k int) (*model.Frame, error) {
	if s.fromSample {
		return pick(rng, a.samples), nil
	}
	shape := s.shape(rng, k)
	shape.Pack = a.pack
	return a.generator.Shaped(rng, shape)
}

// edit returns a valid input that a strategy's edits make from base, or nil.
func (a *Aimer) edit(ctx context.Context, rng *rand.Rand, s *strategy, base *model.Frame) *model.Frame {
	const tries = 3
	for range tries {
		top := base.Clone(nil)
		e := editor{Sampler: sample.Shaped(rng, small(rng, 0)), Aimer: a}
		changed := false
		for _, e.frame = range a.cases(top) {
			changed = e.apply(s.edits) || changed
		}
		if !changed {
			return nil
		}
		if mended := a.generator.Mend(ctx, top, e.Sampler); mended != nil {
			return mended
		}
	}
	return nil
}

// cases returns the frames of an input's cases, or else the input's own.
func (a *Aimer) cases(top *model.Frame) []*model.Frame {
	if a.model.Cases == nil {
		return []*model.Frame{top}
	}
	var frames []*model.Frame
	for _, c := range top.Array(a.model.Cases).Cells {
		frames = append(frames, c.Frame)
	}
	return frames
}

// apply makes one edit or a few, and reports whether any had something to change.
func (e *editor) apply(edits []edit) (changed bool) {
	const tries = 6
	wanted := pick(e.Rand, []int{1, 1, 1, 2, 2, 3})
	for try := 0; try < tries && wanted > 0; try++ {
		if pick(e.Rand, edits)(e) {
			changed = true
			wanted--
		}
	}
	return changed
}
