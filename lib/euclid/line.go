package euclid

import (
	"fmt"
	"math"
)

// A Line passes through two different points, and is directed from A to B.
type Line struct{ A, B Point }

// Project returns the point of the line that is nearest to p.
func (l Line) Project(p Point) Point {
	l.check("euclid.Line.Project", p)
	return l.project(p)
}

// Reflect returns the mirror image of p in the line.
func (l Line) Reflect(p Point) Point {
	l.check("euclid.Line.Reflect", p)
	return l.project(p).Mul(2).Sub(p)
}

// Dist returns the distance from p to the line.
func (l Line) Dist(p Point) float64 {
	l.check("euclid.Line.Dist", p)
	return math.Abs(l.offset(p))
}

// Side returns 1 if p is to the left of the line, -1 if it is to the right, and 0 if it is on it.
func (l Line) Side(p Point) int {
	eps := l.check("euclid.Line.Side", p)
	return sign(l.offset(p), eps)
}

// Intersect returns the point where two lines cross, or false if they are parallel, as equal lines are; [Line.Side]
// tells those apart. They are parallel if, along the shorter from A to B, the offset from the other changes by no more
// than the tolerance.
func (l Line) Intersect(m Line) (Point, bool) {
	const op = "euclid.Line.Intersect"
	eps := max(l.check(op), m.check(op))
	along, other := l.B.Sub(l.A), m.B.Sub(m.A)
	cross := along.Cross(other)
	if math.Abs(cross) <= eps*max(along.Len(), other.Len()) {
		return Point{}, false
	}
	return l.A.Add(along.Mul(m.A.Sub(l.A).Cross(other) / cross)), true
}

func (l Line) direction() Point { return l.B.Sub(l.A).unit() }

func (l Line) project(p Point) Point {
	along := l.B.Sub(l.A)
	return l.A.Add(along.Mul(p.Sub(l.A).Dot(along) / along.Dot(along)))
}

// offset is the distance to p, negated on the right.
func (l Line) offset(p Point) float64 { return l.direction().Cross(p.Sub(l.A)) }

// check returns the tolerance of a call on the line and the points.
func (l Line) check(op string, points ...Point) float64 {
	eps := tolerance(op, l.A, l.B)
	if l.A.Dist(l.B) <= eps {
		panic(fmt.Sprintf("%s: %v and %v are too close to fix a line", op, l.A, l.B))
	}
	return max(eps, tolerance(op, points...))
}

// sign returns -1, 0 or 1, and 0 for all that is within eps of it.
func sign(x, eps float64) int {
	switch {
	case x > eps:
		return 1
	case x < -eps:
		return -1
	}
	return 0
}
