package modint_test

import (
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"runtime"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/modint"
)

type mint = modint.Mod998244353

func TestArithmeticAgainstBigIntegers(t *testing.T) {
	checkArithmetic[[1]byte](t)
	checkArithmetic[[2]byte](t)
	checkArithmetic[[12]byte](t)
	checkArithmetic[[998244353]byte](t)
	checkArithmetic[[1 << 30]byte](t)
	checkArithmetic[[math.MaxInt32]byte](t)
}

func checkArithmetic[M any](t *testing.T) {
	m := modint.Int[M]{}.Mod()
	modulus, bigM := modint.NewModulus(m), big.NewInt(int64(m))
	rng := rand.New(rand.NewPCG(1, 1))
	values := []int{0, 1, 2, -1, m - 1, m, m + 1, -m, 1<<31 - 1, 1 << 31, 1 << 32, math.MaxInt, math.MinInt}
	for range 15 {
		values = append(values, rng.IntN(m), int(rng.Uint64()))
	}
	for _, a := range values {
		for _, b := range values {
			check := func(op string, fixed modint.Int[M], plain int, exact *big.Int) {
				want := int(new(big.Int).Mod(exact, bigM).Int64())
				if fixed.Int() != want || fixed != fixed.Of(want) || plain != want {
					t.Fatalf("%s(%d, %d) mod %d: got %v and %d, want %d", op, a, b, m, fixed, plain, want)
				}
			}
			x, y := modint.Int[M]{}.Of(a), modint.Int[M]{}.Of(b)
			bigA, bigB := big.NewInt(int64(a)), big.NewInt(int64(b))
			check("Int", modint.Int[M]{}.Of(x.Int()), modulus.Reduce(a), bigA)
			check("Slice", modint.Slice[modint.Int[M]]([]int{a})[0], modint.Ints([]modint.Int[M]{x})[0], bigA)
			check("Neg", x.Neg(), modulus.Sub(0, a), new(big.Int).Neg(bigA))
			check("Add", x.Add(y), modulus.Add(a, b), new(big.Int).Add(bigA, bigB))
			check("Sub", x.Sub(y), modulus.Sub(a, b), new(big.Int).Sub(bigA, bigB))
			check("Mul", x.Mul(y), modulus.Mul(a, b), new(big.Int).Mul(bigA, bigB))
			check("AddInt", x.AddInt(b), modint.PrefixSums([]modint.Int[M]{x, y, x})[2].Int(), new(big.Int).Add(bigA, bigB))
			check("SubInt", x.SubInt(b), modulus.Sub(a, b), new(big.Int).Sub(bigA, bigB))
			check("MulInt", x.MulInt(b), modulus.Mul(a, b), new(big.Int).Mul(bigA, bigB))
			sum, difference, product := x, x, x
			sum.AddAssign(y)
			difference.SubAssign(y)
			product.MulAssign(y)
			check("AddAssign", sum, modint.Sum([]modint.Int[M]{x, y}).Int(), new(big.Int).Add(bigA, bigB))
			check("SubAssign", difference, difference.Int(), new(big.Int).Sub(bigA, bigB))
			check("MulAssign", product, product.Int(), new(big.Int).Mul(bigA, bigB))
			bigA.Mod(bigA, bigM)
			if power := new(big.Int).Exp(bigA, bigB, bigM); power != nil {
				check("Pow", x.Pow(b), modulus.Pow(a, b), power)
			}
			if inverse := new(big.Int).ModInverse(bigA, bigM); inverse != nil {
				check("Inv", x.Inv(), modulus.Inv(a), inverse)
				check("Div", y.Div(x), modulus.Div(b, a), inverse.Mul(inverse, bigB))
				check("DivInt", y.DivInt(a), modulus.Div(b, a), inverse)
			}
		}
	}
}

func TestFactorialsAgainstBigIntegers(t *testing.T) {
	for _, p := range []int{2, 3, 7, 41, 998244353, math.MaxInt32} {
		f := modint.NewModulus(p).Factorials(0)
		for n := range 60 {
			for k := -1; k <= n+1; k++ {
				check := func(op string, got int, exact *big.Int) {
					if want := exact.Mod(exact, big.NewInt(int64(p))); int64(got) != want.Int64() {
						t.Fatalf("%s(%d, %d) mod %d: got %d, want %d", op, n, k, p, got, want)
					}
				}
				check("Fact", f.Fact(n), new(big.Int).MulRange(1, int64(n)))
				if k < 0 {
					check("all", f.Binomial(n, k)|f.Perm(n, k)|f.Multichoose(n, k), new(big.Int))
					continue
				}
				check("Binomial", f.Binomial(n, k), new(big.Int).Binomial(int64(n), int64(k)))
				check("Perm", f.Perm(n, k), new(big.Int).MulRange(int64(n-k+1), int64(n)))
				rising := new(big.Int).MulRange(int64(n), int64(n+k-1))
				check("Multichoose", f.Multichoose(n, k), rising.Div(rising, new(big.Int).MulRange(1, int64(k))))
			}
			if n > 0 && n < p && (f.Inv(n)*n%p != 1 || f.InvFact(n)*f.Fact(n)%p != 1) {
				t.Fatalf("mod %d: 1/%d is %d, and 1/%[2]d! is %[4]d", p, n, f.Inv(n), f.InvFact(n))
			}
		}
	}
}

