// Command min_plus_convolution_convex_arbitrary finds the least a[i]+b[j] for each i+j, where a is convex.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	out.Ints(poly.ConvolveMinPlus(in.Ints(n), in.Ints(m))...)
}
