package sorted_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/sorted"
)

func TestWalksAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for round := range 120 {
		keys := make([]int, []int{0, 1, 9, 256, 900}[round%5])
		for i := range keys {
			keys[i] = rng.IntN(40)
		}
		s := sorted.NewMultiset(keys...)
		slices.Sort(keys)
		lo, hi := rng.IntN(44)-2, rng.IntN(44)-2
		want := slices.DeleteFunc(keys, func(x int) bool { return x < lo || x >= hi })
		var up, down []int
		collect := func(into *[]int) func(int) bool {
			return func(x int) bool {
				if x < lo || x >= hi {
					return false
				}
				*into = append(*into, x)
				return true
			}
		}
		s.Ascend(lo, collect(&up))
		s.Descend(hi-1, collect(&down))
		slices.Reverse(down)
		libtest.Equal(t, "Between", s.Between(lo, hi), want)
		libtest.Equal(t, "Ascend", up, want)
		libtest.Equal(t, "Descend", down, want)
	}
	s := sorted.NewSet(1, 2, 3)
	libtest.Panics(t, map[string]func(){
		"sorted.Set.Ascend: the set changed during the walk":  func() { s.Ascend(0, s.Remove) },
		"sorted.Set.Descend: the set changed during the walk": func() { s.Descend(9, s.Remove) },
	})
}

func ExampleNewTupleMap() {
	m := sorted.NewTupleMap[[2]int, string]()
	m.Set([2]int{2, 0}, "c")
	m.Set([2]int{1, 9}, "b")
	m.Set([2]int{1, 3}, "a")
	fmt.Println(m.Between([2]int{1, 4}, [2]int{3, 0}), m.Get(m.Min()))
	fmt.Println(sorted.NewTupleSet([2]int{4, 1}, [2]int{0, 5}, [2]int{4, 1}).Values())
	// Output:
	// [[1 9] [2 0]] a
	// [[0 5] [4 1]]
}
