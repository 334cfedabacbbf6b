// Applies x → ax + b to ranges of a billion values, and sums ranges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/rope"
	"github.com/sente/sente/lib/segtree"
)

type mint = modint.Mod998244353

func read(in *fastio.Reader) segtree.Affine[mint] {
	return segtree.Affine[mint]{A: mint{}.Of(in.Int()), B: mint{}.Of(in.Int())}
}

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	sums := rope.Filled(n, mint{}, segtree.AffineOps(mint{}))
	for range q {
		if in.Int() == 0 {
			sums.Apply(in.Int(), in.Int(), read(in))
		} else {
			out.Ints(sums.Query(in.Int(), in.Int()).Int())
		}
	}
}
