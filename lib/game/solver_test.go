package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/game"
)

func TestLongGamesNeedNoStack(t *testing.T) {
	solver := game.NewSolver(func(n int) []int { return []int{n - 1, n - 2}[:min(n, 2)] })
	if value, err := solver.Value(300001); value != 1 || err != nil {
		t.Errorf("got %d, %v", value, err)
	}
}

func TestSplittingSolverAgainstRecursion(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		moves, want := make([][][]int, 12), make([]int, 12)
		value := func(sum []int) (value int) {
			for _, position := range sum {
				value ^= want[position]
			}
			return value
		}
		for position := 1; position < len(moves); position++ {
			for range rng.IntN(5) {
				moves[position] = append(moves[position], []int{rng.IntN(position), rng.IntN(position), rng.IntN(position)}[:rng.IntN(4)])
			}
			for slices.ContainsFunc(moves[position], func(sum []int) bool { return value(sum) == want[position] }) {
				want[position]++
			}
		}
		sum := []int{rng.IntN(12), rng.IntN(12), rng.IntN(12)}[:rng.IntN(4)]
		part, to, err := game.NewSplittingSolver(func(position int) [][]int { return moves[position] }).WinningMove(sum...)
		if err != nil || (part < 0) != (value(sum) == 0) ||
			part >= 0 && (value(sum)^want[sum[part]] != value(to) || !slices.ContainsFunc(moves[sum[part]], func(m []int) bool { return slices.Equal(m, to) })) {
			t.Fatalf("%v in %v: got %d, %v, %v", sum, moves, part, to, err)
		}
	}
}

func TestMovesMayReuseTheirSlice(t *testing.T) {
	var next []int
	solver := game.NewSolver(func(n int) []int {
		next = append(next[:0], []int{n - 1, n - 2, n - 3}[:min(n, 3)]...)
		return next
	})
	if value, err := solver.Value(103); value != 3 || err != nil {
		t.Errorf("got %d, %v", value, err)
	}
}

func TestSolverOutlivesAPanic(t *testing.T) {
	broken := true
	solver := game.NewSolver(func(n int) []int {
		if broken && n == 2 {
			panic("no moves today")
		}
		return []int{n - 1}[:min(n, 1)]
	})
	func() {
		defer func() { broken = recover() == nil }()
		_, _ = solver.Value(5)
	}()
	if value, err := solver.Value(5); value != 1 || err != nil {
		t.Errorf("got %d, %v", value, err)
	}
}
