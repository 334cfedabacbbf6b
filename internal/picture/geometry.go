package picture

import "math"

// A point is a place on a canvas, in pixels, or the step from one to another.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{k * p.x, k * p.y} }
func (p point) length() float64       { return math.Hypot(p.x, p.y) }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }

// turned returns the step after a quarter turn.
func (p point) turned() point { return point{-p.y, p.x} }

// unit returns the step of length 1 in the same direction, or in some direction if there is none.
func (p point) unit() point {
	if p.length() == 0 {
		return point{1, 0}
	}
	return p.times(1 / p.length())
}

// towards returns the point at a share of the way to q.
func (p point) towards(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

// polar returns a step by its angle, which is clockwise from the right.
func polar(length, angle float64) point { return point{math.Cos(angle), math.Sin(angle)}.times(length) }

// A box is a rectangle along the axes.
type box struct{ left, top, right, bottom float64 }

func boxAround(centre point, width, height float64) box {
	return box{centre.x - width/2, centre.y - height/2, centre.x + width/2, centre.y + height/2}
}

// hullOf returns the least box around some points, of which there must be one.
func hullOf(points ...point) box {
	hull := boxAround(points[0], 0, 0)
	for _, p := range points {
		hull = hull.union(boxAround(p, 0, 0))
	}
	return hull
}

func (b box) width() float64  { return b.right - b.left }
func (b box) height() float64 { return b.bottom - b.top }
func (b box) corner() point   { return point{b.left, b.top} }
func (b box) centre() point   { return b.corner().towards(point{b.right, b.bottom}, 0.5) }

func (b box) moved(by point) box {
	return box{b.left + by.x, b.top + by.y, b.right + by.x, b.bottom + by.y}
}

func (b box) union(o box) box {
	return box{min(b.left, o.left), min(b.top, o.top), max(b.right, o.right), max(b.bottom, o.bottom)}
}

// overlap returns the area that two boxes share.
func (b box) overlap(o box) float64 {
	shared := box{max(b.left, o.left), max(b.top, o.top), min(b.right, o.right), min(b.bottom, o.bottom)}
	return max(0, shared.width()) * max(0, shared.height())
}

// A curve is a cubic Bézier curve: its start, two control points and its end.
type curve [4]point

// arc returns the curve whose middle is so far to the side of the straight line.
func arc(from, to point, bend float64) curve {
	side := to.minus(from).unit().turned().times(bend * 4 / 3)
	return curve{from, from.towards(to, 1.0/3).plus(side), from.towards(to, 2.0/3).plus(side), to}
}

// split returns the parts before and after t, by de Casteljau's rule.
func (c curve) split(t float64) (before, after curve) {
	a, b, d := c[0].towards(c[1], t), c[1].towards(c[2], t), c[2].towards(c[3], t)
	ab, bd := a.towards(b, t), b.towards(d, t)
	at := ab.towards(bd, t)
	return curve{c[0], a, ab, at}, curve{at, bd, d, c[3]}
}

func (c curve) at(t float64) point {
	_, after := c.split(t)
	return after[0]
}

// samples returns points along the curve, a few pixels apart.
func (c curve) samples() []point {
	const step = 5
	length := c[1].minus(c[0]).length() + c[2].minus(c[1]).length() + c[3].minus(c[2]).length()
	points := make([]point, 2+int(length/step))
	for i := range points {
		points[i] = c.at(float64(i) / float64(len(points)-1))
	}
	return points
}

// shortened returns the curve up to where it comes within a distance of its end.
func (c curve) shortened(distance float64) curve {
	outside, inside := 0.5, 1.0
	for range 16 {
		middle := (outside + inside) / 2
		if c.at(middle).minus(c[3]).length() < distance {
			inside = middle
		} else {
			outside = middle
		}
	}
	before, _ := c.split(outside)
	return before
}
