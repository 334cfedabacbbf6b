package game_test

import (
	"fmt"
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

func ExampleNim() {
	fmt.Println(game.Nim([]int64{3, 4, 5}))

	defer func() { fmt.Println(recover()) }()
	game.Nim([]int64{3, -1})
	// Output:
	// true [{0 1}]
	// game: heap 1 has -1 stones
}
