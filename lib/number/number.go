// Package number is number theory on integers of up to 64 bits.
//
//   - [Abs], [GCD], [LCM], [ExtGCD], [FloorDiv], [CeilDiv], [Pow], [Sqrt] and [FloorSum] are exact integer arithmetic.
//   - [MulMod], [PowMod], [InvMod], [CRT], [SqrtMod], [LogMod] and [PrimitiveRoot] work modulo m.
//   - [IsPrime], [Factor], [Divisors] and [Totient] take one large number; a [Sieve] serves many small ones.
//     A factor has a Prime and an Exp.
//   - [Primes] and [EachPrime] list primes, and [CountPrimes] counts them.
//   - [Quotients] and [EachQuotient] go through the values of n/i.
//
// No step overflows on the way to a result that fits its type.
package number

import (
	"fmt"
	"math"
	"math/bits"
)

// Abs returns the absolute value of a. It panics if that, 2^63, does not fit.
func Abs[T ~int | ~int64](a T) T {
	a = max(a, -a)
	if a < 0 {
		panic("number.Abs: that of the least integer overflows")
	}
	return a
}

// GCD returns the greatest common divisor of the values, which is never negative, and 0 if all are 0 or there
// are none. It takes O(n + log v) steps for n values of size v, and panics if the result, 2^63, does not fit.
func GCD[T ~int | ~int64](values ...T) T {
	var g uint64
	for _, value := range values {
		g = gcd(g, magnitude(value))
	}
	if T(g) < 0 {
		panic(fmt.Sprintf("number.GCD: %d overflows", g))
	}
	return T(g)
}

// LCM returns the least common multiple of the values, which is never negative: 0 if one is 0, and 1 if there
// are none. It takes O(n log v) time for n values of size v, and panics if the result overflows.
func LCM[T ~int | ~int64](values ...T) T {
	for _, value := range values {
		if value == 0 {
			return 0
		}
	}
	multiple := T(1)
	for _, value := range values {
		size := magnitude(value)
		high, low := bits.Mul64(uint64(multiple), size/gcd(uint64(multiple), size))
		if high != 0 || !fits[T](low) {
			panic(fmt.Sprintf("number.LCM: that of %d and %d overflows", multiple, value))
		}
		multiple = T(low)
	}
	return multiple
}

// ExtGCD returns g = GCD(a, b) and x, y with a·x + b·y = g, where |x| ≤ max(1, |b|/g) and |y| ≤ max(1, |a|/g).
// It takes O(log min(|a|, |b|)) time, and panics as [GCD] does.
func ExtGCD[T ~int | ~int64](a, b T) (g, x, y T) {
	x, y = 1, 0
	var nextX, nextY T = 0, 1
	for b != 0 {
		quotient := a / b
		a, b = b, a%b
		x, nextX = nextX, x-quotient*nextX
		y, nextY = nextY, y-quotient*nextY
	}
	if !fits[T](magnitude(a)) {
		panic(fmt.Sprintf("number.ExtGCD: %d overflows", magnitude(a)))
	}
	if a < 0 {
		return -a, -x, -y
	}
	return a, x, y
}

// FloorDiv returns a/b rounded down, where Go's / rounds towards 0. It panics if b is 0 or the result overflows.
func FloorDiv[T ~int | ~int64](a, b T) T {
	checkDivision("FloorDiv", a, b)
	if a%b != 0 && a^b < 0 {
		return a/b - 1
	}
	return a / b
}

// CeilDiv returns a/b rounded up. It panics if b is 0 or the result overflows.
func CeilDiv[T ~int | ~int64](a, b T) T {
	checkDivision("CeilDiv", a, b)
	if a%b != 0 && a^b >= 0 {
		return a/b + 1
	}
	return a / b
}

func checkDivision[T ~int | ~int64](op string, a, b T) {
	if b == 0 || b == -1 && !fits[T](magnitude(a)) {
		panic(fmt.Sprintf("number.%s: cannot divide %d by %d", op, a, b))
	}
}

// Pow returns a^n exactly, in O(log n) time; 0^0 is 1. It panics if n is negative or the result overflows.
func Pow[T ~int | ~int64](a T, n int) T {
	checkAtLeast("Pow", "exponent", n, 0)
	power := T(1)
	for bit := bits.Len(uint(n)) - 1; bit >= 0; bit-- {
		factor := T(1)
		if n>>bit&1 == 1 {
			factor = a
		}
		if overflows(power, power) || overflows(power*power, factor) {
			panic(fmt.Sprintf("number.Pow: %d^%d overflows", a, n))
		}
		power *= power * factor
	}
	return power
}

// Sqrt returns the greatest integer whose square is at most n, in constant time. It panics if n is negative.
func Sqrt[T ~int | ~int64 | ~uint64](n T) T {
	checkAtLeast("Sqrt", "n", n, 0)
	// Rounding n to 53 bits leaves the root at most 1 away.
	root := min(uint64(math.Sqrt(float64(n)))+1, math.MaxUint32)
	for root*root > uint64(n) {
		root--
	}
	return T(root)
}

// FloorSum returns the sum of ⌊(a·i + b) / m⌋ for i from 0 to n-1, in O(log m) time. Either of a and b may be
// negative. A sum that overflows wraps around, as Go's + does. It panics if n is negative or m is not positive.
func FloorSum[T ~int | ~int64](n, m, a, b T) T {
	checkAtLeast("FloorSum", "n", n, 0)
	checkAtLeast("FloorSum", "m", m, 1)
	count, divisor := uint64(n), uint64(m)
	sum := uint64(FloorDiv(a, m))*pairs(count) + uint64(FloorDiv(b, m))*count
	slope, offset := residue(a, m), residue(b, m)
	// The sum counts the lattice points under a line. Counting them by rows swaps the slope and the divisor.
	for {
		high, low := bits.Mul64(slope, count)
		low, carry := bits.Add64(low, offset, 0)
		count, offset = bits.Div64(high+carry, low, divisor)
		if count == 0 {
			return T(sum)
		}
		slope, divisor = divisor, slope
		sum += slope/divisor*pairs(count) + offset/divisor*count
		slope, offset = slope%divisor, offset%divisor
	}
}

// pairs returns n(n-1)/2 modulo 2^64.
func pairs(n uint64) uint64 { return n / 2 * ((n - 1) | 1) }

// gcd is Stein's binary algorithm, after one division that brings b down to the size of a.
func gcd(a, b uint64) uint64 {
	if a == 0 {
		return b
	}
	b %= a
	if b == 0 {
		return a
	}
	twos := bits.TrailingZeros64(a | b)
	a >>= bits.TrailingZeros64(a)
	for b != 0 {
		b >>= bits.TrailingZeros64(b) & 63
		a, b = min(a, b), max(a, b)-min(a, b)
	}
	return a << twos
}

func magnitude[T ~int | ~int64](a T) uint64 {
	if a < 0 {
		return -uint64(a)
	}
	return uint64(a)
}

func fits[T ~int | ~int64](a uint64) bool { return T(a) >= 0 && uint64(T(a)) == a }

// overflows reports whether a·b does, for an a that is not -1 unless b is too.
func overflows[T ~int | ~int64](a, b T) bool { return a != 0 && a*b/a != b }

func checkAtLeast[T ~int | ~int64 | ~uint64](op, name string, value, least T) {
	if value < least {
		panic(fmt.Sprintf("number.%s: %s is %d, want at least %d", op, name, value, least))
	}
}
