// Command polynomial_taylor_shift turns f(x) into f(x+c).
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, c := in.Int(), in.Int()
	out.Ints(poly.Shift(in.Ints(n), c, 998244353)...)
}
