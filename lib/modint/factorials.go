package modint

import (
	"fmt"

	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
)

const (
	// maxTable is the largest n whose factorial is tabulated. The tables then take 1 GiB.
	maxTable = 1 << 27
	// Products of at most fewFactors never earn a table past n = smallTable, however often they are asked for.
	fewFactors, smallTable = 32, 1 << 22
)

// Factorials counts arrangements modulo a prime p, from tables of n! and 1/n! that take 8 bytes for each n.
// Within the tables, each method takes constant time. Past them, Binomial, Perm and Multichoose multiply their
// k factors, until that has cost as much as longer tables; for n past 2^22, a k up to 32 never does.
// The other methods extend the tables at once, and panic if those would pass n = 2^27. It is not safe for concurrent use.
type Factorials[T modular.Value] struct {
	ring       modular.Ring
	entries    []factorial // by n, which stays below p
	multiplied int         // the factors that longer tables would have saved
}

type factorial struct{ value, inverse uint32 }

// NewFactorials returns tables that are ready up to n!, in O(n) time: f := modint.NewFactorials[mint](n).
// It panics unless the modulus is prime and n is from 0 to 2^27.
func NewFactorials[T Fixed](n int) *Factorials[T] {
	const op = "modint.NewFactorials"
	return newFactorials[T](op, ringOf[T](op), n)
}

func newFactorials[T modular.Value](op string, ring modular.Ring, n int) *Factorials[T] {
	if !number.IsPrime(ring.M) {
		panic(fmt.Sprintf("%s: modulus %d is not prime", op, ring.M))
	}
	f := &Factorials[T]{ring: ring, entries: []factorial{{1, 1}}}
	f.at(op, min(n, int(ring.M-1)))
	return f
}

// Fact returns n!. It panics if n is negative.
func (f *Factorials[T]) Fact(n int) T {
	if n >= int(f.ring.M) {
		return zero[T]()
	}
	return modular.Wrap[T](f.at("modint.Factorials.Fact", n).value)
}

// InvFact returns 1/n!. It panics unless n is from 0 to p-1.
func (f *Factorials[T]) InvFact(n int) T {
	return modular.Wrap[T](f.at("modint.Factorials.InvFact", n).inverse)
}

// Inv returns 1/n, sooner than [Int.Inv] does. It panics unless n is from 1 to p-1.
func (f *Factorials[T]) Inv(n int) T {
	const op = "modint.Factorials.Inv"
	if n < 1 {
		panic(fmt.Sprintf("%s: n is %d, want at least 1", op, n))
	}
	return modular.Wrap[T](f.ring.Mul(f.at(op, n).inverse, f.at(op, n-1).value))
}

// Binomial returns nCk, the ways to choose k of n things: 0 unless k is from 0 to n.
// An n of p or more takes O(log n / log p) time, by Lucas's theorem.
func (f *Factorials[T]) Binomial(n, k int) T {
	if k < 0 || k > n {
		return zero[T]()
	}
	p := int(f.ring.M)
	if n < p {
		const op = "modint.Factorials.Binomial"
		k = min(k, n-k)
		return modular.Wrap[T](f.ring.Mul(f.at(op, k).inverse, f.falling(op, n, k)))
	}
	ways := uint32(1)
	for ; k > 0 && ways != 0; n, k = n/p, k/p {
		ways = f.ring.Mul(ways, uint32(modular.Unwrap(f.Binomial(n%p, k%p))))
	}
	return modular.Wrap[T](ways)
}

// Perm returns nPk, the ways to line up k of n things: 0 unless k is from 0 to n.
func (f *Factorials[T]) Perm(n, k int) T {
	if k < 0 || k > n {
		return zero[T]()
	}
	n %= int(f.ring.M)
	if k > n { // One of the k factors is a multiple of p.
		return zero[T]()
	}
	return modular.Wrap[T](f.falling("modint.Factorials.Perm", n, k))
}

