// Command stirling_number_of_the_second_kind counts the ways to split n things into k groups, for each k.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	out.Ints(poly.Stirling2[int](in.Int(), 998244353)...)
}
