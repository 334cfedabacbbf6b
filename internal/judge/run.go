package judge

import (
	"context"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/ordered"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
)

// Run judges a solution on the cases, several at a time, and passes the results to report in order.
func (j *Judge) Run(ctx context.Context, solution *program.Program, cases []suite.Case, report func(Result) error) error {
	pool := ordered.Pool[Result]{
		Workers:  max(1, min(j.Jobs, len(cases))),
		More:     func(k int) bool { return k < len(cases) },
		TimedOut: func(r Result) bool { return r.Verdict == TLE },
	}
	// With one job, a second worker loads the next case while a solution runs, and then waits its turn.
	var turns []chan struct{}
	if pool.Workers == 1 && len(cases) > 1 && j.Interactor == nil && checker.InProcess(j.Checker) {
		pool.Workers, pool.TimedOut = 2, nil
		turns = make([]chan struct{}, len(cases)+1)
		for k := range cases {
			turns[k+1] = make(chan struct{})
		}
	}

	runners := make([]*Runner, pool.Workers)
	defer func() {
		for _, runner := range runners {
			runner.Close()
		}
	}()
	pool.Do = func(ctx context.Context, worker, k int) (result Result, err error) {
		if runners[worker] == nil {
			if runners[worker], err = j.NewRunner(); err != nil {
				return result, err
			}
		}
		runner := runners[worker]
		if turns != nil {
			runner.after, runner.done = turns[k], turns[k+1]
		}
		return j.Case(ctx, runner, solution, cases[k])
	}
	for result, err := range pool.Results(ctx) {
		if err == nil {
			err = report(result)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
