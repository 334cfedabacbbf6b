// Sums, over a graph's triangles, the product of the values at their corners.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/graph"
	"github.com/sente/sente/lib/modint"
)

type mint = modint.Mod998244353

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	x := in.Ints(n)
	var total mint
	graph.Undirected(n, in.Pairs(m)).Triangles(func(u, v int, thirds []int) {
		sum := 0
		for _, w := range thirds {
			sum += x[w]
		}
		total.AddAssign(mint{}.Of(x[u] * x[v]).Mul(mint{}.Of(sum)))
	})
	out.Ints(total.Int())
}
