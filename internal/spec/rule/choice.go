package rule

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// A choice is a formula whose alternatives are about one number, as in "X is 1, 500 or 10^9".
// It gives each alternative its turn, however few of the values between the bounds it has.
type choice struct{ *formula }

func asChoice(f *formula) model.Rule {
	if f.Body.Relation != model.Or || len(f.mentions) == 0 || len(f.folds) > 0 {
		return nil
	}
	return &choice{f}
}

func (c *choice) Propose(d *Draft, v *model.Variable, places []model.Place, span exact.Interval) bool {
	m := c.mentions[0]
	if m.ref.Var != v || v.Kind != model.Number || v.Sizing || !m.general || m.wide || ProposesTogether(v) {
		return false
	}
	d.Unbind()
	if !d.Surely(c.Guard) {
		return false
	}
	var alternatives []exact.Interval
	for _, part := range c.Body.Parts {
		left := d.Narrow(part, m.ref, span)
		if !left.IsEmpty() && left.IsBounded() {
			alternatives = append(alternatives, left)
		}
	}
	if len(alternatives) == 0 {
		return false
	}
	next := d.Random.Picker(len(alternatives))
	if len(places) == 1 {
		next = func() int { return d.Random.IntN(len(alternatives)) }
	}
	wishes := make([]model.Cell, len(places))
	for i := range wishes {
		wishes[i].N = d.Draw(v, alternatives[next()])
	}
	d.SetWishes(v, wishes)
	return true
}

// ProposesTogether reports whether a rule wishes for the values of v as a whole, and not for each by itself.
func ProposesTogether(v *model.Variable) bool {
	return len(rulesOf[Proposer](v)) > len(rulesOf[*choice](v))
}
