//go:build linux && (amd64 || arm64)

package process

import (
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// maxLinks is how many symbolic links the kernel follows in one path.
const maxLinks = 40

// A caller is the thread that made a system call.
type caller uint32

func (c caller) proc() string { return "/proc/" + strconv.Itoa(int(c)) }

// read fills as much of buf as is mapped at an address of the caller's.
func (c caller) read(address uint64, buf []byte) {
	memory, err := unix.Open(c.proc()+"/mem", unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return
	}
	defer unix.Close(memory)
	_, _ = unix.Pread(memory, buf, int64(address)) // What is not read stays zero.
}

// path returns the real path that the string at an address names for the caller, starting from its descriptor
// of a folder. The last name need not exist, and is followed only if follow is set. It returns "" for a path
// that leads nowhere, or to a descriptor that the caller can write to already, as /dev/stdout does.
func (c caller) path(folder int32, address uint64, follow bool) string {
	buf := make([]byte, unix.PathMax)
	c.read(address, buf)
	name, _, _ := bytes.Cut(buf, []byte{0})
	switch {
	case len(name) == 0:
		return ""
	case name[0] == '/':
		return c.resolve(string(name), follow)
	case folder == unix.AT_FDCWD:
		return c.resolve(c.proc()+"/cwd/"+string(name), follow)
	}
	return c.resolve(c.proc()+"/fd/"+strconv.Itoa(int(folder))+"/"+string(name), follow)
}

// resolve walks an absolute path name by name, since for the kernel /proc/self would be us.
func (c caller) resolve(rest string, follow bool) string {
	walked := "/"
	for links := 0; links <= maxLinks; {
		var name string
		name, rest, _ = strings.Cut(strings.Trim(rest, "/"), "/")
		next := filepath.Join(walked, name)
		if next == "/proc/self" || next == "/proc/thread-self" {
			next = c.proc()
		}
		info, err := os.Lstat(next)
		isLink := err == nil && info.Mode()&os.ModeSymlink != 0
		switch isLast := rest == ""; {
		case isLast && (!isLink || !follow):
			return next
		case err != nil:
			return ""
		case !isLink:
			walked = next
			continue
		case isLast && strings.HasPrefix(next, "/proc/") && info.Mode()&0o200 != 0:
			return ""
		}
		target, err := os.Readlink(next)
		if err != nil {
			return ""
		}
		if filepath.IsAbs(target) {
			walked = "/"
		}
		rest = target + "/" + rest
		links++
	}
	return ""
}
