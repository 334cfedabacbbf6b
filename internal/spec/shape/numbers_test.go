package shape

import "testing"

func divisors(n int64) (count int) {
	for d := int64(1); d <= n; d++ {
		if n%d == 0 {
			count++
		}
	}
	return count
}

func TestSearchedNumbersAgreeWithCountingDivisors(t *testing.T) {
	prime, divisible := int64(2), int64(1)
	for bound := int64(2); bound <= 1500; bound++ {
		if divisors(bound) == 2 {
			prime = bound
		}
		if divisors(bound) > divisors(divisible) {
			divisible = bound
		}
		if largestPrime(bound) != prime || mostDivisible(bound) != divisible {
			t.Fatalf("up to %d: got %d and %d, want %d and %d", bound, largestPrime(bound), mostDivisible(bound), prime, divisible)
		}
		if n := balancedSemiprime(bound); bound >= 4 && (n > bound || 2*n < bound || divisors(n) < 3 || divisors(n) > 4) {
			t.Fatalf("up to %d: got the semiprime %d", bound, n)
		}
	}
}
