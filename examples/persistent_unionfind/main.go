// Joins vertices in copies of earlier graphs, and tells whether two are connected in one.
package main

import (
	"github.com/sente/sente/lib/dsu"
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/offline"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	joins, from, pairs := make([]bool, q), make([]int, q), make([][2]int, q)
	for i := range q {
		joins[i], from[i], pairs[i] = in.Int() == 0, in.Int(), [2]int{in.Int(), in.Int()}
	}
	sets := dsu.NewUndoable(n)
	apart := make([]bool, q)
	// A question joins too, as no later graph is made from it.
	offline.Versions(from, func(i int) { apart[i] = sets.Union(pairs[i][0], pairs[i][1]) }, func(int) { sets.Undo() })
	for i := range q {
		switch {
		case joins[i]:
		case apart[i]:
			out.Ints(0)
		default:
			out.Ints(1)
		}
	}
}
