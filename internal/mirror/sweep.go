package mirror

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sente/sente/internal/files"
)

// longAgo is the time that a folder has until a run adds something to it.
var longAgo = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func (f *Folder) markSwept() error { return os.Chtimes(f.Dir, longAgo, longAgo) }

// Sweep removes the files that the last run left, and returns those of their names that are not reserved.
// A new folder stays: it is a tool's cache.
func (f *Folder) Sweep() (names []string, err error) {
	if info, err := os.Stat(f.Dir); err == nil && info.ModTime().Equal(longAgo) {
		return nil, nil
	}
	entries, err := os.ReadDir(f.Dir)
	if err != nil {
		return nil, fmt.Errorf("the program removed its working folder: %w", err)
	}
	for _, entry := range entries {
		name := entry.Name()
		isReserved := slices.Contains(f.view.Reserved, name)
		if f.expected[name] || entry.IsDir() && !isReserved {
			continue
		}
		if err := os.RemoveAll(filepath.Join(f.Dir, name)); err != nil {
			return nil, err
		}
		if !isReserved {
			names = append(names, name)
		}
	}
	return names, f.markSwept()
}

// A Written is a file that runs have made or changed.
type Written struct {
	Real    string // the path that it stands for
	Content []byte
}

// Written returns all such files, in the folder or around it, apart from those with a reserved name.
func (f *Folder) Written() (all []Written, err error) {
	snapshots := []*snapshot{f.own()}
	if f.above {
		snapshots = append(snapshots, f.ancestors()...)
	}
	copies := map[string][]byte{}
	for _, s := range snapshots {
		for _, e := range s.entries {
			if e.mode.IsRegular() {
				copies[filepath.Join(s.dir, e.path)] = e.content
			}
		}
	}
	err = filepath.WalkDir(f.root, func(path string, entry fs.DirEntry, err error) error {
		isReserved := filepath.Dir(path) == f.Dir && slices.Contains(f.view.Reserved, filepath.Base(path))
		if err != nil || !entry.Type().IsRegular() || isReserved {
			return err
		}
		content, err := os.ReadFile(path)
		original := f.Unmask(path)
		before, isCopy := copies[original]
		if isCopy && bytes.Equal(content, before) || files.Holds(original, content) {
			return err
		}
		all = append(all, Written{original, content})
		return err
	})
	return all, err
}
