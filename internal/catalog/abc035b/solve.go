// Package abc035b solves Drone, a walk with some steps unknown.
package abc035b

import (
	"strings"

	"github.com/sente/sente/lib/fastio"
)

// Solve prints the largest or smallest final distance, in O(|S|) time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	w := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, w)
	return nil
}

// A walk is where the known steps end, and how many are unknown.
type walk struct {
	x, y, unknown int
	farthest      bool
}

func read(in *fastio.Reader) walk {
	steps := in.WordOf("LRUD?")
	count := func(step string) int { return strings.Count(steps, step) }
	return walk{count("R") - count("L"), count("U") - count("D"), count("?"), in.IntIn("T", 1, 2) == 1}
}

func answer(out *fastio.Writer, w walk) {
	known := max(w.x, -w.x) + max(w.y, -w.y)
	switch {
	case w.farthest:
		out.Ints(known + w.unknown)
	case w.unknown <= known:
		out.Ints(known - w.unknown)
	default: // Spare steps cancel in pairs, and an odd one must still move.
		out.Ints((w.unknown - known) % 2)
	}
}
