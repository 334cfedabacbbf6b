package poly

import (
	"fmt"

	"github.com/sente/sente/lib/internal/modular"
)

// SubsetZeta replaces each a[s] with the sum of a[t] over the subsets t of s, as bit masks. Plain integers wrap
// around as with Go's +, and modint values are reduced. It takes O(n log n) time, and panics unless the length n
// is 0 or a power of 2.
func SubsetZeta[T modular.Value](a []T) { overBits("poly.SubsetZeta", a, subsetZeta) }

// SubsetMobius undoes [SubsetZeta], on the same terms.
func SubsetMobius[T modular.Value](a []T) { overBits("poly.SubsetMobius", a, subsetMobius) }

// SupersetZeta is [SubsetZeta] for the supersets t of s.
func SupersetZeta[T modular.Value](a []T) { overBits("poly.SupersetZeta", a, supersetZeta) }

// SupersetMobius undoes [SupersetZeta], on the same terms.
func SupersetMobius[T modular.Value](a []T) { overBits("poly.SupersetMobius", a, supersetMobius) }

// Hadamard is the Walsh–Hadamard transform: it replaces each a[s] with the sum of all a[t], negated where s AND t
// has an odd number of bits. Doing it twice multiplies by the length. Its terms are those of [SubsetZeta].
func Hadamard[T modular.Value](a []T) { overBits("poly.Hadamard", a, hadamard) }

func overBits[T modular.Value](op string, a []T, transform func([]int64)) {
	checkPowerOfTwo(op, len(a))
	inPlace(op, a, transform)
}

// inPlace transforms a copy of a in 64 bits, and stores the result.
func inPlace[T modular.Value](op string, a []T, transform func([]int64)) {
	sums := make([]int64, len(a))
	for i, value := range a {
		sums[i] = modular.Unwrap(value)
	}
	reduceFor[T](op, sums)
	transform(sums)
	reduceFor[T](op, sums)
	for i, sum := range sums {
		a[i] = modular.Wrap[T](sum)
	}
}

// reduceFor reduces a by the modulus of T, if that has one.
func reduceFor[T modular.Value](op string, a []int64) {
	mod, ok := modular.ModulusOf[T](op)
	if !ok {
		return
	}
	ring := modular.NewRing(op, int64(mod))
	for i, value := range a {
		a[i] = int64(ring.Residue(value))
	}
}

func subsetZeta(a []int64) {
	eachBit(a, func(without, with []int64) {
		for i, value := range without {
			with[i] += value
		}
	})
}

func subsetMobius(a []int64) {
	eachBit(a, func(without, with []int64) {
		for i, value := range without {
			with[i] -= value
		}
	})
}

func supersetZeta(a []int64) {
	eachBit(a, func(without, with []int64) {
		for i, value := range with {
			without[i] += value
		}
	})
}

func supersetMobius(a []int64) {
	eachBit(a, func(without, with []int64) {
		for i, value := range with {
			without[i] -= value
		}
	})
}

// eachBit calls combine, for each bit, on the runs of indices that differ in that bit alone.
func eachBit(a []int64, combine func(without, with []int64)) {
	for bit := 1; bit < len(a); bit *= 2 {
		for at := 0; at < len(a); at += 2 * bit {
			combine(a[at:][:bit], a[at+bit:][:bit])
		}
	}
}

func hadamard(a []int64) {
	n := 1
	for ; 4*n <= len(a); n *= 4 { // Two bits a pass halve the traffic to memory.
		for rest := a; len(rest) > 0; rest = rest[4*n:] {
			a0, a1, a2, a3 := rest[:n], rest[n:][:n], rest[2*n:][:n], rest[3*n:][:n]
			for i := range a0 {
				x0, x1, x2, x3 := a0[i]+a1[i], a0[i]-a1[i], a2[i]+a3[i], a2[i]-a3[i]
				a0[i], a1[i], a2[i], a3[i] = x0+x2, x1+x3, x0-x2, x1-x3
			}
		}
	}
	if n < len(a) {
		for i := range n {
			a[i], a[n+i] = a[i]+a[n+i], a[i]-a[n+i]
		}
	}
}

func checkPowerOfTwo(op string, n int) {
	if n&(n-1) != 0 {
		panic(fmt.Sprintf("%s: length %d, want a power of 2", op, n))
	}
}
