package offline

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/internal/check"
)

// A Timeline records a multiset as it changes, and replays it for a structure that cannot remove an item,
// but can undo its latest addition. This is also known as a segment tree over time. The zero value is an empty one.
type Timeline[T comparable] struct {
	items     []T
	lives     []life
	latest    map[T]int32 // of each item that is there, its latest life
	earlier   []int32     // of each life, the one of an equal item that it hides, or -1
	questions int
}

// A life is the questions [from, to) that see an item.
type life struct{ from, to, item int32 }

// Add puts x in the multiset, in O(1) time.
func (t *Timeline[T]) Add(x T) {
	if t.latest == nil {
		t.latest = map[T]int32{}
	}
	earlier, ok := t.latest[x]
	if !ok {
		earlier = -1
	}
	i := int32(len(t.lives))
	t.latest[x] = i
	t.items = append(t.items, x)
	t.lives = append(t.lives, life{int32(t.questions), math.MaxInt32, i})
	t.earlier = append(t.earlier, earlier)
}

// Remove takes out one x in O(1) time, and reports whether there was any.
func (t *Timeline[T]) Remove(x T) bool {
	i, ok := t.latest[x]
	if !ok {
		return false
	}
	t.lives[i].to = int32(t.questions)
	if t.earlier[i] < 0 {
		delete(t.latest, x)
	} else {
		t.latest[x] = t.earlier[i]
	}
	return true
}

// Ask notes a question about the multiset as it is now, and returns its number, from 0.
func (t *Timeline[T]) Ask() int {
	t.questions++
	return t.questions - 1
}

// Run calls answer(k) for each of the q questions in turn, when the items that were added and not undone are those
// that it saw. It adds each item O(log q) times. undo is called with the latest addition that still stands.
func (t *Timeline[T]) Run(add, undo func(x T), answer func(k int)) {
	var stack []life // of each open call of visit, the lives that cover its questions, and then those that only meet them
	var visit func(lo, hi int32, lives []life)
	visit = func(lo, hi int32, lives []life) {
		start := len(stack)
		for _, l := range lives {
			if l.from <= lo && l.to >= hi {
				stack = append(stack, l)
				add(t.items[l.item])
			}
		}
		covering := len(stack)
		for _, l := range lives {
			if from, to := max(l.from, lo), min(l.to, hi); from < to && to-from < hi-lo {
				stack = append(stack, l)
			}
		}
		if partial := stack[covering:]; hi-lo == 1 {
			answer(int(lo))
		} else {
			middle := lo + (hi-lo)/2
			visit(lo, middle, partial)
			visit(middle, hi, partial)
		}
		for i := covering - 1; i >= start; i-- {
			undo(t.items[stack[i].item])
		}
		stack = stack[:start]
	}
	if t.questions > 0 {
		visit(0, int32(t.questions), t.lives)
	}
}

// Versions makes persistent a structure that can undo. Version i is made from version from[i], which is below i, or
// from the structure as it starts if that is -1. enter(i) is called while the structure is at version from[i], and
// must take it to version i; leave(i) must take it back. It takes O(n) time, and panics at any other from[i].
func Versions(from []int, enter, leave func(i int)) {
	check.Size("offline.Versions", len(from))
	// The children of a version are a list, whose head is at its number plus 1. 0 ends a list, and i+1 names i.
	child, sibling := make([]int32, len(from)+1), make([]int32, len(from))
	for i := len(from) - 1; i >= 0; i-- {
		if from[i] < -1 || from[i] >= i {
			panic(fmt.Sprintf("offline.Versions: version %d is made from %d, want -1 to %d", i, from[i], i-1))
		}
		sibling[i], child[from[i]+1] = child[from[i]+1], int32(i+1)
	}
	for at := -1; at >= 0 || child[0] != 0; {
		if next := int(child[at+1]) - 1; next >= 0 {
			child[at+1] = sibling[next]
			enter(next)
			at = next
		} else {
			leave(at)
			at = from[at]
		}
	}
}
