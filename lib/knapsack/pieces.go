package knapsack

import (
	"fmt"
	"math"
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
	s.best, s.chosen, s.bound = p.base, choice{p.taken}, value
	return p, nil
}

// solution turns the chosen pieces back into items.
func (s *search) solution(items []Item) Solution {
	taken, size := make([]bool, len(s.origins)), 0
	for _, list := range s.chosen {
		for _, id := range list {
			taken[id] = !taken[id]
		}
	}
	for id := len(taken) - 1; id >= 0; id-- { // A pair comes after its parts.
		if o := s.origins[id]; taken[id] && o.copies == 0 {
			taken[id], taken[o.item], taken[o.other] = false, true, true
		} else if taken[id] {
			size++
		}
	}
	result := Solution{Optimal: s.best == s.bound, Bound: s.bound, Items: make([]int, 0, size), Counts: make([]int64, 0, size)}
	for id, o := range s.origins {
		if !taken[id] {
			continue
		}
		if n := len(result.Items); n == 0 || result.Items[n-1] != o.item {
			result.Items, result.Counts = append(result.Items, o.item), append(result.Counts, 0)
		}
		result.Counts[len(result.Counts)-1] += o.copies
		result.Value += o.copies * items[o.item].Value
		result.Weight += o.copies * items[o.item].Weight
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
