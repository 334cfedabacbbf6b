package knapsack

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
)

func TestSortByAgainstAStableSort(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 300 {
		pieces, limit := make([]piece, round%40), int64(1)<<(round%63)
		for i := range pieces {
			pieces[i] = piece{1 + rng.Int64N(limit), 1 + rng.Int64N(limit), i}
		}
		want := slices.Clone(pieces)
		slices.SortStableFunc(want, lighter)
		sortBy(pieces, richest, lightest)
		libtest.Equal(t, "by weight and value", pieces, want)
		slices.SortStableFunc(want, func(a, b piece) int { return cmp.Compare(b.weight, a.weight) })
		sortBy(pieces, heaviest)
		libtest.Equal(t, "by falling weight", pieces, want)
	}
}
