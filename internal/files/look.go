package files

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Exists reports whether there is anything at the path that the parts make.
func Exists(path ...string) bool {
	_, err := stat(path)
	return err == nil
}

// IsFile is [Exists] for anything but a folder.
func IsFile(path ...string) bool {
	info, err := stat(path)
	return err == nil && !info.IsDir()
}

// IsDir is [Exists] for a folder.
func IsDir(path ...string) bool {
	info, err := stat(path)
	return err == nil && info.IsDir()
}

// IsTaken is [Exists], but counts a link that leads nowhere too.
func IsTaken(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Modified returns when a file was saved, or the zero time if it is not there.
func Modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// Stamp changes when a file does, and costs no reading. It is "" if the file is not there.
func Stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// Real returns the absolute path, with no link in it, of something that is there.
func Real(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// stat leaves a lone path as the user wrote it: cleaned, "link/.." would mean another place.
func stat(parts []string) (os.FileInfo, error) {
	if len(parts) == 1 {
		return os.Stat(parts[0])
	}
	return os.Stat(filepath.Join(parts...))
}

// StartsWith reports whether the file at path can be read and starts with prefix.
func StartsWith(path, prefix string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	head := make([]byte, len(prefix))
	_, err = io.ReadFull(file, head)
	return err == nil && string(head) == prefix
}

// Holds reports whether there is a plain file at path with exactly this data.
func Holds(path string, data []byte) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && bytes.Equal(content, data)
}

// Nearest returns the path of the file with this name in dir or the closest folder above, or "".
func Nearest(dir, name string) string {
	for dir, _ = filepath.Abs(dir); !Exists(dir, name); dir = filepath.Dir(dir) {
		if dir == filepath.Dir(dir) {
			return ""
		}
	}
	return filepath.Join(dir, name)
}

// Same reports whether both paths lead to one file or folder.
func Same(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// FolderOf returns path if it is a folder, and otherwise the folder that it is in.
func FolderOf(path string) string {
	if IsDir(path) {
		return path
	}
	return filepath.Dir(path)
}
