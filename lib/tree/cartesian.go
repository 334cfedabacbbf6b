package tree

import "cmp"

// A Cartesian is the binary tree over the indices of a sequence whose root is the index of the least
// value, and whose subtrees are those of the values to its left and to its right. -1 stands for none.
type Cartesian struct {
	Root                int
	Parent, Left, Right []int
	Span                [][2]int // the range [l, r) of the indices in each subtree
}

// NewCartesian returns the Cartesian tree of the values, in O(n) time. Of equal values, the first is the ancestor.
func NewCartesian[T cmp.Ordered](values []T) Cartesian { return NewCartesianFunc(values, cmp.Less[T]) }

// NewCartesianFunc is [NewCartesian] in the order of less. With a > b, the greatest value is at the root.
func NewCartesianFunc[T any](values []T, less func(a, b T) bool) Cartesian {
	n := len(values)
	c := Cartesian{-1, make([]int, n), make([]int, n), make([]int, n), make([][2]int, n)}
	for i, x := range values {
		// The path from i-1 to the root is the tree's right edge. Its greater values become i's left subtree.
		above, below := i-1, -1
		for above >= 0 && less(x, values[above]) {
			c.Span[above][1] = i
			above, below = c.Parent[above], above
		}
		c.Parent[i], c.Left[i], c.Right[i] = above, below, -1
		c.Span[i] = [2]int{above + 1, n}
		if below >= 0 {
			c.Parent[below] = i
		}
		if above >= 0 {
			c.Right[above] = i
		} else {
			c.Root = i
		}
	}
	return c
}
