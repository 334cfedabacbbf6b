package euclid_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/euclid"
	"github.com/sente/sente/lib/geom"
	"github.com/sente/sente/lib/internal/libtest"
)

// A figure has points and radii from a small grid, where touching is common and integers decide it exactly.
// The package sees it turned, scaled and moved, so that every number has been rounded.
type figure struct {
	*testing.T
	grid   [4]geom.Point
	r, s   int
	points [4]euclid.Point
	scale  float64
}

func eachFigure(t *testing.T, check func(f figure)) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 30_000 {
		f := figure{T: t, r: rng.IntN(6), s: rng.IntN(6), scale: math.Pow(1000, float64(rng.IntN(5)-1))}
		angle, origin := rng.Float64()*float64(rng.IntN(8)), euclid.Pt(rng.Float64(), rng.Float64())
		for i := range f.grid {
			f.grid[i] = geom.Pt(rng.IntN(7)-3, rng.IntN(7)-3)
			f.points[i] = euclid.Pt(f.grid[i].X, f.grid[i].Y).Rotate(angle).Add(origin).Mul(f.scale)
		}
		check(f)
	}
}

func (f figure) equal(what string, got, want any) {
	if got != want {
		f.Helper()
		f.Fatalf("%s of %v, radii %d and %d, scale %g: got %v, want %v", what, f.grid, f.r, f.s, f.scale, got, want)
	}
}

func (f figure) near(what string, got, want float64) {
	if math.IsNaN(got) || math.Abs(got-want) > 1e-10*f.scale {
		f.Helper()
		f.equal(what, got, want)
	}
}

// least returns the minimum of a convex function over [lo, hi], by ternary search.
func least(lo, hi float64, value func(float64) float64) float64 {
	for range 90 {
		if a, b := (2*lo+hi)/3, (lo+2*hi)/3; value(a) < value(b) {
			hi = b
		} else {
			lo = a
		}
	}
	return value(lo)
}

func along(a, b euclid.Point, t float64) euclid.Point { return a.Add(b.Sub(a).Mul(t)) }

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

func TestLinesAgainstIntegers(t *testing.T) {
	eachFigure(t, func(f figure) {
		g, p := f.grid, f.points
		if g[0] == g[1] {
			return
		}
		l := p[0].LineTo(p[1])
		dist := least(-10, 10, func(t float64) float64 { return along(p[0], p[1], t).Dist(p[2]) })
		f.near("Dist", l.Dist(p[2]), dist)
		f.near("Project", l.Project(p[2]).Dist(p[2])+l.Dist(l.Project(p[2])), dist)
		f.near("Reflect", along(p[2], l.Reflect(p[2]), 0.5).Dist(l.Project(p[2])), 0)
		first, second := geom.Orient(g[0], g[1], g[2]), geom.Orient(g[0], g[1], g[3])
		f.equal("Side", l.Side(p[2]), first)

		s := p[2].SegmentTo(p[3])
		shared := s.IntersectLine(l)
		f.equal("IntersectLine", len(shared), count(first*second <= 0, first == 0 && second == 0 && g[2] != g[3]))
		for _, q := range shared {
			f.near("IntersectLine", l.Dist(q)+s.Dist(q), 0)
		}
		if g[2] == g[3] {
			return
		}
		q, ok := l.Intersect(euclid.Line(s))
		f.equal("Intersect", ok, g[1].Sub(g[0]).Cross(g[3].Sub(g[2])) != 0)
		if ok {
			f.near("Intersect", l.Dist(q)+euclid.Line(s).Dist(q), 0)
		}
	})
}

func TestSegmentsAgainstIntegers(t *testing.T) {
	eachFigure(t, func(f figure) {
		g, p := f.grid, f.points
		s, u := p[0].SegmentTo(p[1]), p[2].SegmentTo(p[3])
		f.equal("Contains", s.Contains(p[2]), geom.OnSegment(g[2], g[0], g[1]))
		dist := least(0, 1, func(t float64) float64 { return along(p[0], p[1], t).Dist(p[2]) })
		f.near("Dist", s.Dist(p[2]), dist)
		f.near("Nearest", s.Nearest(p[2]).Dist(p[2])+s.Dist(s.Nearest(p[2])), dist)
		if f.r == 0 {
			gap := least(0, 1, func(t float64) float64 { return u.Dist(along(p[0], p[1], t)) })
			f.near("DistSegment", s.DistSegment(u), gap)
		}
		ends := map[geom.Point]bool{}
		for _, q := range g {
			if geom.OnSegment(q, g[0], g[1]) && geom.OnSegment(q, g[2], g[3]) {
				ends[q] = true
			}
		}
		shared := s.Intersect(u)
		f.equal("Intersect", len(shared), count(geom.SegmentsIntersect(g[0], g[1], g[2], g[3]), len(ends) == 2))
		for _, q := range shared {
			f.near("Intersect", s.Dist(q)+u.Dist(q), 0)
		}
		f.equal("in order", len(shared) < 2 || shared[0].Dist(p[0]) < shared[1].Dist(p[0]), true)
	})
}

