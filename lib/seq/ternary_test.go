package seq_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
)

func TestTernaryAgainstAllPoints(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 11))
	for round := range 300 {
		kinks := rng.Perm(30)[:1+round%4] // An even number of them leaves a flat bottom.
		f := func(x float64) (sum float64) {
			for _, kink := range kinks {
				sum += math.Abs(x - float64(kink-15))
			}
			return sum
		}
		lo := rng.IntN(30) - 20
		values := make([]float64, 1+rng.IntN(30))
		for i := range values {
			values[i] = f(float64(lo + i))
		}
		want := slices.Min(values)
		x, least := seq.Ternary(lo, lo+len(values), func(x int) float64 { return values[x-lo] })
		libtest.Equal(t, "x", x, lo+slices.Index(values, want))
		libtest.Equal(t, "the least", least, want)
		at, least := seq.TernaryFloat(float64(lo), float64(lo+len(values)-1), f)
		if math.Abs(least-want) > 1e-12 || f(at) != least {
			t.Fatalf("kinks %v from %d: f(%v) = %v, want %v", kinks, lo, at, least, want)
		}
	}
	libtest.Panics(t, map[string]func(){"seq.Ternary: [2, 2) is empty": func() { seq.Ternary[int](2, 2, nil) }})
}
