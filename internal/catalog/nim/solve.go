// Package nim solves Nim.
package nim

import (
	"math"

	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/game"
)

// Solve prints the winner, in O(n) time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	heaps := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, heaps)
	return nil
}

func read(in *fastio.Reader) []int64 {
	return fastio.Slice(in, in.IntIn("n", 0, math.MaxInt), func(in *fastio.Reader) int64 {
		return in.Int64In("a heap", 0, math.MaxInt64)
	})
}

func answer(out *fastio.Writer, heaps []int64) {
	if game.NimSum(heaps) != 0 {
		out.Line("A")
	} else {
		out.Line("B")
	}
}
