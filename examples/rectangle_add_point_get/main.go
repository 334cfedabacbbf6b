// Adds weighted rectangles, and sums those that hold a point.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/plane"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	var rectangles plane.Rectangles
	for i := range n + q {
		if i < n || in.Int() == 0 {
			rectangles.Add(in.Int(), in.Int(), in.Int(), in.Int(), in.Int())
		} else {
			rectangles.Ask(in.Int(), in.Int())
		}
	}
	sums, _ := rectangles.Answers()
	out.Lines(sums...)
}
