// Package numeric names the kinds of number that generic code takes.
package numeric

import "math"

// Number is any integer or floating-point type.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Summable is a [Number] of 32 bits or more. A sum of bytes, as of a grid of characters, would wrap around at once.
type Summable interface {
	~int | ~int32 | ~int64 | ~uint | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Tuple is a pair, a triple or a quadruple of ints.
type Tuple interface{ ~[2]int | ~[3]int | ~[4]int }

// Less reports whether a comes before b in dictionary order.
func Less[T Tuple](a, b T) bool {
	i := 0
	for i < len(a)-1 && a[i] == b[i] {
		i++
	}
	return a[i] < b[i]
}

// Limits returns the least and the greatest value of T, which for floats are the infinities.
func Limits[T Number]() (lowest, highest T) {
	if one := T(1); one/2 != 0 {
		return T(math.Inf(-1)), T(math.Inf(1))
	}
	for highest*2+1 > highest {
		highest = highest*2 + 1
	}
	return highest + 1, highest
}

// Bit returns 1 for true and 0 for false. It compiles to no branch, so it serves
// where the outcome of a comparison is too random for the processor to predict.
func Bit(b bool) int {
	if b {
		return 1
	}
	return 0
}
