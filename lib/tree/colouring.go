package tree

import "fmt"

// A Player is one side of the colouring game.
type Player uint8

// The players, in the order in which they move.
const (
	First Player = iota
	Second
)

// A Colouring is the outcome of the colouring game under best play.
type Colouring struct {
	Winner    Player
	Owner     []Player // who can make sure of each vertex
	Territory [2]int   // how many vertices each player owns, the start included
	FirstMove int      // a best vertex for First to claim, or -1 if there is none
}

// Colour solves the colouring game. First starts with one vertex and Second with
// another; in turns, each claims a free neighbour of their own ground, and whoever
// cannot move loses. It takes O(n) time for n vertices, and panics unless first
// and second are different vertices.
func (t *Tree) Colour(first, second int) Colouring {
	t.check("Colour", first)
	t.check("Colour", second)
	if first == second {
		panic(fmt.Sprintf("tree.Colour: both players start at vertex %d", first))
	}
	// Both race along the path between them. Where they meet, one edge is never
	// crossed, and each side of it belongs to one player.
	distance, rise := t.route(int32(first), int32(second))
	step := func(k int) int32 { // the vertex k edges along the path
		v := int32(first)
		if k > rise {
			v, k = int32(second), distance-k
		}
		for range k {
			v = t.parent[v]
		}
		return v
	}
	below, belowOwner := step(distance/2), First
	if distance/2 >= rise {
		below, belowOwner = step(distance/2+1), Second
	}

	c := Colouring{Owner: make([]Player, t.Len()), FirstMove: -1}
	c.Owner[0] = 1 - belowOwner
	c.Territory[c.Owner[0]]++
	for i := len(t.order) - 1; i >= 0; i-- {
		v := t.order[i]
		if c.Owner[v] = c.Owner[t.parent[v]]; v == below {
			c.Owner[v] = belowOwner
		}
		c.Territory[c.Owner[v]]++
	}
	if c.Territory[First] <= c.Territory[Second] {
		c.Winner = Second
	}
	if distance > 1 {
		c.FirstMove = int(step(1))
		return c
	}
	for v, parent := range t.parent {
		if v != second && (int(parent) == first || v == int(t.parent[first])) {
			c.FirstMove = v
			break
		}
	}
	return c
}

// route returns the length of the path from u to v, and how many of its edges lead towards the root.
func (t *Tree) route(u, v int32) (length, rise int) {
	for higher := t.depth(u) - t.depth(v); u != v; length++ {
		if higher >= 0 {
			u, higher, rise = t.parent[u], higher-1, rise+1
		} else {
			v, higher = t.parent[v], higher+1
		}
	}
	return length, rise
}
