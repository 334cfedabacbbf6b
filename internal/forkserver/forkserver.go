// Package forkserver runs one program many times, and pays for its start-up once. A server loads
// the program up to the point where its own code would begin, and forks a copy for each run. No
// run can change the server, so none sees anything of an earlier one. Servers are replaced
// as they go, so that addresses and hash seeds vary as they do among ordinary runs.
//
// There are servers for CPython and PyPy on Unix, and for dynamically linked programs on Linux.
// Both talk over a socket, which is their descriptor 3:
//
//	server: "ready MICROSECONDS MAY_VARY\n", once: its CPU time so far, and 0 or 1
//	client: the run's folder and its arguments, each ending in NUL, with its three streams attached
//	server: "PID\n" of the copy, and when that has ended "STATUS MICROSECONDS MAXRSS\n"
package forkserver

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/sente/sente/internal/process"
)

// A Runner runs commands one at a time, and keeps a server for each program that can have one.
// The zero value is ready to use.
type Runner struct {
	// Steady keeps each server for good, for programs whose faults are not being looked for.
	Steady bool

	slots map[identity]*slot
}

// An identity is all that the runs of one server must have in common, but for their folder.
type identity struct {
	program, env   string
	memory, output int64
	shield         *process.Shield
}

// A slot holds the current server for a program.
type slot struct {
	server   *server       // nil until the next run needs one
	dir      string        // where it started
	worked   time.Duration // the CPU time of its runs
	ordinary bool          // A server has failed, and no other is tried.
}

// Run is [process.Run], except that the time and memory of start-up are not counted. The streams must be files.
// A program for which no server can be started runs in the ordinary way.
func (r *Runner) Run(ctx context.Context, c process.Command) (process.Result, error) {
	program, args := splitArguments(c.Argv)
	if len(args) > 0 && !isPython(program) { // It may be the runtime of another language, which gains nothing.
		return process.Run(ctx, c)
	}
	id := identity{fmt.Sprintf("%q", program), fmt.Sprintf("%q", c.Env), c.Limits.Memory, c.Limits.Output, c.Shield}
	s := r.slot(id)
	if s.dir != c.Dir && dependsOnDir(program, c.Env) {
		s.retire()
	}
	if s.server == nil && !s.ordinary {
		started, err := start(ctx, program, c)
		// An ordinary run shows whatever is the program's own fault.
		*s = slot{server: started, dir: c.Dir, ordinary: err != nil && ctx.Err() == nil}
	}
	if s.server == nil {
		return process.Run(ctx, c)
	}
	result, err := s.server.run(ctx, c, args)
	if err == nil {
		s.worked += result.CPU
		if !r.Steady && shouldRetire(id, s.server.greeting, s.worked) {
			s.retire()
		}
	}
	if err == nil || ctx.Err() != nil {
		return result, err
	}
	// The server is gone, perhaps at the hands of its copy.
	s.retire()
	s.ordinary = true
	if err := rewind(c); err != nil {
		return result, err
	}
	return process.Run(ctx, c)
}

func (r *Runner) slot(id identity) *slot {
	if r.slots == nil {
		r.slots = map[identity]*slot{}
	}
	if r.slots[id] == nil {
		r.slots[id] = &slot{}
		joinTally(id)
	}
	return r.slots[id]
}

func (s *slot) retire() {
	if s.server != nil {
		s.server.stop()
		s.server = nil
	}
}

// Close ends the servers.
func (r *Runner) Close() {
	for id, s := range r.slots {
		s.retire()
		leaveTally(id)
	}
	r.slots = nil
}

// rewind undoes what a run has done to its streams.
func rewind(c process.Command) error {
	var errs []error
	for _, stream := range []*os.File{c.Stdin, c.Stdout, c.Stderr} {
		_, err := stream.Seek(0, io.SeekStart)
		errs = append(errs, err)
	}
	return errors.Join(errors.Join(errs...), c.Stdout.Truncate(0), c.Stderr.Truncate(0))
}

// splitArguments parts the words that name a program from those that it is given.
func splitArguments(argv []string) (program, args []string) {
	end := 1 + pythonScript(argv)
	return argv[:end], argv[end:]
}
