package poly

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/modular"
)

// ConvolveSubset returns c modulo mod, where c[s] is the sum of a[t]·b[s-t] over the subsets t of s, as bit masks.
// It takes O(n log² n) time and O(n) memory, and panics unless a and b have the same length n, which is 0 or a
// power of 2.
func ConvolveSubset[T modular.Value](a, b []T, mod ...int) []T {
	const op = "poly.ConvolveSubset"
	ring := modular.RingFor[T](op, mod...)
	checkOperands(op, len(a), len(b))
	checkPowerOfTwo(op, len(a))
	if len(a) == 0 {
		return []T{}
	}
	// Two sets are disjoint if their sizes add up to that of their union. So this is an OR convolution of polynomials
	// in the size (Björklund, Husfeldt, Kaski and Koivisto), done for one value of the high bits at a time.
	x, y := modular.Residues(ring, a), modular.Residues(ring, b)
	left, right := newRankedBlock(len(a)), newRankedBlock(len(a))
	sums := make([]int64, len(a))
	for high := 0; high < len(a); high += left.sets {
		left.zeta(x, high)
		right.zeta(y, high)
		left.multiply(ring, right, high)
		left.addMobius(sums, high)
	}
	c := make([]T, len(a))
	for i, sum := range sums {
		c[i] = modular.Wrap[T](ring.Residue(sum))
	}
	return c
}

// A rankedBlock holds a polynomial in the size for each of the sets that have the same high bits.
// No step reduces but the product, since a sum of 2^24 residues is far from overflowing.
type rankedBlock struct {
	sets, ranks int
	terms       []int64
}

func newRankedBlock(n int) rankedBlock {
	// The high bits are summed over naively, in 1.5^h passes for h of them. A third of the bits keeps that within
	// the cost of the rest up to n = 2^24, and cuts the memory at n = 2^20 from 350 MB to 6.
	elements := bits.Len(uint(n)) - 1
	sets, ranks := n>>(elements/3), elements+1
	return rankedBlock{sets, ranks, make([]int64, sets*ranks)}
}

func (b rankedBlock) at(low int) []int64 { return b.terms[low*b.ranks:][:b.ranks] }

// zeta sets the block to the sums of a over subsets, by their size.
func (b rankedBlock) zeta(a []uint32, high int) {
	clear(b.terms)
	for subset := 0; subset <= high; subset += b.sets {
		if subset&^high != 0 {
			continue
		}
		for low, value := range a[subset:][:b.sets] {
			b.terms[low*b.ranks+cardinality(subset|low)] += int64(value)
		}
	}
	for bit := 1; bit < b.sets; bit *= 2 {
		for low := bit; low < b.sets; low = (low + 1) | bit {
			with := b.at(low)[:cardinality(high|low)]
			for rank, term := range b.at(low - bit)[:len(with)] {
				with[rank] += term
			}
		}
	}
}

// multiply multiplies each polynomial by that of other. It skips the terms below a set's size, which nothing reads.
func (b rankedBlock) multiply(ring modular.Ring, other rankedBlock, high int) {
	x, reversedY := make([]uint32, b.ranks), make([]uint32, b.ranks)
	for low := range b.sets {
		degree := cardinality(high | low)
		terms, factor := b.at(low), other.at(low)
		for rank := range degree + 1 {
			x[rank] = uint32(ring.Reduce(uint64(terms[rank])))
			reversedY[degree-rank] = uint32(ring.Reduce(uint64(factor[rank])))
		}
		for rank := degree; rank <= min(2*degree, b.ranks-1); rank++ {
			terms[rank] = int64(ring.Dot(x[rank-degree:degree+1], reversedY))
		}
	}
}

// addMobius adds to each sum the block's share of the inverse of zeta, at the rank that is the size of its set.
func (b rankedBlock) addMobius(sums []int64, high int) {
	for bit := 1; bit < b.sets; bit *= 2 {
		for low := bit; low < b.sets; low = (low + 1) | bit {
			least := cardinality(high | low)
			with := b.at(low)[least:]
			for rank, term := range b.at(low - bit)[least:] {
				with[rank] -= term
			}
		}
	}
	for superset := high; superset < len(sums); superset = (superset + b.sets) | high {
		sign := int64(1 - cardinality(superset-high)%2*2)
		for low := range b.sets {
			sums[superset|low] += sign * b.terms[low*b.ranks+cardinality(superset|low)]
		}
	}
}

func cardinality(set int) int { return bits.OnesCount(uint(set)) }
