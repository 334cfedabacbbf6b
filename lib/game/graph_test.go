package game_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/game"
)

func TestGraphAgainstIteration(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		n := 1 + rng.IntN(9)
		moves := make([][2]int, rng.IntN(2*n))
		for i := range moves {
			moves[i] = [2]int{rng.IntN(n), rng.IntN(n)}
		}
		// A score is 100 less the moves for a win, its negative for a loss, and 0 for a draw.
		scores := make([]int, n)
		before := func(score int) int { return cmp.Compare(score, 0) - score }
		for range 2 * n {
			next := make([]int, n)
			for v := range next {
				next[v] = -100
			}
			for _, m := range moves {
				next[m[0]] = max(next[m[0]], before(scores[m[1]]))
			}
			scores = next
		}
		positions, err := game.SolveGraph(n, moves)
		for v, p := range positions {
			score := map[game.Outcome]int{game.Win: 100 - p.Moves, game.Loss: p.Moves - 100}[p.Outcome]
			if score != scores[v] || (p.Best < 0) != (score == -100) || p.Best >= 0 && (!slices.Contains(moves, [2]int{v, p.Best}) || before(scores[p.Best]) != score) {
				t.Fatalf("%v at %d: got %+v, want score %d", moves, v, p, scores[v])
			}
		}
		solver := game.NewSolver(func(v int) (next []int) {
			for _, m := range moves {
				if m[0] == v {
					next = append(next, m[1])
				}
			}
			return next
		})
		for v, p := range positions {
			if value, err := solver.Value(v); !errors.Is(err, game.ErrCycle) && (p.Outcome == game.Draw || (value == 0) != (p.Outcome == game.Loss)) {
				t.Fatalf("%v at %d: value %d, %v", moves, v, value, err)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkGraph(b *testing.B) {
	for m := 100000; m <= 1e7; m *= 10 {
		rng := rand.New(rand.NewPCG(1, 1))
		moves := make([][2]int32, m)
		for i := range moves {
			moves[i] = [2]int32{rng.Int32N(int32(m / 2)), rng.Int32N(int32(m / 2))}
		}
		b.Run(fmt.Sprint(m), func(b *testing.B) {
			b.ReportAllocs()
			for range b.N {
				_, _ = game.SolveGraph(m/2, moves)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*m), "ns/move")
		})
	}
}
