//go:build linux && (amd64 || arm64)

package process

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/sente/sente/internal/files"
)

// This file tells the user's files from all others. Every path is a real one, or "" for none.

// spare reports whether path is a file of the user's, and if so records it.
func (s *Shield) spare(path string) bool {
	// The file is looked at first: a run that makes it meanwhile has been noted by then.
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	if files.StartsWith(path, "\x7fELF") { // A command that builds its program anew must not run the old one.
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isRuns(path) || s.isCached(path) {
		return false
	}
	s.spared[path] = true
	return true
}

// spareTree is spare for what may be a folder. It stops at the first file of the user's.
func (s *Shield) spareTree(root string) (found bool) {
	_ = filepath.WalkDir(root, func(path string, _ fs.DirEntry, _ error) error { // It returns no error.
		found = s.spare(path)
		if found {
			return filepath.SkipAll
		}
		return nil
	})
	return found
}

// noteIfNew gives the runs a path that one of them is about to make.
func (s *Shield) noteIfNew(path string) {
	if path == "" || files.IsTaken(path) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.isRuns(path) {
		s.created[path] = true
	}
}

// isRuns reports whether path is, or is within, something private or made by a run.
func (s *Shield) isRuns(path string) bool {
	for ; path != "/"; path = filepath.Dir(path) {
		if s.created[path] || slices.Contains(s.private, path) {
			return true
		}
	}
	return false
}

// isCached reports whether a cache holds a file. The nearest folder that is a cache or is included decides.
func (s *Shield) isCached(file string) bool {
	for dir := filepath.Dir(file); dir != "/" && !slices.Contains(s.included, dir); dir = filepath.Dir(dir) {
		if isCache(dir) {
			return true
		}
	}
	return false
}

// isCache reports whether a folder belongs to a tool or to the system.
func isCache(dir string) bool {
	name := filepath.Base(dir)
	switch {
	case slices.Contains(knownCaches(), dir):
		return true
	case name == "__pycache__" || strings.HasPrefix(name, "hsperfdata_"): // Each JVM tidies the latter.
		return true
	case strings.HasPrefix(name, ".") && slices.Contains(homeFolder(), filepath.Dir(dir)):
		return true
	}
	return files.IsTaken(filepath.Join(dir, "CACHEDIR.TAG"))
}

var homeFolder = sync.OnceValue(func() []string { return realPaths(os.Getenv("HOME")) })

var knownCaches = sync.OnceValue(func() []string {
	caches := []string{"/dev", "/proc", "/sys"}
	for name := range strings.FieldsSeq("XDG_CACHE_HOME SENTE_CACHE GOCACHE GOMODCACHE CARGO_HOME RUSTUP_HOME") {
		caches = append(caches, os.Getenv(name))
	}
	for _, home := range homeFolder() {
		// These may be links to another disk, and Go keeps its modules and their locks in the last.
		for name := range strings.FieldsSeq(".cache .cargo .rustup go/pkg") {
			caches = append(caches, filepath.Join(home, name))
		}
	}
	return realPaths(caches...)
})
