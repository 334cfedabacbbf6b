package bitset

import (
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// A Basis spans the sets of size n that are the Xor of some of those added, the empty set among them. Make one with
// [NewBasis]. Add and Has take O((Len+1)·n/64) time, leave their argument as it is, and panic if its size is not n.
// It is not safe for concurrent use. For vectors that fit in an int, see XorBasis in package matrix.
type Basis struct {
	vectors []basisVector
	rest    *Set // what reduce has left
}

// A basisVector has its first 1 at the pivot, where later vectors have 0.
type basisVector struct {
	pivot int
	words []uint64 // from that of the pivot on
}

// NewBasis returns an empty basis for sets of size n. It panics if n is negative.
func NewBasis(n int) *Basis {
	check.NotNegative("bitset.NewBasis", "size", n)
	return &Basis{rest: New(n)}
}

// Add adds s, and reports whether the span grew.
func (b *Basis) Add(s *Set) bool {
	pivot, grew := b.reduce("bitset.Basis.Add", s)
	if grew {
		b.vectors = append(b.vectors, basisVector{pivot, slices.Clone(b.rest.words[pivot/64:])})
	}
	return grew
}

// Has reports whether s is in the span.
func (b *Basis) Has(s *Set) bool {
	_, isOutside := b.reduce("bitset.Basis.Has", s)
	return !isOutside
}

// Len returns the size of the basis, which is the rank of the sets that were added.
func (b *Basis) Len() int { return len(b.vectors) }

// reduce takes the basis out of s, and returns the least member that is left, if any is.
func (b *Basis) reduce(op string, s *Set) (int, bool) {
	words := b.rest.words
	copy(words, b.rest.matching(op, s))
	for _, v := range b.vectors {
		if tail := words[v.pivot>>6:]; tail[0]>>(v.pivot&63)&1 == 1 {
			xor(tail, v.words)
		}
	}
	return b.rest.Ceil(0)
}
