// Package euclid is plane geometry in floating point: points, lines, segments and circles. The y axis points up,
// and angles are in radians, counterclockwise. Everything takes O(1) time. Where coordinates are integers and the
// question has an exact answer, package geom gives it.
//
//	c := euclid.Pt(0, 0).Circle(5)
//	points := c.IntersectLine(euclid.Pt(0, 3).LineTo(euclid.Pt(1, 3)))
//
// # Tolerance
//
// Things that are within the tolerance of each other touch: a line that close to being a tangent is one, and meets
// the circle in one point. The tolerance is a distance: 10^-9, or 10^-14 of the largest coordinate or radius in the
// call if that is more, as it is past 10^5. Results are as ill-conditioned as their questions: where lines are nearly
// parallel or circles nearly touch, a point of intersection is near both, but may be far along them from the true one.
//
// Coordinates and radii must be numbers of at most 10^100 in size, a radius must not be negative, and the points of a
// [Line] must be more than the tolerance apart; the methods of lines, segments and circles panic otherwise.
// Those of [Point] are plain arithmetic, and check nothing.
package euclid

import (
	"fmt"
	"math"
)

const (
	absoluteTolerance = 1e-9
	relativeTolerance = 1e-14 // about 50 roundings
	maxSize           = 1e100 // A product of three stays finite.
)

// A Point is also the vector from the origin to it.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y), from ints or from floats.
func Pt[T int | int64 | float64](x, y T) Point { return Point{float64(x), float64(y)} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product, which is positive if the angle between p and q is acute.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross returns the cross product, which is positive if q is less than half a turn counterclockwise from p.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len returns the length of the vector.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Dist returns the distance from p to q.
func (p Point) Dist(q Point) float64 { return p.Sub(q).Len() }

// Angle returns the direction of the vector, from -π to π.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Perp returns p turned a quarter turn counterclockwise about the origin, exactly.
func (p Point) Perp() Point { return Point{-p.Y, p.X} }

// Rotate returns p turned by the angle about the origin.
func (p Point) Rotate(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return p.turned(cos, sin)
}

// LineTo returns the line through p and q, directed from p to q.
func (p Point) LineTo(q Point) Line { return Line{p, q} }

// SegmentTo returns the segment from p to q.
func (p Point) SegmentTo(q Point) Segment { return Segment{p, q} }

// Circle returns the circle about p with the given radius.
func (p Point) Circle(radius float64) Circle { return Circle{p, radius} }

// turned returns the point that is x along p and y to the left of it, in units of its length.
func (p Point) turned(x, y float64) Point { return p.Mul(x).Add(p.Perp().Mul(y)) }

func (p Point) unit() Point {
	length := p.Len()
	return Point{p.X / length, p.Y / length}
}

// tolerance returns that of a call on the points, which it checks.
func tolerance(op string, points ...Point) float64 {
	var size float64
	for _, p := range points {
		size = max(size, math.Abs(p.X), math.Abs(p.Y))
		if math.IsNaN(size) || size > maxSize {
			panic(fmt.Sprintf("%s: point (%g, %g), want coordinates of at most 10^100 in size", op, p.X, p.Y))
		}
	}
	return max(absoluteTolerance, relativeTolerance*size)
}
