package poly

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
)

// Shift returns the coefficients of f(x+c) modulo mod, for any c: the Taylor shift. It takes O(n log n) time for
// n = len(f), and panics if a number from 1 to n-1 has no inverse. All have one if mod is a prime that is at least n.
func Shift[T modular.Value](f []T, c int, mod ...int) []T {
	e := newEngine[T]("poly.Shift", mod...)
	factorials, inverses := e.factorials(len(f))
	// By the binomial theorem, k! times the result's k-th coefficient is the sum of i!·f[i] · c^(i-k)/(i-k)!.
	weighted := modular.Residues(e.ring, f)
	e.scaleEach(weighted, factorials)
	slices.Reverse(weighted)
	powers := e.powers(uint32(e.ring.Residue(int64(c))), len(f))
	e.scaleEach(powers, inverses)
	shifted := e.convolve(weighted, powers)[:len(f)]
	slices.Reverse(shifted)
	e.scaleEach(shifted, inverses)
	return modular.Values[T](shifted)
}

// ShiftSamples returns f(c), f(c+1), …, f(c+m-1) modulo mod, for any c and the polynomial f of degree below
// n = len(samples) that has f(i) = samples[i]. It takes O((n+m) log(n+m)) time, and O(n) for one value.
// It panics if m is negative, or unless mod is a prime that is at least n.
func ShiftSamples[T modular.Value](samples []T, c, m int, mod ...int) []T {
	e := newEngine[T]("poly.ShiftSamples", mod...)
	ring, n := e.ring, len(samples)
	checkLength(e.op, m)
	if !number.IsPrime(ring.M) {
		panic(fmt.Sprintf("%s: modulus %d is not prime", e.op, ring.M))
	}
	values := make([]T, m)
	weights := e.lagrangeWeights(modular.Residues(ring, samples))
	if n == 0 || m == 0 {
		return values
	}
	// Lagrange's formula: f(x) is the product of all the x-i, times the sum of weights[i]/(x-i). For x = c+k those
	// differences are gaps[k:k+n]. One is 0 only where f(x) is a sample, so 1 may stand in for it.
	first := ring.Residue(int64(c))
	gaps := make([]uint32, n+m-1)
	for i := range gaps {
		gaps[i] = max(uint32(ring.Reduce(first+ring.M-uint64(n-1)+uint64(i))), 1)
	}
	inverses := e.invertEach(gaps)
	product := uint32(1)
	for _, gap := range gaps[:n-1] {
		product = ring.Mul(product, gap)
	}
	for k, sum := range e.middleProduct(inverses, weights) {
		product = ring.Mul(product, gaps[k+n-1])
		if x := ring.Reduce(first + uint64(k)); x < uint64(n) {
			values[k] = modular.Wrap[T](ring.Residue(modular.Unwrap(samples[x])))
		} else {
			values[k] = modular.Wrap[T](ring.Mul(product, sum))
		}
		product = ring.Mul(product, inverses[k])
	}
	return values
}

// lagrangeWeights divides each samples[i], in place, by the product of i-j over the other indices j.
func (e *engine) lagrangeWeights(samples []uint32) []uint32 {
	_, inverses := e.factorials(len(samples))
	e.scaleEach(samples, inverses)
	e.alternate(inverses)
	slices.Reverse(inverses)
	e.scaleEach(samples, inverses)
	return samples
}

// middleProduct returns the coefficients of a·b to which all of b contributes, for 0 < len(b) ≤ len(a).
func (e *engine) middleProduct(a, b []uint32) []uint32 {
	if min(len(b), len(a)-len(b)+1) <= schoolbookLimit {
		return schoolbook(e.ring, a, b, len(b)-1, len(a))
	}
	// The cyclic product wraps around only into the coefficients that are dropped.
	return e.multiply(a, e.forward(b, ceilPower(len(a))))[len(b)-1 : len(a)]
}
