package heap

import "github.com/sente/sente/lib/internal/check"

// A Removable is a priority queue from which any value can be removed. Its methods take amortised O(log n) time
// after n pushes. A multiset of package sorted does this and more, for keys that it can order.
type Removable[T comparable] struct {
	heap   *Heap[T] // also holds removed values, until they reach the top
	counts map[T]int
	n      int
}

// NewRemovable takes over a heap, with its order and its values: heap.NewRemovable(heap.NewMin(a...)).
func NewRemovable[T comparable](h *Heap[T]) *Removable[T] {
	counts := map[T]int{}
	for _, x := range h.values {
		counts[x]++
	}
	return &Removable[T]{h, counts, h.Len()}
}

// Len returns the number of values.
func (h *Removable[T]) Len() int { return h.n }

// Count returns how many values equal x.
func (h *Removable[T]) Count(x T) int { return h.counts[x] }

// Push adds x.
func (h *Removable[T]) Push(x T) {
	h.n++
	h.counts[x]++
	h.heap.Push(x)
}

// Remove takes out one x, and reports whether there was any.
func (h *Removable[T]) Remove(x T) bool {
	switch count := h.counts[x]; count {
	case 0:
		return false
	case 1:
		delete(h.counts, x)
	default:
		h.counts[x] = count - 1
	}
	h.n--
	return true
}

// Top returns the value that Pop would.
func (h *Removable[T]) Top() T { return h.top("heap.Removable.Top") }

// Pop removes the top value and returns it.
func (h *Removable[T]) Pop() T {
	x := h.top("heap.Removable.Pop")
	h.Remove(x)
	h.heap.Pop()
	return x
}

func (h *Removable[T]) top(operation string) T {
	check.NotEmpty(operation, h.n)
	for h.counts[h.heap.Top()] == 0 {
		h.heap.Pop()
	}
	return h.heap.Top()
}
