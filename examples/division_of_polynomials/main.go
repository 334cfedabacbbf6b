// Command division_of_polynomials divides two polynomials, with a remainder.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	q, r := poly.DivMod(in.Ints(n), in.Ints(m), 998244353)
	out.Ints(len(q), len(r))
	out.Ints(q...)
	out.Ints(r...)
}
