package poly

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
)

// Inv returns the first n coefficients of the power series 1/f modulo mod, in O(n log n) time.
// It panics if n is negative, or is positive and f[0] has no inverse.
func Inv[T modular.Value](f []T, n int, mod ...int) []T {
	e := newEngine[T]("poly.Inv", mod...)
	return modular.Values[T](e.inv(series(e, f, n)))
}

// Log returns the first n coefficients of the power series log f modulo mod, in O(n log n) time.
// It panics if n is negative, or is positive and f[0] is not 1, or if a number from 1 to n-1 has no inverse.
// All have one if mod is a prime that is at least n.
func Log[T modular.Value](f []T, n int, mod ...int) []T {
	e := newEngine[T]("poly.Log", mod...)
	terms := series(e, f, n)
	e.checkConstant(terms, 1)
	return modular.Values[T](e.log(terms))
}

// Exp returns the first n coefficients of the power series e^f modulo mod, in O(n log n) time.
// It panics as [Log] does, except that f[0] must be 0.
func Exp[T modular.Value](f []T, n int, mod ...int) []T {
	e := newEngine[T]("poly.Exp", mod...)
	terms := series(e, f, n)
	e.checkConstant(terms, 0)
	return modular.Values[T](e.exp(terms))
}

// Pow returns the first n coefficients of f^k modulo mod; f^0 is 1. It takes O(n log n) time if mod is a prime
// that is at least n, and else O(n log n log k). It panics if k or n is negative.
func Pow[T modular.Value](f []T, k, n int, mod ...int) []T {
	e := newEngine[T]("poly.Pow", mod...)
	check.NotNegative(e.op, "exponent", k)
	terms := series(e, f, n)
	if k < squaringLimit || uint64(n) > e.ring.M || !number.IsPrime(e.ring.M) {
		return modular.Values[T](e.powBySquaring(terms, k))
	}
	return modular.Values[T](e.powByLog(terms, k))
}

// squaringLimit is the exponent from which a logarithm and an exponential take fewer transforms than squaring does.
const squaringLimit = 16

func (e *engine) powBySquaring(f []uint32, k int) []uint32 {
	power := make([]uint32, len(f))
	if len(f) == 0 {
		return power
	}
	power[0] = e.one()
	for bit := bits.Len(uint(k)) - 1; bit >= 0; bit-- {
		power = e.convolve(power, power)[:len(f)]
		if k>>bit&1 == 1 {
			power = e.convolve(power, f)[:len(f)]
		}
	}
	return power
}

// powByLog writes f as c·x^shift·g with g[0] = 1, so that g has a logarithm.
func (e *engine) powByLog(f []uint32, k int) []uint32 {
	power := make([]uint32, len(f))
	shift := slices.IndexFunc(f, func(c uint32) bool { return c != 0 })
	if shift < 0 || shift > (len(f)-1)/k {
		return power
	}
	c := uint64(f[shift])
	g := f[shift:][:len(f)-shift*k]
	e.scale(g, e.ring.Inv(e.op, c))
	g = e.log(g)
	e.scale(g, e.ring.Reduce(uint64(k)))
	copy(power[shift*k:], e.exp(g))
	e.scale(power, e.ring.Pow(c, uint64(k)))
	return power
}

// series returns exactly n coefficients of f.
func series[T modular.Value](e *engine, f []T, n int) []uint32 {
	checkLength(e.op, n)
	terms := modular.Residues(e.ring, f[:min(n, len(f))])
	return append(terms, make([]uint32, n-len(terms))...)
}

func (e *engine) inv(f []uint32) []uint32 {
	if len(f) == 0 {
		return nil
	}
	g := []uint32{uint32(e.ring.Inv(e.op, uint64(f[0])))}
	for len(g) < len(f) {
		g = e.extendInverse(f, g)
	}
	return g[:len(f)]
}

// extendInverse doubles the known coefficients g of 1/f by Newton's step, g - g·(f·g - 1).
// The cyclic products wrap around only into the low half, which is known.
func (e *engine) extendInverse(f, g []uint32) []uint32 {
	n := len(g)
	factor := e.forward(g, 2*n)
	excess := e.multiply(f[:min(2*n, len(f))], factor)
	clear(excess[:n])
	next := e.multiply(excess, factor)[:2*n]
	copy(next, g)
	e.scale(next[n:], e.ring.M-1)
	return next
}

// divide returns the series f/g, for an f and a g of one length. It needs 1/g to only half of that (Karp and
// Markstein): that gives the low half of the quotient, and then the high half from what is left of f.
func (e *engine) divide(f, g []uint32) []uint32 {
	n := len(f)
	if n <= schoolbookLimit {
		return e.convolve(f, e.inv(g))[:n]
	}
	size := ceilPower(n)
	half := size / 2
	inverse := e.forward(e.inv(g[:half]), size)
	quotient := e.multiply(f[:half], inverse)
	rest := e.multiply(g, e.forward(quotient[:half], size))[half:n]
	e.subtractFrom(f[half:], rest)
	copy(quotient[half:], e.multiply(rest, inverse))
	return quotient[:n]
}

// log integrates f'/f. Keeping x·f' in place of f' spares the shifts.
func (e *engine) log(f []uint32) []uint32 {
	reciprocals := e.reciprocals(len(f))
	g := e.divide(e.timesDegree(f), f)
	e.scaleEach(g, reciprocals)
	return g
}

// exp doubles the known coefficients g by Newton's step, g + g·(f - log g), and keeps 1/g beside them.
func (e *engine) exp(f []uint32) []uint32 {
	reciprocals, slope := e.reciprocals(len(f)), e.timesDegree(f)
	g, inverse := []uint32{e.one()}, []uint32{e.one()}
	for n := 1; n < len(f); n *= 2 {
		if n > 1 {
			inverse = e.extendInverse(g, inverse)
		}
		// x·(f - log g)' is (g·x·f' - x·g')/g, and that numerator is the part of g·x·f' from x^n on.
		end := min(2*n, len(f))
		factor := e.forward(g, 2*n)
		numerator := e.multiply(slope[:end], factor)[n:end]
		gap := e.convolve(numerator, inverse[:end-n])[:end-n]
		e.scaleEach(gap, reciprocals[n:])
		g = append(g, e.multiply(gap, factor)[:end-n]...)
	}
	return g[:len(f)]
}

// timesDegree returns x·f'.
func (e *engine) timesDegree(f []uint32) []uint32 {
	slope := make([]uint32, len(f))
	for i, c := range f {
		slope[i] = uint32(e.ring.Reduce(uint64(c) * uint64(i)))
	}
	return slope
}

func (e *engine) checkConstant(f []uint32, want uint64) {
	if len(f) > 0 && uint64(f[0]) != e.ring.Reduce(want) {
		panic(fmt.Sprintf("%s: f[0] is %d, want %d", e.op, f[0], want))
	}
}
