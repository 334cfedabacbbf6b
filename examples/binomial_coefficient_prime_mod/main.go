// Command binomial_coefficient_prime_mod prints binomial coefficients modulo a prime that the input gives.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/modint"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	count, mod := in.Int(), in.Int()
	queries, largest := in.Pairs(count), 0
	for _, q := range queries {
		largest = max(largest, q[0])
	}
	f := modint.NewModulus(mod).Factorials(largest)
	answers := make([]int, count) // Printing afterwards lets the look-ups in the large tables overlap.
	for i, q := range queries {
		answers[i] = f.Binomial(q[0], q[1])
	}
	out.Lines(answers...)
}
