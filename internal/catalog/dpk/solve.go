// Package dpk solves Stones, a subtraction game.
package dpk

import (
	"context"
	"fmt"
	"math"

	"github.com/sente/sente/lib/fastio"
	"github.com/sente/sente/lib/game"
)

// Solve prints the winner, in O(N·K) time at most.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	p := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, p)
	return nil
}

// A pile is the stones, and the game with enough of its values known.
type pile struct {
	stones int64
	rules  *game.HeapGame
}

func read(in *fastio.Reader) (p pile) {
	n := in.IntIn("N", 0, 10_000)
	p.stones = in.Int64In("K", 0, math.MaxInt64)
	amounts := fastio.Slice(in, n, func(in *fastio.Reader) int { return in.IntIn("an amount", 1, game.MaxValues) })
	if in.End() != nil {
		return p
	}
	p.rules, _ = game.Subtraction(amounts...) // The amounts have been checked.
	limit := min(1e7, 2e9/int64(n+1))
	_, _, err := p.rules.Period(context.Background(), int(min(p.stones, limit))+1)
	if _, known := p.rules.Value(p.stones); !known {
		in.Fail(fmt.Errorf("the pile has more than %d stones, and %w", limit, err))
	}
	return p
}

func answer(out *fastio.Writer, p pile) {
	if value, _ := p.rules.Value(p.stones); value != 0 {
		out.Line("First")
	} else {
		out.Line("Second")
	}
}
