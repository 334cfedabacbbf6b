// Replaces linear functions among a billion, and applies a range of them in turn.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/segtree"
)

type mint = modint.Mod998244353

type linear struct{ a, b mint }

func read(in *fastio.Reader) linear { return linear{mint{}.Of(in.Int()), mint{}.Of(in.Int())} }

func then(f, g linear) linear { return linear{g.a.Mul(f.a), g.a.Mul(f.b).Add(g.b)} }

func (f linear) at(x int) int { return f.a.MulInt(x).Add(f.b).Int() }

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	functions := segtree.NewSparse(n, then, linear{a: mint{}.Of(1)})
	for range q {
		if in.Int() == 0 {
			functions.Set(in.Int(), read(in))
		} else {
			out.Ints(functions.Query(in.Int(), in.Int()).at(in.Int()))
		}
	}
}
