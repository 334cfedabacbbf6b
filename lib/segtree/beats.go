package segtree

import (
	"math"

	"github.com/sente/sente/lib/internal/check"
)

// Beats is "segment tree beats": a sequence of ints in which a range can also be capped from above or below.
// Changes take amortised O(log² n) time. Values must stay within ±2^62 even without the caps, and a sum that
// overflows spoils only itself. Without caps, [Numbers] is quicker.
type Beats struct {
	nodes []beatsNode // node i has the children 2i and 2i+1, of which the first has half its length, rounded down
	n     int
}

type beatsNode struct {
	sum, add int // add is pending for the children, which then are capped to the node's peaks
	peaks    [2]peak
}

// The peaks are of the values, and of the values negated, so that one code caps from both sides.
const (
	high = iota
	low
)

// A peak is the greatest value, how often it occurs, and the greatest below it or else noValue.
type peak struct{ first, count, second int }

const noValue = math.MinInt

// NewBeats returns a tree of the values.
func NewBeats(values []int) *Beats {
	t := &Beats{make([]beatsNode, 2*leavesFor(len(values))), len(values)}
	if t.n > 0 {
		t.build(1, values)
	}
	return t
}

func (t *Beats) build(node int, values []int) {
	if len(values) == 1 {
		x := values[0]
		t.nodes[node] = beatsNode{sum: x, peaks: [2]peak{{x, 1, noValue}, {-x, 1, noValue}}}
		return
	}
	t.build(2*node, values[:len(values)/2])
	t.build(2*node+1, values[len(values)/2:])
	t.pull(node)
}

// Len returns the number of values.
func (t *Beats) Len() int { return t.n }

// Get returns the value at i.
func (t *Beats) Get(i int) int {
	check.Index("segtree.Beats.Get", i, t.n)
	return t.Sum(i, i+1)
}

// Chmin lowers to x each value in [l, r) that is above it.
func (t *Beats) Chmin(l, r, x int) { t.limit("segtree.Beats.Chmin", l, r, high, x) }

// Chmax raises to x each value in [l, r) that is below it.
func (t *Beats) Chmax(l, r, x int) {
	t.limit("segtree.Beats.Chmax", l, r, low, -max(x, -math.MaxInt))
}

func (t *Beats) limit(operation string, l, r, side, x int) {
	t.visit(operation, l, r, func(n *beatsNode, _ int) bool {
		if x <= n.peaks[side].second {
			return false
		}
		n.limit(side, x)
		return true
	})
}

// Add adds x to each value in [l, r).
func (t *Beats) Add(l, r, x int) {
	t.visit("segtree.Beats.Add", l, r, func(n *beatsNode, length int) bool {
		n.shift(x, length)
		return true
	})
}

// Assign makes x each value in [l, r).
func (t *Beats) Assign(l, r, x int) {
	check.Range("segtree.Beats.Assign", l, r, t.n)
	t.Chmin(l, r, x)
	t.Chmax(l, r, x)
}

// Sum returns the sum of the values in [l, r).
func (t *Beats) Sum(l, r int) int { return t.query("segtree.Beats.Sum", l, r).Sum }

// Min returns the least value in [l, r), or math.MaxInt if there is none.
func (t *Beats) Min(l, r int) int { return t.query("segtree.Beats.Min", l, r).Min }

// Max returns the greatest value in [l, r), or math.MinInt if there is none.
func (t *Beats) Max(l, r int) int { return t.query("segtree.Beats.Max", l, r).Max }

func (t *Beats) query(operation string, l, r int) Summary[int] {
	s := Summary[int]{0, math.MaxInt, math.MinInt}
	t.visit(operation, l, r, func(n *beatsNode, _ int) bool {
		s = s.join(Summary[int]{n.sum, -n.peaks[low].first, n.peaks[high].first})
		return true
	})
	return s
}

// visit offers the largest nodes within [l, r) to handle, and the children of any for which that returns false.
func (t *Beats) visit(operation string, l, r int, handle func(n *beatsNode, length int) bool) {
	check.Range(operation, l, r, t.n)
	if l < r {
		t.descend(1, t.n, l, r, handle)
	}
}

func (t *Beats) descend(node, length, l, r int, handle func(n *beatsNode, length int) bool) {
	if l <= 0 && r >= length && handle(&t.nodes[node], length) {
		return
	}
	half := length / 2
	parent := &t.nodes[node]
	t.nodes[2*node].follow(parent, half)
	t.nodes[2*node+1].follow(parent, length-half)
	parent.add = 0
	if l < half {
		t.descend(2*node, half, l, r, handle)
	}
	if r > half {
		t.descend(2*node+1, length-half, l-half, r-half, handle)
	}
	t.pull(node)
}

func (t *Beats) pull(node int) {
	n, left, right := &t.nodes[node], &t.nodes[2*node], &t.nodes[2*node+1]
	n.sum = left.sum + right.sum
	n.peaks[high] = higher(left.peaks[high], right.peaks[high])
	n.peaks[low] = higher(left.peaks[low], right.peaks[low])
}

func higher(a, b peak) peak {
	switch {
	case a.first > b.first:
		return peak{a.first, a.count, max(a.second, b.first)}
	case a.first < b.first:
		return peak{b.first, b.count, max(b.second, a.first)}
	}
	return peak{a.first, a.count + b.count, max(a.second, b.second)}
}

// follow brings a child up to date.
func (n *beatsNode) follow(parent *beatsNode, length int) {
	if parent.add != 0 {
		n.shift(parent.add, length)
	}
	n.limit(high, parent.peaks[high].first)
	n.limit(low, parent.peaks[low].first)
}

func (n *beatsNode) shift(x, length int) {
	n.sum += x * length
	n.add += x
	n.peaks[high].shift(x)
	n.peaks[low].shift(-x)
}

func (p *peak) shift(x int) {
	p.first += x
	if p.second != noValue {
		p.second += x
	}
}

// limit caps one side at an x that is above its second value, so that only the peak moves.
func (n *beatsNode) limit(side, x int) {
	p, opposite := &n.peaks[side], &n.peaks[side^1]
	if p.first <= x {
		return
	}
	n.sum -= (p.first - x) * p.count * (1 - 2*side)
	switch -p.first { // With under three distinct values, the other side sees the same one.
	case opposite.first:
		opposite.first = -x
	case opposite.second:
		opposite.second = -x
	}
	p.first = x
}
