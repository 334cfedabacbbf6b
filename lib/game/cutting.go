package game

import "github.com/sente/sente/lib/tree"

// EdgeCutting solves the game in which a move cuts an edge of a tree, and whatever loses its way to vertex 0
// falls off. If the first player wins, cutting between vertex and its parent is a winning move;
// otherwise vertex is -1. It takes O(n) time for n vertices.
func EdgeCutting(t *tree.Tree) (firstWins bool, vertex int) {
	// Vertex 0 is nobody's child, so 0 ends these lists.
	child, sibling := make([]int32, t.Len()), make([]int32, t.Len())
	for v := 1; v < t.Len(); v++ {
		sibling[v], child[t.Parent(v)] = child[t.Parent(v)], int32(v)
	}
	order := make([]int32, 1, t.Len())
	for i := 0; i < len(order); i++ {
		for c := child[order[i]]; c != 0; c = sibling[c] {
			order = append(order, c)
		}
	}
	// The colon principle: a branch is worth one more than the tree that it carries.
	value := make([]int32, t.Len())
	for i := len(order) - 1; i > 0; i-- {
		value[t.Parent(int(order[i]))] ^= value[order[i]] + 1
	}
	if value[0] == 0 {
		return false, -1
	}
	// Walk down, to the branch in which one cut can give the value that is wanted; -1 is the branch cut off whole.
	v := int32(0)
	for want := int32(0); want >= 0; {
		change, c := value[v]^want, child[v]
		for (value[c]+1)^change > value[c] {
			c = sibling[c]
		}
		v, want = c, (value[c]+1)^change-1
	}
	return true, int(v)
}
