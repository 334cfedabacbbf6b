// Collects differences between unknown residues, and tells those that follow.
package main

import (
	"github.com/sente/sente/lib/dsu"
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
)

type mint = modint.Mod998244353

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	facts := dsu.NewPotentialFunc(n, mint.Add, mint.Sub)
	for range q {
		kind, u, v := in.Int(), in.Int(), in.Int()
		if kind == 0 {
			if facts.Relate(u, v, mint{}.Of(in.Int())) {
				out.Ints(1)
			} else {
				out.Ints(0)
			}
		} else if diff, known := facts.Diff(u, v); known {
			out.Ints(diff.Int())
		} else {
			out.Ints(-1)
		}
	}
}
