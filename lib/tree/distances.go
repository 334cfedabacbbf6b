package tree

import (
	"slices"

	"github.com/sente/sente/lib/poly"
)

// PairsByDistance returns, for each d from 0 to n-1, how many pairs of vertices u ≤ v
// are d edges apart. So the first count is n. It takes O(n log² n) time.
func (t *Rooted) PairsByDistance() []int64 {
	pairs := make([]int64, t.Len())
	pairs[0] = int64(t.Len())
	var counts, seen []int64
	var profiles [][]int64 // of each branch, how many members have each depth from 1 up
	t.Decompose(func(_ int, branches [][]Member) {
		counts, profiles = counts[:0], profiles[:0]
		for _, branch := range branches {
			start := len(counts)
			for _, m := range branch {
				counts = addAt(counts, start+m.Depth-1, 1)
			}
			profiles = append(profiles, counts[start:])
		}
		// With the shallowest first, a product costs no more than its branch's size allows.
		slices.SortFunc(profiles, func(a, b []int64) int { return len(a) - len(b) })
		seen = append(seen[:0], 1) // by depth from 0, the centroid and the branches so far
		for _, profile := range profiles {
			addProduct(pairs[1:], seen, profile)
			for i, count := range profile {
				seen = addAt(seen, i+1, count)
			}
		}
	})
	return pairs
}

// shortProfile is the length up to which a product by hand beats transforms, and their allocations.
const shortProfile = 128

func addProduct(sums, a, b []int64) {
	if len(a) > shortProfile {
		for i, x := range poly.ConvolveExact(a, b) {
			sums[i] += x
		}
		return
	}
	for i, x := range a {
		row := sums[i:][:len(b)]
		for j, y := range b {
			row[j] += x * y
		}
	}
}
