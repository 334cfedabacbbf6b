package knapsack

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"
)

func bruteForce(items []Item, capacity int64) int64 {
	if len(items) == 0 {
		return 0
	}
	best := bruteForce(items[1:], capacity)
	if items[0].Weight <= capacity {
		best = max(best, items[0].Value+bruteForce(items[1:], capacity-items[0].Weight))
	}
	return best
}

func textbook(items []Item, capacity int64) int64 {
	best := make([]int64, capacity+1)
	for _, item := range items {
		for c := capacity; c >= item.Weight; c-- {
			best[c] = max(best[c], best[c-item.Weight]+item.Value)
		}
	}
	return best[capacity]
}

func TestAgainstBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		items := make([]Item, rng.IntN(11))
		for i := range items {
			items[i] = Item{Value: rng.Int64N(20), Weight: rng.Int64N(30)}
		}
		capacity := rng.Int64N(100)
		got, err := Solve(context.Background(), items, capacity)
		if want := bruteForce(items, capacity); err != nil || !got.Optimal || got.Value != want || got.Weight > capacity {
			t.Fatalf("%v in %d: got %+v, %v, want %d", items, capacity, got, err, want)
		}
	}
}

func BenchmarkTable(b *testing.B) {
	const capacity = 100000
	rng := rand.New(rand.NewPCG(2, 2))
	items := make([]Item, 100)
	for i := range items {
		items[i] = Item{Value: 1 + rng.Int64N(1e9), Weight: 1 + rng.Int64N(4000)}
	}
	var ours, baseline time.Duration
	for range b.N {
		start := time.Now()
		table(context.Background(), items, capacity)
		ours += time.Since(start)
		start = time.Now()
		textbook(items, capacity)
		baseline += time.Since(start)
	}
	b.ReportMetric(float64(ours)/float64(b.N), "ns/op")
	b.ReportMetric(float64(baseline)/float64(ours), "x-baseline")
}

func ExampleSolve() {
	items := []Item{{Value: 30, Weight: 3}, {Value: 50, Weight: 4}, {Value: 60, Weight: 5}}
	best, err := Solve(context.Background(), items, 8)
	fmt.Println(best.Value, best.Items, best.Optimal, err)
	// Output: 90 [0 2] true <nil>
}
