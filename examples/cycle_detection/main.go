// Finds a cycle in a directed graph.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/graph"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	_, edges := graph.Directed(n, in.Pairs(m)).Cycle()
	if edges == nil {
		out.Ints(-1)
		return
	}
	out.Ints(len(edges))
	out.Lines(edges...)
}
