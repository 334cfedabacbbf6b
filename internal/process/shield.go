package process

import (
	"maps"
	"path/filepath"
	"slices"
	"sync"
)

// A Shield keeps runs from writing over the user's files: the regular files that no shielded run made,
// outside the private folders and tools' caches, compiled programs aside.
// A run that opens one for writing gets a throw-away copy.
// One that removes, truncates or renames it, or a folder that holds it, is told that it has, and nothing happens.
//
// It takes Linux 5.7 on amd64 or arm64. Elsewhere, and for a program from a snap, it does nothing.
// Any number of runs and servers may share a shield at the same time.
type Shield struct {
	private []string
	threads threadPool

	mu       sync.Mutex
	included []string
	created  map[string]bool // the files and folders that runs made outside the private folders
	spared   map[string]bool
}

// NewShield returns a shield that leaves the private folders to the runs. The caller closes it.
func NewShield(private ...string) *Shield {
	return &Shield{private: realPaths(private...), created: map[string]bool{}, spared: map[string]bool{}}
}

// Include names a folder that is the user's even if it lies within a cache or a hidden folder,
// such as the problem's own.
func (s *Shield) Include(folder string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.included = append(s.included, realPaths(folder)...)
}

// Close frees the shield, once its runs and servers have ended. It does nothing to a nil Shield.
func (s *Shield) Close() {
	if s != nil {
		s.threads.close()
	}
}

// Spared returns the real paths of the user's files that runs have tried to write over, sorted.
func (s *Shield) Spared() []string {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.spared))
}

// realPaths makes each path absolute and resolves its links. It leaves out those that are empty.
func realPaths(paths ...string) []string {
	var result []string
	for _, path := range paths {
		absolute, err := filepath.Abs(path)
		if path == "" || err != nil {
			continue
		}
		if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
			absolute = resolved
		}
		result = append(result, absolute)
	}
	return result
}
