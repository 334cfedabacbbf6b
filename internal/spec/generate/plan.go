package generate

import (
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// plan settles the wishes for v. If it leaves none, each value is drawn within its own bounds.
func (a *attempt) plan(d *rule.Draft, v *model.Variable, places []model.Place, span exact.Interval) {
	h := &a.helpers[v.ID]
	a.random.NextVariable()
	if d.Wishes(v) == nil && a.guide != nil {
		a.guide.Wish(d, v, a.row, places, a.roomFor(v, span))
	}
	if d.Wishes(v) == nil && !a.propose(d, v, places, span) {
		a.wish(d, v, len(places), span)
	}
	if a.mending && !a.fillsLeast && span.IsBounded() {
		a.drawLeftOut(d, v, span)
	}
	if d.Wishes(v) == nil {
		return
	}
	for _, adjuster := range h.adjusters {
		adjuster.Adjust(d, v, places, span)
	}
}

// propose reports whether a rule has wished for v.
func (a *attempt) propose(d *rule.Draft, v *model.Variable, places []model.Place, span exact.Interval) bool {
	for _, proposer := range a.helpers[v.ID].proposers {
		if proposer.Propose(d, v, places, span) {
			return true
		}
	}
	return false
}

// shapes is how many an array of numbers may have, of which one is ascending, one descending and one level.
const shapes = 10

// wish draws all the values ahead where they have a shape together, or a rule wants to see them.
func (a *attempt) wish(d *rule.Draft, v *model.Variable, count int, span exact.Interval) {
	if v.Choices != nil {
		d.SetWishes(v, a.pickChoices(v, count))
		return
	}
	shape := shapes
	if count > 1 && v.Kind == model.Number {
		shape = a.random.IntN(shapes)
	}
	if !span.IsBounded() || shape > 2 && len(a.helpers[v.ID].adjusters) == 0 {
		return
	}
	wishes := make([]model.Cell, count)
	for i := range wishes {
		if shape == 2 && i > 0 {
			wishes[i] = wishes[0]
		} else {
			wishes[i].N = a.draw(d, v, span)
		}
	}
	if shape < 2 {
		sign := 2*shape - 1
		slices.SortFunc(wishes, func(x, y model.Cell) int { return sign * x.N.Cmp(y.N) })
	}
	d.SetWishes(v, wishes)
}

func (a *attempt) pickChoices(v *model.Variable, count int) []model.Cell {
	if count == 1 {
		return []model.Cell{v.Choices[a.random.IntN(len(v.Choices))]}
	}
	wishes := make([]model.Cell, count)
	next := a.random.Picker(len(v.Choices))
	for i := range wishes {
		wishes[i] = v.Choices[next()]
	}
	return wishes
}

func (a *attempt) drawLeftOut(d *rule.Draft, v *model.Variable, span exact.Interval) {
	wishes := d.Wishes(v)
	for i := range wishes {
		switch {
		case wishes[i].Line != leftOut:
		case v.Choices != nil:
			wishes[i] = a.pickChoices(v, 1)[0]
		default:
			wishes[i] = model.Cell{N: a.draw(d, v, span)}
		}
	}
}

// draw picks a number for v, or a length if it is a string.
func (a *attempt) draw(d *rule.Draft, v *model.Variable, span exact.Interval) exact.Num {
	switch {
	case a.model.CountsCases(v):
		return span.Clamp(exact.Int(a.random.Cases))
	case v.Sizing:
		return d.Draw(v, a.balanced(v, span))
	case a.model.IsLone(v):
		return a.random.Lone(span, v.Scale)
	}
	return d.Draw(v, span)
}
