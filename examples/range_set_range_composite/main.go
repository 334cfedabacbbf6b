// Assigns a linear function to ranges, and applies a range of them in turn.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/intervals"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/segtree"
	"github.com/sente/sente/lib/seq"
)

type mint = modint.Mod998244353

type linear struct{ a, b mint }

func read(in *fastio.Reader) linear { return linear{mint{}.Of(in.Int()), mint{}.Of(in.Int())} }

func then(f, g linear) linear { return linear{g.a.Mul(f.a), g.a.Mul(f.b).Add(g.b)} }

func (f linear) at(x int) int { return f.a.MulInt(x).Add(f.b).Int() }

var identity = linear{a: mint{}.Of(1)}

func repeat(f linear, times int) linear {
	power := identity
	for ; times > 0; times /= 2 {
		if times%2 == 1 {
			power = then(power, f)
		}
		f = then(f, f)
	}
	return power
}

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	functions := intervals.From(fastio.Slice(in, n, read))
	// The tree holds each whole run at its start.
	leaves := seq.Filled(n, identity)
	for _, run := range functions.Runs(0, n) {
		leaves[run.L] = repeat(run.Value, run.R-run.L)
	}
	runs := segtree.New(leaves, then, identity)
	functions.Removed = func(run intervals.Run[linear]) { runs.Set(run.L, identity) }
	functions.Added = func(run intervals.Run[linear]) { runs.Set(run.L, repeat(run.Value, run.R-run.L)) }
	for range q {
		kind, l, r := in.Int(), in.Int(), in.Int()
		if kind == 0 {
			functions.Assign(l, r, read(in))
			continue
		}
		first, last := functions.At(l), functions.At(r-1)
		f := repeat(first.Value, min(first.R, r)-l)
		if first != last {
			f = then(then(f, runs.Query(first.R, last.L)), repeat(last.Value, r-last.L))
		}
		out.Ints(f.at(in.Int()))
	}
}
