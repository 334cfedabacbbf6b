package tree_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/sente/sente/lib/tree"
)

func randomEdges(rng *rand.Rand, n int) [][2]int {
	label := rng.Perm(n)
	edges := make([][2]int, n-1)
	for i := range edges {
		edges[i] = [2]int{label[i+1], label[i-rng.IntN(rng.IntN(i+1)+1)]}
	}
	rng.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	return edges
}

// relax finds distances by repeated relaxation; n stands for unreachable.
func relax(n int, edges [][2]int, source int) []int {
	distance := make([]int, n)
	for v := range distance {
		distance[v] = n
	}
	distance[source] = 0
	for range n {
		for _, e := range edges {
			distance[e[0]] = min(distance[e[0]], distance[e[1]]+1)
			distance[e[1]] = min(distance[e[1]], distance[e[0]]+1)
		}
	}
	return distance
}

// moves returns the free neighbours of mine, as a set.
func moves(edges [][2]int, mine, theirs uint) (free uint) {
	for _, e := range edges {
		free |= mine>>e[0]&1<<e[1] | mine>>e[1]&1<<e[0]
	}
	return free &^ (mine | theirs)
}

func moverWins(edges [][2]int, mine, theirs uint) bool {
	for free := moves(edges, mine, theirs); free != 0; free &= free - 1 {
		if !moverWins(edges, theirs, mine|free&-free) {
			return true
		}
	}
	return false
}

func TestAgainstPlayingTheGame(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		n := 2 + rng.IntN(9)
		edges := randomEdges(rng, n)
		tr, err := tree.New(edges)
		if err != nil {
			t.Fatal(edges, err)
		}
		starts := rng.Perm(n)
		first, second := starts[0], starts[1]
		near, far := relax(n, edges, first), relax(n, edges, second)
		if got := tr.Distances(first); !slices.Equal(got, near) {
			t.Fatalf("%v from %d: distances %v, want %v", edges, first, got, near)
		}
		c := tr.Colour(first, second)
		mine, theirs := uint(1)<<first, uint(1)<<second
		right := (c.Winner == tree.First) == moverWins(edges, mine, theirs)
		for v, owner := range c.Owner {
			right = right && (owner == tree.First) == (near[v] <= far[v])
		}
		if free := moves(edges, mine, theirs); c.FirstMove < 0 {
			right = right && free == 0
		} else {
			move := uint(1) << c.FirstMove
			right = right && free&move != 0 && (c.Winner == tree.First) != moverWins(edges, theirs, mine|move)
		}
		if !right {
			t.Fatalf("%v from %d and %d: %+v", edges, first, second, c)
		}
	}
}

func TestFindsTheFirstCycle(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		n := 1 + rng.IntN(6)
		edges, want := make([][2]int, n-1), -1
		for i := range edges {
			edges[i] = [2]int{rng.IntN(n), rng.IntN(n)}
			if want < 0 && relax(n, edges[:i], edges[i][0])[edges[i][1]] < n {
				want = i
			}
		}
		got := &tree.EdgeError{Index: -1}
		if _, err := tree.New(edges); errors.As(err, &got) != (want >= 0) || got.Index != want {
			t.Fatalf("%v: got %v, want edge %d", edges, err, want)
		}
	}
}

func ExampleNew() {
	_, err := tree.New([][2]int{{0, 1}, {1, 0}})
	fmt.Println(err)
	_, err = tree.New([][2]int{{0, 2}})
	fmt.Println(err)
	// Output:
	// tree.New: edge 1 closes a cycle
	// tree.New: edge 0 has an end that is not a vertex
}

func ExampleTree_Colour() {
	path, _ := tree.New([][2]int{{0, 1}, {1, 2}})
	game := path.Colour(0, 2)
	fmt.Println(game.Winner == tree.First, game.Territory, game.FirstMove)

	defer func() { fmt.Println(recover()) }()
	path.Colour(0, 3)
	// Output:
	// true [2 1] 1
	// tree.Colour: vertex 3, want 0 to 2
}
