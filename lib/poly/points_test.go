package poly_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/poly"
)

func valueAt(f []int, x, mod int) (value int) {
	x = (x%mod + mod) % mod
	power := 1
	for _, c := range f {
		value = (value + c*power) % mod
		power = power * x % mod
	}
	return value
}

func valuesAt(f, xs []int, mod int) (values []int) {
	for _, x := range xs {
		values = append(values, valueAt(f, x, mod))
	}
	return values
}

func TestDivModUndoesMultiplication(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lengths := []int{0, 1, 2, 32, 33, 64, 65, 200}
	for _, mod := range moduli[1:] {
		ending := func(n int) []int { return append(random(rng, n, mod), unit(rng, mod))[1:] }
		for _, n := range lengths {
			for _, m := range lengths[1:] {
				q, g, r := ending(n), ending(m), ending(rng.IntN(m))
				f := times(q, g, n+m+2, mod)
				for i, c := range r {
					f[i] += c
				}
				gotQ, gotR := poly.DivMod(f, append(g, mod), mod)
				equal(t, "the quotient", mod, gotQ, q)
				equal(t, "the remainder", mod, gotR, r)
			}
		}
	}
}

func TestEvaluateAgainstSumsOfPowers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	lengths := []int{0, 1, 257, 300, 512}
	for _, mod := range moduli {
		for _, n := range lengths {
			for _, m := range lengths {
				f, xs := random(rng, n, mod), random(rng, m, mod)
				equal(t, "Evaluate", mod, poly.Evaluate(f, disguised(xs, mod), mod), valuesAt(f, xs, mod))
			}
		}
	}
}

func TestInterpolateUndoesEvaluation(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, mod := range primes {
		for _, n := range []int{0, 1, 2, 16, 17, 32, 33, 100, 256, 257} {
			f, xs := random(rng, n, mod), rng.Perm(n)
			for i, step := 0, unit(rng, mod); i < n; i++ {
				xs[i] = (xs[i] - 5) * step
			}
			equal(t, "Interpolate", mod, poly.Interpolate(xs, valuesAt(f, xs, mod), mod), f)
		}
	}
}

func TestShiftsAgainstEvaluation(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	consecutive := func(first, n int) (xs []int) {
		for i := range n {
			xs = append(xs, first+i)
		}
		return xs
	}
	for _, mod := range primes {
		for _, n := range []int{0, 1, 2, 33, 64, 257} {
			f := random(rng, n, mod)
			samples := valuesAt(f, consecutive(0, n), mod)
			for _, c := range []int{0, 1, n, -20, rng.IntN(mod), math.MinInt} {
				// Two polynomials of n coefficients that agree at n points are equal.
				got := valuesAt(poly.Shift(f, c, mod), consecutive(0, n), mod)
				equal(t, "Shift", mod, got, valuesAt(f, consecutive(c, n), mod))
				want := valuesAt(f, consecutive(c, 300), mod)
				for _, m := range []int{0, 1, 65, 300} {
					equal(t, "ShiftSamples", mod, poly.ShiftSamples(samples, c, m, mod), want[:m])
				}
			}
		}
	}
}

func TestCountsAgainstRecurrences(t *testing.T) {
	const limit = 120
	for _, mod := range primes {
		row := []int{1}
		for n := range limit {
			equal(t, "Stirling2", mod, poly.Stirling2[int](n, mod), row)
			row = slices.Insert(row, 0, 0)
			for k := range n + 1 {
				row[k] = (row[k] + k*row[k+1]) % mod
			}
		}
	}
	for _, mod := range moduli {
		ways := make([]int, limit)
		ways[0] = 1 % mod
		for part := 1; part < limit; part++ {
			for sum := part; sum < limit; sum++ {
				ways[sum] = (ways[sum] + ways[sum-part]) % mod
			}
		}
		for n := range limit {
			equal(t, "Partitions", mod, poly.Partitions[int](n, mod), ways[:n+1])
		}
	}
}

func TestMisuseOfPolynomials(t *testing.T) {
	one, three := []int{1}, []int{0, 1, 2}
	libtest.Panics(t, map[string]func(){
		"poly.DivMod: division by 0":                func() { poly.DivMod(one, []int{7}, 7) },
		"poly.DivMod: 2 has no inverse modulo 4":    func() { poly.DivMod(one, three, 4) },
		"poly.Interpolate: 1 points and 3 values":   func() { poly.Interpolate(one, three, 7) },
		"poly.ShiftSamples: modulus 9 is not prime": func() { poly.ShiftSamples(one, 0, 1, 9) },
		"poly.Stirling2: n -1 is negative":          func() { poly.Stirling2[int](-1, 7) },
		"poly.Partitions: n -1 is negative":         func() { poly.Partitions[int](-1, 7) },

		"poly.Interpolate: x = 0 repeats modulo 2 or a factor of it": func() { poly.Interpolate(three, three, 2) },
		"poly.Shift: not all of 1 to 2 have an inverse modulo 2":     func() { poly.Shift(three, 1, 2) },
		"poly.ShiftSamples: -1 coefficients, want 0 to 2^24":         func() { poly.ShiftSamples(one, 0, -1, 7) },
	})
}
