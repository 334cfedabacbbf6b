package segtree_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/segtree"
)

func TestLiChaoAgainstATable(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	for round := range 600 {
		scale := []int{1, math.MaxInt / 700}[round%2]
		var xs []int
		least := map[int]int{}
		for range round % 41 {
			xs = append(xs, rng.IntN(61)-30)
			least[xs[len(xs)-1]] = math.MaxInt
		}
		tree := segtree.NewLiChao(xs)
		for range 20 {
			a, b := (rng.IntN(21)-10)*scale, (rng.IntN(201)-100)*scale
			l, r := rng.IntN(70)-35, rng.IntN(70)-35
			if rng.IntN(3) == 0 {
				l, r = math.MinInt, math.MaxInt
				tree.Add(a, b)
			} else {
				tree.AddSegment(l, r, a, b)
			}
			for _, x := range xs {
				if l <= x && x < r {
					least[x] = min(least[x], a*x+b)
				}
				libtest.Equal(t, "Min", tree.Min(x), least[x])
			}
		}
	}
	libtest.Panics(t, map[string]func(){
		"segtree.LiChao.Min: 2 is not one of the points": func() { segtree.NewLiChao([]int{1, 3}).Min(2) },
	})
}

func ExampleLiChao() {
	t := segtree.NewLiChao([]int{-5, 0, 1e9})
	t.Add(2, 0)
	t.AddSegment(0, 10, -1, -3)
	fmt.Println(t.Min(-5), t.Min(0), t.Min(1e9))
	// Output: -10 -3 2000000000
}
