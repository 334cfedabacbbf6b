// Adds weighted points, and sums those in rectangles.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/plane"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	var points plane.Points
	for i := range n + q {
		if i < n || in.Int() == 0 {
			points.Add(in.Int(), in.Int(), in.Int())
		} else {
			points.Ask(in.Int(), in.Int(), in.Int(), in.Int())
		}
	}
	sums, _ := points.Answers()
	out.Lines(sums...)
}
