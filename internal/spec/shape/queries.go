package shape

import "github.com/sente/sente/internal/spec/model"

// queries are the orders of their kinds. Statements give the updates first, and the questions last.
var queries = []pattern{
	{"", func(s sequence, _ int) int { return s.IntN(s.kinds) }},
	{"all updates, then all questions", halves},
	{"each kind in a run of its own", inBlocks},
	{"the kinds in turn", inTurn},
	{"all of one kind", func(s sequence, _ int) int { return s.a }},
	{"one kind at 90%", skewed(900)},
	{"all of another kind", func(s sequence, _ int) int { return s.b }},
	{"one kind, then all kinds at random", func(s sequence, i int) int { return s.afterHalf(i, s.IntN(s.kinds)) }},
	{"one kind, then the others in turn", func(s sequence, i int) int {
		return s.afterHalf(i, (s.a+1+i%max(1, s.kinds-1))%s.kinds)
	}},
	{"two kinds in turn", func(s sequence, i int) int { return s.either(i%2 == 1) }},
	{"one kind at 0.3%", skewed(3)},
	{"one kind at 25%", skewed(250)},
	{"one kind at 99.7%", skewed(997)},
}

func (s sequence) afterHalf(i, kind int) int {
	if 2*i < s.length {
		return s.a
	}
	return kind
}

// Forms returns what gives the form of each of count instances of a block, which are about to be made.
func (g *Guide) Forms(block *model.Variable, count int) func(k int) int {
	for _, v := range block.Inner.Variables {
		for form := range block.Inner.Forms {
			delete(g.columns, queryColumn{v, form})
		}
	}
	kinds := len(block.Inner.Forms)
	chosen := choose(queries, g.pick(block))
	if kinds == 1 || g.leaves(block) {
		chosen = queries[0]
	}
	g.say(block, chosen.words)
	s := g.sequence(block, count, kinds, len(queries))
	return func(k int) int { return chosen.make(s, k) }
}
