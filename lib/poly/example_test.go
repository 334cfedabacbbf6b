package poly_test

import (
	"fmt"

	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/poly"
)

func ExampleConvolve() {
	fmt.Println(poly.Convolve([]int{1, 2, 3}, []int{10, 1}, 998244353))
	// Output: [10 21 32 3]
}

func ExampleConvolve_modint() {
	type mint = modint.Mod1000000007
	c := poly.Convolve(modint.Slice[mint]([]int{1, 1}), modint.Slice[mint]([]int{1, -1}))
	fmt.Println(c, c[2].Mul(c[2]))
	// Output: [1 0 1000000006] 1
}

func ExampleConvolveExact() {
	fmt.Println(poly.ConvolveExact([]int{3e9, -1}, []int{3e9, 1}))
	// Output: [9000000000000000000 0 -1]
}

func ExampleProduct() {
	// The subsets of {1, 2, 3} by their sum.
	fmt.Println(poly.Product([][]int{{1, 1}, {1, 0, 1}, {1, 0, 0, 1}}, 998244353))
	// Output: [1 1 1 2 1 1 1]
}

func ExampleInv() {
	fmt.Println(poly.Inv([]int{1, -1, -1}, 8, 998244353)) // 1/(1 - x - x²)
	// Output: [1 1 2 3 5 8 13 21]
}

func ExampleLog() {
	fmt.Println(poly.Log([]int{1, 6, 18, 37}, 4, 998244353))
	// Output: [0 6 0 1]
}

func ExampleExp() {
	fmt.Println(poly.Exp([]int{0, 6, 0, 1}, 4, 998244353))
	// Output: [1 6 18 37]
}

func ExamplePow() {
	fmt.Println(poly.Pow([]int{1, 1}, 100, 4, 998244353))
	// Output: [1 100 4950 161700]
}

func ExampleKthTerm() {
	fmt.Println(poly.KthTerm([]int{0, 1}, []int{1, 1}, 1e18, 1e9+7)) // Fibonacci numbers
	// Output: 209783453
}

func ExampleCoefficient() {
	// The ways to pay 1000 with coins of 1 and 2: 1/((1-x)(1-x²)).
	fmt.Println(poly.Coefficient([]int{1}, []int{1, -1, -1, 1}, 1000, 998244353))
	// Output: 501
}

func ExampleFindRecurrence() {
	fmt.Println(poly.FindRecurrence([]int{1, 1, 5, 13, 41, 121}, 998244353))
	// Output: [2 3]
}

func ExampleConvolveXor() {
	fmt.Println(poly.ConvolveXor([]int{1, 2}, []int{10, 100}, 998244353))
	// Output: [210 120]
}

func ExampleConvolveOr() {
	fmt.Println(poly.ConvolveOr([]int{1, 2}, []int{10, 100}, 998244353))
	// Output: [10 320]
}

func ExampleConvolveAnd() {
	fmt.Println(poly.ConvolveAnd([]int{1, 2}, []int{10, 100}, 998244353))
	// Output: [130 200]
}

func ExampleSubsetZeta() {
	a := []int{1, 10, 100, 1000}
	poly.SubsetZeta(a)
	fmt.Println(a)
	poly.SubsetMobius(a)
	fmt.Println(a)
	// Output:
	// [1 11 101 1111]
	// [1 10 100 1000]
}

func ExampleSupersetZeta() {
	a := []int{1, 10, 100, 1000}
	poly.SupersetZeta(a)
	fmt.Println(a)
	poly.SupersetMobius(a)
	fmt.Println(a)
	// Output:
	// [1111 1010 1100 1000]
	// [1 10 100 1000]
}

func ExampleHadamard() {
	a := []int{1, 2, 3, 4}
	poly.Hadamard(a)
	fmt.Println(a)
	// Output: [10 -2 -4 0]
}

func ExampleDivMod() {
	fmt.Println(poly.DivMod([]int{5, 3, 1}, []int{1, 1}, 998244353)) // x² + 3x + 5 = (x + 2)(x + 1) + 3
	// Output: [2 1] [3]
}

func ExampleShift() {
	fmt.Println(poly.Shift([]int{0, 0, 1}, 3, 998244353)) // (x + 3)²
	// Output: [9 6 1]
}

func ExampleShiftSamples() {
	sumsOfSquares := []int{0, 1, 5, 14} // a cubic
	fmt.Println(poly.ShiftSamples(sumsOfSquares, 100, 2, 998244353))
	// Output: [338350 348551]
}

func ExampleEvaluate() {
	fmt.Println(poly.Evaluate([]int{1, 0, 1}, []int{0, 3, -2}, 998244353))
	// Output: [1 10 5]
}

func ExampleInterpolate() {
	fmt.Println(poly.Interpolate([]int{0, 3, -2}, []int{1, 10, 5}, 998244353))
	// Output: [1 0 1]
}

func ExampleStirling2() {
	fmt.Println(poly.Stirling2[modint.Mod998244353](4))
	// Output: [0 1 7 6 1]
}

func ExamplePartitions() {
	fmt.Println(poly.Partitions[int](7, 998244353))
	// Output: [1 1 2 3 5 7 11 15]
}

func ExampleConvolveGCD() {
	counts := []int{0, 1, 1, 1, 1} // one each of 1 to 4
	fmt.Println(poly.ConvolveGCD(counts, counts, 998244353), poly.ConvolveLCM(counts, counts, 998244353))
	// Output: [0 11 3 1 1] [0 1 3 3 5]
}

func ExampleDivisorMobius() {
	totients := []int{0, 1, 2, 3, 4, 5, 6} // Those of the divisors of k add up to k.
	poly.DivisorMobius(totients)
	fmt.Println(totients[1:])
	// Output: [1 1 2 2 4 2]
}

func ExampleConvolveSubset() {
	fmt.Println(poly.ConvolveSubset([]int{1, 2, 3, 4}, []int{1, 10, 100, 1000}, 998244353))
	// Output: [1 12 103 1234]
}

func ExampleConvolveMinPlus() {
	fmt.Println(poly.ConvolveMinPlus([]int{0, 1, 4}, []int{5, 0, 9}))
	// Output: [5 0 1 4 13]
}

func ExampleOnline() {
	type mint = modint.Mod998244353
	catalan, square := []mint{mint{}.Of(1)}, poly.NewOnline[mint]()
	for n := range 6 {
		catalan = append(catalan, square.Next(catalan[n], catalan[n]))
	}
	fmt.Println(catalan)
	// Output: [1 1 2 5 14 42 132]
}
