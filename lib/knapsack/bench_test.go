package knapsack

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

func timed(run func()) float64 {
	start := time.Now()
	run()
	return time.Since(start).Seconds()
}

// wholeTable runs the table with no help from bounds.
func wholeTable(items []Item, capacity int64) {
	p, _ := (&search{ctx: context.Background(), memory: 1 << 30}).load(items, capacity)
	(&table{problem: p, rows: p.pieces, most: capacity}).run()
}

// BenchmarkContest is N = 100 and W = 10^5: the table and Solve beside the textbook loop, on random items.
func BenchmarkContest(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, heaviest := range []int64{4000, 100000} {
		b.Run(fmt.Sprint("weights to ", heaviest), func(b *testing.B) {
			var plain, table, solve float64
			for range b.N {
				items := make([]Item, 100)
				for i := range items {
					items[i] = Item{Value: 1 + rng.Int64N(1e9), Weight: 1 + rng.Int64N(heaviest)}
				}
				plain += timed(func() { textbook(items, 1e5) })
				table += timed(func() { wholeTable(items, 1e5) })
				solve += timed(func() { _, _ = Solve(context.Background(), items, 1e5) })
			}
			b.ReportMetric(plain/table, "x-table")
			b.ReportMetric(plain/solve, "x-solve")
		})
	}
}

// BenchmarkContestWorst gives the highest ratio of Solve's time to the table's, over every class at that size.
func BenchmarkContestWorst(b *testing.B) {
	worst := 0.0
	for class := range classes {
		rng := rand.New(rand.NewPCG(2, 2))
		for round := range 20 * b.N {
			items, _ := generate(rng, class, 100, []int64{3000, 10000, 30000, 100000}[round%4])
			table, solve := math.Inf(1), math.Inf(1)
			for range 3 {
				table = min(table, timed(func() { wholeTable(items, 1e5-1) }))
				solve = min(solve, timed(func() { _, _ = Solve(context.Background(), items, 1e5-1) }))
			}
			worst = max(worst, solve/table)
		}
	}
	b.ReportMetric(worst, "worst-of-table")
}

// BenchmarkSubsetSum is the bitset beside the table of values, on 200 weights that cannot fill the capacity.
func BenchmarkSubsetSum(b *testing.B) {
	items, weight := generate(rand.New(rand.NewPCG(4, 4)), "subset sum", 200, 1e4)
	items[0] = Item{Value: 1, Weight: 1}
	for i, item := range items[1:] {
		items[i+1] = Item{Value: 7 * item.Weight, Weight: 7 * item.Weight}
	}
	capacity := weight/2*7 + 5
	var table, solve float64
	for range b.N {
		table += timed(func() { wholeTable(items, capacity) })
		solve += timed(func() { _, _ = Solve(context.Background(), items, capacity) })
	}
	b.ReportMetric(table/solve, "x-table")
}

func BenchmarkUncorrelated(b *testing.B) {
	for n := 10000; n <= 1e6; n *= 10 {
		items, weight := generate(rand.New(rand.NewPCG(3, 3)), "uncorrelated", n, 1e6)
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for range b.N {
				_, _ = Solve(context.Background(), items, weight/2)
			}
		})
	}
}
