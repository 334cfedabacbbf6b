// Applies x → ax + b to ranges, and sums ranges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/segtree"
)

type mint = modint.Mod998244353

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	sums := segtree.NewAffine(modint.Slice[mint](in.Ints(n)))
	for range q {
		kind, l, r := in.Int(), in.Int(), in.Int()
		if kind == 0 {
			sums.Apply(l, r, segtree.Affine[mint]{A: mint{}.Of(in.Int()), B: mint{}.Of(in.Int())})
		} else {
			out.Ints(sums.Query(l, r).Int())
		}
	}
}
