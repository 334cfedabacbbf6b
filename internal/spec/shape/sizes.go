package shape

import (
	"math"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
)

// sizes are what a size may be, given the most that it can.
var sizes = []shape[func(most int64) int64]{
	{"", func(most int64) int64 { return most }},
	{"as small as allowed", func(int64) int64 { return 0 }},
	{"the root of its bound", isqrt},
	{"half its bound", func(most int64) int64 { return most / 2 }},
	{"very small", func(int64) int64 { return 2 }},
	{"small", func(most int64) int64 { return min(most/2, 20) }},
	{"a twentieth of its bound", func(most int64) int64 { return most / 20 }},
}

func isqrt(n int64) int64 { return exact.Int(max(n, 0)).Root(exact.Two).Int64() }

// scaled returns the part of a size's span that the plan leaves.
func (g *Guide) scaled(v *model.Variable, span exact.Interval) exact.Interval {
	const million = 1_000_000
	most := g.roles[v.ID].bounds.Hi
	switch {
	case g.plan.Most > 0:
		most = exact.Int(g.plan.Most)
	case g.plan.Share == 1 || most.IsInfinite():
		return span
	case g.model.Cases != nil && g.cases().make.isShared:
		most = span.Hi // Fewer cases would each get more of a total.
		fallthrough
	default:
		most = most.Mul(exact.Int(int64(g.plan.Share * million))).FloorDiv(exact.Int(million))
	}
	span.Hi = span.Clamp(most)
	return span
}

func (g *Guide) wishSize(d *rule.Draft, v *model.Variable, span exact.Interval) {
	_, most, ok := ends(g.scaled(v, span))
	asked, isAsked := g.sizes[v]
	switch {
	case isAsked && asked == 0 && g.plan.Share == 1:
		g.say(v, "as few edges as allowed")
		fallthrough
	case isAsked:
		wish(d, v, []int64{asked})
	case ok && g.plan.Most == 0:
		size := choose(sizes, g.pick(v))
		g.say(v, size.words)
		wish(d, v, []int64{size.make(most)})
	}
}

// A caseCount says how an input's cases share a bound on their total.
type caseCount struct {
	count    func(most int64) int64
	isShared bool // evenly, among all of them
	isFew    bool
}

var (
	hugeCases = shape[caseCount]{"the fewest cases of the largest size", caseCount{count: sizes[0].make, isFew: true}}
	cases     = []shape[caseCount]{
		hugeCases,
		hugeCases,
		{"as many cases as allowed", caseCount{count: sizes[0].make, isShared: true}},
		hugeCases,
		{"one huge case among tiny ones", caseCount{count: func(most int64) int64 { return most / 2 }}},
		hugeCases,
		hugeCases,
		{"many cases of a middle size", caseCount{count: isqrt, isShared: true}},
	}
)

// cases returns the shape of the cases, which the model must have.
func (g *Guide) cases() shape[caseCount] { return choose(cases, g.pick(g.model.Top.Variables[0])) }

// Sampler returns what draws the values that the guide leaves, in a plan for a share of the largest sizes.
func (g *Guide) Sampler() *sample.Sampler {
	s := sample.Largest(g.rng, g.plan.Share, 0, 0)
	isLess := func(v *model.Variable) bool { return g.roles[v.ID].isSize && g.pick(v) > 0 }
	if slices.ContainsFunc(g.model.Variables, isLess) { // Another takes what it leaves of a shared bound.
		s.Aspect = sample.Tall
	}
	if g.model.Cases == nil {
		return s
	}
	counter, cases := g.model.Top.Variables[0], g.cases()
	most := min(g.roles[counter.ID].bounds.Hi.Int64(), math.MaxInt32)
	s.Cases = max(1, int64(g.plan.Share*float64(cases.make.count(most))))
	s.FewCases, s.UnevenCases = cases.make.isFew, !cases.make.isFew && !cases.make.isShared
	switch {
	case g.leaves(counter):
		s.Cases = 1
	case rule.HasBudget(g.model.Cases):
		g.words[counter.ID] = cases.words
	default:
		s.Cases, s.UnevenCases = max(1, int64(g.plan.Share*float64(most))), false
	}
	return s
}
