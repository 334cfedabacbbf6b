package shrink

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// This pass is for failures that hang on a number's digits or factors, from which no small step leads to another.

const (
	fewNumbers    = 8  // The pass takes on no more that are large, since each costs some dozens of runs.
	smallNumber   = 16 // Each up to this is tried in a number's place.
	longestNumber = 40 // digits that are dropped one by one
	largestFactor = 1000
)

// simplifyNumbers puts a simpler number in the place of each, and divides all by a factor that they share.
func (k *shrinker) simplifyNumbers() {
	spots := slices.DeleteFunc(k.spots(isValue), func(s spot) bool { return k.cell(s).N.Abs().Less(exact.Int(4)) })
	if len(spots) > fewNumbers {
		return
	}
	var shared exact.Num
	for _, s := range spots {
		shared = shared.GCD(k.cell(s).N.Abs())
	}
	for _, divisor := range divisors(shared) {
		if k.change(spots, func(old exact.Num) exact.Num { return old.FloorDiv(divisor) }) {
			return
		}
	}
	for _, s := range spots {
		for again := true; again && !k.stopped(); {
			again = k.replace(s, simpler(k.cell(s).N.Abs()))
		}
	}
}

// replace gives a cell the first of some magnitudes with which the input still fails.
func (k *shrinker) replace(s spot, magnitudes []exact.Num) bool {
	old := k.cell(s).N
	return slices.ContainsFunc(magnitudes, func(n exact.Num) bool {
		return k.try(func(frames []*model.Frame) { s.in(frames).N = n.Mul(exact.Int(old.Sign())) })
	})
}

// simpler returns numbers below n that are small, or keep some of its digits or factors, in rising order.
func simpler(n exact.Num) []exact.Num {
	var numbers []exact.Num
	for small := range smallNumber + 1 {
		numbers = append(numbers, exact.Int(small))
	}
	for _, divisor := range divisors(n) {
		numbers = append(numbers, divisor, n.FloorDiv(divisor))
	}
	for _, digits := range shorter(n.String()) {
		parsed, _ := exact.Parse([]byte(strings.TrimLeft(digits, "0")), 0) // Nothing but zeros gives 0.
		numbers = append(numbers, parsed)
	}
	return risingBelow(n, numbers)
}

// risingBelow returns those of the numbers that are below n, each once and in rising order.
func risingBelow(n exact.Num, numbers []exact.Num) []exact.Num {
	numbers = slices.DeleteFunc(numbers, func(m exact.Num) bool { return !m.Less(n) })
	slices.SortFunc(numbers, exact.Num.Cmp)
	return slices.CompactFunc(numbers, exact.Num.Equal)
}

// shorter returns what is left of some digits without a half, a few at both ends, or any one.
func shorter(digits string) []string {
	n := len(digits)
	left := []string{digits[:n/2], digits[n/2:]}
	if n > 2 {
		left = append(left, digits[1:n-1], digits[:1]+digits[n-1:])
	}
	for i := range min(n, longestNumber) {
		left = append(left, digits[:i]+digits[i+1:])
	}
	return left
}

// divisors returns n itself, then its small prime factors; none if n is below 2.
func divisors(n exact.Num) []exact.Num {
	if n.Less(exact.Two) {
		return nil
	}
	found := []exact.Num{n}
	for p := 2; p <= largestFactor; p++ {
		factor := exact.Int(p)
		if n.Mod(factor).Sign() == 0 && factor.IsPrime() {
			found = append(found, factor)
		}
	}
	return found
}
