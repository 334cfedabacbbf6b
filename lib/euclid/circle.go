package euclid

import (
	"fmt"
	"math"
	"slices"
)

// A Circle is the curve at a distance Radius, which may be 0, from Center.
type Circle struct {
	Center Point
	Radius float64
}

// CircleThrough returns the circle through three points, or false if one is on the line through the other two.
func CircleThrough(a, b, c Point) (Circle, bool) {
	eps := tolerance("euclid.CircleThrough", a, b, c)
	u, v := b.Sub(a), c.Sub(a)
	cross := u.Cross(v)
	if math.Abs(cross) <= eps*max(u.Len(), v.Len(), b.Dist(c)) {
		return Circle{}, false
	}
	toCenter := v.Mul(u.Dot(u)).Sub(u.Mul(v.Dot(v))).Perp().Mul(-0.5 / cross)
	return Circle{a.Add(toCenter), toCenter.Len()}, true
}

// Contains reports whether p is inside the circle or on it, and whether it is on it.
func (c Circle) Contains(p Point) (inside, onBoundary bool) {
	eps := c.check("euclid.Circle.Contains", p)
	side := sign(c.Center.Dist(p)-c.Radius, eps)
	return side <= 0, side == 0
}

// IntersectLine returns the 0, 1 or 2 points where the line meets the circle, in order along the line.
func (c Circle) IntersectLine(l Line) []Point {
	const op = "euclid.Circle.IntersectLine"
	return c.intersectLine(l, max(c.check(op), l.check(op)))
}

// IntersectSegment returns the 0, 1 or 2 points where the segment meets the circle, in order along the segment.
func (c Circle) IntersectSegment(s Segment) []Point {
	eps := c.check("euclid.Circle.IntersectSegment", s.A, s.B)
	// The sides of the ends decide, since a point where the line grazes the circle is known only roughly.
	aSide, bSide := sign(c.Center.Dist(s.A)-c.Radius, eps), sign(c.Center.Dist(s.B)-c.Radius, eps)
	if s.A.Dist(s.B) <= eps {
		if aSide*bSide <= 0 {
			return []Point{s.A}
		}
		return nil
	}
	onLine, dips := c.intersectLine(Line(s), eps), s.spans(c.Center)
	var points []Point
	if aSide == 0 {
		points = append(points, s.A)
	} else if aSide > 0 && len(onLine) > 0 && (dips || bSide < 0) {
		points = append(points, onLine[0])
	}
	if bSide == 0 {
		points = append(points, s.B)
	} else if bSide > 0 && len(onLine) > 0 && (dips || aSide < 0) {
		points = append(points, onLine[len(onLine)-1])
	}
	if len(onLine) == 1 && len(points) == 2 { // A tangent touches once.
		return points[:1]
	}
	return points
}

func (c Circle) intersectLine(l Line, eps float64) []Point {
	foot, dist := l.project(c.Center), math.Abs(l.offset(c.Center))
	switch sign(dist-c.Radius, eps) {
	case 1:
		return nil
	case 0:
		return []Point{foot}
	}
	half := l.direction().Mul(leg(c.Radius, dist))
	return []Point{foot.Sub(half), foot.Add(half)}
}

// Intersect returns the 0, 1 or 2 points where two circles meet, first that to the left of the way from the centre
// of c to that of d. Circles with the same centre give none, even if they are equal.
func (c Circle) Intersect(d Circle) []Point {
	const op = "euclid.Circle.Intersect"
	eps := max(c.check(op), d.check(op))
	if c.Radius > d.Radius { // Measured from the smaller, the points stay near both circles.
		points := d.Intersect(c)
		slices.Reverse(points)
		return points
	}
	dist := c.Center.Dist(d.Center)
	apart, nested := sign(dist-c.Radius-d.Radius, eps), sign(d.Radius-c.Radius-dist, eps)
	if dist <= eps || apart > 0 || nested > 0 {
		return nil
	}
	towards := d.Center.Sub(c.Center).unit()
	switch {
	case apart == 0:
		return []Point{c.Center.Add(towards.Mul(c.Radius))}
	case nested == 0:
		return []Point{c.Center.Sub(towards.Mul(c.Radius))}
	}
	x := ((dist-d.Radius)*(dist+d.Radius) + c.Radius*c.Radius) / (2 * dist)
	y := leg(c.Radius, x)
	return []Point{c.Center.Add(towards.turned(x, y)), c.Center.Add(towards.turned(x, -y))}
}

// Tangents returns where the tangents through p touch the circle: nowhere if p is inside, at one point if it is on
// it or the radius is 0, and else at two, first that to the left of the way from the centre to p.
// The centre itself gives none.
func (c Circle) Tangents(p Point) []Point {
	eps := c.check("euclid.Circle.Tangents", p)
	var points []Point
	for _, normal := range tangentNormals(p.Sub(c.Center), c.Radius, eps) {
		points = append(points, c.Center.Add(normal.Mul(c.Radius)))
	}
	if c.Radius <= eps {
		return points[:min(len(points), 1)]
	}
	return points
}

// CommonTangents returns the 0 to 4 lines that touch both circles, first those that have both on one side.
// The A of each is where it touches c, and c is on its left; d.Center projects to where it touches d.
// Circles with the same centre give none, even if they are equal.
func (c Circle) CommonTangents(d Circle) []Line {
	const op = "euclid.Circle.CommonTangents"
	eps := max(c.check(op), d.check(op))
	between := d.Center.Sub(c.Center)
	normals := tangentNormals(between, c.Radius-d.Radius, eps)
	if min(c.Radius, d.Radius) > eps { // A point is on both sides of a line, so these would be the same lines.
		normals = append(normals, tangentNormals(between, c.Radius+d.Radius, eps)...)
	} else if max(c.Radius, d.Radius) <= eps {
		normals = normals[:min(len(normals), 1)]
	}
	// A length like that of the figure keeps the direction as precise as the points are.
	length := max(1, c.Center.Len(), d.Center.Len(), c.Radius, d.Radius)
	var lines []Line
	for _, normal := range normals {
		touch := c.Center.Add(normal.Mul(c.Radius))
		lines = append(lines, Line{touch, touch.Add(normal.Perp().Mul(length))})
	}
	return lines
}

// tangentNormals returns the unit vectors whose dot product with v is height, first that to the left of v.
func tangentNormals(v Point, height, eps float64) []Point {
	length := v.Len()
	gap := sign(length-math.Abs(height), eps)
	switch {
	case length <= eps || gap < 0:
		return nil
	case gap == 0:
		return []Point{v.unit().Mul(math.Copysign(1, height))}
	}
	cos, sin := height/length, leg(length, height)/length
	return []Point{v.unit().turned(cos, sin), v.unit().turned(cos, -sin)}
}

// leg returns the other leg of a right triangle.
func leg(hypotenuse, known float64) float64 {
	return math.Sqrt(max(0, (hypotenuse-known)*(hypotenuse+known)))
}

// check returns the tolerance of a call on the circle and the points.
func (c Circle) check(op string, points ...Point) float64 {
	if math.IsNaN(c.Radius) || c.Radius < 0 || c.Radius > maxSize {
		panic(fmt.Sprintf("%s: radius %g, want 0 to 10^100", op, c.Radius))
	}
	return max(tolerance(op, c.Center), tolerance(op, points...), relativeTolerance*c.Radius)
}
