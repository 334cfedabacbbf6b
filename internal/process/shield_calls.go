//go:build linux && (amd64 || arm64)

package process

import (
	"encoding/binary"
	"errors"
	"io"
	"os"
	"strconv"

	"golang.org/x/sys/unix"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/scratch"
)

const writingFlags = unix.O_WRONLY | unix.O_RDWR | unix.O_TRUNC

// An operation is what a system call does to a file.
type operation uint8

const (
	opOpen operation = iota
	opCreat
	opOpenat2
	opTruncate
	opUnlink
	opRename
)

// A guardedCall is a system call that can destroy a file.
type guardedCall struct {
	operation operation
	at        bool // Each path follows the descriptor of a folder.
	flags     int  // the place of the flags among the arguments, or 0
}

// answer decides a guarded call. One that cannot be understood goes ahead, most likely to fail.
func (s *Shield) answer(n *notification) answer {
	call := guardedCalls[n.number]
	c := caller(n.pid)
	path := func(index int, follow bool) string {
		if call.at {
			return c.path(int32(n.args[2*index]), n.args[2*index+1], follow)
		}
		return c.path(unix.AT_FDCWD, n.args[index], follow)
	}
	var flags int
	if call.flags > 0 {
		flags = int(n.args[call.flags])
	}
	switch call.operation {
	case opTruncate:
		return answer{skip: s.spare(path(0, true))}
	case opUnlink:
		return answer{skip: s.spare(path(0, false))}
	case opRename:
		return s.answerRename(path(0, false), path(1, false), flags)
	case opCreat:
		flags = unix.O_WRONLY | unix.O_CREAT | unix.O_TRUNC
	case opOpenat2:
		var how [8]byte // The flags lead struct open_how.
		c.read(n.args[2], how[:])
		flags = int(binary.NativeEndian.Uint64(how[:]))
	}
	return s.answerOpen(path(0, flags&unix.O_NOFOLLOW == 0), flags)
}

func (s *Shield) answerRename(from, to string, flags int) answer {
	willFail := !files.IsTaken(from) || flags&unix.RENAME_NOREPLACE != 0 && files.IsTaken(to)
	if willFail {
		return answer{}
	}
	// Only an exchange can displace a folder that has files.
	if s.spareTree(from) || s.spare(to) || flags&unix.RENAME_EXCHANGE != 0 && s.spareTree(to) {
		return answer{skip: true}
	}
	s.noteIfNew(to)
	return answer{}
}

func (s *Shield) answerOpen(path string, flags int) answer {
	if flags&unix.O_CREAT != 0 {
		s.noteIfNew(path)
	}
	const exclusive = unix.O_CREAT | unix.O_EXCL
	isHarmless := flags&writingFlags == 0 || flags&exclusive == exclusive || flags&(unix.O_PATH|unix.O_DIRECTORY) != 0
	if isHarmless || !s.spare(path) {
		return answer{}
	}
	file, err := openCopy(path, flags)
	if err != nil {
		errno := unix.EIO
		errors.As(err, &errno)
		return answer{errno: errno}
	}
	return answer{file: file, closeOnExec: flags&unix.O_CLOEXEC != 0}
}

// openCopy opens a nameless copy of a file, as flags would open the file itself.
func openCopy(path string, flags int) (*os.File, error) {
	duplicate, err := scratch.File()
	if err != nil {
		return nil, err
	}
	defer duplicate.Close()
	if flags&unix.O_TRUNC == 0 {
		original, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer original.Close()
		if _, err := io.Copy(duplicate, original); err != nil {
			return nil, err
		}
	}
	again := "/proc/self/fd/" + strconv.Itoa(int(duplicate.Fd()))
	return os.OpenFile(again, flags&(unix.O_ACCMODE|unix.O_APPEND), 0)
}
