package knapsack

import (
	"cmp"
	"slices"
)

// undominated drops each piece that does not fit together with all those that are as light and as valuable:
// some best choice takes it only after them. The pieces must be sorted by [lighter].
func (p *problem) undominated() *problem {
	byValue, richer := slices.Clone(p.pieces), func(a, b piece) int { return cmp.Compare(b.value, a.value) }
	p.sort(byValue, richer)
	weights := make([]int64, len(byValue)+1) // a Fenwick tree of the lighter pieces, by falling value
	seen := 0
	p.pieces = slices.DeleteFunc(p.pieces, func(x piece) bool {
		if seen++; p.stopped || seen%stretch == 0 && p.interrupted() {
			return false
		}
		rank, _ := slices.BinarySearchFunc(byValue, x, richer)
		together := x.weight
		for i := rank + 1; i > 0; i &= i - 1 {
			together += weights[i]
		}
		for i := rank + 1; i < len(weights); i += i & -i {
			weights[i] += x.weight
		}
		return together > p.capacity
	})
	return p.divided()
}
