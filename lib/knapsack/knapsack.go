// Package knapsack solves the 0-1 and the bounded knapsack problem exactly,
// wherever the totals fit in an int64, and returns the items to take.
package knapsack

import (
	"context"
	"fmt"
	"math"
	"slices"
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

// load checks the items and cuts them into pieces. Copies come in batches of
// 1, 2, 4 and so on, from which any number can be made.
func (s *search) load(items []Item, capacity int64) (*problem, error) {
	if capacity < 0 {
		return nil, fmt.Errorf("knapsack.Solve: the capacity is %d", capacity)
	}
	p := &problem{search: s, capacity: capacity, unit: 1, pieces: make([]piece, 0, len(items))}
	s.origins = make([]origin, 0, len(items))
	var value, weight int64
	for i, item := range items {
		if min(item.Value, item.Weight, item.Count) < 0 {
			return nil, fmt.Errorf("knapsack.Solve: item %d has a negative number: %+v", i, item)
		}
		count := max(item.Count, 1)
		if item.Weight > capacity || item.Value == 0 {
			continue
		} else if count > 1 && item.Weight > 0 {
			count = min(count, capacity/item.Weight)
		}
		if exceeds(item.Value, count, math.MaxInt64-value, 1) || exceeds(item.Weight, count, math.MaxInt64-weight, 1) {
			return nil, fmt.Errorf("knapsack.Solve: the values or weights up to item %d add up past int64", i)
		}
		value, weight = value+item.Value*count, weight+item.Weight*count
		for batch := int64(1); count > 0; batch, count = min(2*batch, count-batch), count-batch {
			if item.Weight == 0 {
				batch, p.base, p.taken = count, p.base+item.Value*count, append(p.taken, len(s.origins))
			} else {
				p.pieces = append(p.pieces, piece{item.Weight * batch, item.Value * batch, len(s.origins)})
			}
			s.origins = append(s.origins, origin{item: i, copies: batch})
		}
	}
	s.best, s.chosen, s.bound = p.base, p.taken, value
	return p, nil
}

func (s *search) solution(items []Item) Solution {
	counts := make([]int64, len(items))
	for ids := slices.Clone(s.chosen); len(ids) > 0; {
		o := s.origins[ids[len(ids)-1]]
		if ids = ids[:len(ids)-1]; o.copies == 0 {
			ids = append(ids, o.item, o.other)
		} else {
			counts[o.item] += o.copies
		}
	}
	result := Solution{Optimal: s.best == s.bound, Bound: s.bound, Items: make([]int, 0, len(s.chosen)), Counts: make([]int64, 0, len(s.chosen))}
	for i, count := range counts {
		if count > 0 {
			result.Items, result.Counts = append(result.Items, i), append(result.Counts, count)
			result.Value += count * items[i].Value
			result.Weight += count * items[i].Weight
		}
	}
	return result
}
