package nim

import (
	"fmt"
	"slices"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func TestAgainstPlayingTheGame(t *testing.T) {
	wins := map[[3]int64]bool{} // Every move leads to a position that comes earlier.
	for code := range int64(512) {
		heaps := [3]int64{code / 64, code / 8 % 8, code % 8}
		var want []move
		for i, heap := range heaps {
			for to := range heap {
				next := heaps
				if next[i] = to; !wins[next] {
					want = append(want, move{i, to})
				}
			}
		}
		wins[heaps] = want != nil
		got, w := kittest.Run[witness](t, Problem, fmt.Sprintln(3, heaps[0], heaps[1], heaps[2]))
		if (got == "A") != wins[heaps] || (w.XOR != 0) != wins[heaps] || !slices.Equal(w.Moves, want) {
			t.Fatalf("%v: got %s, %v, want %v", heaps, got, w, want)
		}
	}
}
