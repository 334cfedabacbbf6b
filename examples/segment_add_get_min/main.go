// Adds segments, and finds the lowest at a point.
package main

import (
	"math"

	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/segtree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	var segments [][4]int
	var xs, segmentsBefore []int
	for i := range n + q {
		if i < n || in.Int() == 0 {
			segments = append(segments, [4]int{in.Int(), in.Int(), in.Int(), in.Int()})
		} else {
			xs, segmentsBefore = append(xs, in.Int()), append(segmentsBefore, len(segments))
		}
	}
	lines, added := segtree.NewLiChao(xs), 0
	for k, x := range xs {
		for _, s := range segments[added:segmentsBefore[k]] {
			lines.AddSegment(s[0], s[1], s[2], s[3])
		}
		added = segmentsBefore[k]
		if y := lines.Min(x); y == math.MaxInt {
			out.Line("INFINITY")
		} else {
			out.Ints(y)
		}
	}
}