// falling returns n(n-1)…(n-k+1), for 0 ≤ k ≤ n < p.
func (f *Factorials[T]) falling(op string, n, k int) uint32 {
	if n >= len(f.entries) {
		if n > maxTable || k <= fewFactors && n > smallTable {
			return f.product(n-k+1, n)
		}
		f.multiplied += k
		if f.multiplied < n {
			return f.product(n-k+1, n)
		}
		f.grow(op, n)
	}
	return f.ring.Mul(f.entries[n].value, f.entries[n-k].inverse)
}

func (f *Factorials[T]) product(first, last int) uint32 {
	product := uint32(1)
	for factor := first; factor <= last; factor++ {
		product = f.ring.Mul(product, uint32(factor))
	}
	return product
}

// Multichoose returns nHk, the ways to choose k things of n kinds with repetition, or to put k like balls
// in n boxes. It is 1 if both are 0, and 0 if either is negative.
func (f *Factorials[T]) Multichoose(n, k int) T {
	if n == 0 && k == 0 {
		return f.Fact(0)
	}
	if n < 1 || k < 0 {
		return zero[T]()
	}
	if n-1+k < 0 {
		panic(fmt.Sprintf("modint.Factorials.Multichoose: %d + %d overflows", n, k))
	}
	return f.Binomial(n-1+k, k)
}

func zero[T any]() (value T) { return value }

func (f *Factorials[T]) at(op string, n int) factorial {
	if uint(n) >= uint(len(f.entries)) {
		f.grow(op, n)
	}
	return f.entries[n]
}

// grow extends the tables to n, or to twice their size if that is more.
func (f *Factorials[T]) grow(op string, n int) {
	ring, known := f.ring, len(f.entries)
	limit := min(int(ring.M-1), maxTable)
	if n < 0 || n > limit {
		panic(fmt.Sprintf("%s: n is %d, want 0 to %d", op, n, limit))
	}
	last := min(max(n, 2*(known-1)), limit)
	entries := make([]factorial, last+1)
	copy(entries, f.entries)
	// Both loops take two factors a round, which halves the chain of products that wait for each other.
	product := uint64(entries[known-1].value)
	for i := uint64(known); i < uint64(last); i += 2 {
		entries[i].value = uint32(ring.Reduce(product * i))
		product = ring.Reduce(product * ring.Reduce(i*(i+1)))
		entries[i+1].value = uint32(product)
	}
	entries[last].value = f.ring.Mul(entries[last-1].value, uint32(last))
	product = ring.Inv(op, uint64(entries[last].value))
	for i := last; i >= known; i -= 2 {
		entries[i].inverse = uint32(product)
		entries[i-1].inverse = uint32(ring.Reduce(product * uint64(i)))
		product = ring.Reduce(product * ring.Reduce(uint64(i)*uint64(i-1)))
	}
	f.entries, f.multiplied = entries, 0
}

// Binomial returns nCk without tables, for any n: modint.Binomial[mint](n, k). It is 0 unless k is from 0 to n.
// It takes O(j) time for j = min(k, n-k), and panics unless j! has an inverse, as it does below a prime modulus.
func Binomial[T Fixed](n, k int) T {
	const op = "modint.Binomial"
	if k < 0 || k > n {
		return zero[T]()
	}
	ring := ringOf[T](op)
	k = min(k, n-k)
	top, bottom := ring.Reduce(1), ring.Reduce(1)
	for i := 0; i < k && bottom != 0; i++ {
		top = ring.Reduce(top * ring.Reduce(uint64(n-i)))
		bottom = ring.Reduce(bottom * uint64(i+1))
	}
	gcd, inverse := modular.InverseGCD(int64(bottom), int64(ring.M))
	if gcd != 1 {
		panic(fmt.Sprintf("%s: %d! has no inverse modulo %d", op, k, ring.M))
	}
	return modular.Wrap[T](ring.Reduce(top * uint64(inverse)))
}
