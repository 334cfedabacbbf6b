package segtree

import (
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
)

// A Lazy is a sequence of values T with an associative operation, in which a whole range can take an update F.
type Lazy[T, F any] struct {
	values   []T    // laid out as the nodes of a Tree, with the identity at 0
	updates  []F    // what each inner node has taken and its children have not
	pending  []bool // whether there is such an update
	n        int
	height   int
	op       func(left, right T) T
	identity T
	apply    func(f F, x T, length int) T
	compose  func(later, earlier F) F
}

// NewLazy returns a tree of the values. op and identity are as for [New].
//
// apply(f, x, length) returns what x, the fold of length values, becomes when each of them takes the update f.
// compose(later, earlier) returns one update with the effect of both. No update that does nothing is needed,
// and T need not hold its own length.
func NewLazy[T, F any](
	values []T, op func(left, right T) T, identity T,
	apply func(f F, x T, length int) T, compose func(later, earlier F) F,
) *Lazy[T, F] {
	leaves := leavesFor(len(values))
	nodes := New(values, op, identity).nodes
	nodes[0] = identity
	return &Lazy[T, F]{
		values:   nodes,
		updates:  make([]F, leaves),
		pending:  make([]bool, leaves),
		n:        len(values),
		height:   bits.TrailingZeros(uint(leaves)),
		op:       op,
		identity: identity,
		apply:    apply,
		compose:  compose,
	}
}

// Len returns the number of values.
func (t *Lazy[T, F]) Len() int { return t.n }

// Get returns the value at i.
func (t *Lazy[T, F]) Get(i int) T {
	check.Index("segtree.Lazy.Get", i, t.n)
	return t.Query(i, i+1)
}

// Set makes x the value at i.
func (t *Lazy[T, F]) Set(i int, x T) {
	check.Index("segtree.Lazy.Set", i, t.n)
	leaf := len(t.updates) + i
	t.pushPath(end{leaf, 0}, t.height)
	t.values[leaf] = x
	for node := leaf >> 1; node > 0; node >>= 1 {
		t.pull(node)
	}
}

// All returns Query(0, Len()), in O(1) time.
func (t *Lazy[T, F]) All() T { return t.values[1] }

// Query returns the values in [l, r) combined from left to right, or the identity if there are none.
func (t *Lazy[T, F]) Query(l, r int) T {
	check.Range("segtree.Lazy.Query", l, r, t.n)
	if l == r {
		return t.identity
	}
	// Nothing is pushed down. Both ends climb, and what they have gathered takes the updates that they pass.
	// For a sibling outside the range they take the identity at 0, which is cheaper than a mispredicted branch.
	lo, hi := t.ends(l, r)
	left, right := t.values[lo.node], t.values[hi.node]
	leftLength, rightLength := 1<<lo.height, 1<<hi.height
	fork := bits.Len(uint(l ^ (r - 1)))
	for node, height := lo.node, lo.height; height < fork-1; height++ {
		inner := ^node & 1
		left = t.op(left, t.values[(node^1)*inner])
		leftLength += inner << height
		node >>= 1
		if t.pending[node] {
			left = t.apply(t.updates[node], left, leftLength)
		}
	}
	for node, height := hi.node, hi.height; height < fork-1; height++ {
		inner := node & 1
		right = t.op(t.values[(node^1)*inner], right)
		rightLength += inner << height
		node >>= 1
		if t.pending[node] {
			right = t.apply(t.updates[node], right, rightLength)
		}
	}
	if fork > 0 {
		left = t.op(left, right)
	}
	for node := (len(t.updates) + l) >> max(fork, 1); node > 0; node >>= 1 {
		if t.pending[node] {
			left = t.apply(t.updates[node], left, r-l)
		}
	}
	return left
}

// An end is the largest node below the fork that starts, or ends, where a range does.
type end struct{ node, height int }

