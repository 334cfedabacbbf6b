package modint

import (
	"fmt"

	"github.com/sente/sente/lib/internal/modular"
	"github.com/sente/sente/lib/number"
)

// Binomials gives binomial coefficients of any size modulo a number that need not be prime. Make one with
// [NewBinomials]. For a large prime, use [Factorials].
type Binomials struct {
	ring  modular.Ring
	parts []primePower
}

// A primePower counts modulo one factor p^e of the modulus. Without its factors p, n! is the product of the units
// up to n, n/p, n/p² and so on, and those products repeat but for their sign (Granville).
type primePower struct {
	prime, ring modular.Ring // modulo p and p^e
	exponent    int
	units       []factorial // by n < p^e, the product of the numbers up to n that p does not divide
	weight      uint64      // 1 modulo p^e, and 0 modulo the other factors
}

// NewBinomials returns the tables for the modulus m. They take O(q) time and 8q bytes for each prime power q in the
// factorisation of m. It panics unless m is from 1 to 2^31-1 and each q is at most 2^27.
func NewBinomials(m int) *Binomials {
	const op = "modint.NewBinomials"
	b := &Binomials{ring: modular.NewRing(op, int64(m))}
	for _, factor := range number.Factor(m) {
		q := number.Pow(factor.Prime, factor.Exp)
		if q > maxTable {
			panic(fmt.Sprintf("%s: modulus %d has the prime power %d, want at most 2^27", op, m, q))
		}
		part := primePower{
			prime:    modular.NewRing(op, int64(factor.Prime)),
			ring:     modular.NewRing(op, int64(q)),
			exponent: factor.Exp,
			weight:   uint64(m / q * number.InvMod(m/q, q)),
		}
		part.tabulate()
		b.parts = append(b.parts, part)
	}
	return b
}

// Binomial returns nCk modulo m, the ways to choose k of n things: 0 unless k is from 0 to n.
// It takes O(log n) time for each prime factor of m.
func (b *Binomials) Binomial(n, k int) int {
	if k < 0 || k > n {
		return 0
	}
	var ways uint64
	for i := range b.parts {
		part := &b.parts[i]
		ways = b.ring.Reduce(ways + part.weight*uint64(part.binomial(uint64(n), uint64(k))))
	}
	return int(ways)
}

func (q *primePower) tabulate() {
	unit := func(n int) uint32 {
		if q.prime.Reduce(uint64(n)) == 0 {
			return 1
		}
		return uint32(n)
	}
	q.units = make([]factorial, q.ring.M)
	product := uint32(1)
	for n := range q.units {
		product = q.ring.Mul(product, unit(n))
		q.units[n].value = product
	}
	// The product of all the units is 1 or -1, and so its own inverse.
	for n := len(q.units) - 1; n >= 0; n-- {
		q.units[n].inverse = product
		product = q.ring.Mul(product, unit(n))
	}
}

func (q *primePower) binomial(n, k uint64) uint32 {
	ring, rest := q.ring, n-k
	ways := uint32(1)
	var carries, periods uint64 // Each carry in k + rest, in base p, is a factor p (Kummer).
	for n > 0 {
		nPeriods, nAt := ring.DivMod(n)
		kPeriods, kAt := ring.DivMod(k)
		restPeriods, restAt := ring.DivMod(rest)
		periods += nPeriods - kPeriods - restPeriods
		ways = ring.Mul(ring.Mul(ways, q.units[nAt].value), ring.Mul(q.units[kAt].inverse, q.units[restAt].inverse))
		n, _ = q.prime.DivMod(n)
		k, _ = q.prime.DivMod(k)
		rest, _ = q.prime.DivMod(rest)
		carries += n - k - rest
		if carries >= uint64(q.exponent) {
			return 0
		}
	}
	if periods%2 == 1 {
		ways = ring.Mul(ways, q.units[ring.M-1].value)
	}
	return ring.Mul(ways, uint32(ring.Pow(q.prime.M, carries)))
}
