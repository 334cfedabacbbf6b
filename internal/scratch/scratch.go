// Package scratch makes temporary folders and files that do not pile up, even if Sente is killed.
//
// A folder is TMPDIR/sente-NUMBER/private, with a lock file beside it that its owner holds. The
// system drops that lock however the owner ends, which tells a later process to clear the folder.
package scratch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/sente/sente/internal/files"
)

const (
	prefix      = "sente-"
	lockName    = "sente.lock"
	privateName = "private"
)

// A Dir is a temporary folder.
type Dir struct {
	Path string // absolute, with no symbolic link in it

	lock  *flock.Flock
	swept <-chan struct{}
}

// New makes an empty folder that only this user can enter. The caller closes it.
// The first call also starts to clear the folders of processes that were killed.
func New() (*Dir, error) {
	temp, err := files.Real(os.TempDir())
	if err != nil {
		return nil, unusable(os.TempDir(), err)
	}
	root, err := os.MkdirTemp(temp, prefix)
	if err != nil {
		return nil, unusable(temp, err)
	}
	d := &Dir{
		Path:  filepath.Join(root, privateName),
		lock:  flock.New(filepath.Join(root, lockName)),
		swept: sweepOnce(temp),
	}
	// The lock comes first, since a sweep takes only what has a private folder.
	// On a file system without locks, a sweep cannot have one either.
	_ = d.lock.Lock()
	if err := os.Mkdir(d.Path, 0o700); err != nil {
		d.Close()
		return nil, unusable(temp, err)
	}
	return d, nil
}

// Close removes the folder and all that is in it. It does nothing to a nil Dir, or to a closed one.
func (d *Dir) Close() {
	if d == nil || d.lock == nil {
		return
	}
	remove(filepath.Dir(d.Path), d.lock)
	d.lock = nil
	<-d.swept
}

// remove takes the lock file last, so that a later sweep can finish a removal that was cut short.
func remove(root string, held *flock.Flock) {
	err := removeAll(filepath.Join(root, privateName))
	_ = held.Close() // Windows cannot remove an open file.
	if err == nil {
		_ = removeAll(root) // Nothing more can be done about it.
	}
}

// removeAll is [os.RemoveAll] for a tree that may have read-only folders.
func removeAll(dir string) error {
	err := os.RemoveAll(dir)
	if !errors.Is(err, fs.ErrPermission) {
		return err
	}
	// The walk follows no link, and visits a folder before it reads it. What fails here fails again below.
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(dir)
}
