package segtree

import (
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/seq"
)

// A LiChao is a Li Chao tree over given points: a set of lines y = ax + b that gives the lowest at any of those x.
// For the highest, negate a, b and the answer. Each line's y must fit in an int wherever the line is defined.
// With n points it takes O(n) memory, however many lines there are. For unknown x, there is seq.LiChao.
type LiChao struct {
	xs    []int
	lines []line // laid out as the nodes of a Tree; each is the lowest at its node's middle
}

type line struct{ a, b int }

func (f line) at(x int) int { return f.a*x + f.b }

// NewLiChao returns a set without lines. The xs may repeat, and be in any order.
func NewLiChao(xs []int) *LiChao {
	xs = slices.Compact(seq.Sorted(xs))
	return &LiChao{xs, seq.Filled(2*leavesFor(len(xs)), line{b: math.MaxInt})}
}

// Add adds the line y = ax + b.
func (t *LiChao) Add(a, b int) {
	if len(t.xs) > 0 {
		t.sink(1, bits.Len(uint(len(t.xs)-1)), line{a, b})
	}
}

// AddSegment adds y = ax + b for x in [l, r) alone, in O(log² n) time. l and r need not be among the points.
func (t *LiChao) AddSegment(l, r, a, b int) {
	leaves := len(t.lines) / 2
	lo, hi := leaves+seq.LowerBound(t.xs, l), leaves+seq.LowerBound(t.xs, r)
	for lo < hi {
		height := min(bits.TrailingZeros(uint(lo)), bits.Len(uint(hi-lo))-1)
		t.sink(lo>>height, height, line{a, b})
		lo += 1 << height
	}
}

// sink keeps the better line at each middle. The other can win on one side at most, and goes on there.
func (t *LiChao) sink(node, height int, f line) {
	first := node<<height - len(t.lines)/2
	for first < len(t.xs) {
		kept := &t.lines[node]
		left, right := t.xs[first], t.x(first+1<<height-1)
		winsLeft, winsRight := f.at(left) < kept.at(left), f.at(right) < kept.at(right)
		if winsLeft == winsRight {
			if winsLeft {
				*kept = f
			}
			return
		}
		height--
		node *= 2
		if middle := t.x(first + 1<<height); f.at(middle) < kept.at(middle) {
			f, *kept = *kept, f
			winsRight = winsLeft
		}
		if winsRight {
			node++
			first += 1 << height
		}
	}
}

// x returns the point of a leaf. The leaves past the last point repeat it.
func (t *LiChao) x(leaf int) int { return t.xs[min(leaf, len(t.xs)-1)] }

// Min returns the least y at x, or math.MaxInt if no line is defined there. It panics unless x is one of the points.
func (t *LiChao) Min(x int) int {
	i := seq.LowerBound(t.xs, x)
	if i == len(t.xs) || t.xs[i] != x {
		panic(fmt.Sprintf("segtree.LiChao.Min: %d is not one of the points", x))
	}
	least := math.MaxInt
	for node := len(t.lines)/2 + i; node > 0; node >>= 1 {
		least = min(least, t.lines[node].at(x))
	}
	return least
}
