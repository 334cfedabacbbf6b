package fenwick_test

import (
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/fenwick"
	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/modint"
)

func TestModAgainstASlice(t *testing.T) {
	const modulus = 1<<31 - 1
	type mint = modint.Int[[modulus]byte]
	rng := rand.New(rand.NewPCG(2, 2))
	values := rng.Perm(37)
	tree := fenwick.FromMod(modint.Slice[mint](values))
	for range 2000 {
		i, x := rng.IntN(tree.Len()), rng.IntN(modulus)
		if rng.IntN(2) == 0 {
			tree.Set(i, mint{}.Of(x))
			values[i] = x
		} else {
			tree.Add(i, mint{}.Of(x))
			values[i] += x
		}
		l, r := libtest.Range(rng, len(values))
		sum := 0
		for _, y := range values[l:r] {
			sum += y
		}
		libtest.Equal(t, "Sum and Get", []int{tree.Sum(l, r).Int(), tree.Get(i).Int()}, []int{sum % modulus, values[i] % modulus})
	}
}
