package knapsack

import "slices"

// undominated drops each piece that does not fit together with all those that are as light and as valuable:
// some best choice takes it only after them. The pieces must be sorted by [lighter].
func (p *problem) undominated() *problem {
	values := make([]int64, len(p.pieces))
	for i, x := range p.pieces {
		values[i] = -x.value
	}
	slices.Sort(values)
	weights := make([]int64, len(values)+1) // a Fenwick tree of the lighter pieces, by falling value
	p.pieces = slices.DeleteFunc(p.pieces, func(x piece) bool {
		rank, _ := slices.BinarySearch(values, -x.value)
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