// ends returns the first and the last node of a range that is not empty. They are the same only for one value.
func (t *Lazy[T, F]) ends(l, r int) (lo, hi end) {
	belowFork := max(bits.Len(uint(l^(r-1)))-1, 0)
	lo.height = min(bits.TrailingZeros(uint(l)), belowFork)
	hi.height = min(bits.TrailingZeros(uint(r)), belowFork)
	lo.node = (len(t.updates) + l) >> lo.height
	hi.node = (len(t.updates) + r - 1) >> hi.height
	return lo, hi
}

// Apply gives the update f to each value in [l, r).
func (t *Lazy[T, F]) Apply(l, r int, f F) {
	check.Range("segtree.Lazy.Apply", l, r, t.n)
	if l == r {
		return
	}
	lo, hi := t.ends(l, r)
	first, fork := len(t.updates)+l, bits.Len(uint(l^(r-1)))
	top := max(fork-1, 0)
	t.pushPath(end{first >> top, top}, t.height)
	t.applyInside(lo, top, 0, f)
	if fork > 0 {
		t.applyInside(hi, top, 1, f)
	}
	for node := first >> max(fork, 1); node > 0; node >>= 1 {
		t.pull(node)
	}
}

// applyInside gives f to an end, and to all on its inner side below its ancestor of height top.
// side is 0 for a left end and 1 for a right one.
func (t *Lazy[T, F]) applyInside(e end, top, side int, f F) {
	t.pushPath(e, top)
	t.put(e.node, e.height, f)
	levels := top - e.height
	inner := (uint(e.node) ^ uint(side-1)) & (1<<levels - 1) // the levels at which the sibling is on the inner side
	for ; inner != 0; inner &= inner - 1 {
		up := bits.TrailingZeros(inner)
		t.put(e.node>>up^1, e.height+up, f)
	}
	for node := e.node; levels > 0; levels-- {
		node >>= 1
		t.pull(node)
	}
}

// pushPath clears the updates above an end, up to the height top. It carries them down together, and
// leaves the values that it passes stale, since the caller pulls them afterwards.
func (t *Lazy[T, F]) pushPath(e end, top int) {
	up := top - e.height
	for up > 0 && !t.pending[e.node>>up] {
		up--
	}
	if up == 0 {
		return
	}
	carried := t.updates[e.node>>up]
	t.pending[e.node>>up] = false
	for up--; up > 0; up-- {
		node, above := e.node>>up, carried
		if t.pending[node] {
			carried, t.pending[node] = t.compose(above, t.updates[node]), false
		}
		t.put(node^1, e.height+up, above)
	}
	t.put(e.node, e.height, carried)
	t.put(e.node^1, e.height, carried)
}

// MaxRight is as [Tree.MaxRight]: the greatest r for which ok(Query(l, r)) holds.
func (t *Lazy[T, F]) MaxRight(l int, ok func(T) bool) int {
	check.Search("segtree.Lazy.MaxRight", l, t.n, ok(t.identity))
	return t.search().maxRight(l, ok)
}

// MinLeft is as [Tree.MinLeft]: the least l for which ok(Query(l, r)) holds.
func (t *Lazy[T, F]) MinLeft(r int, ok func(T) bool) int {
	check.Search("segtree.Lazy.MinLeft", r, t.n, ok(t.identity))
	return t.search().minLeft(r, ok)
}

func (t *Lazy[T, F]) search() search[T] {
	value := func(node int) T { return t.values[node] }
	push := func(node int) { t.push(node, t.height+1-bits.Len(uint(node))) }
	return search[T]{t.n, t.op, t.identity, value, push}
}

// put gives f to all the values below a node.
func (t *Lazy[T, F]) put(node, height int, f F) {
	t.values[node] = t.apply(f, t.values[node], 1<<height)
	if height == 0 {
		return
	}
	if t.pending[node] {
		f = t.compose(f, t.updates[node])
	}
	t.updates[node], t.pending[node] = f, true
}

// push hands a node's pending update to its children.
func (t *Lazy[T, F]) push(node, height int) {
	if t.pending[node] {
		t.pending[node] = false
		t.put(2*node, height-1, t.updates[node])
		t.put(2*node+1, height-1, t.updates[node])
	}
}

func (t *Lazy[T, F]) pull(node int) { t.values[node] = t.op(t.values[2*node], t.values[2*node+1]) }
