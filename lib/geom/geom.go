// Package geom is exact plane geometry on points with integer coordinates. The y axis points up.
//
// Coordinates may be up to [MaxCoordinate] in size, a little over 10^9, so that no product overflows a 64-bit int.
// Every function panics for a point past that, or on a 32-bit system. The methods of [Point] are plain arithmetic,
// and check nothing. For lines and circles in floating point, see package euclid.
package geom

import (
	"cmp"
	"fmt"
	"math/bits"
)

// MaxCoordinate is the greatest absolute value of a coordinate.
const MaxCoordinate = 1<<30 - 1

// A Point is also the vector from the origin to it.
type Point struct{ X, Y int }

// Pt returns the point (x, y).
func Pt(x, y int) Point { return Point{x, y} }

// Points returns the pairs x, y as points: geom.Points(in.Pairs(n)).
func Points(pairs [][2]int) []Point {
	points := make([]Point, len(pairs))
	for i, pair := range pairs {
		points[i] = Point{pair[0], pair[1]}
	}
	return points
}

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k int) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product, which is positive if the angle between p and q is acute.
func (p Point) Dot(q Point) int { return p.X*q.X + p.Y*q.Y }

// Cross returns the cross product, which is positive if q is less than half a turn counterclockwise from p.
func (p Point) Cross(q Point) int { return p.X*q.Y - p.Y*q.X }

// Dist2 returns the square of the distance from p to q.
func (p Point) Dist2(q Point) int { return p.Sub(q).Dot(p.Sub(q)) }

// Orient returns 1 if the way from a through b to c turns left (counterclockwise), -1 if it turns right,
// and 0 if the three lie on one line.
func Orient(a, b, c Point) int {
	check("Orient", a, b, c)
	return cmp.Compare(turn(a, b, c), 0)
}

// OnSegment reports whether p lies on the segment from a to b, ends included.
func OnSegment(p, a, b Point) bool {
	check("OnSegment", p, a, b)
	return onSegment(p, a, b)
}

// SegmentsIntersect reports whether the segment from a to b and that from c to d share a point.
// Touching and overlapping count, and a segment may be a single point.
func SegmentsIntersect(a, b, c, d Point) bool {
	check("SegmentsIntersect", a, b, c, d)
	if Orient(a, b, c)*Orient(a, b, d) < 0 && Orient(c, d, a)*Orient(c, d, b) < 0 {
		return true
	}
	return onSegment(a, c, d) || onSegment(b, c, d) || onSegment(c, a, b) || onSegment(d, a, b)
}

// turn is twice the signed area of the triangle.
func turn(a, b, c Point) int { return b.Sub(a).Cross(c.Sub(a)) }

func onSegment(p, a, b Point) bool { return turn(p, a, b) == 0 && a.Sub(p).Dot(b.Sub(p)) <= 0 }

func checkIntSize(op string) {
	if bits.UintSize < 64 {
		panic("geom." + op + ": int has 32 bits, want 64")
	}
}

func check(op string, points ...Point) {
	checkIntSize(op)
	for _, p := range points {
		if min(p.X, p.Y) < -MaxCoordinate || max(p.X, p.Y) > MaxCoordinate {
			panic(fmt.Sprintf("geom.%s: point (%d, %d), want coordinates below 2^30 in size", op, p.X, p.Y))
		}
	}
}
