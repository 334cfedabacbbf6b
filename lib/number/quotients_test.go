package number_test

import (
	"math"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/number"
)

func TestQuotientsAgainstEveryDivisor(t *testing.T) {
	for n := range 500 {
		var each, got []int
		for i := 1; i <= n; i++ {
			each = append(each, n/i)
		}
		visits := 0
		number.EachQuotient(n, func(q, l, r int) {
			visits++
			libtest.Equal(t, "the start of a range", l, len(got)+1)
			for range r - l {
				got = append(got, q)
			}
		})
		libtest.Equal(t, "EachQuotient", got, each)
		slices.Reverse(each)
		distinct := slices.Compact(each)
		libtest.Equal(t, "Quotients", number.Quotients(n), distinct)
		libtest.Equal(t, "the ranges", visits, len(distinct))
	}
}

func TestCountPrimesAgainstTestingEach(t *testing.T) {
	count := 0
	for n := range 200_000 {
		if number.IsPrime(n) {
			count++
		}
		if n < 15_000 || n%97 == 0 {
			libtest.Equal(t, "CountPrimes", number.CountPrimes(n), count)
		}
	}
	libtest.Equal(t, "CountPrimes", number.CountPrimes(1e10), 455052511)
}

func TestMisuseOfQuotients(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"number.Quotients: n is -1, want 0 to 10^14":                func() { number.Quotients(-1) },
		"number.CountPrimes: n is 100000000000001, want 0 to 10^14": func() { number.CountPrimes(1e14 + 1) },
		"number.EachQuotient: n is -1, want at least 0":             func() { number.EachQuotient(-1, nil) },
		"number.EachQuotient: 9223372036854775807 + 1 overflows":    func() { number.EachQuotient(math.MaxInt, nil) },
	})
}
