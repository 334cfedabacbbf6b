package offline

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/dsu"
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// A Graph is undirected, gains and loses edges, and has a number on each vertex. Its methods only record, in O(1) time;
// a question returns its index in [Graph.Answers]. They panic at a vertex that is not from 0 to n-1.
//
//	g := offline.NewGraph(n)
//	g.Add(u, v)
//	g.AskCount()
//	g.Remove(u, v)
//	g.AskSize(u)
//	answers := g.Answers()
type Graph struct {
	changes   Timeline[change]
	questions []question
	values    []int // before the first question
}

// A change joins u and v, and adds an amount to their component.
type change struct {
	u, v   int32
	amount int
}

type question struct {
	kind questionKind
	u, v int32
}

type questionKind uint8

const (
	askSame questionKind = iota
	askSize
	askSum
	askCount
)

// NewGraph returns n vertices with the number 0, and no edge. It panics unless n is from 0 to 2^31-1.
func NewGraph(n int) *Graph {
	check.Size("offline.NewGraph", n)
	return &Graph{values: make([]int, n)}
}

// Add adds an edge, which may be a loop or one more between the same vertices.
func (g *Graph) Add(u, v int) { g.changes.Add(g.edge("offline.Graph.Add", u, v)) }

// Remove takes out one edge between u and v. It panics if there is none.
func (g *Graph) Remove(u, v int) {
	if !g.changes.Remove(g.edge("offline.Graph.Remove", u, v)) {
		panic(fmt.Sprintf("offline.Graph.Remove: there is no edge between %d and %d", u, v))
	}
}

// AddValue adds x to the number on v.
func (g *Graph) AddValue(v, x int) {
	loop := g.edge("offline.Graph.AddValue", v, v)
	if len(g.questions) == 0 {
		g.values[v] += x
	} else if x != 0 {
		loop.amount = x
		g.changes.Add(loop)
	}
}

// AskSame asks whether a path joins u and v. The answer is 1 or 0.
func (g *Graph) AskSame(u, v int) int { return g.ask("offline.Graph.AskSame", askSame, u, v) }

// AskSize asks for the number of vertices in v's component.
func (g *Graph) AskSize(v int) int { return g.ask("offline.Graph.AskSize", askSize, v, v) }

// AskSum asks for the sum of the numbers in v's component.
func (g *Graph) AskSum(v int) int { return g.ask("offline.Graph.AskSum", askSum, v, v) }

// AskCount asks for the number of components.
func (g *Graph) AskCount() int {
	g.questions = append(g.questions, question{kind: askCount})
	return g.changes.Ask()
}

func (g *Graph) ask(operation string, kind questionKind, u, v int) int {
	e := g.edge(operation, u, v)
	g.questions = append(g.questions, question{kind, e.u, e.v})
	return g.changes.Ask()
}

func (g *Graph) edge(operation string, u, v int) change {
	check.Index(operation, u, len(g.values))
	check.Index(operation, v, len(g.values))
	return change{u: int32(min(u, v)), v: int32(max(u, v))}
}

// Answers returns those of all the questions so far, in order. After q calls, it takes O(n + q log q log n) time.
func (g *Graph) Answers() []int {
	sets := dsu.NewUndoable(len(g.values))
	sums := slices.Clone(g.values) // by leader
	type saved struct{ leader, sum int }
	var history []saved
	add := func(c change) {
		u, v := sets.Find(int(c.u)), sets.Find(int(c.v))
		sum := sums[u] + c.amount
		if sets.Union(u, v) {
			sum += sums[v]
		}
		leader := sets.Find(u)
		history = append(history, saved{leader, sums[leader]})
		sums[leader] = sum
	}
	undo := func(change) {
		last := history[len(history)-1]
		history = history[:len(history)-1]
		sums[last.leader] = last.sum
		sets.Undo()
	}
	answers := make([]int, len(g.questions))
	g.changes.Run(add, undo, func(k int) { answers[k] = g.questions[k].answer(sets, sums) })
	return answers
}

func (q question) answer(sets *dsu.Undoable, sums []int) int {
	switch q.kind {
	case askSame:
		return numeric.Bit(sets.Same(int(q.u), int(q.v)))
	case askSize:
		return sets.Size(int(q.u))
	case askSum:
		return sums[sets.Find(int(q.u))]
	default:
		return sets.Count()
	}
}
