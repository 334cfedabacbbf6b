package seq

import (
	"cmp"
	"fmt"
	"math"

	"github.com/sente/sente/lib/internal/check"
)

// Ternary does the work of a ternary search: it returns the first x in [lo, hi) where f is least, and f(x).
// f must fall strictly until there, and never fall afterwards, as any convex function does. For a maximum, negate f.
// It calls f O(log(hi-lo)) times, and panics unless lo < hi.
func Ternary[T cmp.Ordered](lo, hi int, f func(x int) T) (x int, least T) {
	if lo >= hi {
		panic(fmt.Sprintf("seq.Ternary: [%d, %d) is empty", lo, hi))
	}
	x = First(lo, hi-1, func(x int) bool { return f(x) <= f(x+1) })
	return x, f(x)
}

// goldenSteps shrink an interval to under 10^-20 of its width.
const goldenSteps = 100

// TernaryFloat is [Ternary] for real numbers in [lo, hi], by golden sections. It calls f about 100 times, and panics
// if lo > hi. A smooth f is flat near its least value, so x has only half as many right digits as that has.
func TernaryFloat(lo, hi float64, f func(x float64) float64) (x, least float64) {
	check.Bounds("seq.TernaryFloat", lo, hi)
	const share = 2 - math.Phi
	x = lo + share*(hi-lo)
	least = f(x)
	for range goldenSteps {
		// The probe goes into the longer side, so that rounding cannot add up.
		probe := x + share*(hi-x)
		if x-lo > hi-x {
			probe = x - share*(x-lo)
		}
		if y := f(probe); y < least || y == least && probe < x {
			x, probe, least = probe, x, y
		}
		if probe < x {
			lo = probe
		} else {
			hi = probe
		}
	}
	return x, least
}
