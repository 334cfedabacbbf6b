// Package abc038b solves Displays, which asks whether two rectangles can stand equally high.
package abc038b

import (
	"math"

	"github.com/sente/sente/lib/fastio"
)

// Solve prints YES or NO.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	d := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, d)
	return nil
}

// displays holds the two sides of each of the two rectangles.
type displays [2][2]int64

func read(in *fastio.Reader) displays {
	side := func() int64 { return in.Int64In("a side", 1, math.MaxInt64) }
	return displays{{side(), side()}, {side(), side()}}
}

func answer(out *fastio.Writer, d displays) {
	if commonSide(d) > 0 {
		out.Line("YES")
	} else {
		out.Line("NO")
	}
}

// commonSide returns a length that both rectangles have, or 0.
func commonSide(d displays) int64 {
	for _, side := range d[0] {
		if side == d[1][0] || side == d[1][1] {
			return side
		}
	}
	return 0
}
