// Command subset_convolution sums a[s]·b[t] over disjoint sets, by their union.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n := 1 << in.Int()
	out.Ints(poly.ConvolveSubset(in.Ints(n), in.Ints(n), 998244353)...)
}
