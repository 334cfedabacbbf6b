package poly

import "math/bits"

// coefficient is Bostan and Mori's method, for q[0] = 1. Multiplying both by q(-x) makes the denominator even,
// so that only the terms of the numerator with the parity of k matter, and k halves.
func (e *engine) coefficient(p, q []uint32, k int) uint32 {
	// Terms past x^k cannot matter.
	terms := func(n int) int { return ceilPower(max(min(n-1, k)+1, quartet)) }
	n := terms(max(len(p), len(q)))
	top, bottom := e.forward(p[:min(len(p), n)], 2*n), e.forward(q[:min(len(q), n)], 2*n)
	mirror := e.newSpectrum(2 * n)
	for {
		for i, c := range mirror {
			c.field.mirror(c.values, bottom[i].values)
			top[i].values = c.field.halve(top[i].values, c.values, k%2)
			bottom[i].values = c.field.halve(bottom[i].values, c.values, 0)
		}
		k /= 2
		if k == 0 {
			return e.backward(top)[0]
		}
		if terms(n) < n {
			n = terms(n)
			mirror = e.newSpectrum(2 * n)
		}
		top, bottom = e.double(top, n), e.double(bottom, n)
	}
}

// double turns a spectrum that has been halved into that of its first n coefficients, at the size 2n.
func (e *engine) double(s spectrum, n int) spectrum {
	if len(s) > 1 || n < s.size() {
		return e.forward(e.backward(s)[:n], 2*n)
	}
	// In the modulus's own field the spectrum is the low half of the new one already.
	f, values := s[0].field, s[0].values
	values = append(values, values...)
	f.backward(values[n:])
	f.forward(values[n:], 1)
	return spectrum{{f, values}}
}

// mirror stores the quartets of q(-x), given those of q(x).
func (f *field) mirror(to, q []uint32) {
	zero := uint32(4 * f.M)
	for i := 0; i+1 < len(q); i += 2 {
		to[i], to[i+1] = q[i], zero-q[i+1]
	}
}

// halve multiplies a by b, and keeps the terms of one parity as a polynomial in y = x². It returns the quartets of
// that, at half the size, in the place of a.
func (f *field) halve(a, b []uint32, parity int) []uint32 {
	f.multiply(a, a, b)
	m, roots := f.M, f.rootsFor(len(a))
	half := newTwiddle((m+1)/2, m)
	for k := range len(a) / (2 * quartet) {
		inverse := roots[0]
		if k > 0 { // Among the roots of one order, the k-th from each end multiply to -1.
			inverse = roots[k^(1<<(bits.Len(uint(k))-1)-1)].negated()
		}
		// The remainders u and v modulo y² ∓ w join to (u+v)/2 + y²·(u-v)/2w.
		terms := a[2*quartet*k+parity:][:7]
		u0, u1 := half.times(uint64(terms[0]), m), half.times(uint64(terms[2]), m)
		v0, v1 := half.times(uint64(terms[4]), m), half.times(uint64(terms[6]), m)
		joined := quartetAt(a, k)
		joined[0], joined[1] = uint32(u0+v0), uint32(u1+v1)
		joined[2], joined[3] = uint32(inverse.times(u0+m-v0, m)), uint32(inverse.times(u1+m-v1, m))
	}
	return a[:len(a)/2]
}
