// Package heap holds priority queues.
//
//	h := heap.NewMin(a...) // or NewMin[int](), NewMax, NewMinTuples[[2]int](), New(less)
//	h.Push(x)
//	out.Ints(h.Pop())
//
// A [Keyed] carries a value beside each priority, a [MinMax] gives up either end, and a [Removable] any value.
// With n values inside, pushing and popping take O(log n) time, and looking takes O(1).
// Popping or looking panics if the queue is empty. Ties come out in no set order.
package heap

import (
	"cmp"
	"slices"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/internal/numeric"
)

// A Heap is a priority queue.
type Heap[T any] struct {
	values []T // no value is less than its parent, which is at (i-1)/2
	less   func(a, b T) bool
}

// New returns a heap whose top is the least by less. It starts with a copy of the values, in O(n) time.
func New[T any](less func(a, b T) bool, values ...T) *Heap[T] {
	h := &Heap[T]{slices.Clone(values), less}
	for i := len(values)/2 - 1; i >= 0; i-- {
		h.sink(i, h.values[i])
	}
	return h
}

// NewMin returns a heap whose top is its least value.
func NewMin[T cmp.Ordered](values ...T) *Heap[T] {
	return New(func(a, b T) bool { return a < b }, values...)
}

// NewMax returns a heap whose top is its greatest value.
func NewMax[T cmp.Ordered](values ...T) *Heap[T] {
	return New(func(a, b T) bool { return a > b }, values...)
}

// NewMinTuples is [NewMin] for pairs, triples or quadruples, in dictionary order: heap.NewMinTuples[[2]int]().
func NewMinTuples[T numeric.Tuple](values ...T) *Heap[T] { return New(numeric.Less[T], values...) }

// NewMaxTuples is [NewMax] for pairs, triples or quadruples, in dictionary order.
func NewMaxTuples[T numeric.Tuple](values ...T) *Heap[T] {
	return New(func(a, b T) bool { return numeric.Less(b, a) }, values...)
}

// Len returns the number of values.
func (h *Heap[T]) Len() int { return len(h.values) }

// Top returns the value that Pop would.
func (h *Heap[T]) Top() T {
	check.NotEmpty("heap.Top", len(h.values))
	return h.values[0]
}

// Push adds x.
func (h *Heap[T]) Push(x T) {
	h.values = append(h.values, x)
	h.lift(len(h.values)-1, 0, x)
}

// Pop removes the top value and returns it.
func (h *Heap[T]) Pop() T {
	check.NotEmpty("heap.Pop", len(h.values))
	n := len(h.values) - 1
	top, last := h.values[0], h.values[n]
	h.values = h.values[:n]
	if n > 0 {
		h.sink(0, last)
	}
	return top
}

// sink fills the hole at top with x. Since x mostly belongs near the bottom, the hole goes
// all the way down first, at one comparison a level, and x rises from there.
func (h *Heap[T]) sink(top int, x T) {
	values, hole := h.values, top
	for child := 2*hole + 1; child < len(values); child = 2*hole + 1 {
		if child+1 < len(values) {
			child += numeric.Bit(h.less(values[child+1], values[child]))
		}
		values[hole], hole = values[child], child
	}
	h.lift(hole, top, x)
}

// lift fills a hole with x, which may rise as far as top.
func (h *Heap[T]) lift(hole, top int, x T) {
	values := h.values
	for hole > top {
		parent := (hole - 1) / 2
		if !h.less(x, values[parent]) {
			break
		}
		values[hole], hole = values[parent], parent
	}
	values[hole] = x
}
