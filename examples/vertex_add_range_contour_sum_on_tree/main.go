// Adds to a tree's vertices, and sums those within a range of distances from one.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/tree"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	n, q := in.Int(), in.Int()
	values := in.Ints(n)
	c := tree.NewContours(tree.NewRooted(in.Pairs(n-1), 0), values)
	for range q {
		if in.Int() == 0 {
			c.Add(in.Int(), in.Int())
		} else {
			out.Ints(c.Sum(in.Int(), in.Int(), in.Int()))
		}
	}
}
