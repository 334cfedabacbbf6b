package game_test

import (
	"slices"
	"testing"

	"github.com/sente/sente/lib/game"
)

func TestNimAgainstSearch(t *testing.T) {
	// Positions come in an order in which every move leads to an earlier one.
	wins := map[[4]int64]bool{}
	for code := range int64(1 << 12) {
		heaps := [4]int64{code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9}
		var want []game.Move
		for i := range heaps {
			for next := heaps; next[i] > 0; {
				if next[i]--; !wins[next] {
					want = append(want, game.Move{Heap: i, To: next[i]})
				}
			}
		}
		wins[heaps] = len(want) > 0
		if firstWins, moves := game.Nim(heaps[:]); firstWins != wins[heaps] || !slices.Equal(moves, want) {
			t.Fatalf("%v: got %v, %v, want %v", heaps, firstWins, moves, want)
		}
	}
}
