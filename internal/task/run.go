package task

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/mirror"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

// A RunReport is how a run on the user's own streams ended.
type RunReport struct {
	Name string
	Used process.Result
}

// Run builds the solution, calls ready, and runs it on the streams. The files that it makes are kept.
// The error is a [*program.CompileError] if the source is at fault.
func (t *Task) Run(ctx context.Context, streams judge.Streams, ready func()) (RunReport, error) {
	if err := t.findSolution(); err != nil {
		return RunReport{}, err
	}
	solution, err := t.buildSolution(ctx, t.Program)
	if err != nil {
		return RunReport{}, err
	}
	j, err := t.newRunning(solution, nil)
	if err != nil {
		return RunReport{}, err
	}
	defer t.closeJudge(j)
	ready()
	used, written, err := j.Attend(ctx, solution, streams)
	for _, file := range written {
		err = errors.Join(err, t.keepWritten(file))
	}
	return RunReport{solution.Name, used}, err
}

// keepWritten puts a new file where the program meant it to be, and one that would replace the user's in the cache.
func (t *Task) keepWritten(file mirror.Written) error {
	if err := files.Create(file.Real, file.Content); !errors.Is(err, fs.ErrExist) {
		return err
	}
	cache, err := program.CacheDir()
	if err != nil {
		return err
	}
	kept := filepath.Join(cache, "written", filepath.Base(file.Real))
	if err := files.Replace(kept, file.Content); err != nil {
		return err
	}
	t.note("your %s is left as it was; what the program wrote over it is in %s", t.shorten(file.Real), kept)
	return nil
}
