// Finds the area that rectangles cover.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/plane"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	read := func(in *fastio.Reader) [4]int { return [4]int{in.Int(), in.Int(), in.Int(), in.Int()} }
	out.Ints(plane.UnionArea(fastio.Slice(in, in.Int(), read)))
}
