// Adds and removes edges, adds to vertices, and sums components.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/offline"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	g := offline.NewGraph(n)
	for v := range n {
		g.AddValue(v, in.Int())
	}
	for range q {
		switch in.Int() {
		case 0:
			g.Add(in.Int(), in.Int())
		case 1:
			g.Remove(in.Int(), in.Int())
		case 2:
			g.AddValue(in.Int(), in.Int())
		default:
			g.AskSum(in.Int())
		}
	}
	out.Lines(g.Answers()...)
}
