//go:build linux && (amd64 || arm64)

package process

import (
	"errors"
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// This file speaks the protocol of seccomp_unotify(2).

// A notification is a struct seccomp_notif: a system call that waits for our answer.
type notification struct {
	id     uint64
	pid    uint32
	_      uint32
	number uint32
	_      uint32
	_      uint64
	args   [6]uint64
}

// A response is a struct seccomp_notif_resp.
type response struct {
	id    uint64
	value int64
	errno int32 // negated
	flags uint32
}

// An addFD is a struct seccomp_notif_addfd.
type addFD struct {
	id                         uint64
	_, source, _, targetsFlags uint32
}

// An answer says how a system call ends. The zero value lets the kernel carry it out.
type answer struct {
	skip        bool       // It succeeds, and does nothing.
	errno       unix.Errno // It fails.
	file        *os.File   // It returns a descriptor of this file.
	closeOnExec bool
}

// filter is a BPF program that notifies us of the guarded calls, but not of an open that only reads.
func filter() []unix.SockFilter {
	const numberAt, archAt, argsAt = 0, 4, 16 // in struct seccomp_data
	load := func(offset uint32) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
	}
	skipUnless := func(test uint16, value uint32, count int) unix.SockFilter {
		return unix.SockFilter{Code: unix.BPF_JMP | test, K: value, Jf: uint8(count)}
	}
	allow := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW}
	notify := unix.SockFilter{Code: unix.BPF_RET, K: unix.SECCOMP_RET_USER_NOTIF}

	calls := []unix.SockFilter{load(numberAt)}
	for number, call := range guardedCalls {
		body := []unix.SockFilter{notify}
		if call.operation == opOpen {
			flags := load(argsAt + 8*uint32(call.flags))
			body = []unix.SockFilter{flags, skipUnless(unix.BPF_JSET, writingFlags, 1), notify, allow}
		}
		calls = append(calls, skipUnless(unix.BPF_JEQ, number, len(body)))
		calls = append(calls, body...)
	}
	program := []unix.SockFilter{load(archAt), skipUnless(unix.BPF_JEQ, auditArch, len(calls))}
	program = append(program, calls...)
	return append(program, allow)
}

// installFilter puts the calling thread under the filter, and returns the file on which notifications arrive.
func installFilter() (*os.File, error) {
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return nil, err
	}
	instructions := filter()
	program := unix.SockFprog{Len: uint16(len(instructions)), Filter: &instructions[0]}
	install := func(flags uintptr) (uintptr, unix.Errno) {
		fd, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, flags, uintptr(unsafe.Pointer(&program)))
		return fd, errno
	}
	const flags = unix.SECCOMP_FILTER_FLAG_NEW_LISTENER |
		unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW | // Or else some kernels slow the program down, against Spectre.
		unix.SECCOMP_FILTER_FLAG_TSYNC_ESRCH // It does nothing here, but kernels too old to continue a call refuse it.
	fd, errno := install(flags | unix.SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV)
	if errno == unix.EINVAL { // Before Linux 5.19, a signal can always interrupt the wait.
		fd, errno = install(flags)
	}
	if errno != 0 {
		return nil, errno
	}
	_ = unix.SetNonblock(int(fd), true) // It fails only for a bad descriptor.
	return os.NewFile(fd, "seccomp"), nil
}

// serveNotifications answers each notification, until the listener is closed.
func serveNotifications(listener *os.File, decide func(*notification) answer) {
	conn, err := listener.SyscallConn()
	if err != nil {
		return
	}
	_ = conn.Read(func(fd uintptr) (done bool) { // It ends only with the error that says so.
		for isPending(fd) {
			var call notification
			if _, err := ioctl(fd, unix.SECCOMP_IOCTL_NOTIF_RECV, &call); err == nil {
				respond(fd, call.id, decide(&call))
			}
		}
		return false
	})
}

// isPending is needed because receiving blocks, whatever the mode of the listener.
func isPending(listener uintptr) bool {
	polled := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}}
	for {
		if _, err := unix.Poll(polled, 0); !errors.Is(err, unix.EINTR) {
			return polled[0].Revents&unix.POLLIN != 0
		}
	}
}

func respond(listener uintptr, id uint64, a answer) {
	reply := response{id: id, errno: -int32(a.errno)}
	switch {
	case a.file != nil:
		defer a.file.Close()
		request := addFD{id: id, source: uint32(a.file.Fd())}
		if a.closeOnExec {
			request.targetsFlags = unix.O_CLOEXEC
		}
		if fd, err := ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_ADDFD, &request); err == nil {
			reply.value = int64(fd)
		} else { // Linux 5.7 and 5.8 cannot.
			reply.errno = -int32(unix.EACCES)
		}
	case a == answer{}:
		reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	_, _ = ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &reply) // The caller may have been killed.
}

func ioctl[T notification | response | addFD](fd, request uintptr, argument *T) (uintptr, error) {
	for {
		result, _, errno := unix.Syscall(unix.SYS_IOCTL, fd, request, uintptr(unsafe.Pointer(argument)))
		switch errno {
		case 0:
			return result, nil
		case unix.EINTR:
		default:
			return 0, errno
		}
	}
}
