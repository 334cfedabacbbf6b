package web

import (
	"slices"
	"sync"
)

// A noteList collects a task's notes, which builds may give at once.
type noteList struct {
	mu    sync.Mutex
	notes []string
}

func (l *noteList) add(note string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Contains(l.notes, note) {
		l.notes = append(l.notes, note)
	}
}

func (l *noteList) all() []string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.notes)
}
