package knapsack

import (
	"context"
	"time"
)

// A search is what all methods share: the best choice, the bound and the limits.
type search struct {
	ctx       context.Context
	timeLimit time.Duration
	deadline  time.Time
	memory    int64 // half is for the core, and half for the refiner and for pairing; or all for a table
	sketched  int64 // the bytes that the refiner holds
	progress  func(value, bound int64)

	singles     int      // how many ids are an item's index
	origins     []origin // of the ids after those
	best, bound int64
	chosen      choice // what makes best
	misses      int    // pairings in a row that found nothing better; each halves what the next may spend

	idle [][]state // buffers to reuse, the largest first

	// Work counts states and their equivalents. It, and never the clock, decides what is tried next.
	work, checked int64
	stopped       bool
}

// over reports whether the search has proved its best, or must stop. It is cheap, since it seldom looks at the clock.
func (s *search) over() bool {
	if s.work >= s.checked {
		s.checked = s.work + stretch
		s.interrupted()
	}
	return s.stopped || s.best == s.bound
}

// stretch is about how many states, or steps of any long loop, go between looks at the clock.
const stretch = 1 << 15

// interrupted reports whether the context or the time limit has ended the search. Whatever
// gives up halfway because of it leaves rubbish, from which nothing may be offered or proved.
func (s *search) interrupted() bool {
	s.stopped = s.stopped || s.ctx.Err() != nil || s.timeLimit != 0 && time.Now().After(s.deadline)
	return s.stopped
}

// interruptedAt is for the turn i of a long loop, and asks only once in a stretch.
func (s *search) interruptedAt(i int) bool { return i%stretch == stretch-1 && s.interrupted() }

// allocate is make, except that it returns nil if the search is interrupted meanwhile.
// Clearing a gigabyte can take most of a second.
func allocate[T any](s *search, n int) []T {
	if n < 1<<20 {
		return make([]T, n)
	}
	made := make(chan []T, 1)
	go func() { made <- make([]T, n) }()
	for !s.interrupted() {
		select {
		case all := <-made:
			return all
		case <-time.After(5 * time.Millisecond):
		}
	}
	return nil
}

func (s *search) report() {
	if s.progress != nil {
		s.progress(s.best, s.bound)
	}
}
