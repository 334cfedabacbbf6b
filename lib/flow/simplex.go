package flow

import (
	"math"
)

// A simplex keeps a spanning tree whose arcs have a reduced cost of 0; every edge outside it is empty or full.
// Its root is an extra vertex, which at first takes all supplies and meets all demands, by dear artificial edges.
// Every vertex can always send flow up the tree, which rules out cycling (Cunningham, 1976).
type simplex struct {
	// Edge i has the arcs 2i and 2i+1, forwards and back. The artificial edges come last.
	arcs      []pricedArc
	room      []int
	real      int // how many arcs are not artificial
	nodes     []treeNode
	potential []int
	cursor    int // the arc at which pricing goes on
	queue     []int32
}

type pricedArc struct {
	from, to int32
	cost     int
}

type treeNode struct {
	parent, up            int32 // up is the arc to the parent
	depth                 int32
	child, before, behind int32 // the first child, and the siblings on either side; or -1
}

func newSimplex(excess []int, edges []boundedEdge) *simplex {
	n, arcs := len(excess), 2*(len(edges)+len(excess))
	s := &simplex{
		arcs:      make([]pricedArc, 0, arcs),
		room:      make([]int, 0, arcs),
		real:      2 * len(edges),
		nodes:     make([]treeNode, n+1),
		potential: make([]int, n+1),
	}
	dearest := 0
	for _, e := range edges {
		dearest = max(dearest, e.cost, -e.cost)
		s.addEdge(e.from, e.to, e.width(), 0, e.cost)
	}
	penalty := n*dearest + 1 // more than any path
	s.nodes[n].child = -1
	for v, amount := range excess {
		up := int32(len(s.arcs))
		if amount >= 0 {
			s.addEdge(v, n, Inf, amount, penalty)
		} else {
			s.addEdge(n, v, Inf, -amount, penalty)
			up++
		}
		s.nodes[v] = treeNode{depth: 1, child: -1}
		s.link(int32(v), up)
		s.potential[v] = -s.arcs[up].cost
	}
	return s
}

func (s *simplex) addEdge(from, to, capacity, flow, cost int) {
	s.arcs = append(s.arcs, pricedArc{int32(from), int32(to), cost}, pricedArc{int32(to), int32(from), -cost})
	s.room = append(s.room, capacity-flow, flow)
}

// feasible reports whether the artificial edges are empty.
func (s *simplex) feasible() bool {
	for back := s.real + 1; back < len(s.room); back += 2 {
		if s.room[back] > 0 {
			return false
		}
	}
	return true
}

// price returns an arc with room and a negative reduced cost, the lowest in the next block that has any; or -1.
func (s *simplex) price() int32 {
	block := int(math.Sqrt(float64(s.real))) + 1
	best, lowest := -1, 0
	for seen := 0; seen < s.real && best < 0; {
		end := min(s.cursor+block, s.real)
		for i := s.cursor; i < end; i++ {
			a := s.arcs[i]
			if reduced := a.cost + s.potential[a.from] - s.potential[a.to]; reduced < lowest && s.room[i] > 0 {
				best, lowest = i, reduced
			}
		}
		seen += end - s.cursor
		s.cursor = end % s.real
	}
	return int32(best)
}

// pivot sends flow around the cycle that an arc closes, and swaps the arc for one that has no room left.
func (s *simplex) pivot(entering int32) {
	tail, head := s.arcs[entering].from, s.arcs[entering].to
	// The flow goes down from the apex to the tail, and up from the head. Of the narrowest arcs, the last leaves.
	amount, leaving, rising := s.room[entering], int32(-1), false
	apex := tail
	for other := head; apex != other; {
		if down, up := &s.nodes[apex], &s.nodes[other]; down.depth > up.depth {
			if room := s.room[down.up^1]; room < amount {
				amount, leaving, rising = room, apex, false
			}
			apex = down.parent
		} else {
			if room := s.room[up.up]; room <= amount {
				amount, leaving, rising = room, other, true
			}
			other = up.parent
		}
	}
	s.send(entering, amount)
	for v := tail; v != apex; v = s.nodes[v].parent {
		s.send(s.nodes[v].up^1, amount)
	}
	for v := head; v != apex; v = s.nodes[v].parent {
		s.send(s.nodes[v].up, amount)
	}
	if rising {
		s.rehang(leaving, entering^1)
	} else if leaving >= 0 {
		s.rehang(leaving, entering)
	}
}

func (s *simplex) send(arc int32, amount int) {
	s.room[arc] -= amount
	s.room[arc^1] += amount
}

// rehang cuts off the subtree of top, and hangs it by an arc that leads out of it.
func (s *simplex) rehang(top, arc int32) {
	first := s.arcs[arc].from
	for v := int32(-1); v != top; {
		v = s.arcs[arc].from
		down := s.nodes[v].up ^ 1
		s.unlink(v)
		s.link(v, arc)
		arc = down
	}
	s.queue = append(s.queue[:0], first)
	for i := 0; i < len(s.queue); i++ {
		v := s.queue[i]
		node := &s.nodes[v]
		node.depth = s.nodes[node.parent].depth + 1
		s.potential[v] = s.potential[node.parent] - s.arcs[node.up].cost
		for child := node.child; child >= 0; child = s.nodes[child].behind {
			s.queue = append(s.queue, child)
		}
	}
}

// link makes v the first child of the vertex to which its arc up leads.
func (s *simplex) link(v, up int32) {
	node, parent := &s.nodes[v], s.arcs[up].to
	node.parent, node.up = parent, up
	node.before, node.behind = -1, s.nodes[parent].child
	if node.behind >= 0 {
		s.nodes[node.behind].before = v
	}
	s.nodes[parent].child = v
}

func (s *simplex) unlink(v int32) {
	node := s.nodes[v]
	if node.before >= 0 {
		s.nodes[node.before].behind = node.behind
	} else {
		s.nodes[node.parent].child = node.behind
	}
	if node.behind >= 0 {
		s.nodes[node.behind].before = node.before
	}
}
