package segtree_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/segtree"
)

func TestBeatsAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for round := range 200 {
		n, scale := round%40, []int{1, 1 << 50}[round/100]
		number := func() int { return (rng.IntN(21) - 10) * scale }
		values := make([]int, n)
		for i := range values {
			values[i] = number()
		}
		tree := segtree.NewBeats(values)
		tree.Chmin(0, n, math.MaxInt)
		tree.Chmax(0, n, math.MinInt)
		for range 200 {
			l, r := libtest.Range(rng, n)
			kind, x := rng.IntN(4), number()
			[]func(l, r, x int){tree.Chmin, tree.Chmax, tree.Add, tree.Assign}[kind](l, r, x)
			for i := l; i < r; i++ {
				values[i] = []int{min(values[i], x), max(values[i], x), values[i] + x, x}[kind]
			}
			l, r = libtest.Range(rng, n)
			got := segtree.Summary[int]{Sum: tree.Sum(l, r), Min: tree.Min(l, r), Max: tree.Max(l, r)}
			libtest.Equal(t, "the summary", got, summarise(values[l:r]))
			if l < r {
				libtest.Equal(t, "Get", tree.Get(l), values[l])
			}
		}
	}
	libtest.Panics(t, map[string]func(){
		"segtree.Beats.Chmax: [0, 1) is not a range in [0, 0)": func() { segtree.NewBeats(nil).Chmax(0, 1, 0) },
	})
}

func ExampleBeats() {
	t := segtree.NewBeats([]int{3, 1, 4, 1, 5})
	t.Chmin(0, 5, 3)
	t.Chmax(0, 3, 2)
	fmt.Println(t.Sum(0, 5))
	// Output: 12
}
