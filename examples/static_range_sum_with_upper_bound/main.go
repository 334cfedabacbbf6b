// Counts and sums the values up to a bound in ranges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/plane"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	var points plane.Points
	for i, x := range in.Ints(n) {
		points.Add(x, i, x)
	}
	for range q {
		l, r, most := in.Int(), in.Int(), in.Int()
		points.Ask(0, l, most+1, r)
	}
	sums, counts := points.Answers()
	for k := range q {
		out.Ints(counts[k], sums[k])
	}
}
