package poly

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/modular"
)

// KthTerm returns a[k] modulo mod, counting from 0, in the sequence that starts with the terms first and goes on by
//
//	a[i] = c[0]·a[i-1] + c[1]·a[i-2] + … + c[d-1]·a[i-d].
//
// It takes O(d log d log k) time. It panics if k is negative or there are fewer than d first terms.
func KthTerm[T modular.Value](first, c []T, k int, mod ...int) T {
	e := newEngine[T]("poly.KthTerm", mod...)
	check.NotNegative(e.op, "k", k)
	d := len(c)
	if len(first) < d {
		panic(fmt.Sprintf("%s: %d first terms for %d coefficients", e.op, len(first), d))
	}
	if k < len(first) {
		return modular.Wrap[T](e.ring.Residue(modular.Unwrap(first[k])))
	}
	// From the last d of the first terms on, the generating function is p/q.
	skipped := len(first) - d
	q := append([]uint32{e.one()}, modular.Residues(e.ring, c)...)
	e.scale(q[1:], e.ring.M-1)
	p := e.convolve(modular.Residues(e.ring, first[skipped:]), q)[:d]
	return modular.Wrap[T](e.coefficient(p, q, k-skipped))
}

// Coefficient returns that of x^k in the power series p/q, modulo mod. It takes O(d log d log k) time for
// d = len(p)+len(q). It panics if k is negative or q[0] has no inverse.
func Coefficient[T modular.Value](p, q []T, k int, mod ...int) T {
	e := newEngine[T]("poly.Coefficient", mod...)
	check.NotNegative(e.op, "k", k)
	denominator := series(e, q, max(len(q), 1))
	numerator := modular.Residues(e.ring, p)
	inverse := e.ring.Inv(e.op, uint64(denominator[0]))
	e.scale(numerator, inverse)
	e.scale(denominator, inverse)
	return modular.Wrap[T](e.coefficient(numerator, denominator, k))
}

// FindRecurrence returns the shortest c with which the terms a satisfy the recurrence of [KthTerm] modulo a prime.
// A recurrence of d coefficients is determined by 2d terms. It is the Berlekamp–Massey algorithm, and takes
// O(n²) time for n terms. It panics if it must divide by a factor of a modulus that is not prime.
func FindRecurrence[T modular.Value](a []T, mod ...int) (c []T) {
	e := newEngine[T]("poly.FindRecurrence", mod...)
	ring, terms := e.ring, modular.Residues(e.ring, a)
	// The product of q and the terms vanishes from x^(len(q)-1) up to the current term.
	// The spare is an earlier q, which first missed at spareAt, by 1/spareInverse.
	q, spare := []uint32{1}, []uint32{1}
	spareAt, spareInverse := -1, uint64(1)
	for i := range terms {
		var miss uint64
		for j, factor := range q {
			miss = ring.Reduce(miss + uint64(factor)*uint64(terms[i-j]))
		}
		if miss == 0 {
			continue
		}
		shift, before := i-spareAt, slices.Clone(q)
		q = append(q, make([]uint32, max(0, shift+len(spare)-len(q)))...)
		weight := ring.M - ring.Reduce(miss*spareInverse)
		for j, factor := range spare {
			q[shift+j] = uint32(ring.Reduce(uint64(q[shift+j]) + weight*uint64(factor)))
		}
		if len(q) > len(before) {
			spare, spareAt, spareInverse = before, i, ring.Inv(e.op, miss)
		}
	}
	e.scale(q, ring.M-1)
	return modular.Values[T](q[1:])
}
