package generate

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// A Shortfall says that an input is smaller than was asked for, and why.
type Shortfall struct {
	Name           string // of the first size that was held back
	Reached, Bound exact.Num
	Share          float64       // of the largest sizes, from 0 to 1, that it does have
	Cause          syntax.Source // the rule that no larger input met; empty if one would have too many values
}

func (s *Shortfall) String() string {
	cause := fmt.Sprintf("an input may have at most %s values", text.Grouped(model.MaxValues))
	if s.Cause.Text != "" {
		cause = fmt.Sprintf("no larger input was found that meets `%s` (%v)", text.Clip(s.Cause.Text, 60), s.Cause)
	}
	return fmt.Sprintf("%s reached only %s of %s: %s",
		s.Name, text.Clip(s.Reached.String(), 30), text.Clip(s.Bound.String(), 30), cause)
}

const (
	minAttemptsAtSize = 4 // one for each way to draw the values
	maxAttemptsAtSize = 40
	workAtSize        = 400_000 // values, after which a size is given up once it has had its least attempts
	halvings          = 20      // of the share, which is then below a millionth
	precision         = 0.004   // of the search for the largest share, relative to it
)

// A sizeSearch looks for the largest share of the sizes at which an input can be made.
type sizeSearch struct {
	*Generator
	ctx      context.Context
	rng      *rand.Rand
	index    int
	cases    int64 // the most that fit among the values that an input may have
	work     int
	failures failures
}

func (g *Generator) largest(ctx context.Context, rng *rand.Rand, r sample.Request) (*model.Frame, *Shortfall, error) {
	s := &sizeSearch{Generator: g, ctx: ctx, rng: rng, index: r.Index, cases: math.MaxInt32}
	var best *attempt
	reached, failed := 0.0, r.Share
	for share, step := r.Share, 0; step <= halvings; step++ {
		a := s.try(share)
		switch {
		case a.fatal != nil:
			return nil, nil, a.fatal
		case a.top != nil:
			best, reached = a, share
		default:
			failed = share
		}
		if best != nil && (failed-reached <= precision*failed || s.work > model.MaxValues) {
			return best.top, s.shortfall(best, reached, r.Share), nil
		}
		share = (reached + failed) / 2
	}
	if best != nil {
		return best.top, s.shortfall(best, reached, r.Share), nil
	}
	return s.anySize(r)
}

// try returns the last of some attempts at a share.
func (s *sizeSearch) try(share float64) (a *attempt) {
	for i, start := 0, s.work; i < maxAttemptsAtSize && (i < minAttemptsAtSize || s.work-start < workAtSize); i++ {
		random := sample.Largest(s.rng, share, s.index, i)
		random.Cases = min(random.Cases, s.cases)
		a = s.newAttempt(s.ctx, random)
		a.run(nil)
		a.fatal = cmp.Or(a.fatal, context.Cause(s.ctx))
		s.work += a.values + a.refused
		if a.top != nil || a.fatal != nil {
			return a
		}
		s.work += a.detours * detourWork / maxAttemptsAtSize
		s.failures.add(a)
		if a.tooLarge && a.casesMade == 0 {
			return a
		}
		if a.tooLarge {
			s.cases, start = int64(max(1, a.casesMade*9/10)), s.work
		}
	}
	return a
}

func (s *sizeSearch) shortfall(a *attempt, reached, asked float64) *Shortfall {
	if reached == asked && s.cases == math.MaxInt32 {
		return nil
	}
	short := a.heldBack(reached < asked)
	if short == nil {
		return nil
	}
	short.Share = reached
	if reached == asked {
		short.Share *= float64(short.Reached.Int64()) / float64(short.Bound.Int64())
	} else if s.failures.counts[s.failures.worst] > 0 {
		short.Cause = s.failures.worst
	}
	return short
}

// anySize is the last resort, for rules that only inputs of other proportions meet.
func (s *sizeSearch) anySize(r sample.Request) (*model.Frame, *Shortfall, error) {
	const middling = 40 // an index at which inputs have some size
	top, _, err := s.Generate(sample.Request{Seed: r.Seed, Index: middling + r.Index})
	if err != nil {
		return nil, nil, err
	}
	a := &attempt{Generator: s.Generator, top: top}
	short := a.heldBack(true)
	if short != nil {
		short.Cause = s.failures.worst
		short.Share = float64(short.Reached.Int64()) / float64(short.Bound.Int64())
	}
	return top, short, nil
}

// heldBack returns the first size of a finished attempt that is below its bound, or nil.
// The number of cases counts as a size only if the others were not scaled down.
func (a *attempt) heldBack(scaled bool) *Shortfall {
	bounds := model.NewEnv(model.NewFrame(a.model.Top, nil))
	bounds.Begin(a.model.Variables[0])
	greatest := map[*model.Variable]exact.Num{}
	for _, f := range a.top.Frames() {
		for _, v := range f.Scope.Variables {
			for _, c := range f.Array(v).All() {
				greatest[v] = greatest[v].Max(c.N)
			}
		}
	}
	isSize := func(v *model.Variable) bool { return v.Sizing || v.Kind == model.String }
	for _, wanted := range []func(*model.Variable) bool{isSize, a.model.IsLone} {
		for _, v := range a.model.Variables {
			if !wanted(v) || a.model.CountsCases(v) == scaled {
				continue
			}
			if bound := bounds.Allowed(v, nil).Hi; greatest[v].Less(bound) {
				return &Shortfall{Name: sizeName(v), Reached: greatest[v], Bound: bound}
			}
		}
	}
	return nil
}

func sizeName(v *model.Variable) string {
	if v.Kind == model.String {
		return "the length of " + v.Name
	}
	return v.Name
}

// balanced leaves room for a later size that shares a bound with v, such as one on their product,
// so that the largest grids take turns at being square, tall and wide.
func (a *attempt) balanced(v *model.Variable, span exact.Interval) exact.Interval {
	if a.random.Share == 0 || a.random.Aspect == sample.Tall || len(v.Dims) > 0 || v.Kind != model.Number {
		return span
	}
	for _, later := range v.Scope.Variables[v.Offset+1:] {
		if !later.Sizing || len(later.Dims) > 0 || !a.env.Frame.Holds(later) {
			continue
		}
		left := func(n exact.Num) exact.Num { return a.leftFor(later, v, n) }
		most := left(span.Lo)
		if !left(span.Hi).Less(most) {
			continue
		}
		crowds := func(n exact.Num) bool {
			if a.random.Aspect == sample.Square {
				return left(n).Less(most.Min(n))
			}
			return left(n).Less(most)
		}
		first := exact.Search(span.Lo, span.Hi.Add(exact.One), crowds)
		span.Hi = span.Clamp(first.Sub(exact.One))
	}
	return span
}

// leftFor returns the upper bound of a later variable, were v to have a value.
func (a *attempt) leftFor(later, v *model.Variable, n exact.Num) exact.Num {
	a.env.Frame.Put(v, model.Place{}, model.Cell{N: n})
	a.env.Begin(v.Scope.Variables[v.Offset+1])
	most := a.env.Allowed(later, &model.Place{}).Hi
	a.takeBack(v, model.Place{})
	a.env.Begin(v)
	return most
}
