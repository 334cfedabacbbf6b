package task

import (
	"context"
	"errors"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
)

// stage returns the solution at path as the suite's package would have it built and run.
func stage(tests *suite.Suite, path string) (suite.Staged, error) {
	if tests.Format != suite.Kattis {
		return suite.Staged{Path: path}, nil
	}
	cache, err := program.CacheDir()
	if err != nil {
		return suite.Staged{}, err
	}
	return tests.StageSolution(path, cache)
}

// settleTime lets the user's time limit hold for every case. Without one, it derives a Kattis package's from
// the slowest of the package's own submissions that builds, and behaves here as it should.
func (t *Task) settleTime(ctx context.Context, j *judge.Judge, tests *suite.Suite) error {
	if t.settings.TimeLimit.Value != 0 {
		for i := range tests.Cases {
			tests.Cases[i].TimeLimit = 0
		}
		return nil
	}
	timing := tests.Timing
	if timing == nil {
		return nil
	}
	var limit time.Duration
	for _, submission := range timing.Submissions {
		if slowest, err := t.slowest(ctx, *j, tests, submission); err == nil {
			steps := time.Duration(float64(slowest)*timing.Multiplier)/timing.Resolution + 1
			limit = max(limit, steps*timing.Resolution)
		}
	}
	if limit > 0 && ctx.Err() == nil {
		j.Time = limit
		t.note("the package's own submissions give a time limit of %v; --time-limit saves timing them", limit)
	}
	return context.Cause(ctx)
}

// slowest returns the most CPU time that a submission takes on any case.
func (t *Task) slowest(
	ctx context.Context, j judge.Judge, tests *suite.Suite, submission suite.Submission,
) (slowest time.Duration, err error) {
	staged, err := stage(tests, submission.Path)
	if err != nil {
		return 0, err
	}
	solution, err := t.builder().Build(ctx, staged.Path)
	if err != nil {
		return 0, err
	}
	j.Time, j.Included = time.Minute, staged.Included
	err = j.Run(ctx, solution, tests.Timing.Cases, func(r judge.Result) error {
		slowest = max(slowest, r.Used.CPU)
		if r.Verdict == judge.TLE || submission.Accepted && r.Verdict.Failed() {
			return errors.New("it does not behave here as its folder says")
		}
		return nil
	})
	return slowest, err
}
