package picture

import (
	"maps"
	"slices"
)

// An edge joins two vertices, by their numbers in the input. Its row is that of its weights.
type edge struct {
	from, to int64
	row      int
}

// A network is the shape of a graph, whose vertices count from 0.
type network struct {
	numbers    []int64 // in the input, ascending
	links      []link
	neighbours [][]int
}

type link struct{ from, to, row int }

// networkOf takes so many vertices from the first. Where they are many, it has only those with an edge.
func networkOf(edges []edge, first, count int64) network {
	ids := map[int64]int{}
	if count <= mostItems {
		for k := range count {
			ids[first+k] = 0
		}
	}
	for _, e := range edges {
		ids[e.from], ids[e.to] = 0, 0
	}
	n := network{numbers: slices.Sorted(maps.Keys(ids)), neighbours: make([][]int, len(ids))}
	for id, number := range n.numbers {
		ids[number] = id
	}
	for _, e := range edges {
		from, to := ids[e.from], ids[e.to]
		n.links = append(n.links, link{from, to, e.row})
		n.neighbours[from] = append(n.neighbours[from], to)
		n.neighbours[to] = append(n.neighbours[to], from)
	}
	for _, around := range n.neighbours {
		slices.Sort(around)
	}
	return n
}

// linksAmong returns those of a component.
func (n network) linksAmong(component []int) []link {
	return slices.DeleteFunc(slices.Clone(n.links), func(l link) bool { return !slices.Contains(component, l.from) })
}

// search returns the vertices that a root reaches, nearest first, and sets their depths. Others have -1 there.
func (n network) search(root int, depths []int) (reached []int) {
	depths[root], reached = 0, []int{root}
	for i := 0; i < len(reached); i++ {
		for _, next := range n.neighbours[reached[i]] {
			if depths[next] < 0 {
				depths[next] = depths[reached[i]] + 1
				reached = append(reached, next)
			}
		}
	}
	return reached
}

func (n network) unreached() []int { return slices.Repeat([]int{-1}, len(n.numbers)) }

// components returns the vertices of each, of which the first is its root: one that no edge leads to,
// if edges lead anywhere, and else the lowest.
func (n network) components(leads bool) (all [][]int, depths []int) {
	isLedTo := make([]bool, len(n.numbers))
	for _, l := range n.links {
		isLedTo[l.to] = leads
	}
	depths = n.unreached()
	for _, sourcesOnly := range []bool{true, false} {
		for root := range n.numbers {
			if depths[root] < 0 && (!sourcesOnly || !isLedTo[root]) {
				all = append(all, n.search(root, depths))
			}
		}
	}
	return all, depths
}

func (n network) isTree(component []int) bool {
	ends := 0
	for _, v := range component {
		ends += len(n.neighbours[v])
	}
	return ends == 2*(len(component)-1)
}
