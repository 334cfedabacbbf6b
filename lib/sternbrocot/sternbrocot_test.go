package sternbrocot_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/sternbrocot"
)

type fraction = sternbrocot.Fraction

func ExampleFraction() {
	f := sternbrocot.Of(6, 14)
	fmt.Println(f, f.Path(), sternbrocot.Follow(f.Path()), f.LCA(sternbrocot.Of(1, 3)))
	fmt.Println(f.Bounds())
	fmt.Println(f.Ancestor(1))
	// Output:
	// 3/7 [{false 2} {true 2}] 3/7 1/3
	// 2/5 1/2
	// 1/2 true
}

func ExampleSearch() {
	fmt.Println(sternbrocot.Search(100, func(f sternbrocot.Fraction) bool { return f.Num*f.Num > 2*f.Den*f.Den }))
	// Output: 41/29 99/70
}

func less(f, g fraction) bool { return f.Num*g.Den < g.Num*f.Den }

// descend goes down to f a step at a time.
func descend(f fraction) (nodes []fraction, turns string, low, high fraction) {
	low, high = fraction{Den: 1}, fraction{Num: 1}
	for {
		node := fraction{Num: low.Num + high.Num, Den: low.Den + high.Den}
		nodes = append(nodes, node)
		switch {
		case less(node, f):
			low, turns = node, turns+"R"
		case less(f, node):
			high, turns = node, turns+"L"
		default:
			return nodes, turns, low, high
		}
	}
}

func fractions(limit int) (all []fraction) {
	for i := range limit * limit {
		all = append(all, fraction{Num: 1 + i/limit, Den: 1 + i%limit})
	}
	return all
}

func TestWalksAgainstSingleSteps(t *testing.T) {
	for _, f := range fractions(14) {
		nodes, turns, low, high := descend(f)
		var spelled string
		for _, run := range f.Path() {
			letter := map[bool]string{false: "L", true: "R"}[run.Right]
			libtest.Equal(t, "a maximal run", run.Steps > 0 && !strings.HasSuffix(spelled, letter), true)
			spelled += strings.Repeat(letter, run.Steps)
		}
		libtest.Equal(t, "Path", spelled, turns)
		libtest.Equal(t, "Follow", sternbrocot.Follow(f.Path()), nodes[len(turns)])
		libtest.Equal(t, "Of", sternbrocot.Of(f.Num, f.Den), nodes[len(turns)])
		libtest.Equal(t, "Bounds", fmt.Sprint(f.Bounds()), fmt.Sprint(low, high))
		for depth, want := range append(nodes, fraction{}) {
			libtest.Equal(t, "Ancestor", fmt.Sprint(f.Ancestor(depth)), fmt.Sprint(want, depth < len(nodes)))
		}
		for _, g := range fractions(14) {
			others, _, _, _ := descend(g)
			shared := 0
			for shared < min(len(nodes), len(others)) && nodes[shared] == others[shared] {
				shared++
			}
			libtest.Equal(t, "LCA", f.LCA(g), nodes[shared-1])
			libtest.Equal(t, "Compare", [2]bool{f.Compare(g) < 0, f.Compare(g) > 0}, [2]bool{less(f, g), less(g, f)})
		}
	}
}

func TestSearchAgainstEveryFraction(t *testing.T) {
	for limit := 1; limit <= 12; limit++ {
		for _, target := range fractions(20) {
			below, above := fraction{Den: 1}, fraction{Num: 1}
			for _, f := range fractions(limit) {
				if less(below, f) && less(f, target) {
					below = f
				}
				if less(f, above) && !less(f, target) {
					above = f
				}
			}
			got := fmt.Sprint(sternbrocot.Search(limit, func(f fraction) bool {
				libtest.Equal(t, "a fraction within the limit", max(f.Num, f.Den) <= limit, true)
				return !less(f, target)
			}))
			libtest.Equal(t, "Search", got, fmt.Sprint(below, above))
		}
	}
}

func TestLargestTerms(t *testing.T) {
	const most = math.MaxInt
	fibonacci := sternbrocot.Of(7540113804746346429, 4660046610375530309)
	for _, f := range []fraction{{Num: most, Den: 1}, {Num: 1, Den: most}, {Num: most - 1, Den: most}, fibonacci} {
		libtest.Equal(t, "Follow", sternbrocot.Follow(f.Path()), f)
		calls := 0
		_, above := sternbrocot.Search(most, func(g fraction) bool {
			calls++
			return g.Compare(f) >= 0
		})
		libtest.Equal(t, "Search", above, f)
		libtest.Equal(t, "few calls", calls < 200, true)
	}
	never := func(fraction) bool { return false }
	libtest.Equal(t, "Search", fmt.Sprint(sternbrocot.Search(most, never)), fmt.Sprint(most, "/1 1/0"))
}

func TestMisuse(t *testing.T) {
	follow := func(steps int) func() { return func() { sternbrocot.Follow([]sternbrocot.Run{{Steps: steps}}) } }
	libtest.Panics(t, map[string]func(){
		"sternbrocot.Path: fraction 0/1, want positive terms": func() { sternbrocot.Of(0, 5).Path() },
		"sternbrocot.Ancestor: depth -1 is negative":          func() { sternbrocot.Of(1, 1).Ancestor(-1) },
		"sternbrocot.Search: limit 0, want at least 1":        func() { sternbrocot.Search(0, nil) },
		"sternbrocot.Follow: steps -1 is negative":            follow(-1),

		"sternbrocot.Follow: 9223372036854775807 steps from 1/1 overflow": follow(math.MaxInt),
		"sternbrocot.Of: fraction 0/0, want terms that are not negative and not both 0": func() {
			sternbrocot.Of(0, 0)
		},
	})
}
