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
	memory    int64
	progress  func(value, bound int64)

	origins     []origin // by a piece's id
	best, bound int64
	chosen      []int // the ids that make best

	// Work counts states and their equivalents. It, and never the clock, decides what is tried next.
	work, checked int64
	stopped       bool
}

// over reports whether the search has proved its best, or must stop.
func (s *search) over() bool {
	if s.work >= s.checked {
		s.checked = s.work + 50000
		s.stopped = s.stopped || s.ctx.Err() != nil || s.timeLimit != 0 && time.Now().After(s.deadline)
	}
	return s.stopped || s.best == s.bound
}

func (s *search) report() {
	if s.progress != nil {
		s.progress(s.best, s.bound)
	}
}
