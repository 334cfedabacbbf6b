// Finds the lightest tree that joins some vertices of a graph.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/graph"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	g := graph.Undirected(n, in.Triples(m))
	weight, edges := g.SteinerTree(in.Ints(in.Int())...)
	out.Ints(weight, len(edges))
	out.Ints(edges...)
}
