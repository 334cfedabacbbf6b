package knapsack

import "slices"

// undominated drops each piece that does not fit together with all those that are as light and as valuable:
// some best choice takes it only after them. The pieces must be sorted by [lighter].
func (p *problem) undominated() *problem {
	byValue := slices.Clone(p.pieces)
	for i := range byValue {
		byValue[i].id = i + 1
	}
	sortBy(byValue, richest)
	weights := make([]int64, len(byValue)+1) // a Fenwick tree of the richer pieces, by their order of weight
	for _, x := range byValue {
		together := x.weight
		for i := x.id; i > 0; i &= i - 1 {
			together += weights[i]
		}
		for i := x.id; i < len(weights); i += i & -i {
			weights[i] += x.weight
		}
		if together > p.capacity {
			p.pieces[x.id-1].weight = together // too heavy, so it is dropped next
		}
	}
	return p.divided()
}
