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

func TestPersistentAgainstCopies(t *testing.T) {
	encipher := func(cipher, text string) string {
		return strings.Map(func(letter rune) rune { return rune(cipher[letter-'a']) }, text)
	}
	apply := func(cipher, text string, length int) string {
		libtest.Equal(t, "the length", length, len(text))
		return encipher(cipher, text)
	}
	ops := segtree.Ops[string, string]{Op: concat, Apply: apply, Compose: encipher}
	rng := rand.New(rand.NewPCG(6, 6))
	for n := range 40 {
		values := letters(rng, n)
		trees := []segtree.Persistent[string, string]{segtree.NewPersistent(values, ops), segtree.NewPersistentFilled(n, "b", ops)}
		texts := []string{strings.Join(values, ""), strings.Repeat("b", n)}
		for range 300 {
			k, other := max(len(trees)-1-rng.IntN(4), 0), rng.IntN(len(trees))
			l, r := libtest.Range(rng, n)
			tree, inside := trees[k].CopyFrom(trees[other], l, r), texts[other][l:r]
			if kind := rng.IntN(4); kind < 2 {
				cipher := []string{"bcda", "bacd"}[kind]
				tree, inside = trees[k].Apply(l, r, cipher), encipher(cipher, texts[k][l:r])
			} else if kind == 2 && l < r {
				tree, inside, r = trees[k].Set(l, "c"), "c", l+1
			}
			trees, texts = append(trees, tree), append(texts, texts[k][:l]+inside+texts[k][r:])
		}
		for k, tree := range trees {
			l, r := libtest.Range(rng, n)
			text := texts[k][l:r]
			libtest.Equal(t, "All", tree.All(), texts[k])
			libtest.Equal(t, "Query", tree.Query(l, r), text)
			libtest.Equal(t, "MaxRight", tree.MaxRight(l, func(s string) bool { return strings.HasPrefix(text, s) }), r)
			libtest.Equal(t, "MinLeft", tree.MinLeft(r, func(s string) bool { return strings.HasSuffix(text, s) }), l)
			if l < r {
				libtest.Equal(t, "Get", tree.Get(l), text[:1])
			}
		}
	}
}

func TestOpsAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	for n := range 100 {
		values := rng.Perm(n)
		changed := slices.Clone(values)
		from, to := libtest.Range(rng, n)
		for i := from; i < to; i++ {
			changed[i] -= 9
		}
		l, r := libtest.Range(rng, n)
		fold := func(ops segtree.Ops[int, int]) int {
			return segtree.NewPersistent(values, ops).Apply(from, to, -4).Apply(from, to, -5).Query(l, r)
		}
		got := segtree.Summary[int]{Sum: fold(segtree.SumOps[int]()), Min: fold(segtree.MinOps[int]()), Max: fold(segtree.MaxOps[int]())}
		libtest.Equal(t, "the summary", got, summarise(changed[l:r]))
	}
}

func TestPersistentMisuse(t *testing.T) {
	tree, longer := segtree.NewPersistentFilled(2, 0, segtree.SumOps[int]()), segtree.NewPersistentFilled(math.MaxInt, 0, segtree.SumOps[int]())
	libtest.Panics(t, map[string]func(){
		"segtree.Persistent.Set: 2 is not in [0, 2)":                                    func() { tree.Set(2, 0) },
		"segtree.Persistent.CopyFrom: the other has 9223372036854775807 values, want 2": func() { tree.CopyFrom(longer, 0, 1) },
	})
}

func ExamplePersistent() {
	old := segtree.NewPersistent([]int{3, 1, 4, 1}, segtree.SumOps[int]())
	raised := old.Apply(1, 4, 10)
	fmt.Println(old.Query(0, 3), raised.Query(0, 3), raised.Set(0, 0).All())
	// Output: 8 28 36
}
