package poly

import (
	"slices"

	"github.com/sente/sente/lib/internal/modular"
)

// DivMod returns the quotient and the remainder of f by g modulo mod: f = q·g + r, where r has a lower degree
// than g. Neither ends in a 0, so the polynomial 0 is empty; f and g may end in zeros. It takes O(n log n) time for
// n = len(f)+len(g), and panics unless the last coefficient of g that is not 0 exists and has an inverse.
func DivMod[T modular.Value](f, g []T, mod ...int) (q, r []T) {
	e := newEngine[T]("poly.DivMod", mod...)
	dividend, divisor := trimmed(modular.Residues(e.ring, f)), trimmed(modular.Residues(e.ring, g))
	if len(divisor) == 0 {
		panic(e.op + ": division by 0")
	}
	degree := len(divisor) - 1
	e.ring.Inv(e.op, uint64(divisor[degree])) // Panic even if f is too short to need the inverse.
	if len(dividend) <= degree {
		return []T{}, modular.Values[T](dividend)
	}
	quotient := e.expand(dividend[degree:], divisor)
	// The remainder is short enough to be known from f - q·g modulo x^size - 1.
	size := ceilPower(max(degree, quartet))
	remainder := e.convolveCyclic(quotient, divisor, size)[:degree]
	e.subtractFrom(e.wrap(dividend, size), remainder)
	return modular.Values[T](quotient), modular.Values[T](trimmed(remainder))
}

// expand divides f by g from the highest powers down, as a series in 1/x, and returns len(f) terms.
// The one at index i is that of x^(i-d), for the degree d of g.
func (e *engine) expand(f, g []uint32) []uint32 {
	denominator := make([]uint32, len(f))
	copy(denominator[max(len(f)-len(g), 0):], g[max(len(g)-len(f), 0):])
	slices.Reverse(denominator)
	numerator := slices.Clone(f)
	slices.Reverse(numerator)
	terms := e.divide(numerator, denominator)
	slices.Reverse(terms)
	return terms
}

// convolveCyclic returns a·b modulo x^size - 1.
func (e *engine) convolveCyclic(a, b []uint32, size int) []uint32 {
	if min(len(a), len(b)) <= schoolbookLimit {
		return e.wrap(e.convolve(a, b), size)
	}
	return e.multiply(e.wrap(a, size), e.forward(e.wrap(b, size), size))
}

func trimmed(f []uint32) []uint32 {
	for len(f) > 0 && f[len(f)-1] == 0 {
		f = f[:len(f)-1]
	}
	return f
}
