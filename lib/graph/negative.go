package graph

import (
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/seq"
)

// BellmanFord is [Dijkstra] for costs that may be negative, and may call next many times for a state. The distance
// is -Inf where a negative cycle makes paths as cheap as one likes. It takes O(n(n + m)) time at worst and far
// less as a rule. If the moves form no cycle it takes O(n + m), however the states are numbered.
func BellmanFord[W Weight](n int, next func(v int, move func(to int, cost W)), sources ...int) Paths[W] {
	return correctLabels(n, next, sources).Paths
}

// BellmanFord returns the shortest paths when weights may be negative, as the function [BellmanFord] does.
// An undirected negative edge is a negative cycle.
func (g *Graph[W]) BellmanFord(sources ...int) Paths[W] {
	return BellmanFord(g.n, g.moves(), sources...)
}

// NegativeCycle returns a cycle whose weights sum to less than 0, in the form of [Graph.Cycle], or nil twice.
// It takes as long as [BellmanFord]. Paths without a cycle must be longer than -Inf.
func (g *Graph[W]) NegativeCycle() (vertices, edges []int) {
	vertices = correctLabels(g.n, g.moves(), seq.Iota(g.n)).cycle
	parent := seq.Filled(g.n, -1)
	for i, v := range vertices {
		parent[vertices[(i+1)%len(vertices)]] = v
	}
	into := g.ParentEdges(parent)
	for i := range vertices {
		edges = append(edges, into[vertices[(i+1)%len(vertices)]])
	}
	return vertices, edges
}

// A corrector is Bellman and Ford's search with Tarjan's subtree disassembly (1981). When a vertex comes nearer,
// its descendants leave the tree of paths, and are not scanned until the news reaches them. If the arc that
// brought it nearer starts at one of them, that arc closes a negative cycle.
type corrector[W Weight] struct {
	Paths[W]
	tree   []treeNode // the last is a root above the sources
	queue  []int
	queued []bool
	cycle  []int // the first that was found
}

// A treeNode links the tree's vertices in a ring, in preorder.
type treeNode struct {
	before, after int32
	depth         int32 // 0 for the root, and outside the tree
}

func correctLabels[W Weight](n int, next func(int, func(int, W)), sources []int) *corrector[W] {
	c := &corrector[W]{Paths: newPaths[W]("graph.BellmanFord", n, sources)}
	c.tree = make([]treeNode, n+1)
	c.tree[n] = treeNode{before: int32(n), after: int32(n)}
	for _, source := range distinct(sources) {
		c.attach(source, n)
	}
	c.queue, c.queued = reversePostorder(n, next, sources)
	var v int
	move := func(to int, cost W) { c.relax(v, to, cost) }
	for round := []int(nil); len(c.queue) > 0; {
		round, c.queue = c.queue, round[:0]
		for _, v = range round {
			c.queued[v] = false
			if c.tree[v].depth > 0 || c.Dist[v] == -Inf {
				next(v, move)
			}
		}
	}
	return c
}

// reversePostorder returns the states that can be reached, as a list and as a set.
// If the moves form no cycle, they all lead forwards in the list.
func reversePostorder[W Weight](n int, next func(int, func(int, W)), sources []int) (order []int, seen []bool) {
	seen = make([]bool, n)
	stack := slices.Clone(sources) // v to enter v, and ^v to leave it
	move := func(to int, _ W) {
		check.Index("graph.BellmanFord", to, n)
		if !seen[to] {
			stack = append(stack, to)
		}
	}
	for len(stack) > 0 {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if v < 0 {
			order = append(order, ^v)
		} else if !seen[v] {
			seen[v] = true
			stack = append(stack, ^v)
			next(v, move)
		}
	}
	slices.Reverse(order)
	return order, seen
}

func (c *corrector[W]) relax(from, to int, cost W) {
	dist := c.Dist[from]
	if dist > -Inf {
		cost = min(max(cost, -2*Inf), 2*Inf) // so that the sum cannot overflow
		dist = max(dist+cost, -Inf)
	}
	// Rounding can swallow the news that a vertex outside the tree waits for, so an equal path brings it back.
	returns := dist == c.Dist[to] && c.tree[to].depth == 0 && -Inf < dist && dist < Inf
	if dist >= c.Dist[to] && !returns {
		return
	}
	c.detach(to)
	if c.Dist[from] > -Inf && c.tree[from].depth == 0 {
		c.noteCycle(from, to)
		c.Dist[from], c.Parent[from] = -Inf, -1
		c.enqueue(from)
		dist = -Inf
	}
	c.Dist[to], c.Parent[to] = dist, -1
	if dist > -Inf {
		c.Parent[to] = from
		c.attach(to, from)
	}
	c.enqueue(to)
}

func (c *corrector[W]) enqueue(v int) {
	if !c.queued[v] {
		c.queued[v] = true
		c.queue = append(c.queue, v)
	}
}

// attach puts v into the tree as a leaf.
func (c *corrector[W]) attach(v, parent int) {
	above := &c.tree[parent]
	c.tree[v] = treeNode{int32(parent), above.after, above.depth + 1}
	c.tree[above.after].before = int32(v)
	above.after = int32(v)
}

// detach takes v and its descendants out of the tree.
func (c *corrector[W]) detach(v int) {
	top := c.tree[v]
	if top.depth == 0 {
		return
	}
	c.tree[v].depth = 0
	end := top.after
	for ; c.tree[end].depth > top.depth; end = c.tree[end].after {
		c.tree[end].depth = 0
	}
	c.tree[top.before].after = end
	c.tree[end].before = top.before
}

// noteCycle records the path from an ancestor down to v, unless a cycle is known already.
func (c *corrector[W]) noteCycle(v, ancestor int) {
	if c.cycle != nil {
		return
	}
	for ; v != ancestor; v = c.Parent[v] {
		c.cycle = append(c.cycle, v)
	}
	c.cycle = append(c.cycle, ancestor)
	slices.Reverse(c.cycle)
}
