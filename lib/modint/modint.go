// Package modint is arithmetic modulo a number from 1 to 2^31-1, with factorials and binomials.
//
//	type mint = modint.Mod998244353
//	x := mint{}.Of(2).Pow(n).DivInt(k)
//	dp[i].AddAssign(x)
//	out.Ints(dp[i].Int())
//
// An [Int] has its modulus in its type. A [Modulus] is one that the input gives, and works on plain ints.
// Package number has the functions for moduli of up to 63 bits.
package modint

import (
	"strconv"
	"unsafe"

	"github.com/sente/sente/lib/internal/modular"
)

// An Int is an integer modulo the length of the byte array M, as in Int[[10007]byte]. No such array is ever made:
// it is how Go lets a constant be part of a type. The length must be from 1 to 2^31-1.
//
// mint{} is 0, and mint{}.Of(n) is any other. An Int is always reduced, so it can be compared with == and be the key
// of a map. Go's + - * / and <, which know nothing of the modulus, do not compile. It takes 4 bytes.
type Int[M any] struct {
	_       modulo[M]
	residue uint32
}

// modulo keeps Go from converting an Int to another modulus, which would not reduce it.
type modulo[M any] struct{}

// Mod998244353 is an [Int] modulo the prime 998244353.
type Mod998244353 = Int[[998244353]byte]

// Mod1000000007 is an [Int] modulo the prime 10^9 + 7.
type Mod1000000007 = Int[[1000000007]byte]

// Mod returns the modulus. It panics if that is out of range, or M holds wider numbers than bytes.
func (Int[M]) Mod() int {
	m := unsafe.Sizeof(*new(M))
	if m < 1 || m > modular.MaxModulus || unsafe.Alignof(*new(M)) != 1 {
		panic("modint.Int: want Int[[m]byte] with a modulus m from 1 to 2^31-1")
	}
	return int(m)
}

// Of returns n, which may be negative or large, as an Int: mint{}.Of(n). The receiver gives only the modulus.
// It panics as [Int.Mod] does.
func (a Int[M]) Of(n int) Int[M] {
	m := a.Mod()
	if uint(n) >= uint(m) {
		n = (n%m + m) % m
	}
	return Int[M]{residue: uint32(n)}
}

// Int returns the value, from 0 to the modulus less 1.
func (a Int[M]) Int() int { return int(a.residue) }

// String returns [Int.Int] in decimal, which is what fmt.Print prints.
func (a Int[M]) String() string { return strconv.Itoa(a.Int()) }

// Add returns a + b.
func (a Int[M]) Add(b Int[M]) Int[M] {
	// Add, Sub and Mul call nothing, not even Mod, so that the compiler inlines them.
	sum := a.residue + b.residue
	return Int[M]{residue: min(sum, sum-uint32(unsafe.Sizeof(*new(M))))}
}

// Sub returns a - b.
func (a Int[M]) Sub(b Int[M]) Int[M] {
	difference := a.residue - b.residue
	return Int[M]{residue: min(difference, difference+uint32(unsafe.Sizeof(*new(M))))}
}

// Mul returns a · b.
func (a Int[M]) Mul(b Int[M]) Int[M] {
	return Int[M]{residue: uint32(uint64(a.residue) * uint64(b.residue) % uint64(unsafe.Sizeof(*new(M))))}
}

// Div returns a / b in O(log m) time for the modulus m. It panics unless b and m are coprime.
func (a Int[M]) Div(b Int[M]) Int[M] { return a.Mul(b.inverse("modint.Int.Div")) }

// AddInt returns a + n for any int n.
func (a Int[M]) AddInt(n int) Int[M] { return a.Add(a.Of(n)) }

// SubInt returns a - n for any int n.
func (a Int[M]) SubInt(n int) Int[M] { return a.Sub(a.Of(n)) }

// MulInt returns a · n for any int n.
func (a Int[M]) MulInt(n int) Int[M] { return a.Mul(a.Of(n)) }

// DivInt returns a / n for any int n. It costs and panics as [Int.Div] does.
func (a Int[M]) DivInt(n int) Int[M] { return a.Mul(a.Of(n).inverse("modint.Int.DivInt")) }

// AddAssign is a += b.
func (a *Int[M]) AddAssign(b Int[M]) { *a = a.Add(b) }

// SubAssign is a -= b.
func (a *Int[M]) SubAssign(b Int[M]) { *a = a.Sub(b) }

// MulAssign is a *= b.
func (a *Int[M]) MulAssign(b Int[M]) { *a = a.Mul(b) }

// Neg returns -a.
func (a Int[M]) Neg() Int[M] { return Int[M]{}.Sub(a) }

// Inv returns 1 / a in O(log m) time for the modulus m. It panics unless a and m are coprime.
func (a Int[M]) Inv() Int[M] { return a.inverse("modint.Int.Inv") }

// Pow returns a^n in O(log n) time; 0^0 is 1. A negative n takes the inverse, and panics as [Int.Inv] does.
func (a Int[M]) Pow(n int) Int[M] {
	exponent := uint(n)
	if n < 0 {
		a, exponent = a.inverse("modint.Int.Pow"), -exponent
	}
	power := a.Of(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			power = power.Mul(a)
		}
		a = a.Mul(a)
	}
	return power
}

func (a Int[M]) inverse(op string) Int[M] {
	ring := modular.NewRing(op, int64(a.Mod()))
	return Int[M]{residue: uint32(ring.Inv(op, uint64(a.residue)))}
}

// Fixed is any [Int].
type Fixed interface {
	modular.Value
	Mod() int
	Int() int
}

// Slice returns the values as Ints: modint.Slice[mint](in.Ints(n)).
func Slice[T Fixed](values []int) []T {
	ring := ringOf[T]("modint.Slice")
	reduced := make([]T, len(values))
	for i, value := range values {
		reduced[i] = modular.Wrap[T](ring.Residue(int64(value)))
	}
	return reduced
}

// Ints returns the values as plain ints: out.Ints(modint.Ints(a)...).
func Ints[T Fixed](values []T) []int {
	plain := make([]int, len(values))
	for i, value := range values {
		plain[i] = int(modular.Unwrap(value))
	}
	return plain
}

// Sum returns the sum of the values.
func Sum[M any](values []Int[M]) (sum Int[M]) {
	for _, value := range values {
		sum = sum.Add(value)
	}
	return sum
}

// PrefixSums returns the n+1 sums of the first 0 to n values, so that the sum over [l, r) is sums[r].Sub(sums[l]).
func PrefixSums[M any](values []Int[M]) []Int[M] {
	sums := make([]Int[M], len(values)+1)
	for i, value := range values {
		sums[i+1] = sums[i].Add(value)
	}
	return sums
}

func ringOf[T Fixed](op string) modular.Ring { return modular.RingFor[T](op, zero[T]().Mod()) }
