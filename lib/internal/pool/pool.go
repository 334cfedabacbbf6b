// Package pool holds the nodes of a tree, which then link to each other in four bytes that the collector ignores.
package pool

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
)

// A Ref names a node. 0 names none.
type Ref uint32

// A Pool never moves a node, so a pointer to one stays good, and growing leaves no garbage. The zero value is empty.
type Pool[T any] struct {
	blocks [][]T // block k has the nodes 2^k to 2^(k+1)-1
	last   Ref
}

// New adds a node with the zero value.
func (p *Pool[T]) New() Ref {
	p.last++
	if p.last&(p.last-1) == 0 {
		check.Size("the nodes of a tree", int(p.last))
		p.blocks = append(p.blocks, make([]T, p.last))
	}
	return p.last
}

// At returns the node of a Ref that is not 0.
func (p *Pool[T]) At(r Ref) *T {
	k := (bits.Len32(uint32(r)) - 1) & 31
	return &p.blocks[k][r-1<<k]
}
