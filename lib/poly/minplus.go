package poly

import "fmt"

// ConvolveMinPlus returns c, where c[k] is the least convex[i]+b[j] over i+j = k. It has n = len(convex)+len(b)-1
// values, or none if either is empty. For the greatest sums with a concave sequence, negate both and the result.
// It takes O(n log n) time. It panics if the differences convex[i+1]-convex[i] ever fall, or unless all the values
// are below 2^62 in size.
func ConvolveMinPlus[T ~int | ~int64](convex, b []T) []T {
	const op = "poly.ConvolveMinPlus"
	checkAddends(op, convex)
	checkAddends(op, b)
	for i := 1; i+1 < len(convex); i++ {
		if convex[i]-convex[i-1] > convex[i+1]-convex[i] {
			panic(fmt.Sprintf("%s: %v at index %d is not convex", op, convex[i-1:i+2], i-1))
		}
	}
	if len(convex) == 0 || len(b) == 0 {
		return []T{}
	}
	// The first best j never falls as k rises. So each round fills in the k halfway between those that are known,
	// and searches only between their best j.
	n := len(convex) + len(b) - 1
	c, best := make([]T, n), make([]int, n+1)
	c[0], best[n] = convex[0]+b[0], len(b)-1
	for stride := ceilPower(n) / 2; stride > 0; stride /= 2 {
		for k := stride; k < n; k += 2 * stride {
			first, last := max(best[k-stride], k-len(convex)+1), min(best[min(k+stride, n)], k)
			least, at := convex[k-first]+b[first], first
			for j := first + 1; j <= last; j++ {
				if sum := convex[k-j] + b[j]; sum < least {
					least, at = sum, j
				}
			}
			c[k], best[k] = least, at
		}
	}
	return c
}

// checkAddends panics unless the sum and the difference of any two such values fit in T.
func checkAddends[T ~int | ~int64](op string, values []T) {
	for _, value := range values {
		if size := max(value, -value); size < 0 || 2*size < 0 {
			panic(fmt.Sprintf("%s: value %d, want one below 2^62 in size", op, value))
		}
	}
}
