package segtree_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/modint"
	"github.com/sente/sente/lib/segtree"
)

func concat(a, b string) string { return a + b }

func letters(rng *rand.Rand, n int) []string {
	values := make([]string, n)
	for i := range values {
		values[i] = string(rune('a' + rng.IntN(4)))
	}
	return values
}

type sequence interface {
	Len() int
	Get(i int) string
	All() string
	Query(l, r int) string
	MaxRight(l int, ok func(string) bool) int
	MinLeft(r int, ok func(string) bool) int
}

// compare asks about one range. Each value is a letter, so a fold shows its order.
func compare(t *testing.T, tree sequence, values []string, l, r int) {
	t.Helper()
	text := strings.Join(values, "")
	libtest.Equal(t, "Len", tree.Len(), len(values))
	libtest.Equal(t, "All", tree.All(), text)
	libtest.Equal(t, "Query", tree.Query(l, r), text[l:r])
	if l < r {
		libtest.Equal(t, "Get", tree.Get(l), values[l])
	}
	if (l+r)%3 == 0 { // A search pushes updates down, which would leave too few for Query to meet.
		libtest.Equal(t, "MaxRight", tree.MaxRight(l, func(s string) bool { return strings.HasPrefix(text[l:r], s) }), r)
		libtest.Equal(t, "MinLeft", tree.MinLeft(r, func(s string) bool { return strings.HasSuffix(text[l:r], s) }), l)
	}
}

func TestTreeAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 35 {
		values := letters(rng, n)
		tree := segtree.New(values, concat, "")
		for r := range n + 1 {
			for l := range r + 1 {
				compare(t, tree, values, l, r)
				if l < n {
					values[l] = letters(rng, 1)[0]
					tree.Set(l, values[l])
				}
			}
		}
	}
}

// An update here is a cipher: the letters that a, b, c and d become.
func TestLazyAgainstASlice(t *testing.T) {
	encipher := func(cipher, text string) string {
		return strings.Map(func(letter rune) rune { return rune(cipher[letter-'a']) }, text)
	}
	apply := func(cipher, text string, length int) string {
		libtest.Equal(t, "the length", length, len(text))
		return encipher(cipher, text)
	}
	rng := rand.New(rand.NewPCG(2, 2))
	for n := range 70 {
		values := letters(rng, n)
		tree := segtree.NewLazy(values, concat, "", apply, encipher)
		for range 400 {
			l, r := libtest.Range(rng, n)
			cipher := []string{"bcda", "bacd", "acdb", "dcba"}[rng.IntN(4)]
			tree.Apply(l, r, cipher)
			for i := l; i < r; i++ {
				values[i] = encipher(cipher, values[i])
			}
			l, r = libtest.Range(rng, n)
			compare(t, tree, values, l, r)
			if l < n && rng.IntN(4) == 0 {
				values[l] = letters(rng, 1)[0]
				tree.Set(l, values[l])
			}
		}
	}
}

func summarise(values []int) segtree.Summary[int] {
	s := segtree.Summary[int]{Min: math.MaxInt, Max: math.MinInt}
	for _, x := range values {
		s.Sum, s.Min, s.Max = s.Sum+x, min(s.Min, x), max(s.Max, x)
	}
	return s
}

func TestReadyMadeAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for n := range 100 {
		values := libtest.Ints(rng, n)
		l, r := libtest.Range(rng, n)
		want := summarise(values[l:r])
		libtest.Equal(t, "sum", segtree.NewSum(values).Query(l, r), want.Sum)
		libtest.Equal(t, "min", segtree.NewMin(values).Query(l, r), want.Min)
		libtest.Equal(t, "max", segtree.NewMax(values).Query(l, r), want.Max)
	}
	libtest.Equal(t, "mints", segtree.NewModSum(modint.Slice[modint.Int[[7]byte]]([]int{3, 5, 6})).Query(1, 3).Int(), 4)
	libtest.Equal(t, "no floats", segtree.NewMax[float64](nil).All(), math.Inf(-1))
	libtest.Equal(t, "no bytes", segtree.NewMin[byte](nil).All(), 255)
	libtest.Equal(t, "no bytes", segtree.NewMax[byte](nil).All(), 0)
}

