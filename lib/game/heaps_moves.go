package game

import "fmt"

// A HeapMove takes stones from one heap and leaves two in its place.
type HeapMove struct {
	Heap int
	Take int64
	To   [2]int64 // the larger first; one or both may be 0
}

// Solve returns whether the first player wins the sum of the heaps, and one winning move in each heap that has any.
// It computes no values: it is an error if that of a heap is not known to [HeapGame.Value], and it panics if a heap
// is negative. For each amount that a move may take, a heap costs constant time or, where the move may split it,
// time in proportion to the less of its size and the pre-period plus the period.
func (g *HeapGame) Solve(heaps ...int64) (firstWins bool, moves []HeapMove, err error) {
	checkHeaps("HeapGame.Solve", heaps...)
	sum := 0
	for _, heap := range heaps {
		value, known := g.Value(heap)
		if !known {
			return false, nil, fmt.Errorf("the value of a heap of %d is not known: %d are computed, and no period is proved", heap, g.Len())
		}
		sum ^= value
	}
	for i := 0; i < len(heaps) && sum != 0; i++ {
		if move, ok := g.change(heaps[i], sum); ok {
			move.Heap = i
			moves = append(moves, move)
		}
	}
	return sum != 0, moves, nil
}

// change finds a move that XORs the heap's value with by.
func (g *HeapGame) change(heap int64, by int) (HeapMove, bool) {
	value := func(heap int64) int {
		v, _ := g.Value(heap)
		return v
	}
	want := value(heap) ^ by
	if want == 0 && g.mayTakeAll(heap) {
		return HeapMove{Take: heap}, true
	}
	for _, amount := range g.toOne {
		if rest := heap - int64(amount); rest > 0 && value(rest) == want {
			return HeapMove{Take: int64(amount), To: [2]int64{rest}}, true
		}
	}
	for _, amount := range g.toTwo {
		rest := heap - int64(amount)
		last := rest / 2
		if g.period > 0 { // Past this, the values of both parts only repeat.
			last = min(last, int64(g.preperiod+g.period))
		}
		for a := int64(1); a <= last; a++ {
			if value(a)^value(rest-a) == want && (2*a != rest || !g.unequal) {
				return HeapMove{Take: int64(amount), To: [2]int64{rest - a, a}}, true
			}
		}
	}
	return HeapMove{}, false
}
