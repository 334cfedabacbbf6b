//go:build unix

package process

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A Server is a helper that waits, and forks a copy of itself for each run.
type Server struct {
	child     *child
	cutTether func()
}

// StartServer starts c, with control as its descriptor 3. It is not watched, but its copies inherit
// its shield, and a stack limit that follows c.Limits. It must exit when control is closed.
func StartServer(c Command, control *os.File) (*Server, error) {
	orphans.enter()
	var pid int
	var err error
	c.Shield.cover(c.Argv[0], func() { pid, err = forkExec(c, &syscall.SysProcAttr{}, control.Fd()) })
	runtime.KeepAlive(control)
	if err != nil {
		orphans.leave()
		return nil, err
	}
	return &Server{child: &child{pid: pid}, cutTether: tether(pid)}, nil
}

// Stop ends the server.
func (s *Server) Stop() {
	s.child.kill()
	s.cutTether()
	_, _, _ = reap(s.child.pid) // How it ended does not matter.
	orphans.leave()
}

// An Exit is what a server learns when it waits for a copy.
type Exit struct {
	Status int // as wait(2) gives it
	CPU    time.Duration
	Memory int64
}

// Watch is [Run] for a copy that a server has forked, and that leads a session of its own.
// It holds the copy to the limits of c until wait returns, and then ends whatever the copy left running.
func Watch(ctx context.Context, c Command, pid int, wait func() (Exit, error)) (Result, error) {
	orphans.enter()
	forked := &child{pid: pid, family: []int{pid}}
	defer forked.release()
	defer tether(pid)()
	m := &monitor{ctx: ctx, command: c, child: forked, began: Now()}
	m.start()
	exit, err := wait()
	seen := m.stop()

	result := ending(unix.WaitStatus(exit.Status), unix.Rusage{})
	result.Wall = Since(m.began)
	result.CPU, result.Memory = max(exit.CPU, seen.CPU), max(exit.Memory, seen.Memory)
	result.Exceeded = c.exceeded(result)
	return result, cmp.Or(context.Cause(ctx), err)
}
