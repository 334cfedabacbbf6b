// Package modular is the arithmetic that modint, number, poly and matrix share.
package modular

import (
	"fmt"
	"math/bits"
)

// MaxModulus is the largest modulus of a [Ring]. The sum of two residues then fits in 32 bits.
const MaxModulus = 1<<31 - 1

// A Ring is the integers modulo M. It divides by Barrett's method: a product with the reciprocal of M.
type Ring struct {
	M          uint64
	reciprocal uint64 // (2^64-1)/M
}

// NewRing panics in the name of op unless mod is from 1 to [MaxModulus].
func NewRing(op string, mod int64) Ring {
	if mod < 1 || mod > MaxModulus {
		panic(fmt.Sprintf("%s: modulus %d, want 1 to 2^31-1", op, mod))
	}
	return Ring{uint64(mod), ^uint64(0) / uint64(mod)}
}

// Reduce returns x mod M.
func (r Ring) Reduce(x uint64) uint64 {
	quotient, _ := bits.Mul64(x, r.reciprocal) // right, or one too small
	x -= quotient * r.M
	return min(x, x-r.M)
}

// DivMod returns x/M and x mod M.
func (r Ring) DivMod(x uint64) (quotient, remainder uint64) {
	quotient, _ = bits.Mul64(x, r.reciprocal)
	remainder = x - quotient*r.M
	_, fits := bits.Sub64(remainder, r.M, 0)
	return quotient + 1 - fits, min(remainder, remainder-r.M)
}

// Mul returns a·b mod M.
func (r Ring) Mul(a, b uint32) uint32 { return uint32(r.Reduce(wide(a, b))) }

// Dot returns the sum of a[i]·b[i] mod M over the indices of a, for values below 2^31.
// It divides only at the end: four products fit in a word, and the sum is kept in two.
func (r Ring) Dot(a, b []uint32) uint64 {
	var high, low, carry uint64
	b = b[:len(a)]
	i := 0
	for ; i < len(a)-3; i += 4 {
		four := wide(a[i], b[i]) + wide(a[i+1], b[i+1]) + wide(a[i+2], b[i+2]) + wide(a[i+3], b[i+3])
		low, carry = bits.Add64(low, four, 0)
		high, _ = bits.Add64(high, 0, carry)
	}
	for ; i < len(a); i++ {
		low, carry = bits.Add64(low, wide(a[i], b[i]), 0)
		high += carry
	}
	return r.Reduce(r.Reduce(high<<32|low>>32)<<32 | uint64(uint32(low)))
}

func wide(a, b uint32) uint64 { return uint64(a) * uint64(b) }

// Residue returns x mod M, from 0 to M-1 also for a negative x.
func (r Ring) Residue(x int64) uint64 {
	if uint64(x) < r.M {
		return uint64(x)
	}
	x %= int64(r.M)
	return uint64(x) + r.M&uint64(x>>63)
}

// Pow returns x^n mod M, for x below 2^32.
func (r Ring) Pow(x, n uint64) uint64 {
	power := r.Reduce(1)
	for ; n > 0; n >>= 1 {
		if n&1 == 1 {
			power = r.Reduce(power * x)
		}
		x = r.Reduce(x * x)
	}
	return power
}

// Inv returns the inverse of the residue x, and panics in the name of op if it has none.
func (r Ring) Inv(op string, x uint64) uint64 {
	gcd, inverse := InverseGCD(int64(x), int64(r.M))
	if gcd != 1 {
		panic(fmt.Sprintf("%s: %d has no inverse modulo %d", op, x, r.M))
	}
	return uint64(inverse)
}

// InverseGCD returns g = gcd(a, m) and the x from 0 to m/g-1 with a·x ≡ g (mod m), for a from 0 to m-1.
func InverseGCD(a, m int64) (g, x int64) {
	// Euclid's algorithm, which keeps g ≡ a·x and next ≡ a·nextX.
	g, x = m, 0
	next, nextX := a, int64(1)
	for next != 0 {
		quotient := g / next
		g, next = next, g-quotient*next
		x, nextX = nextX, x-quotient*nextX
	}
	if x < 0 {
		x += m / g
	}
	return g, x
}

// WordInverse returns the inverse of the odd number n modulo 2^64.
func WordInverse(n uint64) uint64 {
	inverse := n // right in 3 bits, which each of Newton's steps doubles
	for range 5 {
		inverse *= 2 - n*inverse
	}
	return inverse
}
