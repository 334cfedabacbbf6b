// Command multipoint_evaluation evaluates a polynomial at many points.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	out.Ints(poly.Evaluate(in.Ints(n), in.Ints(m), 998244353)...)
}
