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
	remainder := e.convolve(quotient[:min(degree, len(quotient))], divisor[:degree])[:degree]
	e.subtractFrom(dividend, remainder)
	return modular.Values[T](quotient), modular.Values[T](trimmed(remainder))
}

// expand divides f by g from the highest powers down, as a series in 1/x, and returns len(f) terms.
// The one at index i is that of x^(i-d), for the degree d of g.
func (e *engine) expand(f, g []uint32) []uint32 {
	denominator := make([]uint32, len(f))
	copy(denominator, reversed(g))
	terms := e.divide(reversed(f), denominator)
	slices.Reverse(terms)
	return terms
}

func trimmed(f []uint32) []uint32 {
	for len(f) > 0 && f[len(f)-1] == 0 {
		f = f[:len(f)-1]
	}
	return f
}

func reversed(f []uint32) []uint32 {
	f = slices.Clone(f)
	slices.Reverse(f)
	return f
}
