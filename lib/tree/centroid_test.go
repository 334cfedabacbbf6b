package tree_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/internal/libtest"
	"github.com/sente/sente/lib/seq"
	"github.com/sente/sente/lib/tree"
)

func TestCentroidsAgainstWalking(t *testing.T) {
	eachRooted(func(edges [][3]int, _ int, rooted *tree.Rooted) {
		var want []int
		for u := range rooted.Len() {
			beyond := make([]int, rooted.Len()) // each neighbour
			for v := range rooted.Len() {
				if path, _ := walk(edges, -1, u, v); u != v {
					beyond[path[1]]++
				}
			}
			if 2*slices.Max(beyond) <= rooted.Len() {
				want = append(want, u)
			}
		}
		libtest.Equal(t, "Centroids", seq.Sorted(rooted.Centroids()), want)
	})
}

func TestDecomposeAgainstWalking(t *testing.T) {
	eachRooted(func(edges [][3]int, _ int, rooted *tree.Rooted) {
		n := rooted.Len()
		met := seq.FilledGrid(n, n, 0)
		rooted.Decompose(func(centroid int, branches [][]tree.Member) {
			met[centroid][centroid]++
			part := []int{centroid}
			for _, branch := range branches {
				others := len(part)
				for _, m := range branch {
					path, length := walk(edges, -1, m.Vertex, centroid)
					libtest.Equal(t, "a member", []int{m.Parent, m.Depth, m.Dist}, []int{path[1], len(path) - 1, length})
					libtest.Equal(t, "its edge", seq.Sorted(edges[m.Edge][:2]), seq.Sorted(path[:2]))
					libtest.Equal(t, "its parent came first", slices.Contains(part, m.Parent), true)
					for _, v := range part[:others] {
						met[v][m.Vertex]++
						met[m.Vertex][v]++
					}
					part = append(part, m.Vertex)
				}
			}
			for _, branch := range branches {
				libtest.Equal(t, "a branch is at most half", 2*len(branch) <= len(part), true)
			}
		})
		libtest.Equal(t, "how often each pair met", met, seq.FilledGrid(n, n, 1))
	})
}

func TestContoursAgainstWalking(t *testing.T) {
	rng := rand.New(rand.NewPCG(11, 11))
	eachRooted(func(edges [][3]int, _ int, rooted *tree.Rooted) {
		n := rooted.Len()
		values := libtest.Ints(rng, n)
		c := tree.NewContours(rooted, values)
		for range 30 {
			u, x := rng.IntN(n), rng.IntN(100)
			c.Add(u, x)
			values[u] += x
			u = rng.IntN(n)
			l, r := libtest.Range(rng, n+1)
			want := 0
			for v, value := range values {
				if path, _ := walk(edges, -1, u, v); l < len(path) && len(path) <= r {
					want += value
				}
			}
			libtest.Equal(t, "Sum", c.Sum(u, l, r), want)
		}
	})
}

func TestPairsByDistanceAgainstAllPairs(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 12))
	for _, n := range []int{1, 2, 3, 10, 50, 1200} {
		for _, reach := range []int{1, 3, n} { // how far back a parent may be: the less, the deeper
			parents := make([]int, n-1)
			for i := range parents {
				parents[i] = max(i-rng.IntN(reach), 0)
			}
			rooted, want := tree.FromParents(parents), make([]int64, n)
			for v := range n {
				for u := range v + 1 {
					want[rooted.Dist(u, v)]++
				}
			}
			libtest.Equal(t, "PairsByDistance", rooted.PairsByDistance(), want)
		}
	}
}

func TestContoursMisuse(t *testing.T) {
	rooted := tree.FromParents([]int{0})
	c := tree.NewContours(rooted, []int{1, 2})
	libtest.Panics(t, map[string]func(){
		"tree.NewContours: 1 values for 2 vertices":             func() { tree.NewContours(rooted, []int{1}) },
		"tree.Contours.Add: 2 is not in [0, 2)":                 func() { c.Add(2, 0) },
		"tree.Contours.Sum: -1 is not in [0, 2)":                func() { c.Sum(-1, 0, 0) },
		"tree.Contours.Sum: [2, 1) is not a range of distances": func() { c.Sum(0, 2, 1) },
	})
}

// This counts the paths that weigh 5.
func ExampleRooted_Decompose() {
	t := tree.NewRooted([][3]int{{0, 1, 2}, {1, 2, 3}, {1, 3, 3}, {3, 4, 5}}, 0)
	paths := 0
	t.Decompose(func(_ int, branches [][]tree.Member) {
		seen := map[int]int{0: 1}
		for _, branch := range branches {
			for _, m := range branch {
				paths += seen[5-m.Dist]
			}
			for _, m := range branch {
				seen[m.Dist]++
			}
		}
	})
	fmt.Println(paths)
	// Output: 3
}

func ExampleRooted_PairsByDistance() {
	fmt.Println(tree.FromParents([]int{0, 0, 0, 1}).PairsByDistance())
	// Output: [5 4 4 2 0]
}

func ExampleContours() {
	c := tree.NewContours(tree.FromParents([]int{0, 1, 2}), []int{1, 20, 300, 4000})
	c.Add(0, 1)
	fmt.Println(c.Sum(1, 1, 2), c.Sum(1, 0, 99))
	// Output: 302 4322
}
