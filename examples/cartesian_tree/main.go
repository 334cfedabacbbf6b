// Builds the Cartesian tree of a sequence.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/tree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	c := tree.NewCartesian(in.Ints(in.Int()))
	c.Parent[c.Root] = c.Root
	out.Ints(c.Parent...)
}
