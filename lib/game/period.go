package game

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// ErrNoPeriod is the error for a search that proved no period within its limit.
var ErrNoPeriod = errors.New("no period is proved")

// Period computes values, up to limit or [MaxValues] of them, until they prove a period; from then on every
// heap's value is known. It returns the least pre-period and period: each heap from preperiod on has the value of
// the heap that is period larger. A later call goes on where this one ended, or returns the same at once.
//
// The error is [ErrNoPeriod] if the limit is reached, and otherwise one of [HeapGame.Extend], whose cost this shares.
// After any error, [HeapGame.Len] values are known, and they prove no period.
func (g *HeapGame) Period(ctx context.Context, limit int) (preperiod, period int, err error) {
	for limit = min(limit, MaxValues); g.period == 0; {
		err := g.Extend(ctx, min(max(g.Len()+g.Len()/16, 64), limit))
		switch g.findPeriod(); {
		case g.period > 0:
		case err != nil:
			return 0, 0, err
		case g.Len() >= limit:
			return 0, 0, fmt.Errorf("%w by the first %d values", ErrNoPeriod, g.Len())
		}
	}
	return g.preperiod, g.period, nil
}

// findPeriod sets the period if the values prove one, which they do if enough of the last ones have come before.
func (g *HeapGame) findPeriod() {
	// Say that of n values the last m came p heaps earlier too, from heap v = n-m-p ≥ 1 on.
	n := len(g.values)
	m := max(g.reach, 1) // Without splits, those decide the next value.
	switch {
	case g.unequal: // 2v + 3p + 2 ≤ n, so that the larger part, less a period, can still be the larger.
		m = n - n/3 + 1
	case g.toTwo != nil: // 2v + 2p + reach ≤ n: Guy and Smith, 1956.
		m = (n + g.reach + 1) / 2
	}
	if n <= m {
		return
	}
	// The least period divides every other and starts no later, so it is the nearest repeat.
	if g.period = nearestRepeat(g.values[1:], m); g.period > 0 {
		g.preperiod = n - m - g.period
		for g.preperiod > 0 && g.values[g.preperiod-1] == g.values[g.preperiod-1+g.period] {
			g.preperiod--
		}
	}
}

// nearestRepeat returns the least distance at which the last m values have come before, or 0 if there is none.
// It takes O(n) time and no memory, by the rolling hash of Karp and Rabin.
func nearestRepeat(values []uint16, m int) int {
	const base = 0x9e3779b97f4a7c15
	last := values[len(values)-m:]
	want, power := uint64(0), uint64(1)
	for i := m - 1; i >= 0; i-- {
		want, power = want*base+uint64(last[i]), power*base
	}
	for start, hash := len(values)-m-1, want; start >= 0; start-- {
		hash = hash*base + (uint64(values[start]) - power*uint64(values[start+m]))
		if hash == want && slices.Equal(values[start:start+m], last) {
			return len(values) - m - start
		}
	}
	return 0
}
