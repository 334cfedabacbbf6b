package web

import (
	"os"
	"sync"

	"github.com/sente/sente/internal/suite"
)

// stamps remember some files as they were, and so tell when what came of them is out of date.
type stamps struct {
	mu    sync.Mutex
	files map[string]os.FileInfo
}

// add leaves out folders and tests, which a search changes itself.
func (s *stamps) add(paths ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.files == nil {
		s.files = map[string]os.FileInfo{}
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && !info.IsDir() && !suite.IsCaseFile(path) && s.files[path] == nil {
			s.files[path] = info
		}
	}
}

// haveChanged is false of nil stamps.
func (s *stamps) haveChanged() bool {
	if s == nil {
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for path, then := range s.files {
		now, err := os.Stat(path)
		if err != nil || !now.ModTime().Equal(then.ModTime()) || now.Size() != then.Size() {
			return true
		}
	}
	return false
}
