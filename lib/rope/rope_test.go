package rope_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/rope"
	"github.com/sente/sente/lib/segtree"
)

func encipher(cipher, text string) string {
	return strings.Map(func(letter rune) rune { return rune(cipher[letter-'a']) }, text)
}

// Each value is a letter, so a fold shows its order, and an update is the letters that a, b, c and d become.
func TestAgainstASlice(t *testing.T) {
	ops := segtree.Ops[string, string]{
		Op: func(a, b string) string { return a + b },
		Apply: func(cipher, text string, length int) string {
			libtest.Equal(t, "the length", length, len(text))
			return encipher(cipher, text)
		},
		Compose: encipher,
	}
	rng := rand.New(rand.NewPCG(1, 1))
	letter := func() string { return string(rune('a' + rng.IntN(4))) }
	fresh := func(n int) (*rope.Rope[string, string], []string) {
		if x := letter(); rng.IntN(2) == 0 {
			return rope.Filled(n, x, ops), strings.Split(strings.Repeat(x, n), "")
		}
		values := make([]string, n)
		for i := range values {
			values[i] = letter()
		}
		return rope.NewFolding(values, ops), values
	}
	for round := range 400 {
		s, values := fresh(round % 50)
		for range 80 {
			l, r := libtest.Range(rng, len(values))
			switch kind := rng.IntN(8); {
			case kind == 0:
				values = slices.Insert(values, l, letter())
				s.Insert(l, values[l])
			case kind == 1 && l < r:
				libtest.Equal(t, "Remove", s.Remove(l), values[l])
				values = slices.Delete(values, l, l+1)
			case kind == 2 && l < r:
				values[l] = letter()
				s.Set(l, values[l])
			case kind == 3:
				slices.Reverse(values[l:r])
				s.Reverse(l, r)
			case kind == 4:
				piece, cut := s.Cut(l, r), slices.Clone(values[l:r])
				values = slices.Delete(values, l, r)
				at := rng.IntN(len(values) + 1)
				values = slices.Insert(values, at, cut...)
				s.Paste(at, piece)
				libtest.Equal(t, "what is left of a piece", piece.Len(), 0)
			case kind == 5:
				other, more := fresh(rng.IntN(6))
				if rng.IntN(4) == 0 {
					slices.Reverse(more)
					other.Reverse(0, len(more))
				}
				values = slices.Insert(values, l, more...)
				s.Paste(l, other)
			default:
				cipher := []string{"bcda", "bacd", "acdb"}[rng.IntN(3)]
				s.Apply(l, r, cipher)
				for i := l; i < r; i++ {
					values[i] = encipher(cipher, values[i])
				}
			}
			text := strings.Join(values, "")
			l, r = libtest.Range(rng, len(values))
			libtest.Equal(t, "All", s.All(), text)
			libtest.Equal(t, "Query", s.Query(l, r), text[l:r])
			libtest.Equal(t, "MaxRight", s.MaxRight(l, func(fold string) bool { return strings.HasPrefix(text[l:r], fold) }), r)
			libtest.Equal(t, "MinLeft", s.MinLeft(r, func(fold string) bool { return strings.HasSuffix(text[l:r], fold) }), l)
			if l < r {
				libtest.Equal(t, "Get", s.Get(l), values[l])
			}
		}
		libtest.Equal(t, "Values", s.Values(), values)
	}
}

func TestStaysBalanced(t *testing.T) {
	const n = 1 << 12
	calls := 0
	s := rope.NewFolding(nil, segtree.FoldOps(func(a, b int) int { calls++; return a + b }, 0))
	for i := range n {
		s.Insert([]int{0, i, i / 2}[3*i/n], 1)
		s.Paste(0, s.Cut(i, i+1))
	}
	if calls > n*12*10 {
		t.Errorf("%d calls for each insertion and move", calls/n)
	}
	libtest.Equal(t, "the sum", s.All(), n)
}

func TestMisuse(t *testing.T) {
	s, huge := rope.New([]int{1, 2, 3}), rope.Filled(math.MaxInt-1, 0, segtree.MaxOps[int]())
	libtest.Panics(t, map[string]func(){
		"rope.Insert: 4 is not in [0, 4)":                           func() { s.Insert(4, 0) },
		"rope.Reverse: [2, 1) is not a range in [0, 3)":             func() { s.Reverse(2, 1) },
		"rope.Query: the rope folds nothing; give NewFolding an Op": func() { s.Query(0, 1) },
		"rope.Paste: a rope cannot be pasted into itself":           func() { s.Paste(0, s) },
		"rope.Filled: length -1 is negative":                        func() { rope.Filled(-1, 0, segtree.SumOps[int]()) },
		"rope.Paste: the length 9223372036854775806 + 2 overflows":  func() { huge.Paste(0, rope.Filled(2, 0, segtree.MaxOps[int]())) },
	})
}

func Example() {
	s := rope.New([]byte("stressed"))
	s.Reverse(0, s.Len())
	s.Paste(0, s.Cut(3, 6))
	s.Insert(3, ' ')
	fmt.Println(string(s.Values()))
	// Output: ser dests
}

func ExampleFilled() {
	s := rope.Filled(1e18, 0, segtree.MaxOps[int]())
	s.Apply(5, 1e17, 2)
	s.Apply(1e9, 1e18, 3)
	fmt.Println(s.Query(0, 1e9), s.All(), s.MaxRight(0, func(most int) bool { return most < 5 }))
	// Output: 2 5 1000000000
}

// With no Op, a rope takes updates and folds nothing.
func ExampleNewFolding() {
	xor := func(a, b byte) byte { return a ^ b }
	s := rope.NewFolding([]byte("drawER"), segtree.Ops[byte, byte]{
		Apply:   func(mask, letter byte, _ int) byte { return xor(mask, letter) },
		Compose: xor,
	})
	s.Apply(0, 4, 'a'^'A')
	s.Reverse(0, 6)
	fmt.Println(string(s.Values()))
	// Output: REWARD
}
