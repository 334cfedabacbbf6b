package mirror

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// longAgo is the time that a folder has until a run adds something to it.
var longAgo = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

func (f *Folder) markSwept() error { return os.Chtimes(f.Dir, longAgo, longAgo) }

// A laidCopy is a file of the folder, with what tells that a run has changed it.
type laidCopy struct {
	entry
	target string
	laid   fs.FileInfo
}

func (f *Folder) addCopy(target string, e entry) error {
	c := laidCopy{entry: e, target: target}
	err := c.lay()
	if err == nil {
		f.copies = append(f.copies, c)
	}
	return err
}

func (c *laidCopy) lay() (err error) {
	if err = write(c.target, c.content, c.mode); err == nil {
		c.laid, err = os.Lstat(c.target)
	}
	return err
}

func (c *laidCopy) restore() error {
	now, err := os.Lstat(c.target)
	if err == nil && now.Size() == c.laid.Size() && now.ModTime().Equal(c.laid.ModTime()) {
		return nil
	}
	if err := errors.Join(os.RemoveAll(c.target), os.MkdirAll(filepath.Dir(c.target), 0o700)); err != nil {
		return err
	}
	return c.lay()
}

// isToolCache reports whether a new folder is one that a command such as `cargo run` builds in.
func isToolCache(name string) bool {
	return name[0] == '.' || slices.Contains([]string{"target", "bin", "obj", "build", "__pycache__"}, name)
}

// Sweep undoes the last run, as a judge gives each a fresh folder; only a tool's cache stays.
// It returns the names of the new files, apart from the reserved ones.
func (f *Folder) Sweep() (names []string, err error) {
	for i := range f.copies {
		if err := f.copies[i].restore(); err != nil {
			return nil, err
		}
	}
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
		if f.expected[name] || entry.IsDir() && !isReserved && isToolCache(name) {
			continue
		}
		if err := os.RemoveAll(filepath.Join(f.Dir, name)); err != nil {
			return nil, err
		}
		if !isReserved && !entry.IsDir() {
			names = append(names, name)
		}
	}
	return names, f.markSwept()
}
