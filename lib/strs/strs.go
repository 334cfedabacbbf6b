// Package strs finds structure in strings, and in slices of integers alike.
//
//   - [FindAll], [PrefixFunction] and [Z] match one pattern; an [AhoCorasick] matches many, and a [Trie] holds them.
//   - [SuffixArray] and [LCPArray] order the suffixes, and so find the [LongestCommonSubstring].
//   - A [SuffixAutomaton] holds every substring of a text that may grow.
//   - [Palindromes] finds every palindrome.
//   - A [Hash] compares any two substrings in constant time.
//
// A string is taken as bytes, and indices count bytes; convert it to []rune to count characters.
package strs

import "unsafe"

// A Sequence is a string or a slice of integers. To use other values, number them first.
type Sequence interface {
	string | []byte | []rune | []int | []int64
}

// asBytes returns the bytes of s, to be read only, if that is what it holds.
func asBytes[S Sequence](s S) (text []byte, ok bool) {
	if s, isString := any(s).(string); isString {
		return unsafe.Slice(unsafe.StringData(s), len(s)), true
	}
	text, ok = any(s).([]byte)
	return text, ok
}

// asIntegers returns the elements of an s that does not hold bytes, to be read only.
func asIntegers[S Sequence](s S) []int64 {
	switch s := any(s).(type) {
	case []rune:
		return convert[int64](s)
	case []int:
		return convert[int64](s)
	}
	return any(s).([]int64)
}

func convert[To, From int | int32 | int64](from []From) []To {
	to := make([]To, len(from))
	for i, value := range from {
		to[i] = To(value)
	}
	return to
}
