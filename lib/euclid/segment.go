package euclid

// A Segment runs from A to B, ends included. It may be a single point. Line(s) is the line through it.
type Segment struct{ A, B Point }

// Nearest returns the point of the segment that is nearest to p.
func (s Segment) Nearest(p Point) Point {
	tolerance("euclid.Segment.Nearest", s.A, s.B, p)
	return s.nearest(p)
}

// Dist returns the distance from p to the segment.
func (s Segment) Dist(p Point) float64 {
	tolerance("euclid.Segment.Dist", s.A, s.B, p)
	return s.dist(p)
}

// Contains reports whether p is on the segment.
func (s Segment) Contains(p Point) bool {
	eps := tolerance("euclid.Segment.Contains", s.A, s.B, p)
	return s.dist(p) <= eps
}

// DistSegment returns the least distance from a point of s to one of t, which is 0 if they cross.
func (s Segment) DistSegment(t Segment) float64 {
	tolerance("euclid.Segment.DistSegment", s.A, s.B, t.A, t.B)
	if _, ok := s.crossing(t); ok {
		return 0
	}
	return min(s.dist(t.A), s.dist(t.B), t.dist(s.A), t.dist(s.B))
}

// Intersect returns what two segments share: nothing, one point, or the two ends of their overlap in order along s.
func (s Segment) Intersect(t Segment) []Point {
	eps := tolerance("euclid.Segment.Intersect", s.A, s.B, t.A, t.B)
	along := s.B.Sub(s.A)
	var ends []Point // the first and the last of the ends that are on both
	for _, p := range [...]Point{s.A, s.B, t.A, t.B} {
		switch {
		case s.dist(p) > eps || t.dist(p) > eps:
		case ends == nil:
			ends = []Point{p, p}
		case p.Sub(ends[0]).Dot(along) < 0:
			ends[0] = p
		case p.Sub(ends[1]).Dot(along) > 0:
			ends[1] = p
		}
	}
	if ends == nil {
		if p, ok := s.crossing(t); ok {
			return []Point{p}
		}
		return nil
	}
	if ends[0].Dist(ends[1]) <= eps {
		return ends[:1]
	}
	return ends
}

// IntersectLine returns what the segment shares with a line: nothing, one point, or both its ends if it lies on it.
func (s Segment) IntersectLine(l Line) []Point {
	eps := l.check("euclid.Segment.IntersectLine", s.A, s.B)
	a, b := l.offset(s.A), l.offset(s.B)
	switch aSide, bSide := sign(a, eps), sign(b, eps); {
	case aSide == 0 && bSide == 0 && s.A.Dist(s.B) > eps:
		return []Point{s.A, s.B}
	case aSide == 0:
		return []Point{s.A}
	case bSide == 0:
		return []Point{s.B}
	case aSide == bSide:
		return nil
	}
	return []Point{s.zeroBetween(a, b)}
}

// crossing returns the point where s passes from one side of t to the other, if there is one.
func (s Segment) crossing(t Segment) (Point, bool) {
	along := t.B.Sub(t.A)
	a, b := along.Cross(s.A.Sub(t.A)), along.Cross(s.B.Sub(t.A))
	if sign(a, 0)*sign(b, 0) >= 0 {
		return Point{}, false
	}
	// On one line, rounding may give the ends any sides. So it is the point that is tested, and not the ends of t.
	p := s.zeroBetween(a, b)
	return p, t.spans(p)
}

// zeroBetween returns the point at which a linear function is 0, given its values at the ends.
func (s Segment) zeroBetween(a, b float64) Point { return s.A.Add(s.B.Sub(s.A).Mul(a / (a - b))) }

// spans reports whether p projects strictly between the ends.
func (s Segment) spans(p Point) bool {
	along := s.B.Sub(s.A)
	return p.Sub(s.A).Dot(along) > 0 && p.Sub(s.B).Dot(along) < 0
}

func (s Segment) nearest(p Point) Point {
	switch {
	case s.spans(p):
		return Line(s).project(p)
	case p.Sub(s.A).Dot(s.B.Sub(s.A)) <= 0:
		return s.A
	}
	return s.B
}

func (s Segment) dist(p Point) float64 { return s.nearest(p).Dist(p) }
