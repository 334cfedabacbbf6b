// Sorts the subtrees of a rooted tree by their shapes.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/tree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	shape, count := tree.FromParents(in.Ints(in.Int() - 1)).Shapes()
	out.Ints(count)
	out.Ints(shape...)
}
