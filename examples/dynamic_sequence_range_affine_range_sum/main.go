// Inserts and removes values, and reverses, updates and sums ranges.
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
	values := rope.NewFolding(modint.Slice[mint](in.Ints(n)), segtree.AffineOps(mint{}))
	for range q {
		switch in.Int() {
		case 0:
			values.Insert(in.Int(), mint{}.Of(in.Int()))
		case 1:
			values.Remove(in.Int())
		case 2:
			values.Reverse(in.Int(), in.Int())
		case 3:
			values.Apply(in.Int(), in.Int(), read(in))
		default:
			out.Ints(values.Query(in.Int(), in.Int()).Int())
		}
	}
}
