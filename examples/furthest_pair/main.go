// Command furthest_pair finds the two points of each set that are furthest apart.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/geom"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	for range in.Int() {
		out.Ints(geom.FurthestPair(geom.Points(in.Pairs(in.Int()))))
	}
}
