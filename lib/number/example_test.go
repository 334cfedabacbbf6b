package number_test

import (
	"fmt"

	"github.com/sente/sente/lib/number"
)

func ExampleAbs() {
	fmt.Println(number.Abs(3 - 5))
	// Output: 2
}

func ExampleGCD() {
	a := []int{12, -18, 30}
	fmt.Println(number.GCD(a...), number.GCD(0, 7))
	// Output: 6 7
}

func ExampleLCM() {
	fmt.Println(number.LCM(4, 6, 10))
	// Output: 60
}

func ExampleExtGCD() {
	fmt.Println(number.ExtGCD(12, 42))
	// Output: 6 -3 1
}

func ExampleFloorDiv() {
	fmt.Println(number.FloorDiv(-7, 2), -7/2)
	// Output: -4 -3
}

func ExampleCeilDiv() {
	fmt.Println(number.CeilDiv(7, 2), number.CeilDiv(-7, 2))
	// Output: 4 -3
}

func ExamplePow() {
	fmt.Println(number.Pow(10, 18))
	// Output: 1000000000000000000
}

func ExampleSqrt() {
	fmt.Println(number.Sqrt(999_999_999_999_999_999))
	// Output: 999999999
}

func ExampleFloorSum() {
	fmt.Println(number.FloorSum(4, 5, 3, 1)) // 1/5 + 4/5 + 7/5 + 10/5
	// Output: 3
}

func ExampleMulMod() {
	fmt.Println(number.MulMod(1<<62, 4, 1<<61-1))
	// Output: 8
}

func ExamplePowMod() {
	fmt.Println(number.PowMod(2, 10, 1000))
	// Output: 24
}

func ExampleInvMod() {
	fmt.Println(number.InvMod(3, 10))
	// Output: 7
}

func ExampleCRT() {
	fmt.Println(number.CRT([]int{3, 5}, []int{4, 6}))
	fmt.Println(number.CRT([]int{3, 2}, []int{4, 6}))
	// Output:
	// 11 12 true
	// 0 0 false
}

func ExampleSqrtMod() {
	fmt.Println(number.SqrtMod(2, 17))
	// Output: 6 true
}

func ExampleLogMod() {
	fmt.Println(number.LogMod(3, 13, 17))
	// Output: 4 true
}

func ExamplePrimitiveRoot() {
	fmt.Println(number.PrimitiveRoot(998244353))
	// Output: 3
}

func ExampleIsPrime() {
	fmt.Println(number.IsPrime(561), number.IsPrime(1<<61-1))
	// Output: false true
}

func ExampleFactor() {
	for _, f := range number.Factor(600) {
		fmt.Println(f.Prime, f.Exp)
	}
	// Output:
	// 2 3
	// 3 1
	// 5 2
}

func ExampleDivisors() {
	fmt.Println(number.Divisors(28))
	// Output: [1 2 4 7 14 28]
}

func ExampleTotient() {
	fmt.Println(number.Totient(36))
	// Output: 12
}

func ExamplePrimes() {
	fmt.Println(number.Primes(13))
	// Output: [2 3 5 7 11 13]
}

func ExampleEachPrime() {
	number.EachPrime(1e12, 1e12+62, func(p int) { fmt.Println(p) })
	// Output:
	// 1000000000039
	// 1000000000061
}

func ExampleSieve() {
	s := number.NewSieve(100)
	fmt.Println(s.IsPrime(97), s.Factor(12), s.Divisors(12), s.Totient(12), s.Mobius(30))
	// Output: true [{2 2} {3 1}] [1 2 3 4 6 12] 4 -1
}

func ExampleQuotients() {
	fmt.Println(number.Quotients(10))
	// Output: [1 2 3 5 10]
}

func ExampleEachQuotient() {
	divisors := 0 // of all the numbers up to 100
	number.EachQuotient(100, func(q, l, r int) { divisors += q * (r - l) })
	fmt.Println(divisors)
	// Output: 482
}

func ExampleCountPrimes() {
	fmt.Println(number.CountPrimes(1e9))
	// Output: 50847534
}
