// Command counting_primes counts the primes up to n.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/number"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	out.Ints(number.CountPrimes(in.Int()))
}
