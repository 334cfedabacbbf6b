//go:build unix

package process

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A child leads a session and a process group of its own, so that all it starts can be found.
type child struct {
	pid     int
	limits  Limits
	traced  bool
	samples int
	family  []int        // the session's processes, when last looked for
	stack   atomic.Int64 // its size, when the memory was last seen to be over the limit
}

func forkExec(c Command, sys *syscall.SysProcAttr, extra ...uintptr) (pid int, err error) {
	sys.Setsid = true
	defer holdStackLimit(c.Limits.Memory)()
	pid, err = syscall.ForkExec(c.Argv[0], c.Argv, &syscall.ProcAttr{
		Dir: c.Dir, Env: c.environment(), Sys: sys,
		Files: append([]uintptr{c.Stdin.Fd(), c.Stdout.Fd(), c.Stderr.Fd()}, extra...),
	})
	runtime.KeepAlive(c)
	return pid, err
}

var stackLimit struct {
	sync.RWMutex
	bytes     int64       // as last asked for
	inherited unix.Rlimit // known once bytes has been changed
	remember  sync.Once
}

// holdStackLimit sets our own stack limit until the returned function is called; 0 is the one that we began with.
// A child's address space is laid out from the limit that it inherits, so it cannot be raised afterwards.
func holdStackLimit(bytes int64) (release func()) {
	stackLimit.RLock()
	if bytes == stackLimit.bytes {
		return stackLimit.RUnlock
	}
	stackLimit.RUnlock()
	stackLimit.Lock()
	// Where a limit cannot be changed, the child runs with the one that there is.
	stackLimit.remember.Do(func() {
		_ = unix.Getrlimit(unix.RLIMIT_STACK, &stackLimit.inherited)
		_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{})
	})
	stackLimit.bytes = bytes
	limit := stackLimit.inherited
	if bytes > 0 {
		// Every new thread reserves as much, and more than the machine has would be refused.
		setUpTo(&limit.Cur, min(max(bytes, 8<<20), 4<<30), limit.Max)
	}
	if limit.Max > 0 {
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &limit)
	}
	return stackLimit.Unlock
}

// setUpTo is generic because the BSDs' limits are signed.
func setUpTo[T int64 | uint64](limit *T, want int64, most T) { *limit = min(T(want), most) }

func (c *child) kill() { _ = unix.Kill(-c.pid, unix.SIGKILL) } // It may be gone already.

// reap waits for the next change in the state of pid.
func reap(pid int) (status unix.WaitStatus, usage unix.Rusage, err error) {
	for {
		if _, err = unix.Wait4(pid, &status, 0, &usage); !errors.Is(err, unix.EINTR) {
			return status, usage, err
		}
	}
}

func ending(status unix.WaitStatus, usage unix.Rusage) Result {
	result := Result{Code: status.ExitStatus(), CPU: time.Duration(usage.Utime.Nano() + usage.Stime.Nano())}
	if status.Signaled() {
		result.Signal = fmt.Sprintf("%s (%v)", cmp.Or(unix.SignalName(status.Signal()), "a signal"), status.Signal())
	}
	return result
}

// disown leaves the program to a shell that ends at once, so that it is no descendant of ours.
func disown(argv []string) error {
	cmd := exec.Command("/bin/sh", append([]string{"-c", `"$@" &`, "sh"}, argv...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd.Run()
}

func startDetached(cmd *exec.Cmd) error {
	// It stays in our session, which keeps it from being taken for something that a solution left behind.
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return err
	}
	_ = unix.Setpriority(unix.PRIO_PGRP, cmd.Process.Pid, 10) // It works at any priority.
	return nil
}
