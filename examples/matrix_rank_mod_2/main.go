// Command matrix_rank_mod_2 finds the rank of a matrix of bits.
package main

import (
	"github.com/sente/sente/lib/bitset"
	"github.com/sente/sente/lib/fastio"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	pivots := bitset.ParseMatrix(n, m, in.Bytes).Reduce()
	out.Ints(len(pivots))
}
