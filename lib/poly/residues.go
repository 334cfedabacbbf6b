package poly

import (
	"fmt"

	"github.com/sente/sente/lib/internal/modular"
)

// one returns 1, which modulo 1 is 0.
func (e *engine) one() uint32 { return uint32(e.ring.Reduce(1)) }

func (e *engine) isUnit(x uint32) bool {
	gcd, _ := modular.InverseGCD(int64(x), int64(e.ring.M))
	return gcd == 1
}

func (e *engine) sum(f []uint32) uint32 {
	var sum uint64
	for _, c := range f {
		sum += uint64(c)
	}
	return uint32(e.ring.Reduce(sum))
}

func (e *engine) scale(f []uint32, factor uint64) {
	ring := e.ring
	for i, c := range f {
		f[i] = uint32(ring.Reduce(uint64(c) * factor))
	}
}

func (e *engine) scaleEach(f, factors []uint32) {
	ring := e.ring
	for i, c := range f {
		f[i] = ring.Mul(c, factors[i])
	}
}

// addTo adds g to f, as far as both go.
func (e *engine) addTo(f, g []uint32) {
	m := e.ring.M
	for i := range min(len(f), len(g)) {
		f[i] = uint32(below(uint64(f[i]+g[i]), m))
	}
}

// wrap returns f modulo x^size - 1.
func (e *engine) wrap(f []uint32, size int) []uint32 {
	wrapped := make([]uint32, size)
	for at := 0; at < len(f); at += size {
		e.addTo(wrapped, f[at:])
	}
	return wrapped
}

// subtractFrom replaces each g[i] with f[i] - g[i].
func (e *engine) subtractFrom(f, g []uint32) {
	m := e.ring.M
	for i, c := range g {
		g[i] = uint32(below(uint64(f[i])+m-uint64(c), m))
	}
}

// alternate turns f(x) into f(-x).
func (e *engine) alternate(f []uint32) {
	for i := 1; i < len(f); i += 2 {
		f[i] = uint32(below(e.ring.M-uint64(f[i]), e.ring.M))
	}
}

// powers returns x^i for i from 0 to n-1.
func (e *engine) powers(x uint32, n int) []uint32 {
	powers, power := make([]uint32, n), e.one()
	for i := range powers {
		powers[i] = power
		power = e.ring.Mul(power, x)
	}
	return powers
}

// factorials returns i! and 1/i! for i from 0 to n-1.
func (e *engine) factorials(n int) (factorials, inverses []uint32) {
	if n == 0 {
		return nil, nil
	}
	ring := e.ring
	factorials, inverses = make([]uint32, n), make([]uint32, n)
	factorial := e.one()
	for i := range factorials {
		factorials[i] = factorial
		factorial = ring.Mul(factorial, uint32(i+1))
	}
	if !e.isUnit(factorials[n-1]) {
		panic(fmt.Sprintf("%s: not all of 1 to %d have an inverse modulo %d", e.op, n-1, ring.M))
	}
	inverse := uint32(ring.Inv(e.op, uint64(factorials[n-1])))
	for i := n - 1; i >= 0; i-- {
		inverses[i] = inverse
		inverse = ring.Mul(inverse, uint32(i))
	}
	return factorials, inverses
}

// reciprocals returns 1/i for i from 1 to n-1, at those indices.
func (e *engine) reciprocals(n int) []uint32 {
	factorials, reciprocals := e.factorials(n)
	if n > 0 {
		e.scaleEach(reciprocals[1:], factorials)
	}
	return reciprocals
}

// invertEach returns the inverses of the values at the cost of one inversion, or nil if some have none.
func (e *engine) invertEach(values []uint32) []uint32 {
	ring, inverses := e.ring, make([]uint32, len(values))
	product := e.one()
	for i, value := range values {
		inverses[i] = product
		product = ring.Mul(product, value)
	}
	if !e.isUnit(product) {
		return nil
	}
	inverse := uint32(ring.Inv(e.op, uint64(product)))
	for i := len(values) - 1; i >= 0; i-- {
		inverses[i] = ring.Mul(inverses[i], inverse)
		inverse = ring.Mul(inverse, values[i])
	}
	return inverses
}
