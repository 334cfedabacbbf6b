// Package poly multiplies polynomials, and does what follows from that: division, evaluation and interpolation,
// power series, linear recurrences and counting. It also convolves over bit masks, divisors and (min, +).
//
// A polynomial is a slice of its coefficients, the constant first. They may be ints or int64s of any size or sign,
// or values of package modint; any other type panics.
// Results are new slices, with values from 0 to mod-1. The last argument, mod, is the
// modulus. Plain integers need it; modint values know theirs, so it may be left out.
//
//	c := poly.Convolve(a, b, 998244353) // of ints
//	c := poly.Convolve(a, b)            // of mints
//
// The modulus may be any number from 1 to 2^31-1. Primes such as 998244353, which are below 2^30 and 1 more than a
// multiple of a large power of 2, are about three times as fast as the rest. A function panics if the modulus is
// missing, out of range or not that of its modint values, or if a product would have more than 2^24 coefficients;
// inputs of fewer than 2^23 terms never need one.
//
// Calls share their roots of unity, which take a byte for each coefficient of the longest product so far and for
// each prime. The functions are safe for concurrent use.
package poly

import (
	"fmt"
	"math"
	"math/bits"

	"github.com/sente/sente/lib/internal/modular"
)

// schoolbookLimit is the length of the shorter factor up to which transforms do not pay.
// It is about 16 with one prime, and 48 with three.
const schoolbookLimit = 24

// Convolve returns the product of a and b modulo mod: c[k] is the sum of a[i]·b[j] over i+j = k. It has
// n = len(a)+len(b)-1 coefficients, or none if a or b is empty. It takes O(n log n) time.
func Convolve[T modular.Value](a, b []T, mod ...int) []T {
	e := newEngine[T]("poly.Convolve", mod...)
	return modular.Values[T](e.convolve(modular.Residues(e.ring, a), modular.Residues(e.ring, b)))
}

// ConvolveExact is [Convolve] without a modulus. Every coefficient of the result must fit in T, though the terms
// of its sum need not. One that does not fit is a panic if it is below 2^84 in size; a larger one may go unnoticed.
func ConvolveExact[T ~int | ~int64](a, b []T) []T {
	const op = "poly.ConvolveExact"
	if len(a) == 0 || len(b) == 0 {
		return []T{}
	}
	n := len(a) + len(b) - 1
	checkLength(op, n)
	var products [3][]uint32
	for i, prime := range [...]int{prime0, prime1, prime2} {
		e := newEngine[int](op, prime)
		products[i] = e.convolve(modular.Residues(e.ring, a), modular.Residues(e.ring, b))
	}
	c := make([]T, n)
	for i := range c {
		low, high := mixedRadix(products[0][i], products[1][i], products[2][i])
		value := int64(low) + high*(prime0*prime1)
		// The radix is about 2^58, so a high digit past 32 overflows; for a smaller one, the sign tells.
		if high < -32 || high > 32 || value^high < 0 || int64(T(value)) != value {
			panic(fmt.Sprintf("%s: coefficient %d overflows", op, i))
		}
		c[i] = T(value)
	}
	return c
}

// Product returns the product of all the factors modulo mod: 1 if there are none, and empty if one is empty.
// It takes O(n log n log k) time for k factors with n coefficients in all.
func Product[T modular.Value](factors [][]T, mod ...int) []T {
	e := newEngine[T]("poly.Product", mod...)
	level := [][]uint32{{e.one()}}
	for _, factor := range factors {
		level = append(level, modular.Residues(e.ring, factor))
	}
	for len(level) > 1 {
		half := (len(level) + 1) / 2
		for i, factor := range level[half:] {
			level[i] = e.convolve(level[i], factor)
		}
		level = level[:half]
	}
	return modular.Values[T](level[0])
}

func (e *engine) convolve(a, b []uint32) []uint32 {
	if len(a) < len(b) {
		a, b = b, a
	}
	if len(b) == 0 {
		return nil
	}
	n := len(a) + len(b) - 1
	checkLength(e.op, n)
	if len(b) <= schoolbookLimit {
		return schoolbook(e.ring, a, b, 0, n)
	}
	size := transformSize(len(a), len(b))
	factor := e.forward(b, size)
	if size >= n {
		return e.multiply(a, factor)[:n]
	}
	c, piece := make([]uint32, n), size-len(b)+1
	for at := 0; at < len(a); at += piece {
		e.addTo(c[at:], e.multiply(a[at:min(at+piece, len(a))], factor))
	}
	return c
}

// transformSize returns the cheapest size at which to multiply n ≥ m coefficients. A smaller one than the product
// needs takes the n in pieces, which pays if m is far less or the product is just past a power of 2.
func transformSize(n, m int) (best int) {
	least := int64(math.MaxInt64)
	for size := ceilPower(n + m - 1); size > m; size /= 2 {
		pieces := 1 + (n-1)/(size-m+1)
		// A transform costs its levels, and about as much as eight more for copying, multiplying and scaling.
		if cost := int64(2*pieces+1) * int64(size) * int64(bits.Len(uint(size))+8); cost < least {
			best, least = size, cost
		}
	}
	return best
}

// schoolbook returns the coefficients of a·b from x^from to x^(to-1). It divides only once for each.
func schoolbook(ring modular.Ring, a, b []uint32, from, to int) []uint32 {
	c, multiple := make([]uint32, to-from), ring.M<<32
	for k := from; k < to; k++ {
		var sum uint64
		for j, end := max(k+1-len(a), 0), min(k+1, len(b)); j < end; j++ {
			sum = below(sum+uint64(a[k-j])*uint64(b[j]), multiple)
		}
		c[k-from] = uint32(ring.Reduce(sum))
	}
	return c
}

// ceilPower returns the least power of 2 that is at least n, for a positive n.
func ceilPower(n int) int { return 1 << bits.Len(uint(n-1)) }

func checkLength(op string, n int) {
	if n < 0 || n > maxLength {
		panic(fmt.Sprintf("%s: %d coefficients, want 0 to 2^24", op, n))
	}
}
