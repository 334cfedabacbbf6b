package geom

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A Circle is known exactly, by points on it. Make one with [CircleThrough] or [EnclosingCircle].
// For circles with any centre and radius, see package euclid.
type Circle struct {
	a, b, c Point // counterclockwise; or c is b, and a and b are the ends of a diameter
	// The angle at which the arc to the left of the chord from a to b sees it, scaled. The sine is positive.
	cos, sin int
}

// CircleThrough returns the circle through three points, in O(1) time. It panics if they lie on one line.
func CircleThrough(a, b, c Point) Circle {
	check("CircleThrough", a, b, c)
	if turn(a, b, c) == 0 {
		panic(fmt.Sprintf("geom.CircleThrough: %v, %v and %v lie on one line", a, b, c))
	}
	return circumcircle(a, b, c)
}

// EnclosingCircle returns the smallest circle that has all the points inside or on it. It leaves its argument as it
// is, and takes O(n) expected time for n points, whatever their order. It panics if there are none.
func EnclosingCircle(points []Point) Circle {
	if len(points) == 0 {
		panic("geom.EnclosingCircle: 0 points, want at least 1")
	}
	check("EnclosingCircle", points...)
	points = slices.Clone(points)
	rand.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	// Welzl's method: a point outside the circle of those before it is on the next circle. In random order, that
	// happens to the i-th with a chance of at most 3/i.
	circle := onDiameter(points[0], points[0])
	for i, p := range points {
		if circle.side(p) > 0 {
			circle = enclosingThrough(p, points[:i])
			moveToFront(points[:i+1])
		}
	}
	return circle
}

// enclosingThrough returns the smallest circle through a that encloses the points.
func enclosingThrough(a Point, points []Point) Circle {
	circle := onDiameter(a, a)
	for i, b := range points {
		if circle.side(b) <= 0 {
			continue
		}
		circle = onDiameter(a, b)
		for _, c := range points[:i] {
			if circle.side(c) > 0 {
				circle = circumcircle(a, b, c)
			}
		}
		moveToFront(points[:i+1])
	}
	return circle
}

func onDiameter(a, b Point) Circle { return Circle{a, b, b, 0, 1} }

func circumcircle(a, b, c Point) Circle {
	cos, sin := angle(a, c, b)
	if sin < 0 {
		return Circle{b, a, c, cos, -sin}
	}
	return Circle{a, b, c, cos, sin}
}

// moveToFront has the last point tried first from now on, since one that was outside is likely to be so again.
func moveToFront(points []Point) {
	last := points[len(points)-1]
	copy(points[1:], points)
	points[0] = last
}

// Contains reports, exactly, whether p is inside the circle or on it, and whether it is on it.
func (c Circle) Contains(p Point) (inside, onBoundary bool) {
	check("Circle.Contains", p)
	side := c.side(p)
	return side <= 0, side == 0
}

// Support returns the points that fix the circle: its only point, the ends of a diameter, or three on it.
// Where [EnclosingCircle] has a choice of them, it may differ from run to run.
func (c Circle) Support() []Point { return slices.Compact([]Point{c.a, c.b, c.c}) }

// Center returns the centre. The error of each coordinate is under 10^-15 of the radius plus its own size.
func (c Circle) Center() (x, y float64) {
	chord, cotangent := c.b.Sub(c.a), c.cotangent()
	x = float64(c.a.X+c.b.X) - cotangent*float64(chord.Y)
	y = float64(c.a.Y+c.b.Y) + cotangent*float64(chord.X)
	return x / 2, y / 2
}

// Radius returns the radius, with a relative error under 10^-15.
func (c Circle) Radius() float64 {
	return math.Sqrt(float64(c.a.Dist2(c.b))) * math.Hypot(1, c.cotangent()) / 2
}

func (c Circle) cotangent() float64 { return float64(c.cos) / float64(c.sin) }

// side returns -1 inside the circle, 0 on it and 1 outside, where the chord is seen at a smaller angle.
func (c Circle) side(p Point) int {
	cos, sin := angle(c.a, p, c.b)
	leftHigh, leftLow := wideProduct(cos, c.sin)
	rightHigh, rightLow := wideProduct(sin, c.cos)
	if leftHigh != rightHigh {
		return cmp.Compare(leftHigh, rightHigh)
	}
	return cmp.Compare(leftLow, rightLow)
}

// angle returns the cosine and the sine, both scaled alike, of the angle at the vertex from a to b.
func angle(a, vertex, b Point) (cos, sin int) {
	a, b = a.Sub(vertex), b.Sub(vertex)
	return a.Dot(b), a.Cross(b)
}

// wideProduct returns a·b in 128 bits.
func wideProduct(a, b int) (high int64, low uint64) {
	x, y := int64(a), int64(b)
	unsignedHigh, low := bits.Mul64(uint64(x), uint64(y))
	return int64(unsignedHigh) - x>>63&y - y>>63&x, low
}
