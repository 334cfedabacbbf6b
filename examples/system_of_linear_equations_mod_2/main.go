// Command system_of_linear_equations_mod_2 prints one solution of a system modulo 2 and a basis of its kernel, or -1.
package main

import (
	"github.com/sente/sente/lib/bitset"
	"github.com/sente/sente/lib/fastio"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	x, kernel, ok := bitset.ParseMatrix(n, m, in.Bytes).Solve(bitset.Parse(in.Word()))
	if !ok {
		out.Ints(-1)
		return
	}
	out.Ints(len(kernel))
	out.Line(x.String())
	for _, vector := range kernel {
		out.Line(vector.String())
	}
}
