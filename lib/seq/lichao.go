package seq

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/pool"
)

// A LiChao is a Li Chao tree: a set of lines y = ax + b that gives the lowest at any x, which is the convex
// hull trick with lines and questions in any order. For the highest, negate a, b and the answer.
// Each line's y must fit in an int wherever the line is defined.
// If the x are known beforehand, segtree.LiChao is quicker.
type LiChao struct {
	lines  []line // the first is unused
	nodes  pool.Pool[liChaoNode]
	root   liChaoNode
	lo, hi int
}

// A liChaoNode stands for a range of x, and keeps the line that is lowest at its middle.
// A segment makes dozens of them, so they hold only indices, with 0 for none.
type liChaoNode struct {
	line     int32
	children [2]pool.Ref // for the x before the middle, and from it on
}

type line struct{ a, b int }

func (f line) at(x int) int { return f.a*x + f.b }

// NewLiChao returns a set without lines, for x in [lo, hi). Its memory grows with the lines, not with the
// width w = hi-lo. It panics if lo > hi.
func NewLiChao(lo, hi int) *LiChao {
	check.Bounds("seq.NewLiChao", lo, hi)
	return &LiChao{lines: make([]line, 1), lo: lo, hi: hi}
}

// Add adds the line y = ax + b, in O(log w) time.
func (t *LiChao) Add(a, b int) { t.AddSegment(t.lo, t.hi, a, b) }

// AddSegment adds y = ax + b for x in [l, r) alone, in O(log² w) time. What lies outside the tree's range is dropped.
func (t *LiChao) AddSegment(l, r, a, b int) {
	if l, r = max(l, t.lo), min(r, t.hi); l < r {
		t.lines = append(t.lines, line{a, b})
		t.cover(&t.root, t.lo, t.hi, l, r, int32(len(t.lines)-1))
	}
}

// cover adds f on [l, r) below a node whose range [lo, hi) overlaps that. It recurses at most 64 deep.
func (t *LiChao) cover(node *liChaoNode, lo, hi, l, r int, f int32) {
	if l <= lo && hi <= r {
		t.sink(node, lo, hi, f)
		return
	}
	middle := midpoint(lo, hi)
	if l < middle {
		t.cover(t.child(node, 0), lo, middle, l, r, f)
	}
	if middle < r {
		t.cover(t.child(node, 1), middle, hi, l, r, f)
	}
}

// sink keeps the better line at each middle. The other can win on one side at most, and goes on there.
func (t *LiChao) sink(node *liChaoNode, lo, hi int, f int32) {
	for node.line != 0 {
		middle := midpoint(lo, hi)
		if t.below(f, node.line, middle) {
			f, node.line = node.line, f
		}
		switch {
		case t.below(f, node.line, lo):
			node, hi = t.child(node, 0), middle
		case t.below(f, node.line, hi-1):
			node, lo = t.child(node, 1), middle
		default:
			return
		}
	}
	node.line = f
}

func (t *LiChao) below(f, g int32, x int) bool { return t.lines[f].at(x) < t.lines[g].at(x) }

func (t *LiChao) child(node *liChaoNode, side int) *liChaoNode {
	if node.children[side] == 0 {
		node.children[side] = t.nodes.New()
	}
	return t.nodes.At(node.children[side])
}

// Min returns the least y at x, or math.MaxInt if no line is defined there.
// It takes O(log w) time, and panics unless x is in the tree's range.
func (t *LiChao) Min(x int) int {
	lo, hi := t.lo, t.hi
	if x < lo || x >= hi {
		panic(fmt.Sprintf("seq.LiChao.Min: %d is not in [%d, %d)", x, lo, hi))
	}
	least := math.MaxInt
	for node := &t.root; ; {
		if node.line != 0 {
			least = min(least, t.lines[node.line].at(x))
		}
		var next pool.Ref
		if middle := midpoint(lo, hi); x < middle {
			next, hi = node.children[0], middle
		} else {
			next, lo = node.children[1], middle
		}
		if next == 0 {
			return least
		}
		node = t.nodes.At(next)
	}
}

// midpoint does not overflow, even for the widest range.
func midpoint(lo, hi int) int { return lo + int(uint(hi-lo)/2) }
