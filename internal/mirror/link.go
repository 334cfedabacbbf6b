package mirror

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// mostLevels is how many of the folders above a real one are shown.
const mostLevels = 4

// Where links need a privilege, as on Windows, up to this many files and bytes are copied in their place.
const mostStandIns, mostStandInBytes = 2000, 64 << 20

// A linker makes the links of one folder.
type linker struct{ standIns, standInBytes int64 }

func (l *linker) link(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Symlink(from, to)
	}
	return l.copyTree(from, to)
}

// copyTree leaves out hidden folders, and what cannot be read or has no room.
func (l *linker) copyTree(from, to string) error {
	if l.standIns++; l.standIns > mostStandIns {
		return nil
	}
	if content, mode, ok := readSmall(from, mostStandInBytes-l.standInBytes); ok {
		l.standInBytes += int64(len(content))
		return write(to, content, mode)
	}
	inside := list(from, mostStandIns)
	if inside == nil || strings.HasPrefix(filepath.Base(from), ".") {
		return nil
	}
	err := os.Mkdir(to, 0o700)
	for i := 0; i < len(inside) && err == nil; i++ {
		err = l.copyTree(filepath.Join(from, inside[i].Name()), filepath.Join(to, inside[i].Name()))
	}
	return err
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// write makes a new file. It never follows a link.
func write(path string, content []byte, mode fs.FileMode) error {
	if mode&0o111 != 0 { // A child that inherited the descriptor would keep the file from being run.
		syscall.ForkLock.RLock()
		defer syscall.ForkLock.RUnlock()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode|0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}
