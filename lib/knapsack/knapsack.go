// Package knapsack solves the 0-1 and the bounded knapsack problem exactly,
// wherever the totals fit in an int64, and returns the items to take.
package knapsack

import (
	"context"
	"math"
	"time"
)

// An Item can be taken Count times; a Count of 0 means once.
type Item struct {
	Value, Weight, Count int64
}

// A Solution is a choice of items that fits.
type Solution struct {
	Value, Weight int64   // the totals
	Items         []int   // the indices of the items taken, ascending
	Counts        []int64 // how many of each of those
	Optimal       bool    // no other choice is worth more
	Bound         int64   // no choice is worth more than this; equal to Value if Optimal
}

// An Option limits a search, or watches it.
type Option func(*search)

// TimeLimit ends the search after d. By default, or if d is 0, there is no limit.
func TimeLimit(d time.Duration) Option { return func(s *search) { s.timeLimit = d } }

// MemoryLimit ends the search before its tables, beyond a few words an item, need more than this many bytes.
// The default is 2 GB.
func MemoryLimit(bytes int64) Option { return func(s *search) { s.memory = bytes } }

// Progress has the search call report, on the caller's goroutine, whenever the best value or the bound improves.
func Progress(report func(value, bound int64)) Option { return func(s *search) { s.progress = report } }

// Solve returns the most valuable choice of items whose weight is at most capacity.
// If ctx or a limit ends the search first, it returns the best choice found and a
// proven bound, with Optimal false. Unless that happens, equal calls give equal
// results. It may be called from several goroutines.
//
// It is an error if a number is negative, or if the values or the weights of the
// items that fit add up past int64.
//
// For n items it usually takes O(n) time. The problem is NP-hard, but where memory allows
// it never takes much longer than O(n·capacity), O(n·total value) or O(2^(n/2)).
func Solve(ctx context.Context, items []Item, capacity int64, options ...Option) (Solution, error) {
	s := &search{ctx: ctx, memory: min(2<<30, math.MaxInt)}
	for _, option := range options {
		option(s)
	}
	if s.timeLimit != 0 {
		s.deadline = time.Now().Add(s.timeLimit)
	}
	p, err := s.load(items, capacity)
	if err != nil {
		return Solution{}, err
	}
	p.solve()
	return s.solution(items), nil
}
