package rule

import (
	"bytes"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// An order is a formula that compares each element of an array, or of each row, with the next.
type order struct {
	*formula
	v         *model.Variable
	direction int // 1 upwards, -1 downwards
	strict    bool
}

func asOrder(f *formula) model.Rule {
	c := f.Body
	if f.Guard != nil || c.Relation > model.AtMost || c.A.Op != model.OpRef || c.B.Op != model.OpRef {
		return nil
	}
	v := c.A.Var
	if c.B.Var != v || len(v.Dims) == 0 || v.IsText() != c.Textual {
		return nil
	}
	last := len(v.Dims) - 1
	if last == 1 && (c.A.Args[0].Op != model.OpIndex || !c.A.Args[0].Equal(c.B.Args[0])) {
		return nil
	}
	s, lesser, ok := c.A.Args[last].Offset()
	t, greater, alsoOK := c.B.Args[last].Offset()
	if !ok || !alsoOK || s != t || greater-lesser != 1 && lesser-greater != 1 {
		return nil
	}
	return &order{formula: f, v: v, direction: int(greater - lesser), strict: c.Relation == model.Less}
}

// Implied spreads a bound on an end over all elements, and says that a strict order needs enough values.
func (o *order) Implied(*model.Env) []model.Rule {
	if o.v.Kind != model.Number {
		return nil
	}
	rules := o.spreadEnds()
	if !o.strict || o.v.Places > 0 {
		return rules
	}
	if values := room(o.v); values != nil && len(o.v.Dims) == 1 {
		rules = append(rules, atMost(o.source, size(o.v), values)...)
	}
	return rules
}

// Narrowers adds that each element of a strict order must leave room for those that are still to come.
func (o *order) Narrowers(v *model.Variable) (uniform, varying []model.Narrower) {
	uniform, varying = o.formula.Narrowers(v)
	if o.strict && v.IsInteger() {
		varying = append(varying, roomAhead{o})
	}
	return uniform, varying
}

type roomAhead struct{ *order }

func (r roomAhead) Narrow(e *model.Env, at *model.Place, span exact.Interval) exact.Interval {
	if at == nil {
		return span
	}
	along := len(r.v.Dims) - 1
	e.Bind(model.RowSlot, at[0])
	last, known := e.Known(r.v.Dims[along].To)
	if !known {
		return span
	}
	later := last.Sub(exact.Int(at[along]))
	if r.direction > 0 {
		return span.Meet(exact.UpTo(farthest(e, r.v.High, r.v.Domain.Hi).Sub(later)))
	}
	return span.Meet(exact.From(farthest(e, r.v.Low, r.v.Domain.Lo).Add(later)))
}

// farthest returns the value of a limit, or the end of the domain if there is none or it is not known yet.
func farthest(e *model.Env, limit *model.Expr, end exact.Num) exact.Num {
	if limit == nil {
		return end
	}
	if value, known := e.Known(limit); known && value.IsInt() {
		return value
	}
	return end
}

func (o *order) spreadEnds() (rules []model.Rule) {
	if len(o.v.Dims) != 1 {
		return nil
	}
	least, greatest := o.v.Dims[0].From, o.v.Dims[0].To
	if o.direction < 0 {
		least, greatest = greatest, least
	}
	each, over := model.Each(o.v)
	for _, m := range mentionsOf(o.v) {
		other := otherSide(m.Body.Leaves()[0], m.ref)
		if m.Guard != nil || !m.Body.IsBound() || other == nil || other.Free() != 0 || other.Mentions(o.v) {
			continue
		}
		equal := m.Body.Relation == model.Equal
		if m.ref.Args[0].Equal(least) && (equal || other == m.Body.A) {
			rules = append(rules, compare(m.source, over, other, model.AtMost, each))
		}
		if m.ref.Args[0].Equal(greatest) && (equal || other == m.Body.B) {
			rules = append(rules, compare(m.source, over, each, model.AtMost, other))
		}
	}
	return rules
}

func (o *order) Propose(d *Draft, v *model.Variable, places []model.Place, span exact.Interval) bool {
	// Another rule may want to propose, for several columns at once.
	if !o.strict || len(rulesOf[*distinct](v))+len(rulesOf[*disjoint](v)) > 0 {
		return false
	}
	return proposeDistinct(d, v, Rows(v, places, places), span)
}

func (o *order) Adjusts(v *model.Variable) bool { return v == o.v }

// Adjust sorts the wishes, and with them those of the columns that were proposed along with them.
func (o *order) Adjust(d *Draft, v *model.Variable, places []model.Place, _ exact.Interval) {
	wishes := d.Wishes(v)
	for i, wish := range wishes {
		if v.Kind == model.String && wish.Text == nil {
			wishes[i].Text = d.Random.EvenText(v.Alphabet, int(wish.N.Int64()))
		}
	}
	if !hasCompanions(d, v) {
		for _, row := range Rows(v, places, wishes) {
			slices.SortFunc(row, func(a, b model.Cell) int { return o.direction * compareCells(v, &a, &b) })
		}
		return
	}
	ranks := make([]int, len(wishes))
	for i := range ranks {
		ranks[i] = i
	}
	for _, row := range Rows(v, places, ranks) {
		slices.SortFunc(row, func(i, j int) int {
			if by := compareCells(v, &wishes[i], &wishes[j]); by != 0 {
				return o.direction * by
			}
			return i - j
		})
	}
	for _, column := range v.Scope.Variables[v.Offset:] {
		unsorted := d.Wishes(column)
		if len(unsorted) != len(ranks) || !column.SameShape(v) {
			continue
		}
		sorted := make([]model.Cell, len(ranks))
		for i, rank := range ranks {
			sorted[i] = unsorted[rank]
		}
		d.SetWishes(column, sorted)
	}
}

func hasCompanions(d *Draft, v *model.Variable) bool {
	return slices.ContainsFunc(v.Scope.Variables[v.Offset+1:], func(later *model.Variable) bool {
		return d.Wishes(later) != nil && later.SameShape(v)
	})
}

func compareCells(v *model.Variable, a, b *model.Cell) int {
	if v.IsText() {
		return bytes.Compare(a.Text, b.Text)
	}
	return a.N.Cmp(b.N)
}
