package web

import (
	"sync"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/suite"
)

// stamps remember some files as they were, and so tell when what came of them is out of date.
type stamps struct {
	mu     sync.Mutex
	byPath map[string]string
}

// add leaves out folders and tests, which a search changes itself.
func (s *stamps) add(paths ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byPath == nil {
		s.byPath = map[string]string{}
	}
	for _, path := range paths {
		if s.byPath[path] != "" || files.IsDir(path) || suite.IsCaseFile(path) {
			continue
		}
		if stamp := files.Stamp(path); stamp != "" {
			s.byPath[path] = stamp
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
	for path, then := range s.byPath {
		if files.Stamp(path) != then {
			return true
		}
	}
	return false
}
