package process

import (
	"maps"
	"slices"
	"sync"
)

// A Shield keeps runs from writing over the user's files. Any number of runs may share one at the same time.
type Shield struct {
	private []string

	mu     sync.Mutex
	spared map[string]bool
}

// NewShield returns a shield for all but what is in the private folders. The caller closes it.
func NewShield(private ...string) *Shield {
	return &Shield{private: private, spared: map[string]bool{}}
}

// Close frees the shield, once its runs and servers have ended. It does nothing to a nil Shield.
func (s *Shield) Close() {}

// Spared returns the absolute paths of the user's files that runs have tried to write over, sorted.
func (s *Shield) Spared() []string {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.spared))
}
