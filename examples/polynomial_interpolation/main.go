// Command polynomial_interpolation finds the polynomial through n points.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n := in.Int()
	out.Ints(poly.Interpolate(in.Ints(n), in.Ints(n), 998244353)...)
}
