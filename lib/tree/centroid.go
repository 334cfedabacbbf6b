package tree

// Centroids returns the one or two vertices without which no part has more than half of the vertices, in O(n) time.
func (t *Rooted) Centroids() []int {
	p := 0 // A largest child comes straight after its parent.
	for p+1 < t.Len() && 2*int(t.nodes[p+1].size) > t.Len() {
		p++
	}
	centroids := []int{t.vertex(int32(p))}
	if p+1 < t.Len() && 2*int(t.nodes[p+1].size) == t.Len() {
		centroids = append(centroids, t.vertex(int32(p+1)))
	}
	return centroids
}

// A Member is a vertex of a part of the tree, as the part's centroid sees it.
type Member struct {
	Vertex       int
	Parent, Edge int // the next vertex on the way to the centroid, and the number of the edge to it
	Depth, Dist  int // the number of edges to the centroid, and the sum of their weights
	size         int // of its subtree
}

// Decompose is centroid decomposition. It visits a centroid of the tree, with the branches that are left without it,
// and then decomposes each branch, from the last to the first. So each vertex is a centroid once, and is in at most
// log₂ n branches. For every path there is just one visit at which it ends at the centroid or joins two branches.
//
// In a branch, parents come before their children. The slices are valid only
// during the call, and their members must stay as they are. It takes O(n log n) time.
func (t *Rooted) Decompose(visit func(centroid int, branches [][]Member)) {
	// A part is a range of members in preorder. It is rerooted into the same range of the other array.
	type part struct{ from, to []Member }
	members := make([]Member, t.Len())
	for p, node := range t.nodes {
		members[p] = Member{
			Vertex: int(node.vertex), Parent: t.vertex(node.parent), Edge: int(node.edge),
			Depth: int(node.depth), Dist: t.fromRoot(int32(p)), size: int(node.size),
		}
	}
	parts := []part{{members, make([]Member, t.Len())}}
	var branches [][]Member
	var path []int
	for len(parts) > 0 {
		p := parts[len(parts)-1]
		parts = parts[:len(parts)-1]
		path = appendPathToCentroid(path[:0], p.from)
		reroot(p.to, p.from, path)
		branches = branches[:0]
		for i := 1; i < len(p.to); i += p.to[i].size {
			end := i + p.to[i].size
			branches = append(branches, p.to[i:end:end])
			parts = append(parts, part{p.to[i:end], p.from[i:end]})
		}
		visit(p.to[0].Vertex, branches)
	}
}

// appendPathToCentroid appends the indices of the members whose subtrees hold more than half of the part.
func appendPathToCentroid(path []int, part []Member) []int {
	for i, end := 0, len(part); i < end; {
		if size := part[i].size; 2*size > len(part) {
			path = append(path, i)
			i, end = i+1, i+size
		} else {
			i += size
		}
	}
	return path
}

// reroot copies a part, in preorder from the last vertex of a path that starts at its root.
// Each vertex of the path becomes the last child of the next, and brings its other subtrees along.
func reroot(to, from []Member, path []int) {
	centroid := from[path[len(path)-1]]
	// What has been copied is the subtree of last: done members, from the index hole.
	last := Member{Vertex: -1, Edge: -1}
	done, hole := 0, path[len(path)-1]+centroid.size
	for k := len(path) - 1; k >= 0; k-- {
		i := path[k]
		top := from[i]
		block := to[done:top.size]
		copied := copy(block, from[i:hole])
		copy(block[copied:], from[hole+done:])
		depth, dist := centroid.Depth-2*top.Depth, centroid.Dist-2*top.Dist
		for j := range block {
			block[j].Depth += depth
			block[j].Dist += dist
		}
		block[0].Parent, block[0].Edge, block[0].size = last.Vertex, last.Edge, len(from)-done
		done, last, hole = top.size, top, i
	}
}