func TestCirclesAndLinesAgainstIntegers(t *testing.T) {
	eachFigure(t, func(f figure) {
		g, p := f.grid, f.points
		c, s := p[0].Circle(float64(f.r)*f.scale), p[1].SegmentTo(p[2])
		// The squared distance from the centre, less r², is a·t² + 2b·t + k along the segment, and ends at last.
		step := g[2].Sub(g[1])
		a, b, k, last := step.Dot(step), step.Dot(g[1].Sub(g[0])), g[1].Dist2(g[0])-f.r*f.r, g[2].Dist2(g[0])-f.r*f.r
		inside, onBoundary := c.Contains(p[1])
		f.equal("Contains", [2]bool{inside, onBoundary}, [2]bool{k <= 0, k == 0})
		discriminant := b*b - a*k
		enters := discriminant >= 0 && k >= 0 && b <= 0 && (last <= 0 || a+b >= 0)
		leaves := discriminant > 0 && last >= 0 && a+b >= 0 && (k <= 0 || b <= 0)
		if a == 0 {
			f.equal("IntersectSegment", len(c.IntersectSegment(s)), count(k == 0))
			return
		}
		onLine, onSegment := c.IntersectLine(euclid.Line(s)), c.IntersectSegment(s)
		f.equal("IntersectLine", len(onLine), 1+cmp.Compare(discriminant, 0))
		f.equal("IntersectSegment", len(onSegment), count(enters, leaves))
		for i, q := range onLine {
			root := (float64(-b) + float64(2*i-1)*math.Sqrt(float64(discriminant))) / float64(a)
			f.near("IntersectLine", q.Dist(along(p[1], p[2], root)), 0)
		}
		for _, q := range onSegment {
			f.near("IntersectSegment", s.Dist(q)+math.Abs(q.Dist(p[0])-c.Radius), 0)
		}
		through, ok := euclid.CircleThrough(p[0], p[1], p[2])
		f.equal("CircleThrough", ok, geom.Orient(g[0], g[1], g[2]) != 0)
		for i := 0; ok && i < 3; i++ {
			f.near("CircleThrough", through.Center.Dist(p[i]), through.Radius)
		}
	})
}

func TestPairsOfCirclesAgainstIntegers(t *testing.T) {
	eachFigure(t, func(f figure) {
		p, dist2 := f.points, f.grid[0].Dist2(f.grid[1])
		c, d := p[0].Circle(float64(f.r)*f.scale), p[1].Circle(float64(f.s)*f.scale)
		shared, touches, tangents := c.Intersect(d), c.Tangents(p[1]), c.CommonTangents(d)
		if dist2 == 0 {
			f.equal("one centre", len(shared)+len(touches)+len(tangents), 0)
			return
		}
		outer, inner := 1+cmp.Compare(dist2, (f.r-f.s)*(f.r-f.s)), 1+cmp.Compare(dist2, (f.r+f.s)*(f.r+f.s))
		f.equal("Intersect", len(shared), min(outer, 2-inner))
		f.equal("Tangents", len(touches), min(1+cmp.Compare(dist2, f.r*f.r), 1+f.r))
		f.equal("CommonTangents", len(tangents), min(outer+inner, 1<<count(f.r > 0, f.s > 0), outer<<count(f.r*f.s > 0)))
		for _, points := range [][]euclid.Point{shared, touches} {
			for i, q := range points {
				f.near("the radius", q.Dist(p[0]), c.Radius)
				f.equal("the side", p[0].LineTo(p[1]).Side(q), (len(points)-1)*(1-2*i))
			}
		}
		for _, q := range shared {
			f.near("Intersect", q.Dist(p[1]), d.Radius)
		}
		for _, q := range touches {
			f.near("Tangents", q.Sub(p[0]).Dot(q.Sub(p[1]))/f.scale, 0)
		}
		for i, l := range tangents {
			f.near("the touch", l.A.Dist(p[0]), c.Radius)
			f.near("the distance to c", l.Dist(p[0]), c.Radius)
			f.near("the distance to d", l.Dist(p[1]), d.Radius)
			f.equal("the side of c", l.Side(p[0]), min(f.r, 1))
			f.equal("the side of d", l.Side(p[1]), min(f.s, 1)*(2*count(i < outer)-1))
		}
	})
}

func TestTolerance(t *testing.T) {
	for size, tolerance := range map[float64]float64{1: 1e-9, 1e5: 1e-9, 1e9: 1e-5} {
		l := euclid.Pt(0, 0).LineTo(euclid.Pt(size, 0))
		sides := [2]int{l.Side(euclid.Pt(0, 0.9*tolerance)), l.Side(euclid.Pt(0, 1.1*tolerance))}
		libtest.Equal(t, "Side", sides, [2]int{0, 1})
	}
}

func TestMisuse(t *testing.T) {
	p := euclid.Pt(1, 2)
	libtest.Panics(t, map[string]func(){
		"euclid.Line.Dist: {1 2} and {1 2} are too close to fix a line": func() { p.LineTo(p).Dist(p) },
		"euclid.Circle.Tangents: radius -1, want 0 to 10^100":           func() { p.Circle(-1).Tangents(p) },
		"euclid.Segment.Dist: point (NaN, 0), want coordinates of at most 10^100 in size": func() {
			p.SegmentTo(p).Dist(euclid.Pt(math.NaN(), 0))
		},
	})
}
