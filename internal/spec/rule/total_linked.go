package rule

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
)

// Two totals are linked by a rule that compares them, such as A_1 + ... + A_M = B_1 + ... + B_L. Only the later
// can be fitted to the other, so the earlier must be drawn within the bounds that the later has.

// linked returns the other sum, if the rule compares two that are each of a whole array.
func (t *total) linked() *total {
	if t.Guard != nil || !t.Body.IsBound() || t.whole() == nil {
		return nil
	}
	side := otherSide(t.Body, t.sum)
	if side == nil || side.Op != model.OpSum {
		return nil
	}
	if other := totalOf(t.formula, side); other.whole() != nil {
		return other
	}
	return nil
}

// impliedByLink hands each of two linked sums the bounds of the other.
func (t *total) impliedByLink() (rules []model.Rule) {
	other := t.linked()
	if other == nil {
		return nil
	}
	for _, side := range []*total{other, t} {
		for _, upper := range t.boundsAcross(side.whole(), true, nil) {
			rules = append(rules, atMost(t.source, side.sum, upper)...)
		}
		for _, lower := range t.boundsAcross(side.whole(), false, nil) {
			rules = append(rules, atMost(t.source, lower, side.sum)...)
		}
	}
	return rules
}

// boundsAcross returns the upper or the lower bounds that reach the sum of v through this link, from the sum on
// its other side and from those that are linked to that in turn. It passes no variable twice.
func (t *total) boundsAcross(v *model.Variable, upper bool, passed []*model.Variable) (bounds []*model.Expr) {
	far := t
	if t.whole() == v {
		far = t.linked()
	}
	isGreater := t.Body.B == far.sum
	if isGreater != upper && t.Body.Relation != model.Equal || slices.Contains(passed, far.whole()) {
		return nil
	}
	if bound := far.boundByCount(upper); bound != nil {
		bounds = append(bounds, bound)
	}
	for _, next := range rulesOf[*total](far.whole()) {
		above, below := next.sides(next.sum)
		switch {
		case next.linked() != nil && next != t:
			bounds = append(bounds, next.boundsAcross(far.whole(), upper, append(passed, v))...)
		case next.whole() != far.whole():
		case upper && above != nil:
			bounds = append(bounds, above)
		case !upper && below != nil:
			bounds = append(bounds, below)
		}
	}
	return bounds
}

// boundByCount returns the most or the least that a whole array of numbers can add up to, or nil.
func (t *total) boundByCount(upper bool) *model.Expr {
	if t.whole().Kind != model.Number || t.count().Free() != 0 {
		return nil
	}
	limit, high := Limits(t.whole())
	if upper {
		limit = high
	}
	if limit == nil {
		return nil
	}
	return model.Apply(model.OpMul, t.count(), limit)
}
