package geom_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/geom"
	"github.com/sente/sente/lib/internal/libtest"
)

func ExampleFurthestPair() {
	fmt.Println(geom.FurthestPair([]geom.Point{geom.Pt(1, 1), geom.Pt(0, 0), geom.Pt(2, 0), geom.Pt(3, 4)}))
	// Output: 1 3
}

func ExampleEnclosingCircle() {
	c := geom.EnclosingCircle([]geom.Point{geom.Pt(1, 1), geom.Pt(0, 0), geom.Pt(3, 4)})
	fmt.Println(c.Center())
	fmt.Println(c.Radius())
	fmt.Println(c.Contains(geom.Pt(3, 0)))
	// Output:
	// 1.5 2
	// 2.5
	// true true
}

// crowded returns points of a small grid, which may be stretched to the limit of the coordinates, or random ones.
func crowded(rng *rand.Rand, n int) []geom.Point {
	radius := []int{1, 3, 8, geom.MaxCoordinate}[rng.IntN(4)]
	points, scale := random(rng, n, radius), max(1, rng.IntN(2)*geom.MaxCoordinate/radius)
	for i, p := range points {
		points[i] = p.Mul(scale)
	}
	return points
}

func TestFurthestPairAgainstAllPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20_000 {
		points, want := crowded(rng, 2+rng.IntN(14)), 0
		for _, p := range points {
			for _, q := range points {
				want = max(want, p.Dist2(q))
			}
		}
		if i, j := geom.FurthestPair(points); i >= j || points[i].Dist2(points[j]) != want {
			t.Fatalf("%v: got %d and %d, want a squared distance of %d", points, i, j, want)
		}
	}
}

// A rationalCircle has its centre at (x/den, y/den), and passes through a point.
type rationalCircle struct {
	x, y, den *big.Int
	through   geom.Point
}

func determinant(a, b, c, d int) *big.Int {
	product := func(a, b int) *big.Int { return new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b))) }
	return new(big.Int).Sub(product(a, d), product(b, c))
}

// candidate returns the circle through three points, or with the diameter from a to b if they are on one line.
func candidate(a, b, c geom.Point) rationalCircle {
	u, v := b.Sub(a), c.Sub(a)
	if u.Cross(v) == 0 {
		return rationalCircle{big.NewInt(int64(a.X + b.X)), big.NewInt(int64(a.Y + b.Y)), big.NewInt(2), a}
	}
	s, t := b.Dot(b)-a.Dot(a), c.Dot(c)-a.Dot(a)
	return rationalCircle{determinant(s, u.Y, t, v.Y), determinant(u.X, s, v.X, t), determinant(2*u.X, 2*u.Y, v.X, v.Y), a}
}

// dist2 is scaled by the square of the denominator.
func (c rationalCircle) dist2(p geom.Point) *big.Int {
	x, y := big.NewInt(int64(p.X)), big.NewInt(int64(p.Y))
	x.Sub(x.Mul(x, c.den), c.x)
	y.Sub(y.Mul(y, c.den), c.y)
	return x.Add(x.Mul(x, x), y.Mul(y, y))
}

func (c rationalCircle) side(p geom.Point) int { return c.dist2(p).Cmp(c.dist2(c.through)) }

func (c rationalCircle) radius2() *big.Rat {
	return new(big.Rat).SetFrac(c.dist2(c.through), new(big.Int).Mul(c.den, c.den))
}

func (c rationalCircle) compare(t *testing.T, got geom.Circle, probes []geom.Point) {
	for _, p := range probes {
		libtest.Equal(t, "Contains", fmt.Sprint(got.Contains(p)), fmt.Sprint(c.side(p) <= 0, c.side(p) == 0))
	}
	for _, p := range got.Support() {
		libtest.Equal(t, "the side of the support", c.side(p), 0)
	}
	x, _ := new(big.Rat).SetFrac(c.x, c.den).Float64()
	y, _ := new(big.Rat).SetFrac(c.y, c.den).Float64()
	radius2, _ := c.radius2().Float64()
	radius := math.Sqrt(radius2)
	near := func(got, want float64) bool { return math.Abs(got-want) <= 1e-15*(radius+math.Abs(want)) }
	if gotX, gotY := got.Center(); !near(gotX, x) || !near(gotY, y) || !near(got.Radius(), radius) {
		t.Fatalf("got (%v, %v) and %v, want (%v, %v) and %v", gotX, gotY, got.Radius(), x, y, radius)
	}
}

func TestCirclesAgainstAllTriples(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 600 {
		probes := crowded(rng, 14)
		points := probes[:1+rng.IntN(7)]
		var best rationalCircle
		for i, a := range points {
			for j, b := range points[:i+1] {
				for _, c := range points[:j+1] {
					circle := candidate(a, b, c)
					leavesOut := slices.ContainsFunc(points, func(p geom.Point) bool { return circle.side(p) > 0 })
					if !leavesOut && (best.den == nil || circle.radius2().Cmp(best.radius2()) < 0) {
						best = circle
					}
				}
			}
		}
		best.compare(t, geom.EnclosingCircle(points), probes)
		if a, b, c := probes[0], probes[1], probes[2]; geom.Orient(a, b, c) != 0 {
			candidate(a, b, c).compare(t, geom.CircleThrough(a, b, c), probes)
		}
	}
}

func TestMisuseOfCircles(t *testing.T) {
	p, q := geom.Pt(0, 0), geom.Pt(1, 1)
	libtest.Panics(t, map[string]func(){
		"geom.FurthestPair: 0 points, want at least 2":               func() { geom.FurthestPair(nil) },
		"geom.EnclosingCircle: 0 points, want at least 1":            func() { geom.EnclosingCircle(nil) },
		"geom.CircleThrough: {0 0}, {1 1} and {1 1} lie on one line": func() { geom.CircleThrough(p, q, q) },
	})
}
