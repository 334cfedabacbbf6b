// Command shift_of_sampling_points_of_polynomial continues the values of a polynomial from c on.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m, c := in.Int(), in.Int(), in.Int()
	out.Ints(poly.ShiftSamples(in.Ints(n), c, m, 998244353)...)
}
