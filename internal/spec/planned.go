package spec

import (
	"context"

	"github.com/sente/sente/internal/spec/shape"
)

type (
	// A Plan picks a shape for each variable of an input, at a share of the largest sizes.
	Plan = shape.Plan
	// A Hack is built against one implementation of a hash table or a hash.
	Hack = shape.Hack
)

// Plan returns plan k of a seed, at the largest sizes. Those with the commonest shapes come first.
func (s *Spec) Plan(seed uint64, k int) Plan { return shape.Nth(s.model, seed, k) }

// Planned returns the valid input of a plan, or nil if the plan has a hack that the spec has no room for.
func (s *Spec) Planned(ctx context.Context, p Plan) (*Input, error) {
	planned, err := s.generator.Planned(ctx, p)
	if err != nil || p.Hack != nil && !planned.Hacked {
		return nil, err
	}
	in := s.input(planned.Top)
	in.Shape, in.Shortfall = planned.Words, planned.Shortfall
	return in, nil
}
