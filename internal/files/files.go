// Package files writes files so that no half-written one is ever seen, and none is replaced unasked.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Create writes a new file, with any folders that it needs. If the file exists, the error matches fs.ErrExist.
func Create(path string, data []byte) error {
	return write(path, data, func(temporary string) error {
		// A link, unlike a rename, fails if its name is taken.
		err := os.Link(temporary, path)
		_, missing := os.Lstat(path)
		if err != nil && errors.Is(missing, fs.ErrNotExist) { // Some file systems have no links.
			return os.Rename(temporary, path)
		} else if err != nil {
			return &fs.PathError{Op: "create", Path: path, Err: fs.ErrExist}
		}
		return nil
	})
}

// Replace writes a file, whether or not it exists. A link, a pipe or a device stays what it is,
// and a file keeps its mode.
func Replace(path string, data []byte) error {
	old, missing := os.Stat(path)
	if target, err := filepath.EvalSymlinks(path); err == nil && missing == nil && old.Mode().IsRegular() {
		path = target
	} else if _, err := os.Lstat(path); err == nil { // A rename would put a plain file in its place.
		return os.WriteFile(path, data, 0o666)
	}
	return write(path, data, func(temporary string) error {
		if missing == nil {
			_ = os.Chmod(temporary, old.Mode().Perm()) // Some file systems have no modes.
		}
		return os.Rename(temporary, path)
	})
}

// Revise is [Replace], but first keeps the earlier text beside the file, as NAME.~N~ for the first free N,
// and returns that path. It returns "" if there was no file, or if it holds this data already.
func Revise(path string, data []byte) (kept string, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", Ensure(path, data)
	} else if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", fmt.Errorf("cannot replace %s: it is not a plain file", path)
	}
	earlier, err := os.ReadFile(path)
	if err != nil || bytes.Equal(earlier, data) {
		return "", err
	}
	if kept, err = keep(path, earlier); err != nil {
		return "", err
	}
	_ = os.Chmod(kept, info.Mode().Perm()) // Some file systems have no modes.
	return kept, Replace(path, data)
}

// Retire takes a file away, and keeps its text as [Revise] does.
func Retire(path string) (kept string, err error) {
	earlier, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	if kept, err = keep(path, earlier); err != nil {
		return "", err
	}
	return kept, os.Remove(path)
}

// keep writes data under the first free name of a numbered backup of path.
func keep(path string, data []byte) (string, error) {
	for n := 1; ; n++ {
		backup := fmt.Sprintf("%s.~%d~", path, n)
		if Exists(backup) {
			continue
		}
		if err := Create(backup, data); !errors.Is(err, fs.ErrExist) {
			return backup, err
		}
	}
}

// Ensure is [Create], but content with a file that holds exactly this data, whoever wrote it.
func Ensure(path string, data []byte) error {
	if Holds(path, data) {
		return nil
	}
	err := Create(path, data)
	if errors.Is(err, fs.ErrExist) && Holds(path, data) {
		return nil
	}
	return err
}

func write(path string, data []byte, publish func(temporary string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".sente-%x", rand.Uint64()))
	defer os.Remove(temporary)
	if err := os.WriteFile(temporary, data, 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return publish(temporary)
}
