package judge

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"path/filepath"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

// A Runner runs one program at a time, in a working folder of its own. Outputs go to disk, so that
// memory stays bounded, and the files are reused, since making them costs as much as a tiny run.
type Runner struct {
	// Untraced makes runs quicker, and the memory figure of a small program less exact.
	Untraced bool
	// Launch, if set, takes the place of [process.Run], except beside an interactor.
	Launch func(context.Context, *program.Program, process.Command) (process.Result, error)

	scratch                       string
	input, answer, stdout, stderr *os.File
	work                          *workdir
	named                         NamedFiles
	guard                         *guard
	after, done                   chan struct{} // the next run's place in a queue, if it is in one
}

// NewRunner makes a runner in the temporary folder. The caller closes it.
func (j *Judge) NewRunner() (*Runner, error) {
	scratch, err := os.MkdirTemp("", "sente-")
	if err != nil {
		return nil, err
	}
	r := &Runner{scratch: scratch, named: j.Named, guard: j.guard}
	for name, file := range r.files() {
		if *file, err = os.Create(filepath.Join(scratch, name)); err != nil {
			r.Close()
			return nil, err
		}
	}
	if r.work, err = newWorkdir(filepath.Join(scratch, "work"), j.guard, j.Named, j.Included); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

func (r *Runner) files() map[string]**os.File {
	return map[string]**os.File{"input": &r.input, "answer": &r.answer, "output": &r.stdout, "stderr": &r.stderr}
}

// Close removes the runner's files.
func (r *Runner) Close() {
	for _, file := range r.files() {
		_ = (*file).Close() // Nothing in it is needed any more.
	}
	_ = os.RemoveAll(r.scratch)
}

// Output returns all the output of the last run.
func (r *Runner) Output() ([]byte, error) {
	return io.ReadAll(io.NewSectionReader(r.stdout, 0, math.MaxInt64))
}

// An invocation is a program with its arguments and limits.
type invocation struct {
	program *program.Program
	args    []string
	limits  process.Limits
}

// command readies the runner for a run, whose standard input is still to be set.
func (r *Runner) command(call invocation) (process.Command, error) {
	command := process.Command{
		Argv:     call.program.Argv(call.limits.Memory, call.args...),
		Dir:      r.work.dir,
		Stdout:   r.stdout,
		Stderr:   r.stderr,
		Limits:   call.limits,
		Untraced: call.program.Checked || r.Untraced,
		After:    r.after,
		Done:     r.done,
	}
	return command, errors.Join(r.work.admit(call.program), empty(r.stdout), empty(r.stderr))
}

// run gives the program a read-only handle of its own on the file at stdin.
func (r *Runner) run(ctx context.Context, call invocation, stdin string) (process.Result, error) {
	command, err := r.command(call)
	if err != nil {
		return process.Result{}, err
	}
	if command.Stdin, err = openToRead(stdin); err != nil {
		return process.Result{}, err
	}
	defer command.Stdin.Close()
	if r.Launch != nil {
		return r.Launch(ctx, call.program, command)
	}
	return process.Run(ctx, command)
}
