package segtree_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/segtree"
)

func TestSparseAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 400 {
		n := math.MaxInt >> (round % 64)
		places := []int{0, n} // values[k] is at places[k]
		for range 30 {
			places = append(places, int(rng.Uint64N(uint64(n)+1))>>rng.IntN(3))
		}
		slices.Sort(places)
		places = slices.Compact(places)
		values := make([]string, len(places)-1)
		tree := segtree.NewSparse(n, func(a, b string) string { return a + b }, "")
		for range 40 {
			if k, end := libtest.Range(rng, len(values)); k < end {
				libtest.Equal(t, "Get", tree.Get(places[k]), values[k])
				values[k] = string(rune('a' + rng.IntN(26)))
				tree.Set(places[k], values[k])
			}
			l, r := libtest.Range(rng, len(values))
			text := strings.Join(values[l:r], "")
			libtest.Equal(t, "Query", tree.Query(places[l], places[r]), text)
			libtest.Equal(t, "All", tree.All(), strings.Join(values, ""))
			right, left := r, l
			for right < len(values) && values[right] == "" {
				right++
			}
			libtest.Equal(t, "MaxRight", tree.MaxRight(places[l], func(s string) bool { return strings.HasPrefix(text, s) }), places[right])
			for left > 0 && values[left-1] == "" {
				left--
			}
			want := 0
			if left > 0 {
				want = places[left-1] + 1
			}
			libtest.Equal(t, "MinLeft", tree.MinLeft(places[r], func(s string) bool { return strings.HasSuffix(text, s) }), want)
		}
	}
}

func ExampleSparse() {
	t := segtree.NewSparse(1e9, func(a, b int) int { return a + b }, 0)
	t.Set(7, 1)
	t.Set(5e8, 2)
	fmt.Println(t.Query(8, 1e9), t.MaxRight(0, func(sum int) bool { return sum < 3 }))
	// Output: 2 500000000
}
