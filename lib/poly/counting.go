package poly

import (
	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
)

// Stirling2 returns, for each k from 0 to n, the ways to split n different things into k groups that are not empty,
// modulo mod: the Stirling numbers of the second kind. Name the type: poly.Stirling2[mint](n). It takes O(n log n)
// time. It panics if n is negative or a number from 1 to n has no inverse; all have one if mod is a prime above n.
func Stirling2[T modular.Value](n int, mod ...int) []T {
	e := newEngine[T]("poly.Stirling2", mod...)
	check.NotNegative(e.op, "n", n)
	checkLength(e.op, n+1)
	// By inclusion and exclusion, the k-th is the sum of i^n/i! · (-1)^(k-i)/(k-i)!.
	_, inverses := e.factorials(n + 1)
	powers := e.nthPowers(n)
	e.scaleEach(powers, inverses)
	e.alternate(inverses)
	return modular.Values[T](e.convolve(powers, inverses)[:n+1])
}

// nthPowers returns i^n for i from 0 to n. It raises only the primes, and multiplies those powers for the rest.
func (e *engine) nthPowers(n int) []uint32 {
	powers := make([]uint32, n+1)
	for i := range min(n+1, 2) {
		powers[i] = uint32(e.ring.Pow(uint64(i), uint64(n)))
	}
	for _, p := range number.Primes(n) {
		power := uint32(e.ring.Pow(uint64(p), uint64(n)))
		for i := 1; i*p <= n; i++ { // The last write to each is by its greatest prime factor, when powers[i] is right.
			powers[i*p] = e.ring.Mul(powers[i], power)
		}
	}
	return powers
}

// Partitions returns, for each k from 0 to n, the ways to write k as a sum of positive integers whose order does not
// matter, modulo mod. Name the type: poly.Partitions[mint](n). It takes O(n log n) time, and panics if n is negative.
func Partitions[T modular.Value](n int, mod ...int) []T {
	e := newEngine[T]("poly.Partitions", mod...)
	check.NotNegative(e.op, "n", n)
	checkLength(e.op, n+1)
	// Euler's theorem: the product of all the 1 - x^k has the term (-1)^k at the pentagonal numbers k(3k±1)/2.
	product := make([]uint32, n+1)
	signs := [2]uint32{e.one(), uint32(e.ring.M - 1)}
	for k := 0; k*(3*k-1)/2 <= n; k++ {
		pentagonal := k * (3*k - 1) / 2
		product[pentagonal] = signs[k%2]
		if pentagonal+k <= n {
			product[pentagonal+k] = signs[k%2]
		}
	}
	return modular.Values[T](e.inv(product))
}
