package judge

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
)

// keptBytes is how much of each end of a stream a failed result holds.
const keptBytes = 4 << 10

var verdicts = map[checker.Status]Verdict{
	checker.Accepted: AC, checker.Wrong: WA, checker.Broken: JE, checker.Unchecked: Unchecked,
}

// Case judges a solution on one case, with a runner that nobody else is using.
func (j *Judge) Case(ctx context.Context, runner *Runner, solution *program.Program, c suite.Case) (Result, error) {
	var r Result
	left, err := runner.settle(ctx, solution, func() (_ process.Result, _ bool, err error) {
		r, err = j.attempt(ctx, runner, solution, c)
		return r.Used, r.Verdict.Failed(), err
	})
	r.Wrote = left
	if err == nil && r.Verdict.Failed() && r.Verdict != JE && r.Uncaught == "" && j.Interactor == nil {
		r.Hint = cmp.Or(j.namedFilesHint(r, j.Room.spellingOf(solution)), r.Hint)
	}
	r.Message = j.Room.unmask(r.Message)
	return r, err
}

func (j *Judge) attempt(ctx context.Context, runner *Runner, solution *program.Program, c suite.Case) (Result, error) {
	r := Result{Name: c.Name, Limits: j.Limits(c)}
	files, err := j.open(runner, c)
	if err != nil {
		return r, err
	}
	defer runner.release(files)

	call := invocation{solution, c.Args, r.Limits}
	if j.Interactor != nil {
		err = j.interact(ctx, runner, call, files, &r)
	} else {
		err = j.batch(ctx, runner, call, files, &r)
	}
	if err != nil {
		return r, err
	}
	const rounding = 1 + 1e-6 // A validator may print few digits.
	if r.Score != nil && c.MaxScore != nil && *r.Score > *c.MaxScore*rounding {
		r.Report = checker.Report{Status: checker.Broken, Message: fmt.Sprintf(
			"the validator gave the score %g, but the case is worth at most %g", *r.Score, *c.MaxScore)}
	}

	r.Verdict = verdicts[r.Status]
	if r.Verdict == AC && r.Used.OK() && j.Keep == 0 {
		return r, nil
	}
	keep := cmp.Or(j.Keep, keptBytes)
	r.Input, r.Stdout, r.Stderr = clip(files.Input, keep), clip(runner.stdout, keep), runner.said(keep)
	j.explain(&r, solution)
	return r, nil
}

// explain gives the verdict of a run that did not end well, or the exception that one of its threads has kept quiet.
func (j *Judge) explain(r *Result, solution *program.Program) {
	switch {
	case r.Verdict == AC && !r.Used.OK():
		r.diagnose(solution, j.Interactor != nil)
	case r.Verdict == WA || r.Verdict == Unchecked:
		r.Uncaught = uncaughtInThread(r.Stderr)
	}
	if r.Uncaught != "" {
		r.Hint = "a thread crashed, though the program exited with 0: " + r.Uncaught
	}
}

// batch runs the solution on the whole input, and then checks its output.
func (j *Judge) batch(
	ctx context.Context, runner *Runner, call invocation, files checker.Files, r *Result,
) (err error) {
	if err := runner.placeInput(files.Input); err != nil {
		return err
	}
	stdin := files.Input.Name()
	if j.Named.Input != "" { // The problem's judge gives it nothing there either.
		stdin = os.DevNull
	}
	if r.Used, r.ReadInstead, err = runner.run(ctx, call, stdin); err != nil {
		return err
	}
	found, err := runner.takeOutput(&r.Used, call.limits)
	switch {
	case err != nil || !r.Used.OK():
		return err
	case r.ReadInstead != "":
		r.Status = checker.Unchecked
		r.Message, r.Hint = Unread(call.program, r.ReadInstead)
		return nil
	case j.Named.Output != "" && !found:
		r.Report = checker.Report{Status: checker.Wrong, Message: "the solution wrote no file " + j.Named.Output}
		if sizeOf(runner.stdout) > 0 {
			r.Hint = "it printed to standard output, which --output-file says that the problem does not read"
		}
		return nil
	}
	r.Report, err = j.check(ctx, files)
	return err
}

func (j *Judge) check(ctx context.Context, files checker.Files) (checker.Report, error) {
	if files.Answer == nil && j.NeedsAnswer {
		return checker.NoAnswer(), nil
	}
	return j.Checker.Check(ctx, files)
}
