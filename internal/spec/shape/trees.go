package shape

import (
	"math/rand/v2"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/sample"
)

// A parent returns that of vertex v, from 1 to n-1, which is lower than v.
type parent func(rng *rand.Rand, v, n int64) int64

var (
	path        parent = func(_ *rand.Rand, v, _ int64) int64 { return v - 1 }
	star        parent = func(*rand.Rand, int64, int64) int64 { return 0 }
	broom       parent = func(_ *rand.Rand, v, n int64) int64 { return min(v-1, n/2) }
	caterpillar parent = func(_ *rand.Rand, v, _ int64) int64 { return (v - 1) &^ 1 }
	binary      parent = func(_ *rand.Rand, v, _ int64) int64 { return (v - 1) / 2 }
	deep        parent = func(rng *rand.Rand, v, _ int64) int64 { return v - 1 - rng.Int64N(min(v, 5)) }
	shallow     parent = func(rng *rand.Rand, v, _ int64) int64 { return rng.Int64N(v) }
	spider      parent = func(_ *rand.Rand, v, n int64) int64 { return max(0, v-isqrt(n)) }
)

// A numbering returns the new number of each vertex.
type numbering func(rng *rand.Rand, n int64) func(v int64) int64

var (
	inOrder   numbering = func(*rand.Rand, int64) func(int64) int64 { return func(v int64) int64 { return v } }
	inReverse numbering = func(_ *rand.Rand, n int64) func(int64) int64 { return func(v int64) int64 { return n - 1 - v } }
	atRandom  numbering = func(rng *rand.Rand, n int64) func(int64) int64 {
		labels := rng.Perm(int(n))
		return func(v int64) int64 { return int64(labels[v]) }
	}
)

// These serve as graphs too.
var (
	orderedPath  = tree("a path in order", path, inOrder)
	firstStar    = tree("a star around vertex {first}", star, inOrder)
	lastStar     = tree("a star around vertex {last}", star, inReverse)
	orderedBroom = tree("a broom", broom, inOrder)
	reversedPath = tree("a path in reverse", path, inReverse)
	binaryTree   = tree("a binary tree", binary, inOrder)
	shuffledPath = tree("a shuffled path", path, atRandom)
)

var trees = []pairShape{
	tree("", shallow, atRandom),
	orderedPath,
	firstStar,
	lastStar,
	orderedBroom,
	reversedPath,
	tree("a caterpillar", caterpillar, inOrder),
	binaryTree,
	shuffledPath,
	tree("a deep tree", deep, inOrder),
	tree("a broom in reverse", broom, inReverse),
	tree("a spider with long legs", spider, inOrder),
	tree("a shuffled caterpillar", caterpillar, atRandom),
	tree("a star around a random vertex", star, atRandom),
	tree("a binary tree in reverse", binary, inReverse),
	tree("a shuffled broom", broom, atRandom),
	tree("a caterpillar in reverse", caterpillar, inReverse),
	tree("a shuffled binary tree", binary, atRandom),
}

func tree(words string, parent parent, numbering numbering) pairShape {
	rows := func(t table) []sample.Pair {
		n := min(t.things, int64(t.count)+1)
		label := numbering(t.Rand, n)
		edges := make([]sample.Pair, 0, n)
		for v := int64(1); v < n; v++ {
			edges = append(edges, sample.Pair{label(parent(t.Rand, v, n)), label(v)})
		}
		return edges
	}
	sizes := func(n, m int64) (int64, int64) { return min(n, m+1), min(n-1, m) }
	return pairShape{words, pairMaker{rows: rows, sizes: sizes}}
}

// wishParents gives an array of parents a tree whose root is the first vertex, if that is left out.
func (g *Guide) wishParents(d *rule.Draft, v *model.Variable, places []model.Place) {
	const firstChild = 2
	chosen := choose(trees, g.pick(v))
	if places[0][0] != firstChild || chosen.words == "" {
		return
	}
	n := int64(len(places)) + 1
	edges := chosen.make.rows(table{g.rng, len(places), n})
	if len(edges) == 0 || edges[0][0] != 0 {
		return
	}
	parents := make([]int64, len(places))
	for _, edge := range edges {
		parents[edge[1]-1] = edge[0] + 1
	}
	g.say(v, named(chosen.words, 1, n))
	wish(d, v, parents)
}
