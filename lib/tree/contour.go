package tree

import (
	"fmt"
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// Contours keeps a number at each vertex of a tree, and sums them by how many edges they are from a vertex.
// Its methods take O(log² n) time. Integers wrap around, so a sum that fits is right even if others overflow.
type Contours[T numeric.Summable] struct {
	parts  []contourPart // by centroid
	depths []int32       // at v·levels + k, the edges from v to its centroid of level k
	levels int
	sums   []T // all the Fenwick trees
}

// A contourPart is a part of the centroid decomposition. Its centroid is the parent of its branches' centroids.
type contourPart struct {
	parent, level int32
	own, outer    layers // its members, by the edges to its centroid, and to its parent less one
}

// layers is the place of a Fenwick tree in sums.
type layers struct{ start, count int32 }

// NewContours returns the tree with values[v] at each vertex v, in O(n log n) time and memory.
// It panics unless there is a value for each vertex, or if there are 2^25 vertices or more.
func NewContours[T numeric.Summable](t *Rooted, values []T) *Contours[T] {
	n := t.Len()
	if len(values) != n {
		panic(fmt.Sprintf("tree.NewContours: %d values for %d vertices", len(values), n))
	}
	check.Index("tree.NewContours", n, 1<<25)
	c := &Contours[T]{parts: make([]contourPart, n), levels: bits.Len(uint(n))}
	c.depths = make([]int32, n*c.levels)
	c.sums = make([]T, 0, 2*n*c.levels) // Growing it would leave several times its size as garbage.
	// Until a branch's centroid is known, what is known of its part waits in this stack, as Decompose's parts do.
	pending := []contourPart{{parent: -1}}
	var own, outer []T
	t.Decompose(func(centroid int, branches [][]Member) {
		part := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		own = append(own[:0], values[centroid])
		for _, branch := range branches {
			outer = outer[:0]
			for _, m := range branch {
				c.depths[m.Vertex*c.levels+int(part.level)] = int32(m.Depth)
				own = addAt(own, m.Depth, values[m.Vertex])
				outer = addAt(outer, m.Depth-1, values[m.Vertex])
			}
			pending = append(pending, contourPart{parent: int32(centroid), level: part.level + 1, outer: c.store(outer)})
		}
		part.own = c.store(own)
		c.parts[centroid] = part
	})
	return c
}

// addAt adds x to sums[i], which may be just past the end.
func addAt[T numeric.Summable](sums []T, i int, x T) []T {
	if i == len(sums) {
		return append(sums, x)
	}
	sums[i] += x
	return sums
}

// store makes a Fenwick tree of the values. Its entry i covers the indices from i&(i+1) to i.
func (c *Contours[T]) store(values []T) layers {
	for i, sum := range values {
		if above := i | (i + 1); above < len(values) {
			values[above] += sum
		}
	}
	c.sums = append(c.sums, values...)
	return layers{int32(len(c.sums) - len(values)), int32(len(values))}
}

// Add adds x to the value at v.
func (c *Contours[T]) Add(v int, x T) {
	check.Index("tree.Contours.Add", v, len(c.parts))
	depths := c.depths[v*c.levels:]
	part := &c.parts[v]
	c.add(part.own, 0, x)
	for level := part.level - 1; level >= 0; level-- {
		depth := int(depths[level])
		c.add(part.outer, depth-1, x)
		part = &c.parts[part.parent]
		c.add(part.own, depth, x)
	}
}

// Sum returns the sum of the values at the vertices that are from l to r-1 edges away from v.
// It panics unless 0 ≤ l ≤ r; r may be past the farthest vertex.
func (c *Contours[T]) Sum(v, l, r int) T {
	check.Index("tree.Contours.Sum", v, len(c.parts))
	if l < 0 || l > r {
		panic(fmt.Sprintf("tree.Contours.Sum: [%d, %d) is not a range of distances", l, r))
	}
	depths := c.depths[v*c.levels:]
	part := &c.parts[v]
	sum := c.sum(part.own, l, r)
	for level := part.level - 1; level >= 0; level-- {
		depth := int(depths[level])
		sum -= c.sum(part.outer, l-depth-1, r-depth-1)
		part = &c.parts[part.parent]
		sum += c.sum(part.own, l-depth, r-depth)
	}
	return sum
}

func (c *Contours[T]) add(in layers, i int, x T) {
	sums := c.sums[in.start:][:in.count]
	for ; i < len(sums); i |= i + 1 {
		sums[i] += x
	}
}

// sum returns the sum of those layers in [l, r) that exist.
func (c *Contours[T]) sum(in layers, l, r int) (sum T) {
	l, r = max(l, 0), min(r, int(in.count))
	if l >= r {
		return 0
	}
	sums := c.sums[in.start:]
	for ; r > l; r &= r - 1 {
		sum += sums[r-1]
	}
	for ; l > r; l &= l - 1 {
		sum -= sums[l-1]
	}
	return sum
}
