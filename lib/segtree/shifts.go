package segtree

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/numeric"
)

// shifts is what [Numbers] is until a range is assigned or multiplied: a lazy tree written out for additions.
// As in [Tree.fetch], a range is the nodes that hang off the paths from the leaves just outside it.
type shifts[T numeric.Summable] struct {
	nodes  []shiftNode[T] // laid out as those of a Tree, with an empty leaf before the first value and after the last
	height int
	empty  Summary[T]
}

type shiftNode[T numeric.Summable] struct {
	Summary[T]
	add T // what the node has taken and its children have not
}

func newShifts[T numeric.Summable](values []T, empty Summary[T]) *shifts[T] {
	leaves := leavesFor(len(values) + 2)
	t := &shifts[T]{make([]shiftNode[T], 2*leaves), bits.TrailingZeros(uint(leaves)), empty}
	for i := range leaves {
		t.nodes[leaves+i].Summary = t.empty
	}
	for i, x := range values {
		t.nodes[t.leaf(i)].Summary = Summary[T]{x, x, x}
	}
	for node := leaves - 1; node > 0; node-- {
		t.pull(node)
	}
	return t
}

func (t *shifts[T]) leaf(i int) int { return len(t.nodes)/2 + 1 + i }

func (t *shifts[T]) set(i int, x T) {
	leaf := t.leaf(i)
	t.pushPath(leaf, t.height)
	t.nodes[leaf].Summary = Summary[T]{x, x, x}
	t.pullPath(leaf, t.height)
}

// sides returns the leaves just outside a range, the height of their fork, and for each the heights where a node hangs.
func (t *shifts[T]) sides(l, r int) (before, after, fork int, rising, falling uint) {
	before, after = t.leaf(l-1), t.leaf(r)
	fork = bits.Len(uint(before ^ after))
	belowFork := uint(1)<<(fork-1) - 1
	return before, after, fork, ^uint(before) & belowFork, uint(after) & belowFork
}

func (t *shifts[T]) add(l, r int, x T) {
	before, after, fork, rising, falling := t.sides(l, r)
	t.pushPath(before, t.height)
	t.pushPath(after, fork-1)
	t.addBeside(before, rising, x)
	t.addBeside(after, falling, x)
	t.pullPath(after, fork-1)
	t.pullPath(before, t.height)
}

func (t *shifts[T]) addBeside(leaf int, heights uint, x T) {
	for ; heights != 0; heights &= heights - 1 {
		height := bits.TrailingZeros(heights) & 63
		t.nodes[leaf>>height^1].shift(x, x*T(int(1)<<height))
	}
}

func (t *shifts[T]) query(l, r int) Summary[T] {
	before, after, _, rising, falling := t.sides(l, r)
	return t.beside(before, rising).join(t.beside(after, falling))
}

// beside sums up the nodes that hang off a leaf's path at some heights, with what is pending above them.
func (t *shifts[T]) beside(leaf int, heights uint) Summary[T] {
	var pending [64]T
	var total T
	for height := t.height; height > 0; height-- {
		total += t.nodes[leaf>>(height&63)].add
		pending[(height-1)&63] = total
	}
	s := t.empty
	for ; heights != 0; heights &= heights - 1 {
		height := bits.TrailingZeros(heights) & 63
		n, x := &t.nodes[leaf>>height^1], pending[height]
		s = s.join(Summary[T]{n.Sum + x*T(int(1)<<height), n.Min + x, n.Max + x})
	}
	return s
}

func (t *shifts[T]) pushPath(leaf, top int) {
	for height := top; height > 0; height-- {
		t.push(leaf>>(height&63), height)
	}
}

func (t *shifts[T]) pullPath(leaf, top int) {
	for ; top > 0; top-- {
		leaf >>= 1
		t.pull(leaf)
	}
}

func (t *shifts[T]) push(node, height int) {
	x := t.nodes[node].add
	t.nodes[node].add = 0
	sum := x * T(int(1)<<((height-1)&63))
	t.nodes[2*node].shift(x, sum)
	t.nodes[2*node+1].shift(x, sum)
}

func (t *shifts[T]) pull(node int) {
	t.nodes[node].Summary = t.nodes[2*node].join(t.nodes[2*node+1].Summary)
}

func (n *shiftNode[T]) shift(x, sum T) {
	n.Sum += sum
	n.Min += x
	n.Max += x
	n.add += x
}

// search sees the empty leaf before the first value as a value of its own.
func (t *shifts[T]) search() search[Summary[T]] {
	value := func(node int) Summary[T] { return t.nodes[node].Summary }
	push := func(node int) { t.push(node, t.height+1-bits.Len(uint(node))) }
	return search[Summary[T]]{len(t.nodes) / 2, Summary[T].join, t.empty, value, push}
}

// summaries returns the first n leaves that hold values, up to date.
func (t *shifts[T]) summaries(n int) []Summary[T] {
	s := t.search()
	for node := 1; node < len(t.nodes)/2; node++ {
		s.push(node)
	}
	leaves := make([]Summary[T], n)
	for i := range leaves {
		leaves[i] = s.value(t.leaf(i))
	}
	return leaves
}
