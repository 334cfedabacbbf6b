// Package check panics at misuse of the library, naming the operation and the value.
// What runs often panics with an error and calls nothing, so that the compiler inlines it.
package check

import (
	"fmt"
	"math"
)

// Index panics unless i is in [0, n).
func Index(operation string, i, n int) {
	if uint(i) >= uint(n) {
		panic(indexError{operation, i, n})
	}
}

type indexError struct {
	operation string
	i, n      int
}

func (e indexError) Error() string {
	return fmt.Sprintf("%s: %d is not in [0, %d)", e.operation, e.i, e.n)
}

// Range panics unless 0 ≤ l ≤ r ≤ n.
func Range(operation string, l, r, n int) {
	if uint(l) > uint(r) || uint(r) > uint(n) {
		panic(rangeError{operation, l, r, n})
	}
}

type rangeError struct {
	operation string
	l, r, n   int
}

func (e rangeError) Error() string {
	return fmt.Sprintf("%s: [%d, %d) is not a range in [0, %d)", e.operation, e.l, e.r, e.n)
}

// Bounds panics if lo is above hi.
func Bounds[T int | float64](operation string, lo, hi T) {
	if lo > hi {
		panic(fmt.Sprintf("%s: the lower bound %v is above the upper bound %v", operation, lo, hi))
	}
}

// Search panics unless a search of n values starts from 0 to n, with a condition that holds for an empty range.
func Search(operation string, start, n int, holdsIfEmpty bool) {
	Index(operation, start, n+1)
	if !holdsIfEmpty {
		panic(operation + ": the condition must hold for an empty range")
	}
}

// Size panics unless n is from 0 to 2^31-1, so that an index below n fits in an int32.
func Size(operation string, n int) {
	if uint(n) > math.MaxInt32 {
		panic(fmt.Sprintf("%s: size %d, want 0 to 2^31-1", operation, n))
	}
}

// NotEmpty panics if a container's length is 0.
func NotEmpty(operation string, length int) {
	if length == 0 {
		panic(operation + ": it is empty")
	}
}

// NotNegative panics if value, which name describes, is below 0.
func NotNegative(operation, name string, value int) {
	if value < 0 {
		panic(negativeError{operation, name, value})
	}
}

type negativeError struct {
	operation, name string
	value           int
}

func (e negativeError) Error() string {
	return fmt.Sprintf("%s: %s %d is negative", e.operation, e.name, e.value)
}
