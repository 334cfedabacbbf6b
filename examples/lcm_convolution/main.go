// Command lcm_convolution sums a[i]·b[j] by the least common multiple of i and j.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n := in.Int()
	a := append([]int{0}, in.Ints(n)...)
	b := append([]int{0}, in.Ints(n)...)
	out.Ints(poly.ConvolveLCM(a, b, 998244353)[1:]...)
}
