package knapsack

import (
	"fmt"
	"math"
	"math/bits"
)

// A piece can be taken or left. Its weight and value are positive.
// One copy of an item has the item's index for its id; any other piece has an id past those, and an origin.
type piece struct {
	weight, value int64
	id            int
}

// An origin is copies of an item or, if copies is 0, two pieces with the ids item and other.
type origin struct {
	item, other int
	copies      int64
}

func (s *search) newID(o origin) int {
	s.origins = append(s.origins, o)
	return s.singles + len(s.origins) - 1
}

// load checks the items and cuts them into pieces. Copies come in batches of
// 1, 2, 4 and so on, from which any number can be made.
func (s *search) load(items []Item, capacity int64) (*problem, error) {
	if capacity < 0 {
		return nil, fmt.Errorf("knapsack.Solve: the capacity is %d", capacity)
	}
	s.singles = len(items)
	p := &problem{search: s, capacity: capacity, unit: 1}
	p.pieces = make([]piece, 0, len(items))
	var value, weight int64
	var weightless []int
	for i, item := range items {
		if item.Value|item.Weight|item.Count < 0 {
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
		value += item.Value * count
		weight += item.Weight * count
		if item.Weight == 0 {
			p.base += item.Value * count
			weightless = append(weightless, s.newID(origin{item: i, copies: count}))
			continue
		}
		p.pieces = append(p.pieces, piece{item.Weight, item.Value, i})
		for batch := int64(2); count > 1; batch *= 2 {
			batch = min(batch, count-1)
			count -= batch
			id := s.newID(origin{item: i, copies: batch})
			p.pieces = append(p.pieces, piece{item.Weight * batch, item.Value * batch, id})
		}
	}
	p.taken = s.idSet(nil, nil)
	p.taken.flip(weightless)
	s.best, s.chosen, s.bound = p.base, choice{from: p.taken}, value
	return p, nil
}

// A choice is a set of ids with some of them flipped.
// So it can be a filling and a few changes, with no copy of the filling.
type choice struct {
	from    bitset
	changes []int
}

// idSet returns a new set, with room for every id, of those in old and those of the pieces.
func (s *search) idSet(old bitset, pieces []piece) bitset {
	set := make(bitset, (s.singles+len(s.origins))/64+1)
	copy(set, old)
	for _, x := range pieces {
		set.add(x.id)
	}
	return set
}

// solution turns the chosen pieces back into items.
func (s *search) solution(items []Item) Solution {
	taken := s.idSet(s.chosen.from, nil)
	taken.flip(s.chosen.changes)
	more := s.unfold(taken)
	size := 0
	for _, word := range taken {
		size += bits.OnesCount64(word)
	}
	indices, counts := make([]int, 0, size), make([]int64, 0, size)
	var value, weight int64
	for w, word := range taken {
		for ; word != 0; word &= word - 1 {
			i, copies := 64*w+bits.TrailingZeros64(word), int64(1)
			if more != nil {
				copies += more[i]
			}
			indices, counts = append(indices, i), append(counts, copies)
			value += copies * items[i].Value
			weight += copies * items[i].Weight
		}
	}
	return Solution{value, weight, indices, counts, s.best == s.bound, s.bound}
}

// unfold replaces the ids in taken that have an origin with their items' indices.
// It returns how many copies of each item are taken beyond the first, or nil if there are no such ids.
func (s *search) unfold(taken bitset) (more []int64) {
	if len(s.origins) > 0 {
		more = make([]int64, s.singles)
	}
	for k := len(s.origins) - 1; k >= 0; k-- { // A pair comes after its parts, and after every batch.
		o, id := s.origins[k], s.singles+k
		switch {
		case !taken.has(int64(id)):
			continue
		case o.copies == 0:
			taken.add(o.other)
		case taken.has(int64(o.item)):
			more[o.item] += o.copies
		default:
			more[o.item] = o.copies - 1
		}
		taken.flip([]int{id})
		taken.add(o.item)
	}
	return more
}

func totals(pieces []piece) (weight, value int64) {
	for _, x := range pieces {
		weight += x.weight
		value += x.value
	}
	return weight, value
}
