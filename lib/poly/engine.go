package poly

import "github.com/sente/sente/lib/internal/modular"

// A modulus without roots of unity is served by three primes that have them. A coefficient is a sum of at most 2^24
// products of residues, taken from -2^30 to 2^30, and so is known from its remainders by the primes: their product
// is past 2^85.
const (
	maxLength = 1 << 24

	prime0 = 45<<24 + 1
	prime1 = 7<<26 + 1
	prime2 = 5<<25 + 1

	inverse0Mod1  = 221064492 // of prime0, modulo prime1
	inverse01Mod2 = 58587104  // of prime0·prime1, modulo prime2
)

// An engine multiplies polynomials modulo ring.M for one exported call.
type engine struct {
	op   string // for panics
	ring modular.Ring
}

// A spectrum is the transform of a polynomial at some size, in one field or in three.
type spectrum []component

type component struct {
	field  *field
	values []uint32
}

func newEngine[T modular.Value](op string, mod ...int) *engine {
	return &engine{op, modular.RingFor[T](op, mod...)}
}

// newSpectrum returns that of the polynomial 0.
func (e *engine) newSpectrum(size int) spectrum {
	checkLength(e.op, size)
	size = max(size, quartet)
	if order := max(size/quartet, 2); e.ring.M < fieldLimit && (e.ring.M-1)&uint64(order-1) == 0 {
		if f := fieldOf(e.ring); f != nil {
			return spectrum{{f, make([]uint32, size)}}
		}
	}
	s := make(spectrum, 3)
	for i, prime := range [...]int64{prime0, prime1, prime2} {
		s[i] = component{fieldOf(modular.NewRing(e.op, prime)), make([]uint32, size)}
	}
	return s
}

func (s spectrum) size() int { return len(s[0].values) }

// forward returns the spectrum of a at a size that is a power of 2 and at least len(a). One below 4 is raised.
func (e *engine) forward(a []uint32, size int) spectrum {
	s := e.newSpectrum(size)
	for _, c := range s {
		if c.field.M == e.ring.M {
			copy(c.values, a)
		} else {
			e.center(c.values, a, c.field.Ring)
		}
		c.field.forward(c.values, 0)
	}
	return s
}

// center takes each residue as the integer nearest to 0 that it stands for, and stores that modulo a prime.
func (e *engine) center(to, from []uint32, prime modular.Ring) {
	half, lessModulus := e.ring.M/2, prime.Residue(-int64(e.ring.M))
	for i, value := range from {
		isNegative := uint64(int64(half-uint64(value)) >> 63)
		to[i] = uint32(prime.Reduce(uint64(value) + lessModulus&isNegative))
	}
}

// multiply returns a times the polynomial of b, modulo x^size - 1 for the size of b.
func (e *engine) multiply(a []uint32, b spectrum) []uint32 {
	product := e.forward(a, b.size())
	product.setProduct(product, b)
	return e.backward(product)
}

// product returns that of two polynomials, modulo x^size - 1. It leaves their spectra as they are.
func (e *engine) product(a, b spectrum) []uint32 {
	product := e.newSpectrum(a.size())
	product.setProduct(a, b)
	return e.backward(product)
}

// sumOfProducts returns a·b + c·d, modulo x^size - 1. It uses up a and c.
func (e *engine) sumOfProducts(a, b, c, d spectrum) []uint32 {
	a.setProduct(a, b)
	c.setProduct(c, d)
	for i, sum := range a {
		for j, value := range c[i].values {
			sum.values[j] += value
		}
	}
	return e.backward(a)
}

func (s spectrum) setProduct(a, b spectrum) {
	for i, c := range s {
		c.field.multiply(c.values, a[i].values, b[i].values)
	}
}

// backward returns the polynomial of a spectrum, which it uses up. The values must be below twice their prime.
func (e *engine) backward(s spectrum) []uint32 {
	for _, c := range s {
		c.field.backward(c.values)
	}
	a := s[0].values
	if len(s) == 1 {
		return a
	}
	ring := e.ring
	radix := ring.Reduce(prime0 * prime1)
	positive := ring.M * prime2 // a multiple of the modulus that outweighs any high digit's product
	for i := range a {
		low, high := mixedRadix(a[i], s[1].values[i], s[2].values[i])
		a[i] = uint32(ring.Reduce(low + uint64(high)*radix + positive))
	}
	return a
}

// mixedRadix returns the integer nearest to 0 with the given remainders by the three primes,
// as low + high·prime0·prime1. It is Garner's method.
func mixedRadix(r0, r1, r2 uint32) (low uint64, high int64) {
	middle := (uint64(r1) + 2*prime1 - uint64(r0)) * inverse0Mod1 % prime1
	low = uint64(r0) + middle*prime0
	high = int64((uint64(r2) + prime2 - low%prime2) * inverse01Mod2 % prime2)
	return low, high - prime2&((prime2/2-high)>>63)
}