func TestBinomialOfHugeN(t *testing.T) {
	for _, n := range []int{0, 5, 998244353, 998244355, math.MaxInt} {
		for k := range 8 {
			want := new(big.Int).Binomial(int64(n), int64(k))
			want.Mod(want, big.NewInt(998244353))
			got, mirrored := modint.Binomial[mint](n, k), modint.Binomial[mint](n, n-k)
			if int64(got.Int()) != want.Int64() || mirrored != got {
				t.Errorf("C(%d, %d): got %v and %v, want %d", n, k, got, mirrored, want)
			}
		}
	}
}

func TestFewFactorsNeedNoTable(t *testing.T) {
	f := modint.NewFactorials[mint](2000)
	for _, n := range []int{1e8, 9e8, 1e18} {
		for _, k := range []int{0, 2, 1000} {
			want := modint.Binomial[mint](n, k)
			libtest.Equal(t, "Binomial", f.Binomial(n, k), want)
			libtest.Equal(t, "Binomial, mirrored", f.Binomial(n, n-k), want)
			libtest.Equal(t, "Perm", f.Perm(n, k), want.Mul(f.Fact(k)))
		}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	modint.NewFactorials[mint](0).Binomial(1e8, 2)
	runtime.ReadMemStats(&after)
	if grown := after.TotalAlloc - before.TotalAlloc; grown > 1<<20 {
		t.Errorf("one binomial took %d bytes", grown)
	}
}

// With a number or an array underneath, a*b*c or mint{-1} would compile and be wrong.
func TestNoUnreducedIntCanBeMade(t *testing.T) {
	fixed := reflect.TypeFor[mint]()
	for _, field := range reflect.VisibleFields(fixed) {
		libtest.Equal(t, field.Name+" is exported", field.IsExported(), false)
	}
	libtest.Equal(t, "another modulus converts", reflect.TypeFor[modint.Mod1000000007]().ConvertibleTo(fixed), false)
	libtest.Equal(t, "-1", mint{}.Of(-1) == mint{}.Of(1).Neg(), true)
}

func TestFactorialsOfInts(t *testing.T) {
	fixed, plain := modint.NewFactorials[modint.Int[[7]byte]](0), modint.NewModulus(7).Factorials(0)
	for n := range 60 {
		for k := range 60 {
			libtest.Equal(t, "Binomial", fixed.Binomial(n, k).Int(), plain.Binomial(n, k))
			libtest.Equal(t, "Multichoose", fixed.Multichoose(n, k).Int(), plain.Multichoose(n, k))
		}
	}
}

func TestBadModulus(t *testing.T) {
	for _, call := range []func(){
		func() { modint.Int[[0]byte]{}.Of(1) },
		func() { modint.Int[[1 << 31]byte]{}.Of(1) },
		func() { modint.Int[[10007]int]{}.Of(1) },
		func() { modint.Slice[modint.Int[int]](nil) },
	} {
		libtest.Panics(t, map[string]func(){"modint.Int: want Int[[m]byte] with a modulus m from 1 to 2^31-1": call})
	}
}

func TestMisuse(t *testing.T) {
	f := modint.NewFactorials[mint](3)
	libtest.Panics(t, map[string]func(){
		"modint.Int.Inv: 0 has no inverse modulo 998244353":    func() { mint{}.Of(998244353).Inv() },
		"modint.Int.DivInt: 4 has no inverse modulo 6":         func() { modint.Int[[6]byte]{}.DivInt(4) },
		"modint.NewModulus: modulus 0, want 1 to 2^31-1":       func() { modint.NewModulus(0) },
		"modint.Modulus.Pow: 2 has no inverse modulo 6":        func() { modint.NewModulus(6).Pow(2, -1) },
		"modint.Modulus.Factorials: modulus 9 is not prime":    func() { modint.NewModulus(9).Factorials(0) },
		"modint.Factorials.Fact: n is -1, want 0 to 134217728": func() { f.Fact(-1) },
		"modint.Factorials.Inv: n is 0, want at least 1":       func() { f.Inv(0) },
		"modint.Binomial: 7! has no inverse modulo 7":          func() { modint.Binomial[modint.Int[[7]byte]](20, 7) },

		"modint.Factorials.Binomial: n is 400000000, want 0 to 134217728": func() { f.Binomial(9e8, 4e8) },
	})
}
