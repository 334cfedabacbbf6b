package geom

import (
	"fmt"
	"math"
)

// ClosestPair returns indices i < j of two of the points that are nearest to each other, which may be equal points.
// It takes O(n log n) time for n points, and panics if there are fewer than two.
func ClosestPair(points []Point) (i, j int) {
	if len(points) < 2 {
		panic(fmt.Sprintf("geom.ClosestPair: %d points, want at least 2", len(points)))
	}
	check("ClosestPair", points...)
	search := pairSearch{dist2: math.MaxInt, scratch: make([]key, len(points))}
	search.within(sortedKeys(points))
	return indicesOf(points, search.a, search.b)
}

// A pairSearch is Shamos and Hoey's divide and conquer, with the best pair so far.
type pairSearch struct {
	a, b    Point
	dist2   int
	scratch []key
}

// within tries the pairs of keys, which it takes in order by x and leaves in order by y.
func (s *pairSearch) within(keys []key) {
	if len(keys) < 2 {
		return
	}
	middle := len(keys) / 2
	border := keys[middle].point().X
	s.within(keys[:middle])
	s.within(keys[middle:])
	mergeByY(keys, middle, s.scratch)

	// A better pair lies in the strip along the border, where few points fit within that distance below another.
	strip := s.scratch[:0]
	for _, k := range keys {
		p := k.point()
		if square(p.X-border) >= s.dist2 {
			continue
		}
		for i := len(strip) - 1; i >= 0; i-- {
			q := strip[i].point()
			if square(p.Y-q.Y) >= s.dist2 {
				break
			}
			if dist2 := p.Dist2(q); dist2 < s.dist2 {
				s.a, s.b, s.dist2 = p, q, dist2
			}
		}
		strip = append(strip, k)
	}
}

// mergeByY merges the runs before and from middle.
func mergeByY(keys []key, middle int, scratch []key) {
	left := scratch[:copy(scratch, keys[:middle])]
	i, j := 0, middle
	for i < len(left) && j < len(keys) {
		// Which comes next is a coin toss, so it is picked without a branch.
		a, b := left[i], keys[j]
		takesRight := (key(uint32(b)) - key(uint32(a))) >> 63
		keys[i+j-middle] = a ^ (a^b)&-takesRight
		i += 1 - int(takesRight)
		j += int(takesRight)
	}
	copy(keys[i+j-middle:], left[i:])
}

func square(x int) int { return x * x }
