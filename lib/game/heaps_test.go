package game_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/lib/game"
)

// options lists what one move may leave of a heap, straight from the code's digits.
func options(code string, heap int, visit func(a, b int)) {
	digits := strings.Replace(strings.Replace(code, "grundy", "4.", 1), ".", "", 1)
	for take, digit := range digits[:min(len(digits), heap+1)] {
		rest := heap - take
		if digit&1 != 0 && rest == 0 || digit&2 != 0 && rest > 0 {
			visit(rest, 0)
		}
		for a := 1; digit&4 != 0 && 2*a <= rest; a++ {
			if code != "grundy" || 2*a != rest {
				visit(rest-a, a)
			}
		}
	}
}

func plainValues(code string, n int) []int {
	values := make([]int, n)
	for heap := range values {
		var seen [4096]bool
		options(code, heap, func(a, b int) { seen[values[a]^values[b]] = true })
		values[heap] = slices.Index(seen[:], false)
	}
	return values
}

func open(code string) *game.HeapGame {
	if g, err := game.Octal(code); err == nil {
		return g
	}
	return game.GrundysGame()
}

func TestAgainstPlainMex(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	codes := []string{"grundy", "0.6", "0.16", "0.56", "0.127", "0.376", "0.354", "0.104", "0.106", "4.064", "0.0", "0.3003", "0.2012"}
	for range 60 {
		codes = append(codes, fmt.Sprintf("%d.%03o", rng.IntN(4)/3*4, rng.IntN(512)))
	}
	for i, code := range codes {
		n := 3000
		if i < 10 {
			n = 12000
		}
		g, want := open(code), plainValues(code, n)
		// With a period, most of the values below come from it.
		if _, _, err := g.Period(context.Background(), n/2); err != nil {
			_ = g.Extend(context.Background(), n)
		}
		long := open(code)
		_ = long.Extend(context.Background(), n)
		for heap := range want {
			got, _ := g.Value(int64(heap))
			if computed, _ := long.Value(int64(heap)); got != want[heap] || computed != got {
				t.Fatalf("%s at %d: got %d and %d, want %d", code, heap, got, computed, want[heap])
			}
		}
		for range 30 {
			heaps := []int64{rng.Int64N(int64(n)), rng.Int64N(20)}
			wins, moves, err := g.Solve(heaps...)
			right := err == nil && wins == (want[heaps[0]] != want[heaps[1]]) && wins == (moves != nil)
			for _, m := range moves {
				legal := false
				options(code, int(heaps[m.Heap]), func(a, b int) { legal = legal || m.Leaves == [2]int64{int64(a), int64(b)} })
				right = right && legal && want[m.Leaves[0]]^want[m.Leaves[1]] == want[heaps[1-m.Heap]]
			}
			if !right {
				t.Fatalf("%s on %v: got %v, %v, %v", code, heaps, wins, moves, err)
			}
		}
	}
}

// Past 65,536 heaps the plain loop is too slow to run in full, but it can confirm single values from those before.
func TestLargeHeapsFollowFromSmallerOnes(t *testing.T) {
	for _, code := range []string{"0.6", "grundy", "0.376"} {
		g, values := open(code), make([]int, 70000)
		_ = g.Extend(context.Background(), len(values))
		for heap := range values {
			if values[heap], _ = g.Value(int64(heap)); heap > 65000 && heap%7 == 0 {
				var seen [4096]bool
				if options(code, heap, func(a, b int) { seen[values[a]^values[b]] = true }); slices.Index(seen[:], false) != values[heap] {
					t.Fatalf("%s at %d: got %d", code, heap, values[heap])
				}
			}
		}
	}
}

func FuzzOctal(f *testing.F) {
	f.Add("4.0137")
	f.Fuzz(func(t *testing.T, code string) {
		g, err := game.Octal(code)
		if err != nil || code[0] == '.' {
			return
		}
		_ = g.Extend(context.Background(), 50)
		if got, _ := g.Value(49); got != plainValues(code, 50)[49] {
			t.Errorf("%q: got %d", code, got)
		}
	})
}

func ExampleSubtraction() {
	g, _ := game.Subtraction(2, 4, 7)
	fmt.Println(g.Period(context.Background(), 1000))
	fmt.Println(g.Solve(1e18+1, 3))
	// Output:
	// 8 3 <nil>
	// false [] <nil>
}
