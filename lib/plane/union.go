package plane

import (
	"fmt"
	"math/bits"

	"github.com/sente/sente/lib/seq"
)

// UnionArea returns the area that n rectangles {x1, y1, x2, y2} cover, in O(n log n) time.
// It panics if that does not fit in an int.
func UnionArea(rectangles [][4]int) int {
	xs, ys := make([]int, 0, 2*len(rectangles)), make([]int, 0, 2*len(rectangles))
	for _, r := range rectangles {
		checkRectangle("plane.UnionArea", r[0], r[1], r[2], r[3])
		xs, ys = append(xs, r[0], r[2]), append(ys, r[1], r[3])
	}
	ranks, distinct := seq.Compress(ys)
	line := newCoverage(distinct)
	var area uint
	x := 0
	for _, side := range seq.Order(xs) {
		overflow, strip := bits.Mul(line.nodes[1].covered(), uint(xs[side]-x))
		area += strip
		if overflow != 0 || int(strip|area) < 0 {
			panic(fmt.Sprintf("plane.UnionArea: the area left of x = %d overflows", xs[side]))
		}
		x = xs[side]
		line.cover(ranks[side&^1], ranks[side|1], 1-2*(side&1))
	}
	return int(area)
}

// A coverage is a segment tree over the gaps between the ys, with an empty leaf at each end.
// What is taken away was added to the same nodes, so nothing is ever pushed down.
type coverage struct{ nodes []coverageNode }

type coverageNode struct {
	length uint
	below  uint // the length that the nodes below cover
	layers int
}

func newCoverage(ys []int) coverage {
	leaves := 1 << bits.Len(uint(len(ys)))
	nodes := make([]coverageNode, 2*leaves)
	for i := 1; i < len(ys); i++ {
		nodes[leaves+i].length = uint(ys[i] - ys[i-1])
	}
	for i := leaves - 1; i > 0; i-- {
		nodes[i].length = nodes[2*i].length + nodes[2*i+1].length
	}
	return coverage{nodes}
}

// cover adds layers to the gaps from ys[lo] to ys[hi]. Those hang off the paths from the leaves just outside them.
func (c coverage) cover(lo, hi, layers int) {
	before, after := len(c.nodes)/2+lo, len(c.nodes)/2+hi+1
	for ; before^after != 1; before, after = before>>1, after>>1 {
		c.rise(before, layers&(before&1-1))
		c.rise(after, layers&-(after&1))
	}
	for ; before > 1; before >>= 1 {
		c.rise(before, 0)
	}
}

// rise adds layers to a node's sibling, and brings their parent up to date.
func (c coverage) rise(node, layers int) {
	sibling, parent := &c.nodes[node^1], &c.nodes[node>>1]
	sibling.layers += layers
	parent.below = c.nodes[node].covered() + sibling.covered()
}

func (n *coverageNode) covered() uint {
	if n.layers > 0 {
		return n.length
	}
	return n.below
}
