package strs_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/strs"
)

func ExampleSuffixAutomaton() {
	a := strs.NewSuffixAutomaton("banana")
	fmt.Println(a.Distinct(), a.Counts()[a.Find("ana")], a.Find("nab"))
	// Output: 15 2 -1
}

func ExampleLongestCommonSubstring() {
	fmt.Println(strs.LongestCommonSubstring("banana", "cabal"))
	// Output: 0 2 2
}

func TestSuffixAutomatonAgainstAllSubstrings(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for round := range 600 {
		alphabet := []string{"a", "ab", "abc", "\x00\xffabcdefghi"}[round%4]
		text := randomWord(rng, rng.IntN(30), alphabet)
		a := strs.NewSuffixAutomaton(text[:len(text)/2])
		for i := len(text) / 2; i < len(text); i++ {
			libtest.Equal(t, "Append", a.Append(text[i]), a.Find(text[:i+1]))
		}
		counts, distinct, classes := a.Counts(), map[string]bool{}, map[string]bool{}
		for r := range len(text) + 1 {
			for l := range r + 1 {
				word := text[l:r]
				state, ends := a.Find(word), occurrences(text, word)
				for i := range ends {
					ends[i] += len(word)
				}
				distinct[word], classes[fmt.Sprint(ends)] = true, true
				libtest.Equal(t, "Counts", counts[state], len(ends))
				libtest.Equal(t, "End", a.End(state), ends[0])
				libtest.Equal(t, "the longest string", a.Find(text[ends[0]-a.Depth(state):ends[0]]), state)
				if l < r && a.Find(word[1:]) != state {
					libtest.Equal(t, "Link", a.Link(state), a.Find(word[1:]))
					libtest.Equal(t, "Depth", a.Depth(a.Link(state)), len(word)-1)
				}
				c := alphabet[rng.IntN(len(alphabet))]
				libtest.Equal(t, "Next", a.Next(state, c) >= 0, strings.Contains(text, word+string([]byte{c})))
			}
		}
		libtest.Equal(t, "Distinct", a.Distinct(), len(distinct)-1)
		libtest.Equal(t, "Len", a.Len(), len(classes))
	}
}

func TestLongestCommonSubstringAgainstAllStarts(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		a := randomWord(rng, rng.IntN(20), "abc"[rng.IntN(3):])
		b := randomWord(rng, rng.IntN(20), "bcd"[:1+rng.IntN(3)])
		var want [3]int
		for j := range len(b) {
			for i := range len(a) {
				if n := common(a[i:], b[j:]); n > want[2] {
					want = [3]int{i, j, n}
				}
			}
		}
		i, j, n := strs.NewSuffixAutomaton(a).LongestCommon(b)
		libtest.Equal(t, a+" and "+b, [3]int{i, j, n}, want)
		i, j, n = strs.LongestCommonSubstring(a, b)
		libtest.Equal(t, a+" and "+b, [2]any{n, a[i : i+n]}, [2]any{want[2], b[j : j+n]})
		i, j, n = strs.LongestCommonSubstring(spread(a), spread(b))
		libtest.Equal(t, a+" and "+b+" as ints", [2]any{n, a[i : i+n]}, [2]any{want[2], b[j : j+n]})
	}
}

func TestMisuseOfSuffixAutomaton(t *testing.T) {
	a := strs.NewSuffixAutomaton("")
	libtest.Panics(t, map[string]func(){
		"strs.SuffixAutomaton.Next: -1 is not in [0, 1)": func() { a.Next(-1, 'a') },
		"strs.SuffixAutomaton.Link: 1 is not in [0, 1)":  func() { a.Link(1) },
	})
}
