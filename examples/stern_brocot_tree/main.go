// Command stern_brocot_tree answers questions about paths, ancestors and subtrees in the tree of fractions.
package main

import (
	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/sternbrocot"
)

func main() { fastio.Run(solve) }

func solve(in *fastio.Reader, out *fastio.Writer) {
	read := func() sternbrocot.Fraction { return sternbrocot.Fraction{Num: in.Int(), Den: in.Int()} }
	for range in.Int() {
		switch in.Word() {
		case "ENCODE_PATH":
			writePath(out, read().Path())
		case "DECODE_PATH":
			f := sternbrocot.Follow(fastio.Slice(in, in.Int(), readRun))
			out.Ints(f.Num, f.Den)
		case "LCA":
			f := read().LCA(read())
			out.Ints(f.Num, f.Den)
		case "ANCESTOR":
			depth := in.Int()
			if f, ok := read().Ancestor(depth); ok {
				out.Ints(f.Num, f.Den)
			} else {
				out.Ints(-1)
			}
		case "RANGE":
			low, high := read().Bounds()
			out.Ints(low.Num, low.Den, high.Num, high.Den)
		}
	}
}

func readRun(in *fastio.Reader) sternbrocot.Run {
	return sternbrocot.Run{Right: in.Word() == "R", Steps: in.Int()}
}

func writePath(out *fastio.Writer, path []sternbrocot.Run) {
	out.Int(len(path))
	for _, run := range path {
		if run.Right {
			out.Word("R")
		} else {
			out.Word("L")
		}
		out.Int(run.Steps)
	}
	out.EndLine()
}
