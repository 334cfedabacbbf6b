// Makes versions of a sequence by updating or copying a range, and sums a range of one.
package main

import (
	"runtime/debug"

	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/segtree"
)

type mint = modint.Mod998244353

func read(in *fastio.Reader) segtree.Affine[mint] {
	return segtree.Affine[mint]{A: mint{}.Of(in.Int()), B: mint{}.Of(in.Int())}
}

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	debug.SetGCPercent(-1) // Every version is kept.
	n, q := in.Int(), in.Int()
	versions := make([]segtree.Persistent[mint, segtree.Affine[mint]], q+1)
	versions[0] = segtree.NewPersistent(modint.Slice[mint](in.Ints(n)), segtree.AffineOps(mint{}))
	for i := 1; i <= q; i++ {
		switch kind, old := in.Int(), versions[in.Int()+1]; kind {
		case 0:
			versions[i] = old.Apply(in.Int(), in.Int(), read(in))
		case 1:
			other := versions[in.Int()+1]
			versions[i] = old.CopyFrom(other, in.Int(), in.Int())
		default:
			out.Ints(old.Query(in.Int(), in.Int()).Int())
		}
	}
}
