//go:build unix

package forkserver

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/sente/sente/internal/process"
)

const (
	startLimit = 30 * time.Second // Importing SciPy from a cold disk takes several seconds.
	maxRequest = 8192             // as in both servers
)

// A server is the client's end of one.
type server struct {
	process  *process.Server
	socket   *os.File
	replies  *bufio.Reader
	greeting greeting
}

// start starts the server for a program, which c runs, and waits until it is ready.
func start(ctx context.Context, program []string, c process.Command) (*server, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	c, err := asServer(ctx, c, program)
	if err != nil {
		return nil, err
	}
	s, err := launch(c)
	if err != nil {
		return nil, err
	}
	if err := s.awaitGreeting(ctx); err != nil {
		s.stop()
		return nil, fmt.Errorf("the server for %s did not start: %w", program, err)
	}
	return s, nil
}

func asServer(ctx context.Context, c process.Command, program []string) (process.Command, error) {
	if isPython(program) {
		return asPythonServer(c, program), nil
	}
	return asNativeServer(ctx, c, program[0])
}

func (s *server) awaitGreeting(ctx context.Context) error {
	ctx, cancel := process.WithTimeout(ctx, startLimit)
	defer cancel()
	keepSocket := context.AfterFunc(ctx, func() { _ = s.socket.Close() }) // That ends the read.
	_, err := fmt.Fscanf(s.replies, "ready %d %t\n", &s.greeting.startUp, &s.greeting.mayVary)
	if !keepSocket() {
		return context.Cause(ctx)
	}
	s.greeting.startUp *= time.Microsecond
	return err
}

func launch(c process.Command) (*server, error) {
	null, err := os.OpenFile(os.DevNull, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer null.Close()
	c.Stdin, c.Stdout, c.Stderr = null, null, null
	ours, theirs, err := socketPair()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	started, err := process.StartServer(c, theirs)
	if err != nil {
		return nil, errors.Join(err, ours.Close())
	}
	return &server{process: started, socket: ours, replies: bufio.NewReader(ours)}, nil
}

func socketPair() (ours, theirs *os.File, err error) {
	syscall.ForkLock.RLock() // No other child may inherit the two.
	defer syscall.ForkLock.RUnlock()
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		return nil, nil, err
	}
	unix.CloseOnExec(pair[0])
	unix.CloseOnExec(pair[1])
	_ = unix.SetNonblock(pair[0], true) // It fails only for a bad descriptor.
	return os.NewFile(uintptr(pair[0]), "client"), os.NewFile(uintptr(pair[1]), "server"), nil
}

func (s *server) stop() {
	_ = s.socket.Close() // Nothing is left to send.
	s.process.Stop()
}

func (s *server) run(ctx context.Context, c process.Command, args []string) (process.Result, error) {
	if ctx.Err() != nil {
		return process.Result{}, context.Cause(ctx)
	}
	if err := s.request(c, args); err != nil {
		return process.Result{}, err
	}
	var pid int
	if _, err := fmt.Fscanln(s.replies, &pid); err != nil {
		return process.Result{}, err
	}
	return process.Watch(ctx, c, pid, s.awaitExit)
}

func (s *server) request(c process.Command, args []string) error {
	words := append([]string{cmp.Or(c.Dir, ".")}, args...)
	message := []byte(strings.Join(words, "\x00") + "\x00")
	if len(message) > maxRequest {
		return unix.E2BIG
	}
	streams := unix.UnixRights(int(c.Stdin.Fd()), int(c.Stdout.Fd()), int(c.Stderr.Fd()))
	defer runtime.KeepAlive(c)
	socket, err := s.socket.SyscallConn()
	if err != nil {
		return err
	}
	var sendErr error
	err = socket.Control(func(fd uintptr) { sendErr = unix.Sendmsg(int(fd), message, streams, nil, 0) })
	return cmp.Or(err, sendErr)
}

func (s *server) awaitExit() (process.Exit, error) {
	var exit process.Exit
	_, err := fmt.Fscanln(s.replies, &exit.Status, &exit.CPU, &exit.Memory)
	exit.CPU *= time.Microsecond
	if runtime.GOOS != "darwin" {
		exit.Memory <<= 10
	}
	return exit, err
}
