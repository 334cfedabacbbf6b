package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/problem"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/settings"
	"github.com/sente/sente/internal/suite"
)

// A BrokenError is a fault on the judging side.
type BrokenError struct{ Err error }

func (e *BrokenError) Error() string { return e.Err.Error() }

// New returns a judge, as yet without a solution, for the tests. The user's settings
// come first, then what the tests' package says, then the catalogue's problem, if there is one.
func New(ctx context.Context, builder program.Builder, s settings.Settings, tests *suite.Suite, p *problem.Problem) (*Judge, error) {
	contest := cmp.Or(p, new(problem.Problem))
	j := &Judge{
		Time:   cmp.Or(s.TimeLimit.Value, tests.TimeLimit, contest.TimeLimit, DefaultTime),
		Memory: cmp.Or(s.MemoryLimit.Bytes, tests.MemoryLimit, contest.MemoryMB<<20, DefaultMemory),
		Output: cmp.Or(s.OutputLimit.Bytes, tests.OutputLimit, DefaultOutput),
		Jobs:   cmp.Or(s.Jobs, runtime.GOMAXPROCS(0)),
	}
	if s.TimeLimit.Value != 0 {
		for i := range tests.Cases {
			tests.Cases[i].TimeLimit = 0
		}
	}
	protocol, err := checker.ParseProtocol(s.Protocol)
	if err != nil {
		return nil, err
	}
	native := map[suite.Format]checker.Protocol{suite.Kattis: checker.Kattis, suite.Archive: checker.Archive, suite.LibraryChecker: checker.Testlib}[tests.Format]
	build := func(path string, protocol checker.Protocol) (*checker.Outside, error) {
		if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("%s: no such file or folder", path)
		}
		outside, err := checker.Build(ctx, builder, path, protocol)
		if err != nil && ctx.Err() == nil {
			err = &BrokenError{err}
		}
		return &outside, err
	}

	switch {
	case s.Interactor != "":
		j.Interactor, err = build(s.Interactor, protocol)
	case tests.Interactive && len(tests.Validators) != 1:
		err = &BrokenError{errors.New("the package is interactive, but its one validator is missing; name it with --interactor")}
	case tests.Interactive:
		j.Interactor, err = build(tests.Validators[0], native)
	}
	switch {
	case err != nil:
	case s.Checker != "":
		j.Checker, err = build(s.Checker, protocol)
	case j.Interactor != nil:
	case p != nil:
		j.Checker = checker.Catalog{Problem: *p}
	case tests.Custom && tests.Validators == nil:
		err = &BrokenError{errors.New("the package needs a validator of its own, and that is missing; use --problem ID or --checker PROGRAM")}
	case tests.Custom:
		all := make(checker.All, len(tests.Validators))
		for i := 0; i < len(all) && err == nil; i++ {
			all[i], err = build(tests.Validators[i], native)
		}
		j.Checker = all
	default:
		j.Checker = comparison(s, tests.Format)
		return j, nil
	}
	if s.IgnoreCase || s.Strict || s.Tolerance.Given {
		j.Notes = append(j.Notes, "--ignore-case, --strict and --tolerance do not apply, since a checker or an interactor judges by its own rules")
	}
	return j, err
}

func comparison(s settings.Settings, format suite.Format) checker.Checker {
	adjust := func(t *checker.Tokens) {
		t.IgnoreCase, t.Strict = t.IgnoreCase || s.IgnoreCase, t.Strict || s.Strict
		// The archive puts a tolerance on every problem, which would let an integer be off by one.
		t.LooseIntegers = t.LooseIntegers && format == suite.Kattis && !s.Tolerance.Given
		if s.Tolerance.Given {
			t.Numeric, t.Absolute, t.Relative = true, s.Tolerance.Value, s.Tolerance.Value
		}
	}
	if format == suite.Kattis || format == suite.Archive {
		return checker.KattisDefault{Adjust: adjust}
	}
	var t checker.Tokens
	adjust(&t)
	return t
}

// DeriveTime times a Kattis package's accepted submissions and returns the limit
// that follows from the slowest. It returns 0 if none of them builds and passes.
func (j Judge) DeriveTime(ctx context.Context, builder program.Builder, tests *suite.Suite) (limit time.Duration, err error) {
	j.Time = time.Minute
	for _, path := range tests.Timing.Accepted {
		if j.Solution, err = builder.Build(ctx, path); err != nil {
			continue
		}
		var slowest time.Duration
		err := j.Run(ctx, tests.Timing.Cases, func(r Result) error {
			if slowest = max(slowest, r.Used.CPU); r.Verdict.Failed() {
				return errors.New("not accepted here")
			}
			return nil
		})
		if step := tests.Timing.Resolution; err == nil {
			limit = max(limit, (time.Duration(float64(slowest)*tests.Timing.Multiplier)/step+1)*step)
		}
	}
	return limit, context.Cause(ctx)
}
