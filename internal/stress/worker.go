package stress

import (
	"context"

	"github.com/sente/sente/internal/forkserver"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
)

// A purpose is what one of a worker's runners is for.
type purpose uint8

const (
	forSolution purpose = iota
	forHelper           // the filter and the brute force, whose output outlasts a run of the solution
	forGenerator
	purposes
)

// A worker runs one program at a time.
type worker struct {
	judge *judge.Judge
	// forks trades the exact time and memory of runs for speed.
	forks bool

	runners [purposes]*judge.Runner
	servers forkserver.Runner
}

// runner returns the runner for a purpose, which is made when it is first needed.
func (w *worker) runner(use purpose) (*judge.Runner, error) {
	if w.runners[use] == nil {
		newRunner := w.judge.NewRunner
		if use == forGenerator {
			newRunner = w.judge.NewOpenRunner
		}
		runner, err := newRunner()
		if err != nil {
			return nil, err
		}
		runner.Launch = w.launch
		w.runners[use] = runner
	}
	w.runners[use].Untraced = w.forks || use != forSolution
	return w.runners[use], nil
}

func (w *worker) launch(ctx context.Context, p *program.Program, c process.Command) (process.Result, error) {
	if !w.forks || p.Checked { // A sanitizer must be the first library that is loaded.
		return process.Run(ctx, c)
	}
	return w.servers.Run(ctx, c)
}

func (w *worker) close() {
	w.servers.Close()
	for _, runner := range w.runners {
		runner.Close()
	}
}
