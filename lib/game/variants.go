package game

import (
	"fmt"
	"slices"
)

// MisereNim is [Nim] in which whoever takes the last stone loses.
// With no stones, the first player has won, and has no move.
func MisereNim(heaps []int64) (firstWins bool, moves []Move) {
	checkHeaps("MisereNim", heaps...)
	sum, large := NimSum(heaps), 0
	for _, heap := range heaps {
		if heap > 1 {
			large++
		}
	}
	// Play as in Nim while a heap of two or more will remain; then leave an odd number of ones.
	for i, heap := range heaps {
		to := heap ^ sum
		if large == 0 || large == 1 && heap > 1 {
			to ^= 1
		}
		if to < heap {
			moves = append(moves, Move{i, to})
		}
	}
	return moves != nil || large == 0 && sum == 0, moves
}

// StaircaseNim solves the game in which a move takes stones from one step down to the next, and
// steps[0] is the ground. If the first player wins, the move leaves To stones on step Heap.
// It takes O(n) time for n steps and panics if a count is negative.
func StaircaseNim(steps []int64) (firstWins bool, move Move) {
	checkHeaps("StaircaseNim", steps...)
	// A move from an even step can be answered by moving the same stones on, so only odd steps count.
	odd := slices.Clone(steps)
	for i := 0; i < len(odd); i += 2 {
		odd[i] = 0
	}
	if firstWins, moves := Nim(odd); firstWins {
		return true, moves[0]
	}
	return false, Move{}
}

// MooreNim solves Nim in which a move takes stones from 1 to k heaps. If the first player wins, the changes
// together are a winning move. It takes O(n) time for n heaps, and panics if k < 1 or a heap is negative.
func MooreNim(heaps []int64, k int) (firstWins bool, changes []Move) {
	checkHeaps("MooreNim", heaps...)
	if k < 1 {
		panic(fmt.Sprintf("game.MooreNim: k is %d, want 1 or more", k))
	}
	// A position is lost when each binary digit is set in a multiple of k+1 heaps.
	// A heap that has been lowered at one digit may have any lower digits.
	k = min(k, len(heaps))
	lowered := make([]bool, len(heaps))
	for bit := int64(1) << 62; bit > 0; bit >>= 1 {
		excess := 0
		for i, heap := range heaps {
			if !lowered[i] && heap&bit != 0 {
				excess = (excess + 1) % (k + 1)
			}
		}
		if lacking := k + 1 - excess; excess > 0 && lacking <= len(changes) {
			for i := range lacking {
				changes[i].To |= bit
			}
			continue
		}
		for i := 0; excess > 0; i++ {
			if !lowered[i] && heaps[i]&bit != 0 {
				changes = append(changes, Move{i, heaps[i] &^ (bit | (bit - 1))})
				lowered[i] = true
				excess--
			}
		}
	}
	return changes != nil, changes
}

// FibonacciNim solves the game on one heap in which the first move takes from 1 to limit stones, and each later
// one at most twice as many as the move before. The usual game has limit = stones-1. If the first player
// wins, take is a winning move. It takes O(log stones) time and panics if stones is negative.
func FibonacciNim(stones, limit int64) (firstWins bool, take int64) {
	checkHeaps("FibonacciNim", stones)
	// Taking the smallest term of the Zeckendorf sum wins, and nothing does if that is too many.
	smaller, term := int64(1), int64(1)
	for smaller <= stones-term {
		smaller, term = term, smaller+term
	}
	for ; stones > 0; smaller, term = term-smaller, smaller {
		if term <= stones {
			stones, take = stones-term, term
		}
	}
	if take == 0 || take > limit {
		return false, 0
	}
	return true, take
}
