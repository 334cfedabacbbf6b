package seq

import (
	"cmp"
	"fmt"
)

// WindowMin returns the minimum of each k values in a row: that of values[i:i+k] at i. There are none
// if k is above the length. It takes O(n) time, and panics if k is below 1.
func WindowMin[T cmp.Ordered](values []T, k int) []T {
	return windows("seq.WindowMin", values, k, func(a, b T) T { return min(a, b) })
}

// WindowMax is [WindowMin] for the maximum.
func WindowMax[T cmp.Ordered](values []T, k int) []T {
	return windows("seq.WindowMax", values, k, func(a, b T) T { return max(a, b) })
}

// windows cuts the values into blocks of k. Each window is the end of one block and the start of the next.
func windows[T any](operation string, values []T, k int, best func(a, b T) T) []T {
	if k < 1 {
		panic(fmt.Sprintf("%s: a window of %d values, want at least 1", operation, k))
	}
	result := make([]T, max(len(values)-k+1, 0))
	for start := 0; start < len(result); start += k {
		suffix := values[start+k-1]
		for i := start + k - 1; i >= start; i-- {
			suffix = best(values[i], suffix)
			if i < len(result) {
				result[i] = suffix
			}
		}
		prefix := values[start+k-1]
		for i := start + 1; i < min(start+k, len(result)); i++ {
			prefix = best(prefix, values[i+k-1])
			result[i] = best(result[i], prefix)
		}
	}
	return result
}

// A Run is a stretch of equal values.
type Run[T any] struct {
	Value      T
	Start, Len int
}

// Runs cuts the values into the longest stretches of equal ones, which is run-length encoding.
func Runs[T comparable](values []T) []Run[T] {
	var runs []Run[T]
	for i, x := range values {
		if i == 0 || x != values[i-1] {
			runs = append(runs, Run[T]{Value: x, Start: i})
		}
		runs[len(runs)-1].Len++
	}
	return runs
}

// StringRuns is [Runs] for the bytes of a string.
func StringRuns(s string) []Run[byte] { return Runs([]byte(s)) }
