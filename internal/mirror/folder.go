package mirror

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// A View says what a folder shows.
type View struct {
	Real     string   // absolute, with no link in it
	Included string   // if not "", a folder whose files are shown too, and come first
	Tests    bool     // the mirror's tests are shown
	Reserved []string // names that are left free, for the files that a run is given or must write
}

// A Folder is one private likeness of a real folder.
type Folder struct {
	Dir string

	mirror *Mirror
	view   View
	root   string // stands for the root of the file system
	linker linker

	mu       sync.Mutex
	expected map[string]bool // the names in Dir that are no run's doing
	copies   []laidCopy
	above    bool // the folders above are shown
	whole    bool
}

// Folder makes a folder below root, which must be the caller's own.
func (m *Mirror) Folder(root string, view View) (*Folder, error) {
	f := &Folder{mirror: m, view: view, root: root, expected: map[string]bool{}}
	f.Dir = f.place(view.Real)
	if err := f.fill(); err != nil {
		return nil, fmt.Errorf("cannot make a working folder: %w", err)
	}
	return f, nil
}

func (f *Folder) place(original string) string {
	return filepath.Join(f.root, strings.TrimPrefix(original, filepath.VolumeName(original)))
}

func (f *Folder) fill() error {
	if err := os.MkdirAll(f.Dir, 0o700); err != nil {
		return err
	}
	if f.view.Included != "" {
		included := f.mirror.snapshotOf(f.view.Included, allBelow)
		if err := errors.Join(f.lay(included, f.Dir), f.linkAll(included, included.omitted, f.Dir)); err != nil {
			return err
		}
	}
	own := f.own()
	if err := f.lay(own, f.Dir); err != nil {
		return err
	}
	if f.view.Tests {
		if err := f.linkAll(own, own.tests, f.Dir); err != nil {
			return err
		}
	}
	if f.mirror.looksAround {
		if err := f.showAbove(); err != nil {
			return err
		}
	}
	return f.markSwept()
}

func (f *Folder) own() *snapshot {
	if f.mirror.shielded {
		return f.mirror.snapshotOf(f.view.Real, named)
	}
	return f.mirror.snapshotOf(f.view.Real, allBelow)
}

// ancestors returns the snapshots of the folders above the real one.
func (f *Folder) ancestors() (all []*snapshot) {
	reach := ownFiles
	if f.mirror.shielded {
		reach = nothing
	}
	for dir := f.view.Real; dir != filepath.Dir(dir) && len(all) < mostLevels; dir = filepath.Dir(dir) {
		all = append(all, f.mirror.snapshotOf(filepath.Dir(dir), reach))
	}
	return all
}

func (f *Folder) showAbove() error {
	if f.above {
		return nil
	}
	f.above = true
	for _, s := range f.ancestors() {
		if err := f.lay(s, f.place(s.dir)); err != nil {
			return err
		}
	}
	return nil
}

// IsCrowded reports whether the folder has left out some of the real one's own files.
func (f *Folder) IsCrowded() bool { return f.own().omitted != nil }

// Complete shows all that was left out to save time.
func (f *Folder) Complete() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.whole {
		return nil
	}
	f.whole = true
	err := f.showAbove()
	for _, s := range append(f.ancestors(), f.own()) {
		err = errors.Join(err, f.linkAll(s, s.omitted, f.place(s.dir)))
	}
	if err != nil {
		return fmt.Errorf("cannot complete a working folder: %w", err)
	}
	return nil
}

func (f *Folder) lay(s *snapshot, dir string) error {
	for _, e := range s.entries {
		if err := f.add(s, e, dir); err != nil {
			return err
		}
	}
	return nil
}

func (f *Folder) linkAll(s *snapshot, names []string, dir string) error {
	for _, name := range names {
		if err := f.add(s, entry{path: name, mode: fs.ModeSymlink}, dir); err != nil {
			return err
		}
	}
	return nil
}

// add puts an entry in dir, unless its name is reserved or taken.
func (f *Folder) add(s *snapshot, e entry, dir string) (err error) {
	target := filepath.Join(dir, e.path)
	if dir == f.Dir {
		first, _, isBelow := strings.Cut(e.path, string(filepath.Separator))
		if slices.Contains(f.view.Reserved, first) || isBelow && isLink(filepath.Join(dir, first)) {
			return nil
		}
		f.expected[first] = true
	}
	switch e.mode.Type() {
	case fs.ModeSymlink:
		err = f.linker.link(filepath.Join(s.dir, e.path), target)
	case fs.ModeDir:
		err = os.Mkdir(target, 0o700)
	default:
		err = f.addCopy(target, e)
	}
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

// Unmask returns what a program has said with the real paths in place of the folder's.
func (f *Folder) Unmask(said string) string {
	return strings.ReplaceAll(said, f.root, filepath.VolumeName(f.view.Real))
}

// Remove deletes the folder with its root, as far as it can.
func (f *Folder) Remove() { _ = os.RemoveAll(f.root) }
