package segtree

import "math/bits"

// A search is what a binary search needs of either kind of tree.
type search[T any] struct {
	n        int
	op       func(left, right T) T
	identity T
	value    func(node int) T
	push     func(node int) // brings the node's children up to date
}

// maxRight takes ever larger nodes from l on until one fails, and then goes down into that one.
func (s search[T]) maxRight(l int, ok func(T) bool) int {
	if l == s.n {
		return l
	}
	leaves := leavesFor(s.n)
	node, taken := leaves+l, s.identity
	s.pushAbove(node)
	for {
		node >>= bits.TrailingZeros(uint(node))
		longer := s.op(taken, s.value(node))
		if !ok(longer) {
			break
		}
		node, taken = node+1, longer
		if node&(node-1) == 0 {
			return s.n
		}
	}
	for node < leaves {
		s.push(node)
		node *= 2
		if longer := s.op(taken, s.value(node)); ok(longer) {
			node, taken = node+1, longer
		}
	}
	return node - leaves
}

// minLeft is the mirror image of maxRight.
func (s search[T]) minLeft(r int, ok func(T) bool) int {
	if r == 0 {
		return 0
	}
	leaves := leavesFor(s.n)
	node, taken := leaves+r-1, s.identity
	s.pushAbove(node)
	for {
		node = max(node>>bits.TrailingZeros(^uint(node)), 1)
		longer := s.op(s.value(node), taken)
		if !ok(longer) {
			break
		}
		if node&(node-1) == 0 {
			return 0
		}
		node, taken = node-1, longer
	}
	for node < leaves {
		s.push(node)
		node = 2*node + 1
		if longer := s.op(s.value(node), taken); ok(longer) {
			node, taken = node-1, longer
		}
	}
	return node + 1 - leaves
}

func (s search[T]) pushAbove(leaf int) {
	for height := bits.Len(uint(leaf)) - 1; height > 0; height-- {
		s.push(leaf >> height)
	}
}
