package poly_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/number"
	"github.com/sente/sente/lib/poly"
)

// allPairs adds each a[i]·b[j] at index(i, j), if that is in range.
func allPairs(a, b []int, mod int, index func(i, j int) int) []int {
	c := make([]int, len(a))
	for i, x := range a {
		for j, y := range b {
			if k := index(i, j); k < len(c) {
				c[k] = (c[k] + x*y) % mod
			}
		}
	}
	return c
}

func TestConvolutionsAgainstAllPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	gcd := func(i, j int) int { return number.GCD(i, j) }
	lcm := func(i, j int) int { return number.LCM(i, j) }
	disjointUnion := func(i, j int) int {
		if i&j != 0 {
			return math.MaxInt
		}
		return i | j
	}
	for _, mod := range moduli {
		for _, n := range []int{0, 1, 2, 3, 13, 121} {
			a, b := random(rng, n, mod), random(rng, n, mod)
			equal(t, "ConvolveGCD", mod, poly.ConvolveGCD(disguised(a, mod), b, mod), allPairs(a, b, mod, gcd))
			equal(t, "ConvolveLCM", mod, poly.ConvolveLCM(disguised(a, mod), b, mod), allPairs(a, b, mod, lcm))
		}
		for _, n := range []int{0, 1, 2, 4, 8, 64, 512} {
			a, b := random(rng, n, mod), random(rng, n, mod)
			got := poly.ConvolveSubset(disguised(a, mod), b, mod)
			equal(t, "ConvolveSubset", mod, got, allPairs(a, b, mod, disjointUnion))
		}
	}
}

func TestDivisorTransformsAgainstDefinitions(t *testing.T) {
	a := random(rand.New(rand.NewPCG(1, 1)), 50, 1000)
	divisors, multiples := make([]int, len(a)), make([]int, len(a))
	for d := range a {
		for k := range a {
			if k == 0 || d > 0 && k%d == 0 {
				divisors[k] += a[d]
				multiples[d] += a[k]
			}
		}
	}
	b := slices.Clone(a)
	poly.DivisorZeta(b)
	equal(t, "DivisorZeta", 0, b, divisors)
	poly.DivisorMobius(b)
	equal(t, "DivisorMobius", 0, b, a)
	poly.MultipleZeta(b)
	equal(t, "MultipleZeta", 0, b, multiples)
	poly.MultipleMobius(b)
	equal(t, "MultipleMobius", 0, b, a)
}

func TestMinPlusAgainstAllPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	equal(t, "ConvolveMinPlus", 0, poly.ConvolveMinPlus(nil, []int{1, 2}), nil)
	for range 2000 {
		spread := 1 + rng.IntN(20)
		convex, b := random(rng, 1+rng.IntN(20), spread), random(rng, 1+rng.IntN(20), 3*spread)
		slices.Sort(convex)
		for i := 1; i < len(convex); i++ {
			convex[i] += convex[i-1] - spread/2
		}
		b[rng.IntN(len(b))] = rng.IntN(2) * (1<<62 - 1)
		sums := make([][]int, len(convex)+len(b)-1)
		for i, x := range convex {
			for j, y := range b {
				sums[i+j] = append(sums[i+j], x+y)
			}
		}
		want := make([]int, len(sums))
		for k := range want {
			want[k] = slices.Min(sums[k])
		}
		equal(t, "ConvolveMinPlus", 0, poly.ConvolveMinPlus(convex, b), want)
	}
}

func TestOnlineAgainstLongMultiplication(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	const n = 1100
	for _, mod := range moduli {
		a, b := random(rng, n, mod), random(rng, n, mod)
		product := poly.NewOnline[int](mod)
		var got []int
		for i, x := range disguised(a, mod) {
			got = append(got, product.Next(x, b[i]))
		}
		equal(t, "Online", mod, got, times(a, b, n, mod))
	}
}

func TestModintsBringTheirModulus(t *testing.T) {
	const mod = 1e9 + 7
	a := random(rand.New(rand.NewPCG(1, 1)), 100, mod)
	mints := modint.Slice[modint.Mod1000000007](a)
	equal(t, "Convolve", mod, modint.Ints(poly.Convolve(mints, mints)), times(a, a, 199, mod))
	equal(t, "Convolve", mod, modint.Ints(poly.Convolve(mints, mints, mod)), times(a, a, 199, mod))
}

func TestSmallConvolutionsBuildNoRoots(t *testing.T) {
	a := make([]int, 100)
	if allocations := testing.AllocsPerRun(10, func() { poly.Convolve(a, a, 998244353) }); allocations > 8 {
		t.Errorf("got %v allocations, want at most 8", allocations)
	}
}

// The moduli outnumber the fields that are kept, and the lengths make their roots grow meanwhile.
func TestConcurrentCallers(t *testing.T) {
	var callers sync.WaitGroup
	for caller := range 4 {
		callers.Add(1)
		go func() {
			defer callers.Done()
			rng := rand.New(rand.NewPCG(1, uint64(caller)))
			for mod := 1<<10 + 1; mod < 150<<10; mod += 1 << 10 {
				a := random(rng, 33+rng.IntN(200), mod)
				if !slices.Equal(poly.Convolve(a, a, mod), times(a, a, 2*len(a)-1, mod)) {
					t.Errorf("wrong square of %v modulo %d", a, mod)
				}
			}
		}()
	}
	callers.Wait()
}

func TestMisuseOfConvolutions(t *testing.T) {
	one, three := []int{1}, []int{0, 2, 3}
	libtest.Panics(t, map[string]func(){
		"poly.Convolve: 2 moduli, want one":                func() { poly.Convolve(one, one, 7, 7) },
		"poly.ConvolveGCD: lengths 1 and 3 differ":         func() { poly.ConvolveGCD(one, three, 7) },
		"poly.ConvolveSubset: length 3, want a power of 2": func() { poly.ConvolveSubset(three, three, 7) },

		"poly.Convolve: plain integers need a modulus as the last argument": func() { poly.Convolve(one, one) },
		"poly.ConvolveMinPlus: [0 2 3] at index 0 is not convex":            func() { poly.ConvolveMinPlus(three, one) },
		"poly.ConvolveMinPlus: value 4611686018427387904, want one below 2^62 in size": func() {
			poly.ConvolveMinPlus(one, []int{1 << 62})
		},
	})
}
