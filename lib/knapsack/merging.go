package knapsack

import (
	"cmp"
	"slices"
)

// lighter orders pieces by weight, and the more valuable first among equals.
func lighter(a, b piece) int {
	return cmp.Or(cmp.Compare(a.weight, b.weight), cmp.Compare(b.value, a.value))
}

// merged joins equal pieces in pairs, as long as one of them is left single, so that any number of them
// can still be made. A pair may then equal a larger piece, and so multiples merge too. It sorts by [lighter].
func (p *problem) merged() *problem {
	singles := p.pieces
	sortBy(singles, richest, lightest)
	p.origins = slices.Grow(p.origins, len(singles))
	doubles := make([]piece, 0, len(singles))
	kept := singles[:0] // Each double stands for two singles that were not kept, so this never overtakes them.
	for len(singles)+len(doubles) > 0 {
		from := &singles
		if len(singles) == 0 || len(doubles) > 0 && lighter(doubles[0], singles[0]) < 0 {
			from = &doubles
		}
		x, n := (*from)[0], len(kept)
		if *from = (*from)[1:]; n < 2 || lighter(kept[n-2], x) != 0 {
			kept = append(kept, x)
			continue
		}
		if x.weight <= p.capacity/2 {
			id := p.newID(origin{item: x.id, other: kept[n-1].id})
			doubles = append(doubles, piece{2 * x.weight, 2 * x.value, id})
		}
		kept = kept[:n-1]
	}
	p.pieces = kept
	return p
}
