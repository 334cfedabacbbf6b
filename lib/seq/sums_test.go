package seq_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
)

func TestGridAddsAgainstEachCell(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 100 {
		height, width := round%5, round%7
		adds, want := seq.NewGridAdds[int](height, width), seq.FilledGrid(height, width, 0)
		for _, x := range libtest.Ints(rng, 10) {
			top, bottom := libtest.Range(rng, height)
			left, right := libtest.Range(rng, width)
			adds.Add(top, left, bottom, right, x)
			for _, row := range want[top:bottom] {
				for c := left; c < right; c++ {
					row[c] += x
				}
			}
			libtest.Equal(t, "Values", adds.Values(), want)
		}
	}
}
