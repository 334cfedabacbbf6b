// Package xortrie is the binary trie: a multiset of integers, in the order that they have after an XOR with any x.
//
//	t := xortrie.New(a...)
//	t.Add(y)
//	out.Ints(t.Min(x), t.Max(x)) // the least and the greatest y^x
package xortrie

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/pool"
)

// A Trie is a multiset of up to 2^31-1 ints that are not negative; a negative argument panics. The zero value is empty.
// It has a node only where paths fork, so a value takes 48 bytes, and a method at most one step for each bit.
type Trie struct {
	nodes pool.Pool[node]
	spare []pool.Ref
	root  pool.Ref
}

// A node is a leaf, or a fork with two children.
type node struct {
	prefix   int // what the values below have in common; its lowest bits, as many as free, mean nothing
	children [2]pool.Ref
	count    int32
	free     uint8
}

func (n *node) holds(x int) bool { return (n.prefix^x)>>(n.free&63) == 0 }

// side returns x's bit at a fork.
func (n *node) side(x int) int { return x >> ((n.free - 1) & 63) & 1 }

// New returns a multiset of the values.
func New(values ...int) *Trie {
	t := &Trie{}
	for _, x := range values {
		t.Add(x)
	}
	return t
}

// Len returns the number of values.
func (t *Trie) Len() int { return t.count(t.root) }

// Count returns how many values equal x.
func (t *Trie) Count(x int) int {
	check.NotNegative("xortrie.Count", "value", x)
	if t.root == 0 {
		return 0
	}
	if leaf := t.nearest(x); leaf.prefix == x {
		return int(leaf.count)
	}
	return 0
}

// Has reports whether x is in the set.
func (t *Trie) Has(x int) bool { return t.Count(x) > 0 }

// Add puts in one more x.
func (t *Trie) Add(x int) {
	check.NotNegative("xortrie.Add", "value", x)
	check.Size("xortrie.Add", t.Len()+1)
	if t.root == 0 {
		t.root = t.store(node{prefix: x, count: 1})
		return
	}
	link := &t.root
	n := t.nodes.At(*link)
	for n.holds(x) {
		n.count++
		if n.free == 0 {
			return
		}
		link = &n.children[n.side(x)]
		n = t.nodes.At(*link)
	}
	fork := node{x, [2]pool.Ref{*link, *link}, n.count + 1, uint8(bits.Len(uint(n.prefix ^ x)))}
	fork.children[fork.side(x)] = t.store(node{prefix: x, count: 1})
	*link = t.store(fork)
}

// Remove takes out one x, and reports whether there was any.
func (t *Trie) Remove(x int) bool {
	check.NotNegative("xortrie.Remove", "value", x)
	if !t.Has(x) {
		return false
	}
	if t.Len() == 1 {
		t.spare = append(t.spare, t.root)
		t.root = 0
		return true
	}
	for link := &t.root; ; {
		n := t.nodes.At(*link)
		n.count--
		if n.free == 0 {
			return true
		}
		side := n.side(x)
		if t.count(n.children[side]) == 1 { // The leaf goes, and its fork with it.
			t.spare = append(t.spare, *link, n.children[side])
			*link = n.children[side^1]
			return true
		}
		link = &n.children[side]
	}
}

// Min returns the least y^x of any value y. It panics if there is none.
func (t *Trie) Min(x int) int {
	check.NotNegative("xortrie.Min", "value", x)
	check.NotEmpty("xortrie.Min", t.Len())
	return t.nearest(x).prefix ^ x
}

// Max returns the greatest y^x of any value y. It panics if there is none.
func (t *Trie) Max(x int) int {
	check.NotNegative("xortrie.Max", "value", x)
	check.NotEmpty("xortrie.Max", t.Len())
	return t.nearest(^x).prefix ^ x
}

// Kth returns the k-th smallest y^x, with k from 0. It panics unless k is below Len().
func (t *Trie) Kth(x, k int) int {
	check.NotNegative("xortrie.Kth", "value", x)
	check.Index("xortrie.Kth", k, t.Len())
	n := t.nodes.At(t.root)
	for n.free > 0 {
		side := n.side(x)
		if smaller := t.count(n.children[side]); k >= smaller {
			k -= smaller
			side ^= 1
		}
		n = t.nodes.At(n.children[side])
	}
	return n.prefix ^ x
}

// Rank returns how many values y have y^x < limit.
func (t *Trie) Rank(x, limit int) int {
	check.NotNegative("xortrie.Rank", "value", x)
	if t.root == 0 {
		return 0
	}
	rank := 0
	n := t.nodes.At(t.root)
	for n.free > 0 && n.holds(x^limit) {
		if n.side(limit) == 1 {
			rank += t.count(n.children[n.side(x)])
		}
		n = t.nodes.At(n.children[n.side(x^limit)])
	}
	if n.prefix^x < limit {
		rank += int(n.count)
	}
	return rank
}

// nearest returns the leaf with the least XOR with x.
func (t *Trie) nearest(x int) *node {
	n := t.nodes.At(t.root)
	for n.free > 0 {
		n = t.nodes.At(n.children[n.side(x)])
	}
	return n
}

func (t *Trie) count(r pool.Ref) int {
	if r == 0 {
		return 0
	}
	return int(t.nodes.At(r).count)
}

func (t *Trie) store(n node) pool.Ref {
	if len(t.spare) == 0 {
		t.spare = append(t.spare, t.nodes.New())
	}
	r := t.spare[len(t.spare)-1]
	t.spare = t.spare[:len(t.spare)-1]
	*t.nodes.At(r) = n
	return r
}
