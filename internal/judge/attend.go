package judge

import (
	"context"
	"io"
	"os"
	"path/filepath"

	"github.com/sente/sente/internal/mirror"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

// Streams are the user's own, which an attended program gets.
type Streams struct{ In, Out, Err *os.File }

// Attend runs a program on the user's streams, with no time limit, and returns the files that it wrote.
// If it has named files, all the input becomes the one, and the other becomes the output.
func (j *Judge) Attend(ctx context.Context, p *program.Program, streams Streams) (process.Result, []mirror.Written, error) {
	r, err := j.NewOpenRunner()
	if err != nil {
		return process.Result{}, nil, err
	}
	defer r.Close()
	used, err := r.attend(ctx, invocation{program: p, limits: process.Limits{Memory: j.Memory}}, streams)
	if err != nil && ctx.Err() == nil {
		return used, nil, err
	}
	var all []mirror.Written
	for _, folder := range r.folders() {
		written, err := folder.Written()
		if err != nil {
			return used, nil, err
		}
		all = append(all, written...)
	}
	return used, all, err
}

func (r *Runner) attend(ctx context.Context, call invocation, streams Streams) (used process.Result, err error) {
	command, err := r.command(call)
	if err != nil {
		return used, err
	}
	command.Stdin, command.Stdout, command.Stderr = streams.In, streams.Out, streams.Err
	if r.room.shield.Works() { // Its tracebacks reach the user as they are, so it runs from its own place where that is safe.
		command.Argv = call.program.Argv(call.limits.Memory)
	}
	if r.named.Input != "" {
		path := filepath.Join(command.Dir, r.named.Input)
		if err := saveInput(ctx, path, streams.In); err != nil {
			return used, err
		}
		if command.Stdin, err = os.Open(path); err != nil {
			return used, err
		}
		defer command.Stdin.Close()
	}
	if used, err = process.Run(ctx, command); err != nil {
		return used, err
	}
	if _, err := r.takeOutput(&used, command.Limits); err != nil {
		return used, err
	}
	_, err = io.Copy(streams.Out, io.NewSectionReader(r.stdout, 0, sizeOf(r.stdout)))
	return used, err
}

// saveInput copies the input to a file. Ctrl-C does not end a read, so that is left behind.
func saveInput(ctx context.Context, path string, input io.Reader) error {
	done := make(chan error, 1)
	go func() { done <- copyTo(path, input) }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
