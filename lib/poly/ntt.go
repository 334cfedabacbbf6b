package poly

import "math/bits"

// forward replaces the coefficients with the values at roots[0], -roots[0], roots[1] and so on, each below 4M.
// A block holds the polynomial modulo x^len - w², and splits into those modulo x^(len/2) ∓ w, two levels a pass.
func (f *field) forward(a []uint32) {
	m, roots := f.M, f.rootsFor(len(a))
	block := len(a)
	if bits.TrailingZeros(uint(block))%2 == 1 {
		block /= 2
		low, high := a[:block], a[block:][:block]
		for i := range low {
			low[i], high[i] = low[i]+high[i], low[i]+uint32(m)-high[i]
		}
	}
	for ; block > 4; block /= 4 {
		for k := range len(a) / block {
			split(a[k*block:][:block], roots[k], roots[2*k], roots[2*k+1], m)
		}
	}
	if block == 4 {
		splitFours(a, roots, m)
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

// splitFours is [split] on every block of four, where a call for each would cost more than its work.
func splitFours(a []uint32, roots []twiddle, m uint64) {
	for k := range len(a) / 4 {
		b, w := (*[4]uint32)(a[4*k:]), roots[k]
		x0, x2 := below(uint64(b[0]), 2*m), w.times(uint64(b[2]), m)
		x0, x2 = x0+x2, x0+m-x2
		x1, x3 := uint64(b[1]), w.times(uint64(b[3]), m)
		low := roots[2*k].times(x1+x3, m)
		b[0], b[1] = uint32(x0+low), uint32(x0+m-low)
		high := roots[2*k+1].times(x1+m-x3, m)
		b[2], b[3] = uint32(x2+high), uint32(x2+m-high)
	}
}

// backward undoes [field.forward], from values below 2M to coefficients below M. It runs the passes transposed,
// with the same roots and not their inverses, which leaves all the coefficients but the first in reverse.
func (f *field) backward(a []uint32) {
	m, roots := f.M, f.rootsFor(len(a))
	joinFours(a, roots, m)
	for block := 16; block <= len(a); block *= 4 {
		for k := range len(a) / block {
			join(a[k*block:][:block], roots[k], roots[2*k], roots[2*k+1], m)
		}
	}
	half := len(a) / 2
	if bits.TrailingZeros(uint(len(a)))%2 == 1 {
		low, high := a[:half], a[half:][:half]
		for i := range low {
			low[i], high[i] = low[i]+high[i], low[i]+uint32(2*m)-high[i]
		}
	}
	scale := newTwiddle(m-(m-1)/uint64(len(a)), m) // 1/len(a)
	a[0] = uint32(scale.times(uint64(a[0]), m))
	for i, j := 1, len(a)-1; i <= j; i, j = i+1, j-1 {
		a[i], a[j] = uint32(scale.times(uint64(a[j]), m)), uint32(scale.times(uint64(a[i]), m))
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

// joinFours is [join] on every block of four.
func joinFours(a []uint32, roots []twiddle, m uint64) {
	for k := range len(a) / 4 {
		b, w := (*[4]uint32)(a[4*k:]), roots[k]
		x0, x1 := uint64(b[0]), uint64(b[1])
		x0, x1 = x0+x1, roots[2*k].times(x0+2*m-x1, m)
		x2, x3 := uint64(b[2]), uint64(b[3])
		x2, x3 = x2+x3, roots[2*k+1].times(x2+2*m-x3, m)
		b[1], b[3] = uint32(x1+x3), uint32(w.times(x1+m-x3, m))
		b[0], b[2] = uint32(below(below(x0+x2, 4*m), 2*m)), uint32(w.times(x0+4*m-x2, m))
	}
}

// below returns x mod limit, for x under twice the limit.
func below(x, limit uint64) uint64 { return min(x, x-limit) }
