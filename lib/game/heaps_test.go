package game_test

import (
	"context"
	"errors"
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
		last := rest / 2
		if code == "grundy" {
			last = (rest - 1) / 2
		}
		for a := 1; digit&4 != 0 && a <= last; a++ {
			visit(rest-a, a)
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
	codes := []string{"grundy", "0.6", "0.16", "0.56", "0.127", "0.376", "0.354", "0.104", "0.106", "4.064", "0.0", "0.3003", "0.2012", "0." + strings.Repeat("0", 69) + "6"}
	for range 60 {
		codes = append(codes, fmt.Sprintf("%d.%03o", rng.IntN(4)/3*4, rng.IntN(512)))
	}
	for i, code := range codes {
		n := 2200
		if i < 10 {
			n = 6000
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
				options(code, int(heaps[m.Heap]), func(a, b int) { legal = legal || m.To == [2]int64{int64(a), int64(b)} })
				right = right && legal && want[m.To[0]]^want[m.To[1]] == want[heaps[1-m.Heap]]
			}
			if !right {
				t.Fatalf("%s on %v: got %v, %v, %v", code, heaps, wins, moves, err)
			}
		}
	}
}

// For large heaps the plain loop is too slow to run in full, but it can confirm single values from those before.
// By 230,000 the sieve has dropped old heaps from its bitmaps.
func TestLargeHeapsFollowFromSmallerOnes(t *testing.T) {
	for _, code := range []string{"grundy", "0.376", "0.104"} {
		g, values := open(code), make([]int, 230000)
		_ = g.Extend(context.Background(), len(values))
		for heap := range values {
			if values[heap], _ = g.Value(int64(heap)); heap%1009 == 0 {
				var seen [4096]bool
				if options(code, heap, func(a, b int) { seen[values[a]^values[b]] = true }); slices.Index(seen[:], false) != values[heap] {
					t.Fatalf("%s at %d: got %d", code, heap, values[heap])
				}
			}
		}
	}
}

// One wrong value among half a million would spoil this period.
func TestLongPeriod(t *testing.T) {
	if preperiod, period, err := open("0.16").Period(context.Background(), 1e6); preperiod != 105351 || period != 149459 {
		t.Errorf("got %d, %d, %v", preperiod, period, err)
	}
}

// Every limit is tried, since a period that is claimed too soon is then at its most exposed.
func TestPeriodsAreTrueAndLeast(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 400 {
		code := fmt.Sprintf("%d.%05o", rng.IntN(4)/3*4, rng.IntN(1<<15)&rng.IntN(1<<15))
		if i%2 == 0 {
			code = fmt.Sprintf("0.%09o", rng.IntN(1<<27)&0o333333333) // no splits
		}
		g, want := open(code), plainValues(code, 500)
		repeats := func(from, period int) bool { return slices.Equal(want[from:len(want)-period], want[from+period:]) }
		for limit := range 200 {
			preperiod, period, err := g.Period(context.Background(), limit)
			if errors.Is(err, game.ErrNoPeriod) && g.Len() == limit {
				continue
			}
			right := err == nil && repeats(preperiod, period) && (preperiod == 0 || !repeats(preperiod-1, period))
			for shorter := 1; shorter < period; shorter++ {
				right = right && !repeats(200, shorter)
			}
			if _ = g.Extend(context.Background(), len(want)); !right || first(g.Value(499)) != want[499] {
				t.Fatalf("%s within %d: got %d, %d, %v", code, limit, preperiod, period, err)
			}
			break
		}
	}
}

func first(value int, _ bool) int { return value }

func TestSearchGoesOnAfterCancelling(t *testing.T) {
	g := open("0.127")
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	g.Progress = func(values int) {
		if values > 5000 {
			cancel()
		}
	}
	if _, _, err := g.Period(ctx, 1e6); !errors.Is(err, context.Canceled) || g.Len() < 5000 || g.Len() > 6000 {
		t.Fatalf("got %v after %d values", err, g.Len())
	}
	if preperiod, period, err := g.Period(context.Background(), 1e6); preperiod != 46578 || period != 4 {
		t.Errorf("got %d, %d, %v", preperiod, period, err)
	}
}

func TestBadCodesAreExplained(t *testing.T) {
	for code, want := range map[string]string{
		"77":                            `"77" is not an octal code such as 0.77 or 4.3`,
		"1.7":                           `an octal code has 0 or 4 before its point, not "1"`,
		"0.787":                         `an octal code has only the digits 0 to 7, not "8"`,
		"0." + strings.Repeat("1", 101): "an octal code may have at most 100 digits, not 101",
	} {
		if _, err := game.Octal(code); fmt.Sprint(err) != want {
			t.Errorf("%s: got %v", code, err)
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
