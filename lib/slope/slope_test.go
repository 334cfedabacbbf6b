package slope_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/slope"
)

func TestAgainstATable(t *testing.T) {
	const reach = 100 // The table is of -reach to reach. Its ends go wrong, by at most 3 places a step.
	rng := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		var f slope.Function
		table := make([]int, 2*reach+1)
		for range 12 {
			kind, a, lo := rng.IntN(7), rng.IntN(13)-6, rng.IntN(4)-3
			hi := lo + rng.IntN(4)
			[]func(int){
				f.AddConst, f.AddAbove, f.AddBelow, f.AddAbs,
				func(int) { f.PrefixMin() }, func(int) { f.SuffixMin() }, func(int) { f.Step(lo, hi) },
			}[kind](a)
			old := slices.Clone(table)
			least := func(from, to int) int {
				return slices.Min(old[min(max(from, 0), 2*reach) : min(max(to, 0), 2*reach)+1])
			}
			for i := range table {
				switch x := i - reach; kind {
				case 4:
					table[i] = least(0, i)
				case 5:
					table[i] = least(i, 2*reach)
				case 6:
					table[i] = least(i-hi, i-lo)
				default:
					table[i] += []int{a, max(0, x-a), max(0, a-x), max(x-a, a-x)}[kind]
				}
			}
			libtest.Equal(t, "Min", f.Min(), slices.Min(table))
			first, last := f.ArgMin()
			for x := -50; x <= 50; x++ {
				libtest.Equal(t, "At", f.At(x), table[x+reach])
				libtest.Equal(t, "ArgMin", first <= x && x <= last, table[x+reach] == f.Min())
			}
		}
	}
	libtest.Panics(t, map[string]func(){
		"slope.Function.Step: the lower bound 1 is above the upper bound 0": func() { new(slope.Function).Step(1, 0) },
	})
}

// The least total change that makes a sequence never fall.
func Example() {
	var f slope.Function
	for _, x := range []int{3, 1, 4, 1, 5} {
		f.PrefixMin()
		f.AddAbs(x)
	}
	fmt.Println(f.Min())
	// Output: 5
}
