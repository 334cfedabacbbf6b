package process

import "golang.org/x/sys/unix"

// tether has the kernel kill a process group if we die, until the returned function is called, which
// kills it too. Pdeathsig would reach only our own child: not what that starts, nor a server's copy.
//
// Each end of a pipe is told to signal the group when the other is closed. We alone
// hold them, so whichever is closed first when we die sets off the other.
func tether(group int) (cut func()) {
	var ends [2]int
	if unix.Pipe2(ends[:], unix.O_CLOEXEC) != nil {
		return func() {} // The run is good without it.
	}
	for _, end := range ends {
		// These fail only if the group is gone already.
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETOWN, -group)
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETSIG, int(unix.SIGKILL))
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETFL, unix.O_ASYNC)
	}
	return func() {
		_ = unix.Close(ends[0])
		_ = unix.Close(ends[1])
	}
}
