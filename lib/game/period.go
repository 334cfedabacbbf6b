package game

import (
	"context"
	"errors"
	"fmt"
)

// ErrNoPeriod is the error for a search that proved no period within its limit.
var ErrNoPeriod = errors.New("no period is proved")

// Period computes values, up to limit of them, until they prove a period. It returns the least
// pre-period and period: heaps from preperiod on have the same value as those period larger.
// An error matches [ErrNoPeriod] or is one of [HeapGame.Extend]; [HeapGame.Len] tells how far it got.
func (g *HeapGame) Period(ctx context.Context, limit int) (preperiod, period int, err error) {
	for g.period == 0 {
		n := min(max(g.Len()+g.Len()/8, 64), max(limit, g.Len()))
		if err := g.Extend(ctx, n); err != nil {
			return 0, 0, err
		}
		if g.findPeriod(); g.period == 0 && n >= limit {
			return 0, 0, fmt.Errorf("%w by the first %d values", ErrNoPeriod, n)
		}
	}
	return g.preperiod, g.period, nil
}

// proof returns on how many values a period must hold to hold for ever.
func (g *HeapGame) proof(preperiod, period int) int {
	if g.toTwo == nil { // A value depends only on the last few.
		return max(preperiod, 1) + period + g.reach
	}
	if g.unequal { // The larger part, less a period, must still be the larger.
		return 2*max(preperiod, 1) + 3*period + 2
	}
	return 2*max(preperiod, 1) + 2*period + g.reach // Guy and Smith, 1956
}

// findPeriod takes the shortest period of every tail of the values from the borders of Knuth, Morris and Pratt.
func (g *HeapGame) findPeriod() {
	n := len(g.values)
	borders := make([]int32, n+1) // by the tail's length
	for length, border := 2, 0; length <= n; length++ {
		next := g.values[n-length]
		for border > 0 && g.values[n-1-border] != next {
			border = int(borders[border])
		}
		if g.values[n-1-border] == next {
			border++
		}
		if borders[length] = int32(border); g.proof(n-length, length-border) <= n {
			g.preperiod, g.period = n-length, length-border
		}
	}
}
