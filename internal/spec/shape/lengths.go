package shape

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// A split shares a total length out among strings, or among rows.
type split struct {
	count  func(total int64) int64
	length func(i, count, total int64) int64
}

var splits = []shape[split]{
	{"as many short ones as allowed", split{sizes[0].make, evenly}},
	{"all of different lengths", split{
		func(total int64) int64 { return isqrt(2*total) - 1 },
		func(i, _, _ int64) int64 { return i + 1 },
	}},
	{"one long among short ones", split{
		func(total int64) int64 { return total / 2 },
		func(i, count, total int64) int64 { return (1 - min(i, 1)) * (total - count + 1) },
	}},
	{"a few long ones", split{func(int64) int64 { return 2 }, evenly}},
	{"many of a middle length", split{isqrt, evenly}},
	{"many of length 5", split{func(total int64) int64 { return total / 5 }, evenly}},
	{"the longest", split{func(int64) int64 { return 1 }, evenly}},
}

func evenly(_, count, total int64) int64 { return total / count }

// totalOf returns the plan's share of the bound on the sum of v's lengths, or 0.
func (g *Guide) totalOf(v *model.Variable) int64 {
	if g.plan.Most > 0 || g.leaves(v) {
		return 0
	}
	return int64(g.plan.Share * float64(g.roles[v.ID].total))
}

// sizeSplits settles how many strings or rows there are, where their total length is bounded.
func (g *Guide) sizeSplits() {
	for _, v := range g.model.Variables {
		if g.totalOf(v) == 0 {
			continue
		}
		count := loneIn(g.model, v.Dims[0].To)
		if _, isSettled := g.sizes[count]; count != nil && !isSettled {
			longest := max(1, g.roles[v.ID].bounds.Hi.Int64())
			wanted := max(choose(splits, g.pick(v)).make.count(g.totalOf(v)), g.totalOf(v)/longest)
			g.sizes[count] = g.scaled(count, g.roles[count.ID].bounds).Clamp(exact.Int(max(wanted, 1))).Int64()
		}
	}
}

// wishLengths wishes for those of strings or of rows.
func (g *Guide) wishLengths(d *rule.Draft, v *model.Variable, count int, span exact.Interval) {
	_, most, ok := ends(g.scaled(v, span))
	if !ok || g.plan.Most > 0 {
		return
	}
	lengths := column{count: count}.inTurn(most)
	if total := g.totalOf(v); total > 0 {
		chosen := choose(splits, g.pick(v))
		g.say(v, chosen.words)
		for i := range lengths {
			lengths[i] = chosen.make.length(int64(i), int64(count), total)
		}
	}
	wish(d, v, lengths)
}
