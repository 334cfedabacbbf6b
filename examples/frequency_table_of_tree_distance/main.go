// Counts the pairs of a tree's vertices at each distance.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/tree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	t := tree.NewRooted(in.Pairs(in.Int()-1), 0)
	out.Int64s(t.PairsByDistance()[1:]...)
}
