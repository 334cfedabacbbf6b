// Keeps a set, and finds the least XOR of a member with a number.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/xortrie"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	set := xortrie.New()
	for range in.Int() {
		switch kind, x := in.Int(), in.Int(); {
		case kind == 1:
			set.Remove(x)
		case kind == 2:
			out.Ints(set.Min(x))
		case !set.Has(x):
			set.Add(x)
		}
	}
}
