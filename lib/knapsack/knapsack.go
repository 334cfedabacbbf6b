// Package knapsack solves the 0-1 knapsack problem exactly and returns the items to take.
package knapsack

import (
	"context"
	"fmt"
	"math"
	"time"
)

// An Item can be taken once.
type Item struct {
	Value, Weight int64
}

// A Solution is a set of items that fits.
type Solution struct {
	Value, Weight int64 // the totals
	Items         []int // the indices of the items taken, ascending
	Optimal       bool  // no other set is worth more
	Bound         int64 // no set is worth more than this; equal to Value if Optimal
}

// An Option limits a search.
type Option func(*settings)

type settings struct {
	timeLimit time.Duration
	memory    int64
}

// TimeLimit ends the search after d. By default, or if d is 0, there is no limit.
func TimeLimit(d time.Duration) Option { return func(s *settings) { s.timeLimit = d } }

// MemoryLimit ends the search before it needs more than this many bytes. The default is 2 GB.
func MemoryLimit(bytes int64) Option { return func(s *settings) { s.memory = bytes } }

// Solve returns the most valuable set of items whose weight is at most capacity.
// If ctx or a limit ends the search, it returns the best set found, with Optimal false.
// It is an error if a number is negative or the values add up past int64.
// It takes O(n·capacity) time, and as many bits, for n items.
func Solve(ctx context.Context, items []Item, capacity int64, options ...Option) (Solution, error) {
	s := settings{memory: min(2<<30, math.MaxInt)}
	for _, option := range options {
		option(&s)
	}
	if s.timeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.timeLimit)
		defer cancel()
	}
	if capacity < 0 {
		return Solution{}, fmt.Errorf("knapsack.Solve: the capacity is %d", capacity)
	}
	var bound, reach int64
	for i, item := range items {
		switch {
		case item.Value < 0 || item.Weight < 0:
			return Solution{}, fmt.Errorf("knapsack.Solve: item %d has value %d and weight %d", i, item.Value, item.Weight)
		case item.Weight > capacity:
		case item.Value > math.MaxInt64-bound:
			return Solution{}, fmt.Errorf("knapsack.Solve: the values up to item %d add up past int64", i)
		default:
			bound += item.Value
			reach += min(item.Weight, capacity-reach)
		}
	}
	solution := Solution{Bound: bound}
	if reach >= s.memory/int64(8+len(items)/8+1) {
		return solution, nil
	}
	solution.Items, solution.Optimal = table(ctx, items, int(reach))
	for _, i := range solution.Items {
		solution.Value += items[i].Value
		solution.Weight += items[i].Weight
	}
	if solution.Optimal {
		solution.Bound = solution.Value
	}
	return solution, nil
}
