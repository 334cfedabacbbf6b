// Package bitset is a set of the integers 0 to n-1, whose operations on whole sets do 64 at a time.
//
//	sums := bitset.New(total + 1)
//	sums.Add(0)
//	for _, x := range a {
//		sums.OrShifted(sums, x)
//	}
//
// A [Matrix], whose rows are sets, and a [Basis] do linear algebra modulo 2.
// To find neighbours quickly in a set with wide gaps, see IntSet in package sorted.
package bitset

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/sente/sente/lib/internal/check"
)

// A Set holds integers from 0 to n-1, where n is its size. Has, Add, Remove and Flip take O(1) time and panic
// at any other integer. The rest take O(n/64); those that take a second set panic if its size is not the same.
type Set struct {
	words []uint64 // the bits from n on are 0
	n     int
}

// New returns an empty set of size n. It panics if n is negative.
func New(n int) *Set {
	check.NotNegative("bitset.New", "size", n)
	return &Set{make([]uint64, (n+63)/64), n}
}

// Clone returns a copy.
func (s *Set) Clone() *Set { return &Set{slices.Clone(s.words), s.n} }

// Has reports whether i is in the set.
func (s *Set) Has(i int) bool {
	check.Index("bitset.Has", i, s.n)
	return s.words[i>>6]>>(i&63)&1 == 1
}

// Add puts i in the set.
func (s *Set) Add(i int) {
	check.Index("bitset.Add", i, s.n)
	s.words[i>>6] |= 1 << (i & 63)
}

// Remove takes i out of the set.
func (s *Set) Remove(i int) {
	check.Index("bitset.Remove", i, s.n)
	s.words[i>>6] &^= 1 << (i & 63)
}

// Flip removes i if it is there, and adds it if it is not.
func (s *Set) Flip(i int) {
	check.Index("bitset.Flip", i, s.n)
	s.words[i>>6] ^= 1 << (i & 63)
}

// Count returns the number of members.
func (s *Set) Count() int { return s.CountAnd(s) }

// CountAnd returns the number of members that are also in other.
func (s *Set) CountAnd(other *Set) int {
	count := 0
	for i, word := range s.matching("bitset.CountAnd", other) {
		count += bits.OnesCount64(s.words[i] & word)
	}
	return count
}

// Equal reports whether other has the same members.
func (s *Set) Equal(other *Set) bool { return slices.Equal(s.words, s.matching("bitset.Equal", other)) }

// Values returns the members in ascending order.
func (s *Set) Values() []int {
	values := make([]int, 0, s.Count())
	for i, word := range s.words {
		for ; word != 0; word &= word - 1 {
			values = append(values, 64*i+bits.TrailingZeros64(word))
		}
	}
	return values
}

// Ceil returns the least member that is at least x, which may be any integer, or -1 and false.
func (s *Set) Ceil(x int) (int, bool) {
	for x = max(x, 0); x < s.n; x = x | 63 + 1 {
		if word := s.words[x>>6] >> (x & 63); word != 0 {
			return x + bits.TrailingZeros64(word), true
		}
	}
	return -1, false
}

// Floor returns the greatest member that is at most x, which may be any integer, or -1 and false.
func (s *Set) Floor(x int) (int, bool) {
	for x = min(x, s.n-1); x >= 0; x = x&^63 - 1 {
		if word := s.words[x>>6] << (^x & 63); word != 0 {
			return x - bits.LeadingZeros64(word), true
		}
	}
	return -1, false
}

// And keeps only the members that are also in other.
func (s *Set) And(other *Set) {
	for i, word := range s.matching("bitset.And", other) {
		s.words[i] &= word
	}
}

// Or adds the members of other.
func (s *Set) Or(other *Set) {
	for i, word := range s.matching("bitset.Or", other) {
		s.words[i] |= word
	}
}

// Xor flips the members of other.
func (s *Set) Xor(other *Set) { xor(s.words, s.matching("bitset.Xor", other)) }

// AndNot removes the members of other.
func (s *Set) AndNot(other *Set) {
	for i, word := range s.matching("bitset.AndNot", other) {
		s.words[i] &^= word
	}
}

// Not flips every integer from 0 to n-1.
func (s *Set) Not() {
	for i, word := range s.words {
		s.words[i] = ^word
	}
	s.trim()
}

// Shift adds k, which may be negative, to each member, and drops those that leave the range.
func (s *Set) Shift(k int) { s.shift(s.words, k, 0) }

// OrShifted adds x+k for each member x of other, where that is in range: s |= other << k.
// k may be negative, and other may be s itself.
func (s *Set) OrShifted(other *Set, k int) {
	s.shift(s.matching("bitset.OrShifted", other), k, ^uint64(0))
}

// shift sets the words to words&keep | from<<k, in the order that reads each before it is written.
func (s *Set) shift(from []uint64, k int, keep uint64) {
	words, n := s.words, len(s.words)
	whole, part := k>>6, uint(k&63)
	if k >= 0 {
		for i := n - 1; i > whole; i-- {
			words[i] = words[i]&keep | from[i-whole]<<part | from[i-whole-1]>>1>>(63-part)
		}
		if whole < n {
			words[whole] = words[whole]&keep | from[0]<<part
		}
		if keep == 0 {
			clear(words[:min(whole, n)])
		}
	} else {
		last := n + whole // the last word that takes any bits
		for i := 0; i < last; i++ {
			words[i] = words[i]&keep | from[i-whole]<<part | from[i-whole-1]>>1>>(63-part)
		}
		if last >= 0 {
			words[last] = words[last]&keep | from[n-1]>>1>>(63-part)
		}
		if keep == 0 {
			clear(words[max(last+1, 0):])
		}
	}
	s.trim()
}

func (s *Set) trim() {
	if used := s.n & 63; used > 0 {
		s.words[len(s.words)-1] &= 1<<used - 1
	}
}

func (s *Set) matching(operation string, other *Set) []uint64 {
	if other.n != s.n {
		panic(fmt.Sprintf("%s: the sizes %d and %d differ", operation, s.n, other.n))
	}
	return other.words
}
