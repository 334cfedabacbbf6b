// Counts the inversions in ranges.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/offline"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	out.Lines(offline.Inversions(in.Ints(n), in.Pairs(q))...)
}
