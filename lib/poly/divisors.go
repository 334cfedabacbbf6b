package poly

import (
	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
)

// ConvolveGCD returns c modulo mod, where c[k] is the sum of a[i]·b[j] over gcd(i, j) = k. Indices count from 0 and
// gcd(0, j) is j, so for sequences that count from 1, leave a[0] and b[0] at 0. It takes O(n log log n) time,
// and panics unless a and b have the same length n.
func ConvolveGCD[T modular.Value](a, b []T, mod ...int) []T {
	const op = "poly.ConvolveGCD"
	return convolveBy(op, modular.RingFor[T](op, mod...), a, b, multipleZeta, multipleMobius)
}

// ConvolveLCM is [ConvolveGCD] for lcm(i, j) = k, where lcm(0, j) is 0. Pairs whose lcm is n or more are dropped.
func ConvolveLCM[T modular.Value](a, b []T, mod ...int) []T {
	e := newEngine[T]("poly.ConvolveLCM", mod...)
	c := convolveBy(e.op, e.ring, a, b, divisorZeta, divisorMobius)
	if len(c) > 0 { // The dropped pairs have gone to c[0], since everything divides 0.
		x, y := modular.Residues(e.ring, a), modular.Residues(e.ring, b)
		c[0] = modular.Wrap[T](e.ring.Dot([]uint32{x[0], y[0]}, []uint32{e.sum(y), e.sum(x[1:])}))
	}
	return c
}

// DivisorZeta replaces each a[k] with the sum of a[d] over the divisors d of k; every index divides 0. Plain integers
// wrap around as with Go's +, and modint values are reduced. It takes O(n log log n) time for the length n.
func DivisorZeta[T modular.Value](a []T) { inPlace("poly.DivisorZeta", a, divisorZeta) }

// DivisorMobius undoes [DivisorZeta], on the same terms.
func DivisorMobius[T modular.Value](a []T) { inPlace("poly.DivisorMobius", a, divisorMobius) }

// MultipleZeta is [DivisorZeta] for the multiples of k, of which 0 is one.
func MultipleZeta[T modular.Value](a []T) { inPlace("poly.MultipleZeta", a, multipleZeta) }

// MultipleMobius undoes [MultipleZeta], on the same terms.
func MultipleMobius[T modular.Value](a []T) { inPlace("poly.MultipleMobius", a, multipleMobius) }

// Each transform takes prefix sums, or differences, along the powers of one prime after another.

func divisorZeta(a []int64) {
	last := len(a) - 1
	for i := 1; i <= last; i++ {
		a[0] += a[i]
	}
	for _, p := range number.Primes(last) {
		for i := 1; i*p <= last; i++ {
			a[i*p] += a[i]
		}
	}
}

func divisorMobius(a []int64) {
	last := len(a) - 1
	for _, p := range number.Primes(last) {
		for i := last / p; i > 0; i-- {
			a[i*p] -= a[i]
		}
	}
	for i := 1; i <= last; i++ {
		a[0] -= a[i]
	}
}

func multipleZeta(a []int64) {
	last := len(a) - 1
	for _, p := range number.Primes(last) {
		for i := last / p; i > 0; i-- {
			a[i] += a[i*p]
		}
	}
	for i := 1; i <= last; i++ {
		a[i] += a[0]
	}
}

func multipleMobius(a []int64) {
	last := len(a) - 1
	for i := 1; i <= last; i++ {
		a[i] -= a[0]
	}
	for _, p := range number.Primes(last) {
		for i := 1; i*p <= last; i++ {
			a[i] -= a[i*p]
		}
	}
}
