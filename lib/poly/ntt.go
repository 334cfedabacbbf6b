package poly

import "math/bits"

// A transform splits a polynomial modulo x^size - 1 into its remainders modulo x^4 - w, where w is roots[0],
// -roots[0], roots[1] and so on. Multiplying such quartets directly takes fewer products than two more levels of
// splitting would, and a quarter of the roots.
const quartet = 4

// forward replaces the coefficients, which are below 2M, with the quartets, whose values are below 4M.
//
// The k-th block of a level holds the polynomial modulo x^len - roots[k]², and splits into those modulo
// x^(len/2) ∓ roots[k], two levels a pass. Here a is block number index, which is 0 for a whole transform.
func (f *field) forward(a []uint32, index int) {
	m, roots := f.M, f.rootsFor((index+1)*len(a))
	block := len(a)
	if hasOddLevels(block) {
		block /= 2
		w, low, high := roots[index], a[:block], a[block:][:block]
		for i := range low {
			x := uint32(w.times(uint64(high[i]), m))
			low[i], high[i] = low[i]+x, low[i]+uint32(m)-x
		}
	}
	for ; block > quartet; block /= 4 {
		k := index * len(a) / block
		for at := 0; at < len(a); at, k = at+block, k+1 {
			split(a[at:][:block], roots[k], roots[2*k], roots[2*k+1], m)
		}
	}
}

func split(a []uint32, w, wLow, wHigh twiddle, m uint64) {
	n := len(a) / 4
	a0, a1, a2, a3 := a[:n], a[n:][:n], a[2*n:][:n], a[3*n:][:n]
	for i := range a0 {
		x0, x2 := below(uint64(a0[i]), 2*m), w.times(uint64(a2[i]), m)
		x0, x2 = x0+x2, x0+m-x2
		x1, x3 := uint64(a1[i]), w.times(uint64(a3[i]), m)
		low := wLow.times(x1+x3, m)
		a0[i], a1[i] = uint32(x0+low), uint32(x0+m-low)
		high := wHigh.times(x1+m-x3, m)
		a2[i], a3[i] = uint32(x2+high), uint32(x2+m-high)
	}
}

// backward undoes a whole [field.forward], from values below 2M to coefficients below M. It runs the passes
// transposed, with the same roots and not their inverses, which leaves all the quartets but the first in reverse.
func (f *field) backward(a []uint32) {
	m, roots := f.M, f.rootsFor(len(a))
	for block := 4 * quartet; block <= len(a); block *= 4 {
		for k := range len(a) / block {
			join(a[k*block:][:block], roots[k], roots[2*k], roots[2*k+1], m)
		}
	}
	if hasOddLevels(len(a)) {
		half := len(a) / 2
		low, high := a[:half], a[half:][:half]
		for i := range low {
			low[i], high[i] = low[i]+high[i], low[i]+uint32(2*m)-high[i]
		}
	}
	count := len(a) / quartet
	scale := newTwiddle(m-(m-1)/uint64(count), m) // 1/count
	for k := range count/2 + 1 {
		x, y := quartetAt(a, k), quartetAt(a, -k&(count-1))
		for i := range quartet {
			x[i], y[i] = uint32(scale.times(uint64(y[i]), m)), uint32(scale.times(uint64(x[i]), m))
		}
	}
}

func join(a []uint32, w, wLow, wHigh twiddle, m uint64) {
	n := len(a) / 4
	a0, a1, a2, a3 := a[:n], a[n:][:n], a[2*n:][:n], a[3*n:][:n]
	for i := range a0 {
		x0, x1 := uint64(a0[i]), uint64(a1[i])
		x0, x1 = x0+x1, wLow.times(x0+2*m-x1, m)
		x2, x3 := uint64(a2[i]), uint64(a3[i])
		x2, x3 = x2+x3, wHigh.times(x2+2*m-x3, m)
		a1[i], a3[i] = uint32(x1+x3), uint32(w.times(x1+m-x3, m))
		a0[i], a2[i] = uint32(below(below(x0+x2, 4*m), 2*m)), uint32(w.times(x0+4*m-x2, m))
	}
}

// multiply sets each quartet of c to the product of those of a and b, from values up to 4M to values below M.
// The slices may be the same.
func (f *field) multiply(c, a, b []uint32) {
	ring, m, roots := f.Ring, f.M, f.rootsFor(len(c))
	for k := range len(c) / quartet {
		w := roots[k/2]
		if k%2 == 1 {
			w = w.negated()
		}
		// With one factor at most M, a sum of four products fits in a word.
		x, y, z := quartetAt(a, k), quartetAt(b, k), quartetAt(c, k)
		x0, x1, x2, x3 := uint64(x[0]), uint64(x[1]), uint64(x[2]), uint64(x[3])
		y0 := below(below(uint64(y[0]), 2*m), m)
		z0, z1, z2, z3 := x0*y0, x1*y0, x2*y0, x3*y0
		y1 := below(below(uint64(y[1]), 2*m), m)
		x3 = w.times(x3, m) // Each further term of y rotates x by a place, and x^4 is w.
		z0, z1, z2, z3 = z0+x3*y1, z1+x0*y1, z2+x1*y1, z3+x2*y1
		y2 := below(below(uint64(y[2]), 2*m), m)
		x2 = w.times(x2, m)
		z0, z1, z2, z3 = z0+x2*y2, z1+x3*y2, z2+x0*y2, z3+x1*y2
		y3 := below(below(uint64(y[3]), 2*m), m)
		x1 = w.times(x1, m)
		z0, z1, z2, z3 = z0+x1*y3, z1+x2*y3, z2+x3*y3, z3+x0*y3
		z[0], z[1] = uint32(ring.Reduce(z0)), uint32(ring.Reduce(z1))
		z[2], z[3] = uint32(ring.Reduce(z2)), uint32(ring.Reduce(z3))
	}
}

func quartetAt(a []uint32, k int) *[quartet]uint32 {
	return (*[quartet]uint32)(a[quartet*k : quartet*k+quartet])
}

func hasOddLevels(size int) bool { return bits.TrailingZeros(uint(size))%2 == 1 }

// below returns x mod limit, for x under twice the limit.
func below(x, limit uint64) uint64 { return min(x, x-limit) }
