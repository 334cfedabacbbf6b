package rule

import (
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// A total is a formula about one sum over indices, such as A_1 + ... + A_N = K.
type total struct {
	*formula
	sum    *model.Expr
	term   *model.Expr
	ranges []*model.Range // of the sum, and of the sums directly within it
}

func asTotal(f *formula) model.Rule {
	sum := f.lastFold()
	if sum == nil || sum.Op != model.OpSum || sum.Var != nil {
		return nil
	}
	return totalOf(f, sum)
}

func totalOf(f *formula, sum *model.Expr) *total {
	t := &total{formula: f, sum: sum, term: sum}
	for t.term.Op == model.OpSum && t.term.Var == nil {
		t.ranges = append(t.ranges, t.term.Range)
		t.term = t.term.Args[0]
	}
	return t
}

// lastFold returns the fold that is finished after the others, and can so be fitted to them, or nil.
func (f *formula) lastFold() *model.Expr {
	if len(f.folds) == 1 {
		return f.folds[0]
	}
	var last *model.Variable
	for _, v := range f.variables {
		if last == nil || comesBefore(last, v) {
			last = v
		}
	}
	with := slices.DeleteFunc(slices.Clone(f.folds), func(fold *model.Expr) bool { return !fold.Mentions(last) })
	if len(with) != 1 {
		return nil
	}
	return with[0]
}

func (t *total) Check(e *model.Env) *model.Violation { return t.checkFold(e, t.sum) }

// checkFold also sees that an unfinished sum or product can no longer come right.
func (f *formula) checkFold(e *model.Env, fold *model.Expr) *model.Violation {
	other := otherSide(f.Body.Leaves()[0], fold)
	if !f.unfinished(e) || f.Over != nil || f.Guard != nil || !f.Body.IsBound() || other == nil || len(f.folds) > 1 {
		return f.Check(e)
	}
	a := e.SpanSoFar(fold)
	e.Missing = false
	b := e.Span(other)
	if other == f.Body.A {
		a, b = b, a
	}
	if e.Missing || f.Body.Relation.Possible(a, b) {
		return nil
	}
	return f.violated(lastLine(e.Frame, fold), "the values so far leave no way to finish")
}

// sides returns what a fold is compared with: as an upper bound, and as a lower one. Either may be nil.
func (f *formula) sides(fold *model.Expr) (upper, lower *model.Expr) {
	if f.Guard != nil || !f.Body.IsBound() || len(f.folds) > 1 {
		return nil, nil
	}
	other := otherSide(f.Body, fold)
	if other == f.Body.B || f.Body.Relation == model.Equal {
		upper = other
	}
	if other == f.Body.A || f.Body.Relation == model.Equal {
		lower = other
	}
	return upper, lower
}

// whole returns the variable if the sum is simply of all its elements, or of all its lengths.
func (t *total) whole() *model.Variable {
	if t.Over != nil || t.term.Op != model.OpRef || !t.term.Covers() || len(t.ranges) != len(t.term.Args) {
		return nil
	}
	v := t.term.Var
	for i, r := range t.ranges {
		own := v.Dims[i]
		own.From, own.To = own.From.With(model.RowSlot, t.term.Args[0]), own.To.With(model.RowSlot, t.term.Args[0])
		if t.term.Args[i].Range != r || !sameEnds(r, &own) {
			return nil
		}
	}
	return v
}

// Implied bounds each term by the whole, if none can be negative, and the whole by the number of terms.
func (t *total) Implied(e *model.Env) (rules []model.Rule) {
	rules = t.impliedByLink()
	upper, lower := t.sides(t.sum)
	span := e.Span(t.term)
	if upper != nil && span.Lo.Sign() >= 0 && mentionsValue(t.term) {
		body := model.Compare(t.term, model.AtMost, upper)
		each := Formula{Over: slices.Concat(t.Over, t.ranges), Guard: t.within(), Body: body}
		rules = append(rules, NewFormula(t.source, each))
	}
	count := t.count()
	if t.Over != nil || count.Free() != 0 {
		return rules
	}
	low, high, spread := finite(span.Lo), finite(span.Hi), model.Int(0)
	if v := t.whole(); v != nil && v.Kind == model.Number {
		low, high = Limits(v)
		if AllDiffer(v) && v.Places == 0 { // They are at least 0, 1, 2 and so on past their limit.
			spread = model.Apply(model.OpDiv, model.Apply(model.OpMul, count, model.Plus(count, -1)), model.Int(2))
		}
	}
	if upper != nil && low != nil {
		least := model.Apply(model.OpAdd, model.Apply(model.OpMul, count, low), spread)
		rules = append(rules, atMost(t.source, least, upper)...)
	}
	if lower != nil && high != nil {
		most := model.Apply(model.OpSub, model.Apply(model.OpMul, count, high), spread)
		rules = append(rules, atMost(t.source, lower, most)...)
	}
	return rules
}

// count returns the number of terms.
func (t *total) count() *model.Expr {
	count := model.Int(1)
	for _, r := range t.ranges {
		count = model.Apply(model.OpMul, count, r.Count())
	}
	return count
}

// within returns the condition that an element is a term of the sum, or nil if each one is.
func (t *total) within() (guard *model.Cond) {
	for _, r := range t.ranges {
		spansArray := func(ref *model.Expr) bool {
			dim := slices.IndexFunc(ref.Args, model.Index(r).Equal)
			return ref.Op == model.OpRef && dim >= 0 && sameEnds(r, &ref.Var.Dims[dim])
		}
		if r.Step <= 1 && t.term.Find(spansArray) != nil {
			continue
		}
		index := model.Index(r)
		offset := model.Apply(model.OpMod, model.Apply(model.OpSub, index, r.From), model.Int(max(r.Step, 1)))
		guard = model.Join(model.And, guard, model.Compare(r.From, model.AtMost, index),
			model.Compare(index, model.AtMost, r.To), model.Compare(offset, model.Equal, model.Int(0)))
	}
	return guard
}

func finite(n exact.Num) *model.Expr {
	if n.IsInfinite() {
		return nil
	}
	return model.Const(n)
}

// AllDiffer reports whether a rule keeps all elements of v apart.
func AllDiffer(v *model.Variable) bool {
	isStrict := func(o *order) bool { return o.strict && len(v.Dims) == 1 }
	isAlone := func(d *distinct) bool { return len(d.groups[0]) == 1 && !d.perRow }
	return slices.ContainsFunc(rulesOf[*order](v), isStrict) || slices.ContainsFunc(rulesOf[*distinct](v), isAlone)
}

// nearest returns the value that the sum could have and the formula allows, and that is nearest to its own.
func (t *total) nearest(e *model.Env, own exact.Num, possible exact.Interval) (wanted exact.Num, ok bool) {
	below := e.Narrow(t.Body, t.sum, possible.Meet(exact.UpTo(own.Floor())))
	above := e.Narrow(t.Body, t.sum, possible.Meet(exact.From(own.Ceil())))
	switch {
	case below.IsEmpty():
		return above.Lo, !above.IsEmpty()
	case above.IsEmpty() || own.Sub(below.Hi).Less(above.Lo.Sub(own)):
		return below.Hi, true
	}
	return above.Lo, true
}

func (t *total) Adjusts(v *model.Variable) bool { return v == t.whole() && v.Choices == nil }

// Adjust lets each wish give or take in proportion to its room. It keeps their order, and keeps distinct ones apart.
func (t *total) Adjust(d *Draft, v *model.Variable, places []model.Place, span exact.Interval) {
	d.Unbind()
	if !span.IsBounded() || !d.Surely(t.Guard) {
		return
	}
	wishes, gap := byRank(d, v), exact.Zero
	if AllDiffer(v) && v.Kind == model.Number {
		gap = leastGap(d, v, places[0], span)
	}
	rooms := make([]exact.Interval, len(wishes))
	var own exact.Num
	var possible exact.Interval
	for i, wish := range wishes {
		rooms[i].Lo = span.Lo.Add(gap.Mul(exact.Int(i)))
		rooms[i].Hi = span.Hi.Sub(gap.Mul(exact.Int(len(wishes) - 1 - i)))
		wish.N = rooms[i].Clamp(wish.N)
		own, possible = own.Add(wish.N), possible.Add(rooms[i])
	}
	unscaled := exact.Interval{Lo: possible.Lo.Div(v.Scale), Hi: possible.Hi.Div(v.Scale)}
	wanted, ok := t.nearest(d.Env, own.Div(v.Scale), unscaled)
	if !ok {
		return
	}
	change := wanted.Mul(v.Scale).Sub(own)
	if change.Sign() < 0 {
		shareOut(wishes, change, own.Sub(possible.Lo), func(i int) exact.Num { return rooms[i].Lo })
	} else if change.Sign() > 0 {
		slices.Reverse(wishes)
		slices.Reverse(rooms)
		shareOut(wishes, change, possible.Hi.Sub(own), func(i int) exact.Num { return rooms[i].Hi })
	}
}

// leastGap returns how near to each other the least few values of v are, such as 2 if they must be even.
func leastGap(d *Draft, v *model.Variable, at model.Place, span exact.Interval) exact.Num {
	const gaps = 3
	gap := exact.Infinity
	span = d.NarrowBy(v, v.Varying, &at, span)
	for range gaps {
		rest := d.NarrowBy(v, v.Varying, &at, span.Meet(exact.From(span.Lo.Add(exact.One))))
		if span.IsEmpty() || rest.IsEmpty() {
			return exact.One
		}
		gap, span = gap.Min(rest.Lo.Sub(span.Lo)), rest
	}
	return gap
}

// byRank returns the wishes, from the least to the greatest if a rule cares about that.
func byRank(d *Draft, v *model.Variable) []*model.Cell {
	all := d.Wishes(v)
	wishes := make([]*model.Cell, len(all))
	for i := range all {
		wishes[i] = &all[i]
	}
	if orders := rulesOf[*order](v); len(orders) > 0 || AllDiffer(v) {
		if len(orders) > 0 && orders[0].direction < 0 {
			slices.Reverse(wishes)
		}
		slices.SortStableFunc(wishes, func(a, b *model.Cell) int { return a.N.Cmp(b.N) })
	}
	return wishes
}

// shareOut moves the wishes towards their edges by change in all, where room is their total distance from those.
// A second round, from the first wish on, settles what rounding left.
func shareOut(wishes []*model.Cell, change, room exact.Num, edge func(i int) exact.Num) {
	sign, left := exact.Int(change.Sign()), change.Abs()
	amount := left.Min(room)
	for round := range 2 {
		for i := 0; i < len(wishes) && left.Sign() > 0; i++ {
			step := wishes[i].N.Sub(edge(i)).Abs()
			if round == 0 && step.Sign() > 0 {
				step = step.Mul(amount).FloorDiv(room)
			}
			step = step.Min(left)
			wishes[i].N = wishes[i].N.Add(step.Mul(sign))
			left = left.Sub(step)
		}
	}
}
