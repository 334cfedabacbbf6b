package poly

import (
	"fmt"

	"github.com/sente/sente/lib/internal/modular"
)

// ConvolveXor returns c modulo mod, where c[k] is the sum of a[i]·b[j] over i XOR j = k. It takes O(n log n) time.
// It panics unless a and b have the same length n, which is 0 or a power of 2, and mod is odd.
func ConvolveXor[T modular.Value](a, b []T, mod ...int) []T {
	const op = "poly.ConvolveXor"
	ring := modular.RingFor[T](op, mod...)
	if ring.M%2 == 0 {
		panic(fmt.Sprintf("%s: modulus %d, want an odd one", op, ring.M))
	}
	checkPowerOfTwo(op, len(a))
	c := convolveBy(op, ring, a, b, hadamard, hadamard)
	scale := ring.Inv(op, ring.Reduce(uint64(max(len(c), 1))))
	for i, value := range c {
		c[i] = modular.Wrap[T](ring.Reduce(uint64(modular.Unwrap(value)) * scale))
	}
	return c
}

// ConvolveOr is [ConvolveXor] for i OR j = k, and for any modulus.
func ConvolveOr[T modular.Value](a, b []T, mod ...int) []T {
	const op = "poly.ConvolveOr"
	checkPowerOfTwo(op, len(a))
	return convolveBy(op, modular.RingFor[T](op, mod...), a, b, subsetZeta, subsetMobius)
}

// ConvolveAnd is [ConvolveXor] for i AND j = k, and for any modulus.
func ConvolveAnd[T modular.Value](a, b []T, mod ...int) []T {
	const op = "poly.ConvolveAnd"
	checkPowerOfTwo(op, len(a))
	return convolveBy(op, modular.RingFor[T](op, mod...), a, b, supersetZeta, supersetMobius)
}

// convolveBy needs no reduction within a transform, since a sum of 2^24 residues is far from overflowing.
func convolveBy[T modular.Value](op string, ring modular.Ring, a, b []T, forward, backward func([]int64)) []T {
	checkOperands(op, len(a), len(b))
	positive := ring.M * maxLength // a multiple of the modulus that outweighs any sum
	c, sums := make([]T, len(a)), make([]int64, len(a))
	transform := func(values []T) {
		for i, value := range values {
			sums[i] = int64(ring.Residue(modular.Unwrap(value)))
		}
		forward(sums)
	}
	keep := func() {
		for i, sum := range sums {
			c[i] = modular.Wrap[T](ring.Reduce(uint64(sum) + positive))
		}
	}
	transform(a)
	keep()
	transform(b)
	for i, sum := range sums {
		sums[i] = int64(ring.Reduce(uint64(modular.Unwrap(c[i])) * ring.Reduce(uint64(sum)+positive)))
	}
	backward(sums)
	keep()
	return c
}

func checkOperands(op string, n, m int) {
	if n != m {
		panic(fmt.Sprintf("%s: lengths %d and %d differ", op, n, m))
	}
	checkLength(op, n)
}
