package knapsack

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// fromHalves lists the best choices of each half of the items, and pairs them.
func fromHalves(items []Item, capacity int64) (best int64) {
	var halves [2][]Item
	for h, part := range [2][]Item{items[:len(items)/2], items[len(items)/2:]} {
		all := []Item{{}}
		for _, item := range part {
			for range max(item.Count, 1) {
				for _, x := range all {
					if item.Weight <= capacity-x.Weight {
						all = append(all, Item{Value: x.Value + item.Value, Weight: x.Weight + item.Weight})
					}
				}
				slices.SortFunc(all, func(a, b Item) int { return cmp.Compare(a.Weight, b.Weight) })
				top := int64(-1)
				all = slices.DeleteFunc(all, func(x Item) bool { worse := x.Value <= top; top = max(top, x.Value); return worse })
			}
		}
		halves[h] = all
	}
	last := len(halves[1]) - 1
	for _, x := range halves[0] {
		for halves[1][last].Weight > capacity-x.Weight {
			last--
		}
		best = max(best, x.Value+halves[1][last].Value)
	}
	return best
}

// awkward returns up to n items of any class and size, with zeros, copies, and common factors that take the totals to the edge of int64.
func awkward(rng *rand.Rand, n int) (items []Item, capacity int64) {
	names := make([]string, 0, len(classes))
	for name := range classes {
		if name != "circle" { // It squares its weights.
			names = append(names, name)
		}
	}
	slices.Sort(names)
	items, _ = generate(rng, names[rng.IntN(len(names))], 1+rng.IntN(n), []int64{1e2, 1e3, 1e9, 1e13, 1e16}[rng.IntN(5)])
	value, weight := int64(1), int64(1)
	for i := range items {
		switch x := &items[i]; rng.IntN(40) {
		case 0:
			x.Value = 0
		case 1:
			x.Weight = 0
		case 2, 3:
			x.Count = rng.Int64N(5)
		}
		copies := max(items[i].Count, 1)
		value, weight = value+copies*items[i].Value, weight+copies*items[i].Weight
	}
	perValue, perWeight := []int64{1, 3, math.MaxInt64 / value}[rng.IntN(3)], []int64{1, 2, math.MaxInt64 / weight}[rng.IntN(3)]
	for i := range items {
		items[i].Value *= perValue
		items[i].Weight *= perWeight
	}
	return items, rng.Int64N(weight * perWeight)
}

func TestAwkwardItems(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for range 500 {
		items, capacity := awkward(rng, 20)
		checkAll(t, items, capacity, fromHalves(items, capacity))
	}
}

// A countdown is a context that is cancelled once it has been asked a number of times.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestEndingAtAnyMomentLeavesTheTruth(t *testing.T) {
	rng := rand.New(rand.NewPCG(10, 10))
	for round := range 400 {
		items, capacity := awkward(rng, 30)
		want := fromHalves(items, capacity)
		looks, memory := rng.IntN(1<<rng.IntN(6)), int64(1)<<rng.IntN(28)
		value, bound := int64(-1), int64(math.MaxInt64)
		got, err := Solve(countdown{context.Background(), &looks}, items, capacity, MemoryLimit(memory), Progress(func(v, b int64) {
			if v < value || v > want || b > bound || b < want || v == value && b == bound {
				t.Errorf("round %d: %d to %d follows %d to %d; the optimum is %d", round, v, b, value, bound, want)
			}
			value, bound = v, b
		}))
		if err != nil || got.Weight > capacity || got.Value < value || got.Value > want || got.Bound < want || got.Optimal != (got.Value == got.Bound) {
			t.Fatalf("round %d: got %+v, %v; the optimum is %d", round, got, err, want)
		}
	}
}

func TestGoroutinesSharingItemsAgree(t *testing.T) {
	items, _ := generate(rand.New(rand.NewPCG(11, 11)), "groups", 200, 1e6)
	results := make(chan Solution)
	for range 4 {
		go func() {
			got, _ := Solve(context.Background(), items, 1e6)
			results <- got
		}()
	}
	first := <-results
	for range 3 {
		if got := <-results; !got.Optimal || !reflect.DeepEqual(got, first) {
			t.Errorf("got %+v and %+v", got, first)
		}
	}
}
