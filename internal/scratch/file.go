package scratch

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File makes a temporary file that is gone once it is closed, or the process ends. It cannot be opened by name.
func File() (*os.File, error) {
	file, err := createNameless(os.TempDir())
	if err != nil {
		return nil, unusable(os.TempDir(), err)
	}
	return file, nil
}

// smallFile is more than the slack in the last block of a file, on any usual file system.
var smallFile [16 << 10]byte

// Full returns nil if a small file can still be written in dir, and otherwise an error that says what to do.
func Full(dir string) error {
	file, err := createNameless(dir)
	if err != nil {
		return unusable(dir, err)
	}
	_, err = file.Write(smallFile[:])
	if err := errors.Join(err, file.Close()); err != nil {
		return unusable(dir, err)
	}
	return nil
}

func randomName(dir string) string { return filepath.Join(dir, prefix+rand.Text()) }

func unusable(dir string, cause error) error {
	if failed, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = failed.Err // The file's random name tells nobody anything.
	}
	return fmt.Errorf("cannot write in %s: %w; make room there, or set %s to another folder", dir, cause, TempVariable)
}
