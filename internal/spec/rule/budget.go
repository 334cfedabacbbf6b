package rule

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// A budget is a formula that bounds a sum over the instances of a block, such as that of N over all cases.
// It shares the bound out among them as they are made.
type budget struct {
	*formula
	sum, term   *model.Expr
	block       *model.Variable
	least, most *model.Expr // the shares: what the current instance's term must reach, and may
}

func asBudget(f *formula) model.Rule {
	if len(f.folds) != 1 || f.folds[0].Var == nil || f.Over != nil {
		return nil
	}
	sum := f.folds[0]
	b := &budget{formula: f, sum: sum, term: sum.Args[0], block: sum.Var}
	b.least, b.most = &model.Expr{Op: model.OpShare}, &model.Expr{Op: model.OpShare}
	if count := b.count(); count != nil {
		b.mention(count)
	}
	return b
}

// count returns the variable that is the number of instances, or nil.
func (b *budget) count() *model.Variable {
	count := b.block.Dims[0].Count()
	if count.Op != model.OpRef || len(count.Args) > 0 {
		return nil
	}
	return count.Var
}

func (b *budget) Check(e *model.Env) *model.Violation { return b.checkFold(e, b.sum) }

func (b *budget) Implied(e *model.Env) (rules []model.Rule) {
	upper, lower := b.sides(b.sum)
	if upper != nil || !b.Body.IsBound() || lower == nil {
		rules = append(rules, compare(b.source, nil, b.term, model.AtMost, b.most))
	}
	if lower != nil {
		rules = append(rules, compare(b.source, nil, b.least, model.AtMost, b.term))
	}
	least := b.termSpan(e).Lo
	if upper == nil || least.Sign() < 0 {
		return rules
	}
	if !hasShare(upper) {
		rules = append(rules, compare(b.source, nil, b.term, model.AtMost, upper))
	}
	all := model.Apply(model.OpMul, b.block.Dims[0].Count(), model.Const(least))
	return append(rules, atMost(b.source, all, upper)...)
}

func (b *budget) termSpan(e *model.Env) exact.Interval {
	e.Unbind()
	span := e.Span(b.term)
	if len(b.block.Inner.Forms) > 1 {
		return span.Hull(exact.Point(exact.Zero))
	}
	return span
}

func (b *budget) Adjusts(v *model.Variable) bool {
	return v == b.count() && v.Scope.Owner == nil && len(v.Scope.Variables) == 2
}

// Adjust asks for only as many cases as can each be of the largest size, when that is what the sampler is after.
func (b *budget) Adjust(d *Draft, v *model.Variable, _ []model.Place, _ exact.Interval) {
	if !d.Random.FewCases {
		return
	}
	all, each := d.Narrow(b.Body, b.sum, exact.Everything).Hi, b.termSpan(d.Env).Hi
	if all.IsInfinite() || each.Sign() <= 0 {
		return
	}
	wish := &d.Wishes(v)[0]
	wish.N = wish.N.Min(all.Div(each).Floor().Max(exact.One))
}

func (b *budget) Direct(d *Draft, block *model.Variable, count int) Direction {
	d.Unbind()
	if block != b.block || !d.Surely(b.Guard) {
		return nil
	}
	if d.Shares == nil {
		d.Shares = map[*model.Expr]exact.Num{}
	}
	s := &spending{budget: b, shares: d.Shares, count: count, evenly: d.Random.Share > 0 && !d.Random.UnevenCases}
	s.left, s.each = d.Narrow(b.Body, b.sum, exact.Everything), b.termSpan(d.Env)
	return s
}

// spending is what remains of a budget.
type spending struct {
	*budget
	shares     map[*model.Expr]exact.Num
	left, each exact.Interval // of the sum from here on, and of any one term
	count      int
	evenly     bool
}

func (s *spending) Prepare(k int) model.FormSet {
	later := exact.Int(s.count - k - 1)
	least := s.left.Lo.Sub(later.Mul(s.each.Hi))
	most := s.left.Hi.Sub(later.Mul(s.each.Lo))
	if s.evenly && !s.left.Hi.IsInfinite() {
		most = most.Min(s.left.Hi.FloorDiv(later.Add(exact.One)).Max(s.each.Lo)).Max(least)
	}
	s.shares[s.least], s.shares[s.most] = least, most
	return model.AllForms
}

func (s *spending) Wish(*Draft)             {}
func (s *spending) Accepts(*model.Env) bool { return true }

func (s *spending) Record(e *model.Env) {
	e.Unbind()
	if spent, known := e.Known(s.term); known {
		s.left = s.left.Sub(exact.Point(spent))
	}
}

func (s *spending) End() {
	delete(s.shares, s.least)
	delete(s.shares, s.most)
}
