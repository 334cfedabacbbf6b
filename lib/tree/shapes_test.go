package tree_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
	"github.com/sente/sente/lib/tree"
)

// brackets spells a subtree so that isomorphic ones read alike.
func brackets(rooted *tree.Rooted, v int) string {
	var children []string
	for _, child := range rooted.Children(v) {
		children = append(children, brackets(rooted, child))
	}
	return "(" + strings.Join(seq.Sorted(children), "") + ")"
}

func TestShapesAgainstBrackets(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 13))
	for round := range 300 {
		rooted := tree.NewRooted(randomEdges(rng, 1+round), 0)
		shape, count := rooted.Shapes()
		numbers := map[string]int{}
		for v := range shape {
			numbers[brackets(rooted, v)] = shape[v]
		}
		for v := range shape {
			libtest.Equal(t, "a shape", shape[v], numbers[brackets(rooted, v)])
			libtest.Equal(t, "a parent's is greater", v == 0 || shape[rooted.Parent(v)] > shape[v], true)
		}
		_, distinct := seq.Compress(shape)
		libtest.Equal(t, "the numbers", distinct, seq.Iota(len(numbers)))
		libtest.Equal(t, "the count", count, len(numbers))

		a, b := tree.NewRooted(randomEdges(rng, 1+round%6), 0), tree.NewRooted(randomEdges(rng, 1+round%6), 0)
		libtest.Equal(t, "Isomorphic", tree.Isomorphic(a, b), brackets(a, 0) == brackets(b, 0))
	}
}

func TestCartesianAgainstSplitting(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 14))
	for round := range 500 {
		values := libtest.Ints(rng, round%20)
		c := tree.NewCartesian(values)
		var split func(l, r, parent int) int
		split = func(l, r, parent int) int {
			if l == r {
				return -1
			}
			i := l + slices.Index(values[l:r], slices.Min(values[l:r]))
			libtest.Equal(t, "a node", []int{c.Parent[i], c.Left[i], c.Right[i]}, []int{parent, split(l, i, i), split(i+1, r, i)})
			libtest.Equal(t, "its span", c.Span[i], [2]int{l, r})
			return i
		}
		libtest.Equal(t, "the root", c.Root, split(0, len(values), -1))
	}
}

func TestVirtualAgainstWalking(t *testing.T) {
	rng := rand.New(rand.NewPCG(15, 15))
	eachRooted(func(edges [][3]int, root int, rooted *tree.Rooted) {
		marked, kept := make([]int, rng.IntN(7)), map[int]bool{}
		for i := range marked {
			marked[i] = rng.IntN(rooted.Len())
			up, _ := walk(edges, -1, marked[i], root)
			for _, other := range marked[:i+1] {
				path, _ := walk(edges, -1, other, root)
				kept[path[slices.IndexFunc(path, func(v int) bool { return slices.Contains(up, v) })]] = true
			}
		}
		vertices, parent := rooted.Virtual(marked)
		libtest.Equal(t, "the vertices", vertices, slices.DeleteFunc(rooted.Order(), func(v int) bool { return !kept[v] }))
		for i, v := range vertices {
			up, _ := walk(edges, -1, v, root)
			up = slices.DeleteFunc(up, func(v int) bool { return !kept[v] })
			libtest.Equal(t, "a parent", parent[i], slices.Index(vertices, along(up, 1)))
		}
	})
	libtest.Panics(t, map[string]func(){
		"tree.Virtual: 1 is not in [0, 1)": func() { tree.FromParents(nil).Virtual([]int{1}) },
	})
}

func ExampleRooted_Shapes() {
	fmt.Println(tree.FromParents([]int{0, 0, 1, 2}).Shapes())
	// Output: [2 1 1 0 0] 3
}

func ExampleNewCartesian() {
	c := tree.NewCartesian([]int{3, 1, 4, 2})
	fmt.Println(c.Root, c.Parent, c.Left, c.Right)
	// Output: 1 [1 -1 3 1] [-1 0 -1 2] [-1 3 -1 -1]
}

func ExampleRooted_Virtual() {
	t := tree.FromParents([]int{0, 1, 1, 2})
	fmt.Println(t.Virtual([]int{3, 4}))
	// Output: [1 4 3] [-1 0 0]
}
