// Command matrix_rank_mod_2 finds the rank of a matrix of bits.
package main

import (
	"github.com/sente/sente/lib/bitset"
	"github.com/sente/sente/lib/fastio"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, m := in.Int(), in.Int()
	basis := bitset.NewBasis(m)
	for i := 0; i < n && basis.Len() < m; i++ { // No row can raise the rank past m.
		basis.Add(bitset.Parse(in.Bytes()))
	}
	out.Ints(basis.Len())
}
