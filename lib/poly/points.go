package poly

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/modular"
)

// Evaluate returns f(x) modulo mod for each x of xs, which may repeat. It takes O(n log n + m log² m) time and
// O(n + m log m) memory for n = len(f) and m = len(xs), and O(n) time for a few points.
func Evaluate[T modular.Value](f, xs []T, mod ...int) []T {
	e := newEngine[T]("poly.Evaluate", mod...)
	terms, points := modular.Residues(e.ring, f), modular.Residues(e.ring, xs)
	if min(len(f), len(xs)) <= hornerLimit {
		return modular.Values[T](e.appendByHorner(nil, terms, points))
	}
	return modular.Values[T](e.evaluate(terms, e.newProductTree(points)))
}

// Interpolate returns the n coefficients of the polynomial f of degree below n that has f(xs[i]) = ys[i] modulo mod.
// It takes O(n log² n) time and O(n log n) memory. It panics unless xs and ys have the same length n and the
// difference of any two xs has an inverse, as it does if they are distinct modulo a prime.
func Interpolate[T modular.Value](xs, ys []T, mod ...int) []T {
	e := newEngine[T]("poly.Interpolate", mod...)
	if len(xs) != len(ys) {
		panic(fmt.Sprintf("%s: %d points and %d values", e.op, len(xs), len(ys)))
	}
	if len(xs) == 0 {
		return []T{}
	}
	// Lagrange's formula: f is the sum of ys[i]/P'(xs[i]) · P/(x - xs[i]), where P is the product of the x - xs[i].
	tree := e.newProductTree(modular.Residues(e.ring, xs))
	slopes := e.evaluate(e.timesDegree(tree.product)[1:], tree)
	weights := e.invertEach(slopes)
	if weights == nil {
		i := slices.IndexFunc(slopes, func(slope uint32) bool { return !e.isUnit(slope) })
		panic(fmt.Sprintf("%s: x = %d repeats modulo %d or a factor of it", e.op, tree.points[i], e.ring.M))
	}
	e.scaleEach(weights, modular.Residues(e.ring, ys))
	return modular.Values[T](e.combine(tree, weights))
}

const (
	// hornerLimit is the number of points, or of coefficients, up to which Horner's rule beats a product tree.
	hornerLimit = 256
	// leafPoints is the number of points up to which quadratic methods beat a further split.
	leafPoints = 16
)

// A productTree holds the product of x-p over some points p, and the same for two parts of them unless it is a leaf.
type productTree struct {
	points      []uint32
	product     []uint32
	left, right *productTree
	spectrum    spectrum // of the product, at the size of the parent's transforms
}

func (e *engine) newProductTree(points []uint32) *productTree {
	n := len(points)
	t := &productTree{points: points}
	if n <= leafPoints {
		t.product = e.fromRoots(points)
		return t
	}
	size := ceilPower(n)
	t.left, t.right = e.newProductTree(points[:size/2]), e.newProductTree(points[size/2:])
	t.left.spectrum, t.right.spectrum = e.forward(t.left.product, size), e.forward(t.right.product, size)
	t.product = e.product(t.left.spectrum, t.right.spectrum)
	if n == size { // The leading 1 has wrapped around to the constant.
		t.product[0] = uint32(e.ring.Reduce(uint64(t.product[0]) + e.ring.M - 1))
		t.product = append(t.product, e.one())
	}
	t.product = t.product[:n+1]
	t.left.dropProduct()
	t.right.dropProduct()
	return t
}

// dropProduct frees what only the root and the leaves need.
func (t *productTree) dropProduct() {
	if t.left != nil {
		t.product = nil
	}
}

// fromRoots returns the product of x-p over the points, in quadratic time.
func (e *engine) fromRoots(points []uint32) []uint32 {
	ring, n := e.ring, len(points)
	product := make([]uint32, n+1)
	product[n] = e.one()
	for done, p := range points { // The product so far is product[n-done:].
		for i := n - done - 1; i < n; i++ {
			product[i] = uint32(ring.Reduce(uint64(product[i]) + (ring.M-uint64(p))*uint64(product[i+1])))
		}
	}
	return product
}

// evaluate is Bernstein's scaled remainder tree, which divides only at the root.
func (e *engine) evaluate(f []uint32, t *productTree) []uint32 {
	fraction := make([]uint32, len(t.points))
	copy(fraction, e.expand(f, t.product))
	return e.appendValues(make([]uint32, 0, len(t.points)), t, fraction)
}

// appendValues appends the values of f at the n points of t, given the terms of f/t.product from x^-n to x^-1.
// Times the product of one part, those give the same for the other part.
func (e *engine) appendValues(values []uint32, t *productTree, fraction []uint32) []uint32 {
	n := len(t.points)
	if t.left == nil {
		remainder := schoolbook(e.ring, t.product, fraction, n, 2*n)
		return e.appendByHorner(values, remainder, t.points)
	}
	s := e.forward(fraction, ceilPower(n))
	values = e.appendValues(values, t.left, e.product(s, t.right.spectrum)[len(t.right.points):n])
	s.setProduct(s, t.left.spectrum)
	return e.appendValues(values, t.right, e.backward(s)[len(t.left.points):n])
}

func (e *engine) appendByHorner(values, f, points []uint32) []uint32 {
	values = append(values, make([]uint32, len(points))...)
	ring, sums := e.ring, values[len(values)-len(points):]
	for degree := len(f) - 1; degree >= 0; degree-- {
		for i, p := range points {
			sums[i] = uint32(ring.Reduce(uint64(sums[i])*uint64(p) + uint64(f[degree])))
		}
	}
	return values
}

// combine returns the sum of weights[i] · t.product/(x - t.points[i]). It overwrites the weights.
func (e *engine) combine(t *productTree, weights []uint32) []uint32 {
	n := len(t.points)
	if t.left == nil {
		// The sum of weights[i]/(x - p) has the sum of weights[i]·p^k as its term in x^-(k+1).
		fraction := make([]uint32, n)
		for i := n - 1; i >= 0; i-- {
			fraction[i] = e.sum(weights)
			e.scaleEach(weights, t.points)
		}
		return schoolbook(e.ring, t.product, fraction, n, 2*n)
	}
	size, middle := ceilPower(n), len(t.left.points)
	left := e.forward(e.combine(t.left, weights[:middle]), size)
	right := e.forward(e.combine(t.right, weights[middle:]), size)
	return e.sumOfProducts(left, t.right.spectrum, right, t.left.spectrum)[:n]
}
