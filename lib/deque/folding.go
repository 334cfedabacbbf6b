package deque

import "github.com/sente/sente/lib/internal/check"

// A Folding is a deque that can combine all its values, as a sliding window needs, with an operation that
// has no inverse. Its methods take amortised O(1) time, and panic if the value that they ask for is not there.
type Folding[T any] struct {
	entries  Deque[entry[T]]
	split    int // how many entries are before the split
	op       func(left, right T) T
	identity T
}

// An entry holds its value, and the fold of all between there and the split.
type entry[T any] struct{ value, fold T }

// NewFolding returns an empty deque. op must be associative, and need not commute.
// Combined with identity, on either side, a value must stay as it is.
func NewFolding[T any](op func(left, right T) T, identity T) *Folding[T] {
	return &Folding[T]{op: op, identity: identity}
}

// Len returns the number of values.
func (d *Folding[T]) Len() int { return d.entries.n }

// Get returns the value i places from the front.
func (d *Folding[T]) Get(i int) T {
	check.Index("deque.Folding.Get", i, d.entries.n)
	return d.entries.at(i).value
}

// All returns the values combined from front to back, or the identity if there are none.
func (d *Folding[T]) All() T { return d.op(d.beforeSplit(), d.afterSplit()) }

// PushFront adds x before the first value.
func (d *Folding[T]) PushFront(x T) {
	d.entries.PushFront(entry[T]{x, d.op(x, d.beforeSplit())})
	d.split++
}

// PushBack adds x after the last value.
func (d *Folding[T]) PushBack(x T) { d.entries.PushBack(entry[T]{x, d.op(d.afterSplit(), x)}) }

// PopFront removes the first value and returns it.
func (d *Folding[T]) PopFront() T {
	check.NotEmpty("deque.Folding.PopFront", d.entries.n)
	if d.split == 0 {
		d.splitAt((d.entries.n + 1) / 2)
	}
	d.split--
	return d.entries.PopFront().value
}

// PopBack removes the last value and returns it.
func (d *Folding[T]) PopBack() T {
	check.NotEmpty("deque.Folding.PopBack", d.entries.n)
	if d.split == d.entries.n {
		d.splitAt(d.entries.n / 2)
	}
	return d.entries.PopBack().value
}

func (d *Folding[T]) beforeSplit() T {
	if d.split == 0 {
		return d.identity
	}
	return d.entries.at(0).fold
}

func (d *Folding[T]) afterSplit() T {
	if d.split == d.entries.n {
		return d.identity
	}
	return d.entries.at(d.entries.n - 1).fold
}

func (d *Folding[T]) splitAt(split int) {
	d.split = split
	fold := d.identity
	for i := split - 1; i >= 0; i-- {
		e := d.entries.at(i)
		fold = d.op(e.value, fold)
		e.fold = fold
	}
	fold = d.identity
	for i := split; i < d.entries.n; i++ {
		e := d.entries.at(i)
		fold = d.op(fold, e.value)
		e.fold = fold
	}
}
