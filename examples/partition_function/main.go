// Command partition_function counts the partitions of each number up to n.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/poly"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	out.Ints(poly.Partitions[int](in.Int(), 998244353)...)
}
