// Command lcm_convolution sums a[i]·b[j] by the least common multiple of i and j.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n := in.Int()
	a, b := make([]int, n+1), make([]int, n+1)
	for _, values := range [][]int{a, b} {
		for i := 1; i <= n; i++ {
			values[i] = in.Int()
		}
	}
	out.Ints(poly.ConvolveLCM(a, b, 998244353)[1:]...)
}
