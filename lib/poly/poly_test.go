package poly_test

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/poly"
)

// Among these, 3, 5, 97 and 257 have roots of unity for small sizes only, 6 and 4097 only look as if they had,
// 1073479681 is just below the limit of a direct transform, and 2013265921 is above it.
var (
	primes = []int{257, 7681, 998244353, 754974721, 1073479681, 1e9 + 7, 2013265921, math.MaxInt32}
	moduli = append([]int{1, 2, 3, 5, 6, 97, 4097, 1 << 30}, primes...)
)

// random returns residues, of which many are extreme.
func random(rng *rand.Rand, n, mod int) []int {
	a := make([]int, n)
	for i := range a {
		a[i] = []int{0, mod - 1, mod / 2, rng.IntN(mod), rng.IntN(mod)}[rng.IntN(5)]
	}
	return a
}

// disguised returns other integers with the same residues.
func disguised(a []int, mod int) []int {
	b := slices.Clone(a)
	for i := range b {
		b[i] += (i%3 - 1) * (math.MaxInt/mod - 1) * mod
	}
	return b
}

// times returns the first n coefficients of the product.
func times(a, b []int, n, mod int) []int {
	c := make([]int, n)
	for i, x := range a {
		for j := 0; j < len(b) && i+j < n; j++ {
			c[i+j] = (c[i+j] + x*b[j]) % mod
		}
	}
	return c
}

func equal(t *testing.T, op string, mod int, got, want []int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%s modulo %d:\ngot  %v\nwant %v", op, mod, got, want)
	}
}

func TestConvolveAgainstLongMultiplication(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lengths := []int{1, 2, 24, 25, 33, 64, 65, 129, 400, 700}
	for _, mod := range moduli {
		equal(t, "Convolve", mod, poly.Convolve(nil, []int{1, 2}, mod), nil)
		for _, n := range lengths {
			for _, m := range lengths {
				a, b := random(rng, n, mod), random(rng, m, mod)
				equal(t, "Convolve", mod, poly.Convolve(disguised(a, mod), b, mod), times(a, b, n+m-1, mod))
			}
		}
		factors, want := [][]int{}, []int{1 % mod}
		for range 12 {
			equal(t, "Product", mod, poly.Product(factors, mod), want)
			factor := random(rng, 1+rng.IntN(40), mod)
			factors, want = append(factors, factor), times(want, factor, len(want)+len(factor)-1, mod)
		}
	}
}

func TestLongConvolutionsOfLargestResidues(t *testing.T) {
	const n = 1 << 17
	for _, mod := range []int{1073479681, math.MaxInt32} {
		a, b := make([]int, n), make([]int, n)
		for i := range a {
			a[i], b[i] = mod/2, mod/2+1
		}
		for k, got := range poly.Convolve(a, b, mod) {
			if want := a[0] * b[0] % mod * min(k+1, 2*n-1-k) % mod; got != want {
				t.Fatalf("coefficient %d modulo %d: got %d, want %d", k, mod, got, want)
			}
		}
	}
}

func TestConvolveExactAgainstLongMultiplication(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		a, b := random(rng, 1+rng.IntN(127), 1<<29), random(rng, 1+rng.IntN(127), 1<<27)
		want := make([]int, len(a)+len(b)-1)
		for i := range a {
			a[i] *= rng.IntN(3) - 1
			for j := range b {
				want[i+j] += a[i] * b[j]
			}
		}
		equal(t, "ConvolveExact", 0, poly.ConvolveExact(a, b), want)
	}
	limits := []int{math.MaxInt, math.MinInt, -1, 0}
	equal(t, "ConvolveExact", 0, poly.ConvolveExact(limits, []int{1}), limits)
	for factor := 2; factor < 100; factor++ {
		for _, value := range []int{1 << 62, -1<<62 - 1} {
			overflow := func() { poly.ConvolveExact([]int{value}, []int{factor}) }
			libtest.Panics(t, map[string]func(){"poly.ConvolveExact: coefficient 0 overflows": overflow})
		}
	}
}

func TestBitwiseAgainstAllPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, mod := range moduli {
		for _, n := range []int{0, 1, 2, 4, 8, 16, 128} {
			a, b := random(rng, n, mod), random(rng, n, mod)
			xor, or, and := make([]int, n), make([]int, n), make([]int, n)
			for i, x := range a {
				for j, y := range b {
					xor[i^j] = (xor[i^j] + x*y) % mod
					or[i|j] = (or[i|j] + x*y) % mod
					and[i&j] = (and[i&j] + x*y) % mod
				}
			}
			equal(t, "ConvolveOr", mod, poly.ConvolveOr(disguised(a, mod), b, mod), or)
			equal(t, "ConvolveAnd", mod, poly.ConvolveAnd(disguised(a, mod), b, mod), and)
			if mod%2 == 1 {
				equal(t, "ConvolveXor", mod, poly.ConvolveXor(disguised(a, mod), b, mod), xor)
			}
		}
	}
}

func TestTransformsAgainstDefinitions(t *testing.T) {
	a := random(rand.New(rand.NewPCG(1, 1)), 32, 1000)
	subsets, supersets, signed := make([]int, 32), make([]int, 32), make([]int, 32)
	for s := range a {
		for u, value := range a {
			if s|u == s {
				subsets[s] += value
			}
			if s&u == s {
				supersets[s] += value
			}
			signed[s] += value * (1 - bits.OnesCount(uint(s&u))%2*2)
		}
	}
	after := func(transform func([]int), a []int) []int {
		a = slices.Clone(a)
		transform(a)
		return a
	}
	equal(t, "SubsetZeta", 0, after(poly.SubsetZeta, a), subsets)
	equal(t, "SubsetMobius", 0, after(poly.SubsetMobius, subsets), a)
	equal(t, "SupersetZeta", 0, after(poly.SupersetZeta, a), supersets)
	equal(t, "SupersetMobius", 0, after(poly.SupersetMobius, supersets), a)
	equal(t, "Hadamard", 0, after(poly.Hadamard, a), signed)
}

func TestTransformsReduceModints(t *testing.T) {
	type mint = modint.Int[[7]byte]
	a := modint.Slice[mint]([]int{0, 1, 5, 6})
	b := slices.Clone(a)
	poly.SubsetZeta(a)
	poly.Hadamard(b)
	if !slices.Equal(modint.Ints(a), []int{0, 1, 5, 5}) || !slices.Equal(modint.Ints(b), []int{5, 5, 4, 0}) {
		t.Errorf("got %d and %d", a, b)
	}
}

func TestMisuse(t *testing.T) {
	one, three, long := []int{1}, []int{0, 1, 2}, make([]int, 1<<24)
	libtest.Panics(t, map[string]func(){
		"poly.Convolve: modulus 0, want 1 to 2^31-1":     func() { poly.Convolve(one, one, 0) },
		"poly.Inv: 0 has no inverse modulo 7":            func() { poly.Inv(three, 2, 7) },
		"poly.Inv: -1 coefficients, want 0 to 2^24":      func() { poly.Inv(one, -1, 7) },
		"poly.Log: f[0] is 0, want 1":                    func() { poly.Log(three, 2, 7) },
		"poly.Exp: f[0] is 1, want 0":                    func() { poly.Exp(one, 2, 7) },
		"poly.Pow: exponent -1 is negative":              func() { poly.Pow(one, -1, 1, 7) },
		"poly.KthTerm: 1 first terms for 3 coefficients": func() { poly.KthTerm(one, three, 5, 7) },
		"poly.Coefficient: 0 has no inverse modulo 7":    func() { poly.Coefficient(one, nil, 5, 7) },
		"poly.ConvolveXor: modulus 4, want an odd one":   func() { poly.ConvolveXor(one, one, 4) },
		"poly.ConvolveOr: lengths 1 and 3 differ":        func() { poly.ConvolveOr(one, three, 7) },
		"poly.Hadamard: length 3, want a power of 2":     func() { poly.Hadamard(three) },

		"poly.Exp: not all of 1 to 7 have an inverse modulo 7":      func() { poly.Exp(three, 8, 7) },
		"poly.ConvolveExact: 16777218 coefficients, want 0 to 2^24": func() { poly.ConvolveExact(long, three) },
		"poly.Convolve: modulus 7, but the values are modulo 998244353": func() {
			poly.Convolve([]modint.Mod998244353{{}}, nil, 7)
		},
	})
}
