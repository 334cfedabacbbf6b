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
	servers [purposes]forkserver.Runner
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
		servers := &w.servers[use]
		servers.Steady = use != forSolution
		runner.Launch = func(ctx context.Context, p *program.Program, c process.Command) (process.Result, error) {
			if !w.forks || p.Checked { // A sanitizer must be the first library that is loaded.
				return process.Run(ctx, c)
			}
			return servers.Run(ctx, c)
		}
		w.runners[use] = runner
	}
	w.runners[use].Untraced = w.forks || use != forSolution
	return w.runners[use], nil
}

// stopServers makes the next forked run of each program start afresh.
func (w *worker) stopServers() {
	for use := range w.servers {
		w.servers[use].Close()
	}
}

func (w *worker) close() {
	w.stopServers()
	for _, runner := range w.runners {
		runner.Close()
	}
}
