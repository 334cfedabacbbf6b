package modint_test

import (
	"fmt"

	"github.com/sente/sente/lib/modint"
)

func ExampleInt() {
	type mint = modint.Mod998244353
	half := mint{}.Of(1).Div(mint{}.Of(2))
	fmt.Println(half, half.Add(half), mint{}.Of(-1), mint{}.Of(2).Pow(100).Int())

	type small = modint.Int[[7]byte]
	fmt.Println(small{}.Of(3).Mul(small{}.Of(5)))
	// Output:
	// 499122177 1 998244352 882499718
	// 1
}

func ExampleInt_AddAssign() {
	// The ways up 100 stairs, one or two at a time.
	type mint = modint.Mod1000000007
	ways := make([]mint, 102)
	ways[0] = mint{}.Of(1)
	for i := range 100 {
		ways[i+1].AddAssign(ways[i])
		ways[i+2].AddAssign(ways[i])
	}
	fmt.Println(ways[100], modint.Sum(ways[:5]))
	// Output: 782204094 12
}

func ExampleSlice() {
	a := modint.Slice[modint.Mod1000000007]([]int{-1, 1e9 + 9})
	a[1] = a[1].Mul(a[0])
	fmt.Println(modint.Ints(a))
	// Output: [1000000006 1000000005]
}

func ExampleModulus() {
	m := modint.NewModulus(13)
	fmt.Println(m.Mul(5, 6), m.Sub(2, 5), m.Pow(2, 12), m.Factorials(10).Binomial(10, 3))
	// Output: 4 10 1 3
}

func ExampleFactorials() {
	f := modint.NewFactorials[modint.Mod998244353](100)
	fmt.Println(f.Fact(5), f.Binomial(5, 2), f.Perm(5, 2), f.Multichoose(5, 2), f.Binomial(2, 5))
	// Output: 120 10 20 15 0
}

func ExampleBinomial() {
	fmt.Println(modint.Binomial[modint.Mod1000000007](1e9, 2))
	// Output: 28
}
