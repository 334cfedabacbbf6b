package tree

// Shapes gives each vertex a number from 0 to count-1, the same for two vertices exactly if their subtrees are
// isomorphic as rooted trees, weights aside. A leaf has 0, and a parent a greater number than its children.
// It takes O(n) time, and uses no hashing.
func (t *Rooted) Shapes() (shape []int, count int) {
	byPosition, count := classify(t.appendParents(nil))
	shape = make([]int, t.Len())
	for p, node := range t.nodes {
		shape[node.vertex] = int(byPosition[p])
	}
	return shape, count
}

// Isomorphic reports whether two rooted trees have the same shape, weights aside, in O(n) time.
// For trees without roots, root one at a centroid, and try the other at each of its [Rooted.Centroids].
func Isomorphic(a, b *Rooted) bool {
	shape, _ := classify(b.appendParents(a.appendParents(nil)))
	return shape[0] == shape[a.Len()]
}

// appendParents adds the tree, by position, to a forest that is given by each vertex's parent or -1.
func (t *Rooted) appendParents(forest []int32) []int32 {
	root := len(forest)
	forest = append(forest, make([]int32, t.Len())...)
	for p, node := range t.nodes {
		forest[root+p] = int32(root) + node.parent
	}
	forest[root] = -1
	return forest
}

// A prefix is a node of a trie, which stands for a list of children's shapes in ascending order.
type prefix struct {
	by, next int32 // the list with the shape by-1 added is next; only the latest shape is ever asked for
	first    int32 // one more than a vertex whose whole list this is; 0 for none
}

// classify numbers the shapes in a forest. One shape at a time, all its vertices move their parents down the trie.
// Vertices with equal lists so finish in the same turn and at the same prefix, which is then a new shape.
func classify(parent []int32) (shape []int32, count int) {
	n := len(parent)
	waiting := make([]int32, n) // children that have not been added to the list
	for _, above := range parent {
		if above >= 0 {
			waiting[above]++
		}
	}
	trie := make([]prefix, 1, n+1)
	at, alike := make([]int32, n), make([]int32, n) // each vertex's prefix; the next with the same whole list, or -1
	whole := make([]int32, 0, n)                    // the prefix of each shape
	finish := func(v int32) {
		list := &trie[at[v]]
		if list.first == 0 {
			whole = append(whole, at[v])
		}
		alike[v], list.first = list.first-1, v+1
	}
	for v := range int32(n) {
		if waiting[v] == 0 {
			finish(v)
		}
	}
	shape = make([]int32, n)
	for turn := int32(0); int(turn) < len(whole); turn++ {
		for v := trie[whole[turn]].first - 1; v >= 0; v = alike[v] {
			shape[v] = turn
			above := parent[v]
			if above < 0 {
				continue
			}
			if list := &trie[at[above]]; list.by != turn+1 {
				list.by, list.next = turn+1, int32(len(trie))
				trie = append(trie, prefix{})
			}
			at[above] = trie[at[above]].next
			waiting[above]--
			if waiting[above] == 0 {
				finish(above)
			}
		}
	}
	return shape, len(whole)
}
