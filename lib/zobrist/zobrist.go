// Package zobrist hashes sets and multisets, so that two are compared in constant time whatever their order.
// Each value has a random digest, and a collection has the sum of those of its members.
//
//	p, q := zobrist.MultisetPrefixes(a), zobrist.MultisetPrefixes(b)
//	isPermutation := p[r].Sub(p[l]) == q[j].Sub(q[i]) // of a[l:r] and b[i:j]
//
// The seed is drawn on first use, so no input can be prepared against it, and digests differ from run to run.
// The functions are safe for concurrent use. To hash sequences, where order matters, see Hash in package strs.
package zobrist

import (
	"hash/maphash"
	"math/bits"
	"sync"
	"unsafe"
)

// prime is the modulus of the sums. Modulo 2^64, a value that occurs 2^k times would lose k of its bits.
const prime = 1<<61 - 1

// A Value is what can be a member. Compare only digests that are made from values of one type.
type Value interface {
	int | int32 | int64 | byte | uint32 | uint64 | [2]int | [3]int | string
}

// A Digest stands for a multiset, in which counts may also be negative. Equal multisets have equal digests, and two
// others, with counts below 2^60 in size, have them with a chance of about 1 in 2^61. Compare digests with ==, or use
// them as keys of a map. The zero value is that of the empty set.
type Digest struct{ sum uint64 }

var seed struct {
	once  sync.Once
	value maphash.Seed
}

// Of returns the digest of the set that holds x alone, in constant time, or linear for a string.
func Of[T Value](x T) Digest {
	seed.once.Do(func() { seed.value = maphash.MakeSeed() })
	var hash uint64
	if text, ok := any(x).(string); ok {
		hash = maphash.String(seed.value, text)
	} else {
		hash = maphash.Bytes(seed.value, unsafe.Slice((*byte)(unsafe.Pointer(&x)), unsafe.Sizeof(x)))
	}
	// A hash for tables need not hide its structure from sums, so it goes through SplitMix64's mixer too.
	hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>27) * 0x94d049bb133111eb
	return Digest{(hash ^ hash>>31) % prime}
}

// Add returns the digest of the members of both, with their counts added, in constant time.
// With the zero Digest as its identity, it can be the operation of a segment tree.
func (d Digest) Add(e Digest) Digest {
	sum := d.sum + e.sum
	return Digest{min(sum, sum-prime)}
}

// Sub undoes [Digest.Add].
func (d Digest) Sub(e Digest) Digest { return d.Add(Digest{prime - e.sum}) }

// Times returns the digest with every count multiplied by k, which may be negative, in constant time.
func (d Digest) Times(k int) Digest {
	high, low := bits.Mul64(d.sum, uint64(int64(k)%prime+prime))
	return Digest{bits.Rem64(high, low, prime)}
}

// Multiset returns the digest of the values, each counted as often as it occurs, in O(n) time for n values.
func Multiset[T Value](values []T) (d Digest) {
	for _, x := range values {
		d = d.Add(Of(x))
	}
	return d
}

// Set is [Multiset] with each value counted once.
func Set[T Value](values []T) Digest { return SetPrefixes(values)[len(values)] }

// MultisetPrefixes returns the [Multiset] of each values[:i] for i from 0 to n, in O(n) time.
// That of values[l:r] is p[r].Sub(p[l]).
func MultisetPrefixes[T Value](values []T) (p []Digest) {
	p = make([]Digest, len(values)+1)
	for i, x := range values {
		p[i+1] = p[i].Add(Of(x))
	}
	return p
}

// SetPrefixes returns the [Set] of each values[:i] for i from 0 to n, in O(n) expected time.
// The difference p[r].Sub(p[l]) holds only the values that first occur in values[l:r].
func SetPrefixes[T Value](values []T) (p []Digest) {
	p = make([]Digest, len(values)+1)
	seen := map[T]bool{}
	for i, x := range values {
		p[i+1] = p[i]
		if !seen[x] {
			seen[x] = true
			p[i+1] = p[i].Add(Of(x))
		}
	}
	return p
}
