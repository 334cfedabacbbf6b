package game

import (
	"fmt"
	"math"
)

// An Outcome is what best play brings the player to move.
type Outcome uint8

// The outcomes. A game that never ends is a draw.
const (
	Draw Outcome = iota
	Win
	Loss
)

// String returns "draw", "win" or "loss".
func (o Outcome) String() string { return [...]string{"draw", "win", "loss"}[o] }

// A Position is a solved vertex of a game's graph.
type Position struct {
	Outcome Outcome
	Moves   int // to the end, if the winner hurries and the loser stalls; 0 for a draw
	Best    int // where to move, or -1 if there is no move
}

// SolveGraph solves every position of a game that may have cycles. The positions are 0 to n-1, and each move
// is a pair from, to; loops and repeats are allowed. It takes O(n + m) time and memory for m moves. It is an
// error if a move leaves the positions, or n is negative, or n or m is 2^31-1 or more.
func SolveGraph[V ~int | ~int32 | ~int64](n int, moves [][2]V) ([]Position, error) {
	if n < 0 || max(n, len(moves)) >= math.MaxInt32 {
		return nil, fmt.Errorf("game.SolveGraph: %d positions and %d moves, want 0 to 2^31-2 of each", n, len(moves))
	}
	// The moves into v come from sources[starts[v]:starts[v+1]].
	undecided, starts := make([]int32, n), make([]int32, n+1)
	for i, move := range moves {
		if min(move[0], move[1]) < 0 || max(move[0], move[1]) >= V(n) {
			return nil, fmt.Errorf("game.SolveGraph: move %d is %v, but the positions are 0 to %d", i, move, n-1)
		}
		undecided[move[0]]++
		starts[move[1]]++
	}
	for v := range n {
		starts[v+1] += starts[v]
	}
	sources := make([]int32, len(moves))
	for _, move := range moves {
		starts[move[1]]--
		sources[starts[move[1]]] = int32(move[0])
	}

	// Positions are decided backwards from the ends, in the order of their distance.
	positions, queue := make([]Position, n), make([]int32, 0, n)
	for v, count := range undecided {
		if count == 0 {
			positions[v], queue = Position{Loss, 0, -1}, append(queue, int32(v))
		}
	}
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		before := Position{Win + Loss - positions[v].Outcome, positions[v].Moves + 1, int(v)}
		for _, u := range sources[starts[v]:starts[v+1]] {
			if undecided[u]--; undecided[u] == 0 || undecided[u] > 0 && before.Outcome == Win {
				positions[u], undecided[u], queue = before, 0, append(queue, u)
			}
		}
	}
	// What is left is drawn, and stays so by moving to another draw.
	for _, move := range moves {
		if undecided[move[0]] > 0 && undecided[move[1]] > 0 {
			positions[move[0]].Best = int(move[1])
		}
	}
	return positions, nil
}
