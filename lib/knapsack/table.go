package knapsack

import (
	"context"
	"slices"
)

// table is the dynamic programme over weights. It keeps one bit a cell to recover the items.
func table(ctx context.Context, items []Item, capacity int) (chosen []int, finished bool) {
	// Rows are whole bytes, so up to seven cells past the capacity are filled too.
	best := make([]int64, capacity+9)
	taken := make([][]byte, len(items)) // bit c of a row: the item is taken with c to spare
	for i, item := range items {
		if ctx.Err() != nil {
			return nil, false
		}
		if item.Weight <= int64(capacity) {
			taken[i] = make([]byte, (capacity-int(item.Weight))/8+1)
			relax(best[item.Weight:], best, item.Value, taken[i])
		}
	}
	room := int64(capacity)
	for i := len(items) - 1; i >= 0; i-- {
		if spare := room - items[i].Weight; spare >= 0 && taken[i][spare/8]>>(spare%8)&1 == 1 {
			chosen, room = append(chosen, i), spare
		}
	}
	slices.Reverse(chosen)
	return chosen, true
}

// relaxGo sets to[c] to from[c]+gain where that is more, and sets bit c of taken
// there, for all 8*len(taken) cells. It works downwards, so to may lie above from in one array.
func relaxGo(to, from []int64, gain int64, taken []byte) {
	for block := len(taken) - 1; block >= 0; block-- {
		dst, src := (*[8]int64)(to[8*block:]), (*[8]int64)(from[8*block:])
		var bits uint64
		for c := 7; c >= 0; c-- {
			old, with := dst[c], src[c]+gain
			bits = bits<<1 | uint64(old-with)>>63
			dst[c] = max(old, with)
		}
		taken[block] = byte(bits)
	}
}
