package modint

import (
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
)

func TestFewFactorsEarnOnlyASmallTable(t *testing.T) {
	f := NewFactorials[Mod998244353](0)
	for range 200_000 {
		f.Binomial(4000, 30)
		f.Binomial(smallTable+1, 30)
	}
	libtest.Equal(t, "the last entry", len(f.entries)-1, 4000)
}
