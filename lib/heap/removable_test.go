package heap_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/heap"
	"github.com/sente/sente/lib/internal/libtest"
)

func TestRemovableAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for n := range 50 {
		values := rng.Perm(n % 10)
		h := heap.NewRemovable(heap.NewMax(values...))
		for range 200 {
			x := rng.IntN(10)
			switch kind := rng.IntN(5); {
			case kind < 2:
				h.Push(x)
				values = append(values, x)
				continue
			case kind == 2 && len(values) > 0:
				x = slices.Max(values)
				libtest.Equal(t, "Top and Pop", []int{h.Top(), h.Pop()}, []int{x, x})
			default:
				libtest.Equal(t, "Remove", h.Remove(x), slices.Contains(values, x))
			}
			if at := slices.Index(values, x); at >= 0 {
				values = slices.Delete(values, at, at+1)
			}
			libtest.Equal(t, "Len", h.Len(), len(values))
			libtest.Equal(t, "Count", h.Count(x) > 0, slices.Contains(values, x))
		}
	}
	libtest.Panics(t, map[string]func(){"heap.Removable.Pop: it is empty": func() { heap.NewRemovable(heap.NewMin[int]()).Pop() }})
}

func ExampleNewMinTuples() {
	triples := [][3]int{{2, 1, 9}, {1, 5, 0}, {1, 4, 8}, {2, 1, 7}}
	least, most := heap.NewMinTuples(triples...), heap.NewMaxTuples(triples...)
	fmt.Println(least.Pop(), least.Pop(), most.Pop(), most.Pop())
	// Output: [1 4 8] [1 5 0] [2 1 9] [2 1 7]
}
