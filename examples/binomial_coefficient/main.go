// Command binomial_coefficient prints binomial coefficients of huge numbers modulo any number that the input gives.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	count, mod := in.Int(), in.Int()
	b := modint.NewBinomials(mod)
	for range count {
		out.Ints(b.Binomial(in.Int(), in.Int()))
	}
}
