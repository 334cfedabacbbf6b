// Sums the weights of the points in rectangles.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/plane"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	var points plane.Points
	for range n {
		points.Add(in.Int(), in.Int(), in.Int())
	}
	for range q {
		points.Ask(in.Int(), in.Int(), in.Int(), in.Int())
	}
	sums, _ := points.Answers()
	out.Lines(sums...)
}
