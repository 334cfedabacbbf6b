package xortrie_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/xortrie"
)

func TestAgainstSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		mask := []int{1, 15, 0b1100101, math.MaxInt&^(math.MaxInt>>2) | 3, math.MaxInt}[round%5]
		var trie xortrie.Trie
		var values []int
		for range 100 {
			x := rng.Int() & mask
			if at := slices.Index(values, x); rng.IntN(2) == 0 {
				trie.Add(x)
				values = append(values, x)
			} else {
				libtest.Equal(t, "Remove", trie.Remove(x), at >= 0)
				values = slices.Delete(values, max(at, 0), at+1)
			}
			x, limit := rng.Int()&(mask|2), rng.Int()&(mask|4)-1
			var xors []int
			count, rank := 0, 0
			for _, y := range values {
				xors = append(xors, x^y)
				if x == y {
					count++
				}
				if x^y < limit {
					rank++
				}
			}
			slices.Sort(xors)
			libtest.Equal(t, "Len, Count, Rank", []int{trie.Len(), trie.Count(x), trie.Rank(x, limit)}, []int{len(values), count, rank})
			if n := len(xors); n > 0 {
				k := rng.IntN(n)
				libtest.Equal(t, "Min, Kth, Max", []int{trie.Min(x), trie.Kth(x, k), trie.Max(x)}, []int{xors[0], xors[k], xors[n-1]})
			}
		}
	}
}

func TestMisuse(t *testing.T) {
	libtest.Panics(t, map[string]func(){
		"xortrie.Add: value -1 is negative": func() { xortrie.New(-1) },
		"xortrie.Min: it is empty":          func() { xortrie.New().Min(0) },
		"xortrie.Kth: 1 is not in [0, 1)":   func() { xortrie.New(4).Kth(0, 1) },
	})
}

func Example() {
	t := xortrie.New(2, 5, 12)
	fmt.Println(t.Min(4), t.Max(4), t.Kth(4, 1), t.Rank(4, 8))
	// Output: 1 8 6 2
}
