// Finds a shortest path in a directed graph.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/graph"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m, s, t := in.Int(), in.Int(), in.Int(), in.Int()
	length, path := graph.Directed(n, in.Triples(m)).ShortestPath(s, t)
	if path == nil {
		out.Ints(-1)
		return
	}
	out.Ints(length, len(path)-1)
	for i := 1; i < len(path); i++ {
		out.Ints(path[i-1], path[i])
	}
}
