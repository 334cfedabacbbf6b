package modint_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/modint"
)

func ExampleBinomials() {
	b := modint.NewBinomials(1000)
	fmt.Println(b.Binomial(20, 10), b.Binomial(1e18-1, 2))
	// Output: 756 1
}

func TestBinomialsAgainstPascalsTriangle(t *testing.T) {
	for m := 1; m <= 130; m++ {
		b, row := modint.NewBinomials(m), []int{1 % m}
		for n := range 140 {
			row = append(row, 0)
			for k, want := range row {
				if got := b.Binomial(n, k); got != want {
					t.Fatalf("%d choose %d modulo %d: got %d, want %d", n, k, m, got, want)
				}
			}
			for k := n + 1; k > 0; k-- {
				row[k] = (row[k] + row[k-1]) % m
			}
		}
	}
}

func TestHugeBinomialsAgainstBigIntegers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, m := range []int{1 << 16, 59049, 720720, 1e9, 99991, 46337 * 46327} {
		b := modint.NewBinomials(m)
		libtest.Equal(t, "a negative k", b.Binomial(5, -1), 0)
		for range 200 {
			n, k := math.MaxInt-rng.IntN(1<<rng.IntN(63)), rng.IntN(40)
			want := new(big.Int).Binomial(int64(n), int64(k))
			want.Mod(want, big.NewInt(int64(m)))
			libtest.Equal(t, fmt.Sprint(n, " choose ", k, " modulo ", m), b.Binomial(n, n-k), int(want.Int64()))
		}
	}
}

func TestMisuseOfBinomials(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"modint.NewBinomials: modulus 0, want 1 to 2^31-1": func() { modint.NewBinomials(0) },
		"modint.NewBinomials: modulus 805306368 has the prime power 268435456, want at most 2^27": func() {
			modint.NewBinomials(3 << 28)
		},
	})
}
