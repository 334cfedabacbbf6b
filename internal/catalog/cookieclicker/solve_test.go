package cookieclicker

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/internal/catalog/kit/kittest"
)

func TestAgainstBuyingOneFarmAtATime(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-10*max(1, b) }
	for range 1000 {
		cost, yield, goal := float64(1+rng.IntN(2000))/4, float64(rng.IntN(400))/8, math.Floor(math.Pow(10, 5*rng.Float64()))
		var bought, finish []float64
		for clock, rate := 0.0, 2.0; float64(len(finish)) < goal/cost+3; clock, rate = clock+cost/rate, rate+yield {
			bought, finish = append(bought, clock), append(finish, clock+goal/rate)
		}
		input := fmt.Sprintln(1, cost, yield, goal)
		got, w := kittest.Run[witness](t, Problem, input)
		k := int(w.Farms)
		if got != fmt.Sprintf("%.7f", w.Seconds) || !near(w.Seconds, slices.Min(finish)) ||
			!near(w.Seconds, finish[k]) || !near(w.Bought, bought[k]) || !near(w.OneMore, finish[k+1]) {
			t.Fatalf("%q: got %s, %+v, want %v", input, got, w, slices.Min(finish))
		}
	}
}

func TestHugeGoal(t *testing.T) {
	// With C = 1 and F = 2 the time is half a harmonic number, plus the last wait.
	want := (math.Log(1e12) + 0.5772156649015329 + 1) / 2
	if _, w := kittest.Run[witness](t, Problem, "1 1 2 1e12"); math.Abs(w.Seconds-want) > 1e-10 {
		t.Errorf("got %v, want %v", w.Seconds, want)
	}
}
