package bitset

import (
	"encoding/binary"
	"fmt"
)

// Parse returns the set of the indices at which the text has a '1'. Its size is the length of the text, which may be
// a string or bytes. It takes O(n) time, and panics at any character but '0' and '1'.
func Parse[S string | []byte](text S) *Set {
	s := New(len(text))
	s.parse("bitset.Parse", []byte(text))
	return s
}

// String returns the text that [Parse] reads, with the character for 0 first, in O(n) time.
func (s *Set) String() string {
	text := make([]byte, s.n)
	for i := range text {
		text[i] = '0' + byte(s.words[i>>6]>>(i&63)&1)
	}
	return string(text)
}

// parse replaces the members by those of a text of length n.
func (s *Set) parse(op string, text []byte) {
	const (
		ones   = 0x0101010101010101
		gather = 0x0102040810204080 // A product with it has the lowest bit of each byte in its highest byte.
	)
	clear(s.words)
	i := 0
	for ; i+8 <= len(text); i += 8 {
		digits := binary.LittleEndian.Uint64(text[i:]) ^ '0'*ones
		if digits&^ones != 0 {
			break
		}
		s.words[i>>6] |= digits * gather >> 56 << (i & 63)
	}
	for ; i < len(text); i++ {
		digit := text[i] - '0'
		if digit > 1 {
			panic(fmt.Sprintf("%s: %q at index %d, want '0' or '1'", op, text[i], i))
		}
		s.words[i>>6] |= uint64(digit) << (i & 63)
	}
}
