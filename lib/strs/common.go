package strs

import (
	"fmt"
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// LCPArray returns, for each i from 0 to n-2, the length of the longest common prefix of the suffixes at sa[i] and
// sa[i+1], where sa is the [SuffixArray] of s. It takes O(n) time for length n. It panics unless sa is an order of
// 0 to n-1; for any but the suffix array, the values mean nothing.
func LCPArray[S Sequence](s S, sa []int) []int {
	if len(sa) != len(s) {
		panic(fmt.Sprintf("strs.LCPArray: %d suffixes for length %d", len(sa), len(s)))
	}
	var byStart []int32
	if text, ok := asBytes(s); ok {
		byStart = commonPrefixes(text, sa)
	} else {
		byStart = commonPrefixes(asIntegers(s), sa)
	}
	lcp := make([]int, max(len(sa)-1, 0))
	for i := range lcp {
		lcp[i] = int(byStart[sa[i]])
	}
	return lcp
}

// commonPrefixes returns, by start, what each suffix shares with its successor in the order. It goes from left to
// right, since each shares at most one symbol less than the one before it did (Kasai and others).
func commonPrefixes[E byte | int32 | int64, I int | int32](s []E, sa []I) []int32 {
	n := len(s)
	byStart := make([]int32, n) // the successor's start plus 1, and then the common length
	successor := n
	for i := n - 1; i >= 0; i-- {
		start := int(sa[i])
		if start < 0 || start >= n || byStart[start] != 0 {
			panic(fmt.Sprintf("strs.LCPArray: sa[%d] is %d, which is out of range or repeated", i, start))
		}
		byStart[start], successor = int32(successor+1), start
	}
	common := 0
	for start := range byStart {
		other := int(byStart[start]) - 1
		for max(start, other)+common < n && s[start+common] == s[other+common] {
			common++
		}
		byStart[start] = int32(common)
		common = max(common-1, 0)
	}
	return byStart
}

// LongestCommonSubstring returns a longest common substring, as s[i:i+length] and t[j:j+length]; it is 0, 0, 0 if
// they share nothing. It costs and panics as the [SuffixArray] of both together does.
func LongestCommonSubstring[S Sequence](s, t S) (i, j, length int) {
	check.Size("strs.LongestCommonSubstring", len(s)+len(t))
	if len(s) == 0 || len(t) == 0 {
		return 0, 0, 0
	}
	if first, ok := asBytes(s); ok {
		second, _ := asBytes(t)
		return longestAcross(slices.Concat(first, second), 256, len(s))
	}
	both, alphabet := renumber(slices.Concat(asIntegers(s), asIntegers(t)))
	return longestAcross(both, alphabet, len(s))
}

// longestAcross returns the longest common substring of both[:border] and both[border:].
// No symbol need be free to part them, since a match is cut off at the end of its side.
func longestAcross[E byte | int32](both []E, alphabet, border int) (i, j, length int) {
	order := sortSuffixes(both, alphabet)
	withNext := commonPrefixes(both, order)
	ends := [2]int{border, len(both)}
	var starts, reach [2]int // of the earlier suffix on each side that shares the most with this one
	for _, suffix := range order {
		start := int(suffix)
		side := numeric.Bit(start >= border)
		own := ends[side] - start
		if shared := min(own, reach[1-side]); shared > length {
			other := starts[1-side]
			i, j, length = min(start, other), max(start, other)-border, shared
		}
		if own > reach[side] {
			starts[side], reach[side] = start, own
		}
		common := int(withNext[start])
		reach[0], reach[1] = min(reach[0], common), min(reach[1], common)
	}
	return i, j, length
}
