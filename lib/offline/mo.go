// Package offline answers questions that are all known beforehand, in an order that suits them.
//
//	offline.Mo(in.Pairs(q), add, remove, func(k int) { answers[k] = current })
//
// [Mo], [MoSides] and [MoGrow] slide a window over ranges; [CountDistinct], [Modes] and [Inversions] are ready-made.
// A [Timeline] turns removals into undoing, as a [Graph] does for connectivity, and [Versions] does so for persistence.
//
// A range {l, r} is half-open and counts from 0. A function panics unless 0 ≤ l ≤ r, within the values if it has any.
package offline

import (
	"math"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// MoOrder returns the indices of q pairs of numbers up to n in Mo's order, in which both move O(n√q) in all.
// The pairs need not be ranges: either number may be the greater. It takes O(q) time, and panics at one outside [0, 2^31).
func MoOrder(pairs [][2]int) []int {
	n := 0
	for _, pair := range pairs {
		check.Size("offline.MoOrder", pair[0])
		check.Size("offline.MoOrder", pair[1])
		n = max(n, pair[0], pair[1])
	}
	return moOrder(pairs, n)
}

func moOrder(ranges [][2]int, n int) []int {
	width := blockWidth(n, len(ranges))
	keys := make([]int, len(ranges))
	for k, lr := range ranges {
		block, r := lr[0]/width, lr[1]
		if block%2 == 1 { // The right end comes back through the next block's ranges.
			r = n - r
		}
		keys[k] = block*(n+1) + r
	}
	return seq.Order(keys)
}

// blockWidth balances the two ends' moves for random ranges: n²/2w on the right, and qw/3 on the left.
func blockWidth(n, q int) int { return int(float64(n)*math.Sqrt(1.5/float64(q+1))) + 1 }

// extent returns the greatest end of the ranges.
func extent(operation string, ranges [][2]int) int {
	n := 0
	for _, lr := range ranges {
		n = max(n, lr[1])
	}
	check.Size(operation, n)
	checkRanges(operation, ranges, n)
	return n
}

func checkRanges(operation string, ranges [][2]int, n int) {
	for _, lr := range ranges {
		check.Range(operation, lr[0], lr[1], n)
	}
}

// Mo moves a window, which starts empty, onto each of q ranges within [0, n). It calls add or remove with each index
// that enters or leaves, O(n√q) times in all, and answer(k) when the window is ranges[k].
func Mo(ranges [][2]int, add, remove func(i int), answer func(k int)) {
	slide("offline.Mo", ranges, Sides{add, add, remove, remove}, answer)
}

// Sides are the moves of a window, for a state that depends on which end moves.
type Sides struct{ AddLeft, AddRight, RemoveLeft, RemoveRight func(i int) }

// MoSides is [Mo] with a function for each end.
func MoSides(ranges [][2]int, moves Sides, answer func(k int)) {
	slide("offline.MoSides", ranges, moves, answer)
}

func slide(operation string, ranges [][2]int, moves Sides, answer func(k int)) {
	l, r := 0, 0
	for _, k := range moOrder(ranges, extent(operation, ranges)) {
		toL, toR := ranges[k][0], ranges[k][1]
		for ; l > toL; l-- {
			moves.AddLeft(l - 1)
		}
		for ; r < toR; r++ {
			moves.AddRight(r)
		}
		for ; l < toL; l++ {
			moves.RemoveLeft(l)
		}
		for ; r > toR; r-- {
			moves.RemoveRight(r - 1)
		}
		answer(k)
	}
}

// MoGrow is [Mo] with rollback, for a state such as a maximum, from which only the latest addition can be taken back.
// undo is called with the index of that addition. Each index that is added is next to those in the window.
func MoGrow(ranges [][2]int, add, undo func(i int), answer func(k int)) {
	order, width := growOrder("offline.MoGrow", ranges)
	pivot, r := 0, 0 // [pivot, r) stays in the window, while the ranges start in the block that ends at pivot
	moveRightEnd := func(to int) {
		for ; r > to; r-- {
			undo(r - 1)
		}
		for ; r < to; r++ {
			add(r)
		}
	}
	for _, k := range order {
		toL, toR := ranges[k][0], ranges[k][1]
		if end := (toL/width + 1) * width; end != pivot {
			moveRightEnd(pivot)
			pivot, r = end, end
		}
		moveRightEnd(max(toR, pivot))
		for i := min(toR, pivot) - 1; i >= toL; i-- {
			add(i)
		}
		answer(k)
		for i := toL; i < min(toR, pivot); i++ {
			undo(i)
		}
	}
	moveRightEnd(pivot)
}

// growOrder sorts ranges by the block in which they start, and then by their ends.
func growOrder(operation string, ranges [][2]int) (order []int, width int) {
	n := extent(operation, ranges)
	width = blockWidth(n, 2*len(ranges))
	keys := make([]int, len(ranges))
	for k, lr := range ranges {
		keys[k] = lr[0]/width*(n+1) + lr[1]
	}
	return seq.Order(keys), width
}
