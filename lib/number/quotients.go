package number

import "fmt"

// maxDividend keeps the lists of [Quotients] and [CountPrimes] within 160 MB.
const maxDividend = 1e14

// Quotients returns the distinct values of n/i, rounded down, for i from 1 to n, in increasing order.
// There are at most 2√n, and it takes O(√n) time. It panics unless n is from 0 to 10^14.
func Quotients(n int) []int {
	checkDividend("Quotients", n)
	root := Sqrt(n)
	quotients := make([]int, 0, 2*root)
	for q := 1; q <= root; q++ {
		quotients = append(quotients, q)
	}
	for i := n / (root + 1); i > 0; i-- {
		quotients = append(quotients, n/i)
	}
	return quotients
}

// EachQuotient splits the integers from 1 to n into ranges [l, r) on which n/i, rounded down, has one value q.
// It calls visit with each, from left to right: at most 2√n times. It panics if n is negative or n+1 overflows.
func EachQuotient(n int, visit func(q, l, r int)) {
	checkAtLeast("EachQuotient", "n", n, 0)
	if n+1 < 0 {
		panic(fmt.Sprintf("number.EachQuotient: %d + 1 overflows", n))
	}
	for l := 1; l <= n; {
		q := n / l
		r := n/q + 1
		visit(q, l, r)
		l = r
	}
}

func checkDividend(op string, n int) {
	if n < 0 || int64(n) > maxDividend {
		panic(fmt.Sprintf("number.%s: n is %d, want 0 to 10^14", op, n))
	}
}
