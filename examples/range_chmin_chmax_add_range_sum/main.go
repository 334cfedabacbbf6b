// Caps ranges from above and below, adds to ranges, and sums ranges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/segtree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	values := segtree.NewBeats(in.Ints(n))
	for range q {
		switch kind, l, r := in.Int(), in.Int(), in.Int(); kind {
		case 0:
			values.Chmin(l, r, in.Int())
		case 1:
			values.Chmax(l, r, in.Int())
		case 2:
			values.Add(l, r, in.Int())
		default:
			out.Ints(values.Sum(l, r))
		}
	}
}
