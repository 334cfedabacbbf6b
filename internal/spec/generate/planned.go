package generate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
	"github.com/sente/sente/internal/spec/shape"
)

// A Planned is the input of a plan.
type Planned struct {
	Top       *model.Frame
	Words     string // for its shapes
	Hacked    bool   // the plan's hack is in it
	Shortfall *Shortfall
}

const (
	// guidedAttempts each leave out the shapes that stopped the one before.
	guidedAttempts = 4
	// usualValues is about the most that judges' inputs have. Bounds that allow more than [model.MaxValues]
	// have most likely lost a rule, and a solution that is too slow for all of that may still be right.
	usualValues = 1_000_000
)

// Planned returns the input of a plan for a share of the largest sizes. Where the rules
// leave no room for its shapes, it has the largest sizes that random values reach.
func (g *Generator) Planned(ctx context.Context, p shape.Plan) (Planned, error) {
	rng := rand.New(rand.NewPCG(p.Seed, 0))
	var dropped []*model.Variable
	asked, spent, hasty := p.Share, 0, true
	for failed := 0; failed < guidedAttempts && p.Share > 0; {
		guide := g.catalogue().Guide(p, rng, dropped)
		a := g.newAttempt(ctx, guide.Sampler())
		a.guide, a.values, a.hasty = guide, spent, hasty
		switch a.run(nil); {
		case ctx.Err() != nil:
			return Planned{}, context.Cause(ctx)
		case a.fatal != nil:
			return Planned{}, a.fatal
		case a.top != nil:
			return Planned{a.top, guide.Words(), guide.Hacked(), a.shortOf(p.Share, asked)}, nil
		case a.tooLarge && a.casesMade > 0 && !slices.Contains(dropped, g.model.Top.Variables[0]):
			dropped = append(dropped, g.model.Top.Variables[0])
		case a.tooLarge:
			p.Share, spent = p.Share/2, model.MaxValues-usualValues
		case hasty && slices.ContainsFunc(g.model.Variables, a.trusts):
			hasty = false
		default:
			dropped = append(dropped, a.culprits...)
			failed++
		}
	}
	top, short, err := g.largest(ctx, rng, sample.Request{Seed: p.Seed, Index: int(p.Seed % 8), Share: asked})
	return Planned{Top: top, Words: "random values", Shortfall: short}, err
}

func (a *attempt) shortOf(reached, asked float64) *Shortfall {
	if reached == asked {
		return nil
	}
	short := a.heldBack(true)
	if short != nil {
		short.Share = reached
	}
	return short
}

// Guided returns the values of a small plan's input, or nil if the rules do not suit it.
// What the plan leaves is drawn as for another shape.
func (g *Generator) Guided(ctx context.Context, p shape.Plan, rest sample.Shape) *model.Frame {
	rng := rand.New(rand.NewPCG(p.Seed, 0))
	rest.TwoDimensional = g.twoDimensional
	a := g.newAttempt(ctx, sample.Shaped(rng, rest))
	a.guide = g.catalogue().Guide(p, rng, nil)
	return a.run(nil)
}

// roomFor returns the part of v's span that the guide may wish for.
func (a *attempt) roomFor(v *model.Variable, span exact.Interval) exact.Interval {
	if v.Sizing && !a.model.CountsCases(v) {
		return a.balanced(v, span)
	}
	return span
}

// trusts reports whether the wishes for v were made to meet its rules, so that placing them one by one is mostly waste.
func (a *attempt) trusts(v *model.Variable) bool {
	return a.hasty && a.guide.HasPaired(v) && a.helpers[v.ID].repairers == nil
}

// tellGuide says so if the rules may have changed more than a few of the count values that it wished for.
func (a *attempt) tellGuide(v *model.Variable, count, changes int) {
	const few = 10 // one in so many
	h := &a.helpers[v.ID]
	isReworked := v.Kind == model.Number && count > 1 && len(h.repairers)+len(h.adjusters) > 0
	if a.guide != nil && (few*changes > count || isReworked) {
		a.guide.Bent(v)
	}
}

// isAstray reports whether the guide's wishes fight a rule so often that random values would do better.
func (a *attempt) isAstray() bool {
	const detoursPerValue, spare = 4, 10_000
	return a.guide != nil && a.detours > detoursPerValue*a.values+spare
}

// willOverflow reports whether cases like the first would be too many values, before they are made.
func (a *attempt) willOverflow(values, cases int) bool {
	isAlike := a.guide != nil && !a.random.UnevenCases && a.casesMade == 1
	a.tooLarge = isAlike && int64(values)*int64(cases) > model.MaxValues
	return a.tooLarge
}

// guidedText is [attempt.text], but asks the guide first.
func (a *attempt) guidedText(v *model.Variable, at model.Place, wish *model.Cell, length, try int) []byte {
	if a.guide != nil && try == 0 && wish.Text == nil {
		if text := a.guide.Text(a.env, v, at, length); text != nil {
			return text
		}
	}
	return a.text(v, wish, length, try)
}

// guidesRow reports whether the guide has wished for a row of a large matrix.
func (a *attempt) guidesRow(d *rule.Draft, v *model.Variable, places []model.Place, span exact.Interval) bool {
	if a.guide == nil {
		return false
	}
	d.SetWishes(v, nil)
	a.guide.Wish(d, v, a.row, places, span)
	return d.Wishes(v) != nil
}
