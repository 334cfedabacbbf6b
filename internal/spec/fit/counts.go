package fit

import (
	"iter"
	"slices"
	"sync"

	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// maxFixedLines is the most lines that a table may have with no number to count them, as a board has.
const maxFixedLines = 20

// ofOneValue are the counts that contests make of a value, with their costs, the cheapest first.
var ofOneValue = []struct {
	cost int
	make func(n *syntax.Expr) *syntax.Expr
}{
	{1, func(n *syntax.Expr) *syntax.Expr { return n }},
	{3, func(n *syntax.Expr) *syntax.Expr { return syntax.Plus(n, -1) }},
	{3, func(n *syntax.Expr) *syntax.Expr { return times(2, n) }},
	{4, func(n *syntax.Expr) *syntax.Expr { return syntax.Plus(n, 1) }},
	{4, func(n *syntax.Expr) *syntax.Expr { return syntax.Apply(syntax.OpPow, syntax.Int(2), n) }},
	{5, func(n *syntax.Expr) *syntax.Expr { return times(3, n) }},
	{5, func(n *syntax.Expr) *syntax.Expr { return syntax.Plus(times(2, n), -1) }},
	{5, func(n *syntax.Expr) *syntax.Expr {
		return syntax.Plus(syntax.Apply(syntax.OpPow, syntax.Int(2), n), -1)
	}},
	{5, func(n *syntax.Expr) *syntax.Expr { return syntax.Apply(syntax.OpMul, n, n) }},
}

// The costs of the other counts, which are no less than any above.
const (
	costOfRare  = 5
	costOfFixed = 9 // so that a line of five numbers has five values, each with its own range
)

func times(k int, n *syntax.Expr) *syntax.Expr { return syntax.Apply(syntax.OpMul, syntax.Int(k), n) }

// A guess is a count that no clue gives.
type guess struct {
	cost  int
	count *syntax.Expr
}

// guessesFrom holds the counts of ofOneValue for each id. A search would spend most of its time making them.
var guessesFrom = sync.OnceValue(func() [][]guess {
	all := make([][]guess, maxSteps)
	for id := range all {
		for _, count := range ofOneValue {
			all[id] = append(all[id], guess{count.cost, count.make(nameOf(&step{id: id}))})
		}
	}
	return all
})

// likelyCounts yields the counts that a row or a repeat may have here, the cheapest first.
func (st state) likelyCounts(of action) iter.Seq[guess] {
	return func(yield func(guess) bool) {
		values := sift.Keep(st.scope, st.mayCount)
		for i := range ofOneValue {
			for _, v := range values {
				if !yield(guessesFrom()[v.id][i]) {
					return
				}
			}
		}
		for _, count := range slices.Concat(st.triangles(values, of), ofTwoValues(values, of)) {
			if !yield(guess{costOfRare, count}) {
				return
			}
		}
		for _, count := range st.fixedCounts(of) {
			if !yield(guess{costOfFixed, count}) {
				return
			}
		}
	}
}

// mayCount reports whether a value is small enough in each sample to count a part of it.
// That of the cases counts no more.
func (st state) mayCount(v *step) bool {
	const most = 1 << 20
	for l := st.level; l.outer != nil; l = l.outer.level {
		if l.isCases && v.id == 0 && (l.repeat.clue != nil || countLines(st.steps) > 0 || st.level != l) {
			return false
		}
	}
	for i := range st.cursors {
		if n := st.cursors[i].latest[v.id]; n < 0 || n > most {
			return false
		}
	}
	return true
}

func (st state) triangles(values []*step, of action) (counts []*syntax.Expr) {
	if of != row || st.outer == nil {
		return nil
	}
	i := syntax.Name(RowNumber)
	for _, v := range values {
		rest := syntax.Apply(syntax.OpSub, nameOf(v), i)
		counts = append(counts, rest, syntax.Plus(rest, 1))
	}
	return append(counts, i)
}

func ofTwoValues(values []*step, of action) (counts []*syntax.Expr) {
	for i, later := range values {
		for _, earlier := range values[:i] {
			n, m := nameOf(earlier), nameOf(later)
			counts = append(counts, syntax.Apply(syntax.OpMul, n, m))
			if of == row { // So many lines are likelier to be two tables.
				counts = append(counts, syntax.Apply(syntax.OpAdd, n, m))
			}
		}
	}
	return counts
}

func (st state) fixedCounts(of action) (counts []*syntax.Expr) {
	first := &st.cursors[0]
	if of == row {
		return []*syntax.Expr{syntax.Int(len(first.rest()))}
	}
	// Only the longest run of lines that look alike is a board.
	isUnlike := func(l line) bool { return len(l.words) != len(first.lines[0].words) }
	run := slices.IndexFunc(first.lines, isUnlike)
	if run < 0 {
		run = len(first.lines)
	}
	for count := min(run, maxFixedLines); count > 2 && (count == run || st.outer != nil); count-- {
		counts = append(counts, syntax.Int(count))
	}
	return counts
}
