package judge

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/suite"
)

// NewAttended returns a judge for [Judge.Attend] alone. It keeps a copy of the tests until it is closed.
func NewAttended(solution *program.Program, s settings.Settings, tests *suite.Suite) (*Judge, error) {
	g, err := newGuard(tests)
	return &Judge{
		Solution: solution, Memory: cmp.Or(s.MemoryLimit.Bytes, DefaultMemory),
		Named: NamedFiles{s.InputFile.Name, s.OutputFile.Name}, guard: g,
	}, err
}

// Attend runs the solution on our own streams, with no time limit. It runs in the current folder, unless it has
// named files: then all our input becomes the one, in a working folder, and the other becomes our output.
func (j *Judge) Attend(ctx context.Context) (process.Result, error) {
	command := process.Command{
		Argv: j.Solution.Argv(j.Memory), Limits: process.Limits{Memory: j.Memory}, Untraced: j.Solution.Checked,
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
	}
	if j.Named == (NamedFiles{}) {
		return process.Run(ctx, command)
	}
	r, err := j.NewRunner()
	if err != nil {
		return process.Result{}, err
	}
	defer r.Close()
	command.Dir = r.work.dir
	if j.Named.Input != "" {
		path := filepath.Join(command.Dir, j.Named.Input)
		if err := saveInput(ctx, path); err != nil {
			return process.Result{}, err
		}
		if command.Stdin, err = os.Open(path); err != nil {
			return process.Result{}, err
		}
		defer command.Stdin.Close()
	}
	used, err := process.Run(ctx, command)
	if err != nil {
		return used, err
	}
	if _, err := r.takeOutput(&used, command.Limits); err != nil {
		return used, err
	}
	_, err = io.Copy(os.Stdout, io.NewSectionReader(r.stdout, 0, sizeOf(r.stdout)))
	return used, err
}

// saveInput copies our input to a file. Ctrl-C does not end a read, so that is left behind.
func saveInput(ctx context.Context, path string) error {
	done := make(chan error, 1)
	go func() { done <- copyTo(path, os.Stdin) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
