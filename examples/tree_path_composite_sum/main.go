// Sums, for each root, the values of all vertices carried to it through linear functions on the edges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/tree"
)

type mint = modint.Mod998244353

type part struct{ sum, count mint }

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n := in.Int()
	values := modint.Slice[mint](in.Ints(n))
	edges, b, c := make([][2]int, n-1), make([]mint, n-1), make([]mint, n-1)
	for i := range edges {
		edges[i], b[i], c[i] = [2]int{in.Int(), in.Int()}, mint{}.Of(in.Int()), mint{}.Of(in.Int())
	}
	merge := func(x, y part) part { return part{x.sum.Add(y.sum), x.count.Add(y.count)} }
	addEdge := func(x part, e int) part { return part{b[e].Mul(x.sum).Add(c[e].Mul(x.count)), x.count} }
	addVertex := func(x part, v int) part { return merge(x, part{values[v], mint{}.Of(1)}) }
	for _, whole := range tree.Reroot(tree.NewRooted(edges, 0), part{}, merge, addEdge, addVertex) {
		out.Int(whole.sum.Int())
	}
	out.EndLine()
}