func TestNumbersAgainstASlice(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for n := 1; n < 50; n++ {
		values := rng.Perm(n)
		tree := segtree.NewNumbers(values)
		for step := range 400 {
			l, r := libtest.Range(rng, n)
			a, b := 1, rng.IntN(21)-10
			kind := rng.IntN(4)
			if step < 200 { // The tree changes its form at the first Assign or Multiply.
				kind = []int{0, 0, 0, 3}[kind]
			}
			switch kind {
			case 0:
				tree.Add(l, r, b)
			case 1:
				a, b = 0, b*(math.MaxInt/11) // Sums overflow, and the extremes must not care.
				tree.Assign(l, r, b)
			case 2:
				a, b = b%2, 0
				tree.Multiply(l, r, a)
			case 3:
				a, l, r = 0, l%n, l%n+1
				tree.Set(l, b)
			}
			for i := l; i < r; i++ {
				values[i] = a*values[i] + b
			}
			l, r = libtest.Range(rng, n)
			got := segtree.Summary[int]{Sum: tree.Sum(l, r), Min: tree.Min(l, r), Max: tree.Max(l, r)}
			libtest.Equal(t, "the summary", got, summarise(values[l:r]))
			libtest.Equal(t, "Get", tree.Get(l%n), values[l%n])
			if step%5 == 0 {
				compareReach(t, tree, values, l, 2*b+n)
			}
		}
	}
}

func compareReach(t *testing.T, tree *segtree.Numbers[int], values []int, start, most int) {
	l, r := start, start
	for l > 0 && values[l-1] <= most {
		l--
	}
	for r < len(values) && values[r] <= most {
		r++
	}
	ok := func(s segtree.Summary[int]) bool { return s.Max <= most }
	libtest.Equal(t, "MinLeft and MaxRight", []int{tree.MinLeft(start, ok), tree.MaxRight(start, ok)}, []int{l, r})
}

func TestAffineAtTheLargestModulus(t *testing.T) {
	const modulus = 1<<31 - 1
	type mint = modint.Int[[modulus]byte]
	rng := rand.New(rand.NewPCG(5, 5))
	values := make([]int64, 37)
	tree := segtree.NewAffine(make([]mint, len(values)))
	for range 2000 {
		l, r := libtest.Range(rng, len(values))
		a, b := modulus-rng.Int64N(9), rng.Int64N(modulus)
		tree.Apply(l, r, segtree.Affine[mint]{A: mint{}.Of(int(a)), B: mint{}.Of(int(b))})
		for i := l; i < r; i++ {
			values[i] = (a*values[i] + b) % modulus
		}
		l, r = libtest.Range(rng, len(values))
		var sum int64
		for _, x := range values[l:r] {
			sum += x
		}
		libtest.Equal(t, "the sum", tree.Query(l, r), mint{}.Of(int(sum%modulus)))
	}
}

func TestMisuse(t *testing.T) {
	tree, numbers := segtree.NewSum([]int{1, 2, 3}), segtree.NewNumbers([]int{1, 2, 3})
	never := func(int) bool { return false }
	libtest.Panics(t, map[string]func(){
		"segtree.Set: 3 is not in [0, 3)":                              func() { tree.Set(3, 0) },
		"segtree.Query: [0, 4) is not a range in [0, 3)":               func() { tree.Query(0, 4) },
		"segtree.Numbers.Add: [-1, 2) is not a range in [0, 3)":        func() { numbers.Add(-1, 2, 0) },
		"segtree.MaxRight: the condition must hold for an empty range": func() { tree.MaxRight(0, never) },
	})
}

func Example() {
	t := segtree.NewMax([]int{3, 1, 4, 1, 5})
	t.Set(1, 2)
	fmt.Println(t.Query(0, 2))
	fmt.Println("the first value of 4 or more is at", t.MaxRight(0, func(most int) bool { return most < 4 }))
	// Output:
	// 3
	// the first value of 4 or more is at 2
}

func ExampleNumbers() {
	t := segtree.NewNumbers(make([]int, 6))
	t.Assign(0, 4, 5)
	t.Add(2, 6, 1)
	fmt.Println(t.Sum(0, 6), t.Min(0, 3), t.Max(0, 6))
	fmt.Println(t.MaxRight(0, func(s segtree.Summary[int]) bool { return s.Sum <= 16 }))
	fmt.Println(t.MinLeft(6, func(s segtree.Summary[int]) bool { return s.Max < 6 }))
	// Output:
	// 24 5 6
	// 3
	// 4
}

// Flip the bits of a range, and count the ones in another.
func ExampleNewLazy() {
	t := segtree.NewLazy([]int{1, 0, 0, 1, 1}, func(a, b int) int { return a + b }, 0,
		func(flip bool, ones, length int) int {
			if flip {
				return length - ones
			}
			return ones
		},
		func(later, earlier bool) bool { return later != earlier })
	t.Apply(1, 4, true)
	fmt.Println(t.Query(0, 4))
	// Output: 3
}

func ExampleNewAffine() {
	type mint = modint.Mod998244353
	t := segtree.NewAffine(modint.Slice[mint]([]int{1, 2, 3}))
	t.Apply(0, 2, segtree.Affine[mint]{A: mint{}.Of(10), B: mint{}.Of(1)})
	fmt.Println(t.Query(1, 3))
	// Output: 24
}
