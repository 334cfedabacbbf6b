package tree

import "slices"

// Virtual returns the virtual, or auxiliary, tree of some vertices: they and their lowest common ancestors, each once
// and by position, so that the root is first. vertices[parent[i]] is the nearest of them above vertices[i],
// and parent[0] is -1. For k marked vertices there are fewer than 2k, and it takes O(k log n) time.
//
//	for i := len(vertices) - 1; i > 0; i-- { total[parent[i]] += total[i] }
func (t *Rooted) Virtual(marked []int) (vertices, parent []int) {
	positions := make([]int32, len(marked), 2*len(marked))
	for i, v := range marked {
		positions[i] = t.at("tree.Virtual", v)
	}
	slices.Sort(positions)
	for i := 1; i < len(marked); i++ {
		positions = append(positions, t.meet(positions[i-1], positions[i]))
	}
	slices.Sort(positions)
	positions = slices.Compact(positions)
	vertices, parent = make([]int, len(positions)), make([]int, len(positions))
	for i, p := range positions {
		above := i - 1
		for above >= 0 && p >= positions[above]+t.nodes[positions[above]].size {
			above = parent[above]
		}
		vertices[i], parent[i] = t.vertex(p), above
	}
	return vertices, parent
}
