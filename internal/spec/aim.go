package spec

import (
	"context"
	"slices"

	"github.com/sente/sente/internal/spec/aim"
	"github.com/sente/sente/internal/spec/model"
)

// An Aimer makes the inputs that are likely to break a wrong program. It is safe for concurrent use.
type Aimer struct {
	spec  *Spec
	aimer *aim.Aimer
}

// Aim returns an aimer that also goes by some valid inputs and the programs' sources.
// With pack set, an input that holds cases may have many.
func (s *Spec) Aim(samples []*Input, sources []string, pack bool) *Aimer {
	const longestSample = 2000 // bytes; a small edit of a long input changes little, and is slow to run
	clues := aim.Clues{Texts: slices.Clone(sources), Pack: pack}
	for _, line := range slices.Concat(s.Page.Story, s.Page.Input, s.Page.Constraints, s.Page.Output, s.Page.Loose) {
		clues.Texts = append(clues.Texts, line.Text)
	}
	for _, in := range samples {
		if len(in.Text) <= longestSample {
			clues.Samples = append(clues.Samples, in.top)
		}
	}
	return &Aimer{s, aim.New(s.model, s.generator, clues)}
}

// Input returns valid input k of a seed, and the name of the strategy that made it.
func (a *Aimer) Input(ctx context.Context, seed uint64, k int) (in *Input, strategy string, err error) {
	top, strategy, err := a.aimer.Input(ctx, seed, k)
	if err != nil {
		return nil, "", err
	}
	return a.spec.input(top), strategy, nil
}

// Nearby returns valid input k of a seed among those that stay near a sample, and so have few doubts.
func (a *Aimer) Nearby(ctx context.Context, seed uint64, k int) *Input {
	doubts := func(top *model.Frame) int { return len(a.spec.input(top).Doubts()) }
	return a.spec.input(a.aimer.Nearby(ctx, seed, k, doubts))
}

// HasSamples reports whether there is a sample to stay near, as [Aimer.Nearby] needs.
func (a *Aimer) HasSamples() bool { return a.aimer.HasSamples() }

// IsLarge reports whether input k of a seed is meant to be so large that it takes long even to make.
func (a *Aimer) IsLarge(seed uint64, k int) bool { return a.aimer.IsLarge(seed, k) }

// A Size is a count of an input, such as N, or the length of a string, such as |S|.
type Size struct {
	Name  string
	Value int64
}

// Sizes returns the greatest value of each size. Every input of a spec has the same ones, in the same order.
func (in *Input) Sizes() []Size {
	greatest := make([]int64, len(in.spec.model.Variables))
	for _, f := range in.top.Frames() {
		for _, v := range f.Scope.Variables {
			if sizeName(v) == "" {
				continue
			}
			for _, c := range f.Array(v).All() {
				greatest[v.ID] = max(greatest[v.ID], c.N.Int64())
			}
		}
	}
	var sizes []Size
	for _, v := range in.spec.model.Variables {
		if name := sizeName(v); name != "" {
			sizes = append(sizes, Size{name, greatest[v.ID]})
		}
	}
	return sizes
}

// sizeName returns "" if v is no size, or a string whose length is one of the others or never varies.
func sizeName(v *model.Variable) string {
	switch {
	case v.Kind == model.String && (v.Low == nil || v.High == nil || !v.Low.Equal(v.High)):
		return "|" + v.Name + "|"
	case v.Kind == model.Number && v.Sizing:
		return v.Name
	}
	return ""
}
