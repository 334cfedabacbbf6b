package knapsack

import (
	"fmt"
	"math"
	"slices"
)

// A piece can be taken or left. Its weight and value are positive.
type piece struct {
	weight, value int64
	id            int
}

// An origin is copies of an item or, if copies is 0, two pieces with the ids item and other.
type origin struct {
	item, other int
	copies      int64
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

// solution turns the chosen pieces back into items.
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

func totals(pieces []piece) (weight, value int64) {
	for _, x := range pieces {
		weight, value = weight+x.weight, value+x.value
	}
	return weight, value
}

func ids(pieces []piece) []int {
	all := make([]int, len(pieces))
	for i, x := range pieces {
		all[i] = x.id
	}
	return all
}
