// Reverses ranges, and sums ranges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/rope"
	"github.com/sente/sente/lib/segtree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	values := rope.NewFolding(in.Ints(n), segtree.SumOps[int]())
	for range q {
		if in.Int() == 0 {
			values.Reverse(in.Int(), in.Int())
		} else {
			out.Ints(values.Query(in.Int(), in.Int()))
		}
	}
}
