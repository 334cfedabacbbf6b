package geom

import (
	"fmt"
	"slices"
)

// FurthestPair returns indices i < j of two of the points that are furthest apart.
// It takes O(n log n) time for n points, and panics if there are fewer than two.
func FurthestPair(points []Point) (i, j int) {
	if len(points) < 2 {
		panic(fmt.Sprintf("geom.FurthestPair: %d points, want at least 2", len(points)))
	}
	check("FurthestPair", points...)
	hull := ConvexHull(points)
	next := func(k int) int { return (k + 1) % len(hull) }
	a, b := hull[0], hull[0]
	// Rotating calipers: as a side goes round the hull, so does the corner that is furthest from its line.
	far := next(0)
	for k, p := range hull {
		side := hull[next(k)].Sub(p)
		for side.Cross(hull[next(far)].Sub(hull[far])) > 0 {
			far = next(far)
		}
		if p.Dist2(hull[far]) > a.Dist2(b) {
			a, b = p, hull[far]
		}
	}
	return indicesOf(points, a, b)
}

// indicesOf returns two different indices of a and b, which may be equal points, the lesser first.
func indicesOf(points []Point, a, b Point) (i, j int) {
	i, j = slices.Index(points, a), slices.Index(points, b)
	if i == j {
		j += 1 + slices.Index(points[i+1:], b)
	}
	return min(i, j), max(i, j)
}
