// Package abc039b solves Engineer Takahashi, which asks for a fourth root.
package abc039b

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/fastio"
)

// Solve prints the root.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	root := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, root)
	return nil
}

// read returns the fourth root of the input.
func read(in *fastio.Reader) int64 {
	x := in.Int64In("X", 0, math.MaxInt64)
	// Floating point only proposes the root; integers confirm it.
	root := int64(math.Round(math.Sqrt(math.Sqrt(float64(x)))))
	if uint64(root*root)*uint64(root*root) != uint64(x) {
		in.Fail(fmt.Errorf("%d is not the fourth power of an integer", x))
	}
	return root
}

func answer(out *fastio.Writer, root int64) { out.Ints(int(root)) }
