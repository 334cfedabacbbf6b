package sorted_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/sorted"
)

func TestTopKAgainstSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for round := range 50 {
		k, values := round%6, rng.Perm(round%8)
		top := sorted.NewTopK(k, values...)
		for range 200 {
			x := rng.IntN(12) - 4
			switch at := slices.Index(values, x); rng.IntN(4) {
			case 0:
				top.Add(x)
				values = append(values, x)
			case 1:
				k = rng.IntN(7)
				top.SetK(k)
			default:
				libtest.Equal(t, "Remove", top.Remove(x), at >= 0)
				values = slices.Delete(values, max(at, 0), at+1)
			}
			slices.Sort(values)
			largest, sum := values[max(len(values)-k, 0):], 0
			for _, y := range largest {
				sum += y
			}
			libtest.Equal(t, "Len and Sum", []int{top.Len(), top.Sum()}, []int{len(values), sum})
			if len(largest) > 0 {
				libtest.Equal(t, "Least", top.Least(), largest[0])
			}
		}
	}
	libtest.Panics(t, map[string]func(){"sorted.NewTopK: k -1 is negative": func() { sorted.NewTopK(-1) }})
}
