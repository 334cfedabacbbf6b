package judge

import (
	"cmp"
	"context"
	"fmt"
	"os"

	"github.com/sente/sente/internal/checker"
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
	r, err := j.attempt(ctx, runner, solution, c)
	if err == nil {
		var again bool
		if again, err = runner.completeFor(r.Used); again {
			r, err = j.attempt(ctx, runner, solution, c)
		}
	}
	// A write that finds no room looks like a wrong answer or a crash.
	if ctx.Err() == nil && (err != nil || r.Verdict.Failed()) {
		err = j.Room.blameDisk(err)
	}
	return r, err
}

func (j *Judge) attempt(ctx context.Context, runner *Runner, solution *program.Program, c suite.Case) (Result, error) {
	r := Result{Name: c.Name, Limits: j.Limits(c)}
	if err := runner.begin(); err != nil {
		return r, err
	}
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
	if r.Wrote, err = runner.end(); err != nil {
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

// explain gives the verdict of a run that did not end well, and the likely cause of any failure.
func (j *Judge) explain(r *Result, solution *program.Program) {
	switch {
	case r.Verdict == AC && !r.Used.OK():
		r.diagnose(solution, j.Interactor != nil)
	case r.Verdict == WA || r.Verdict == Unchecked:
		r.Uncaught = uncaughtInThread(r.Stderr)
	}
	if r.Uncaught != "" {
		r.Hint = "a thread crashed, though the program exited with 0: " + r.Uncaught
	} else if r.Verdict.Failed() && r.Verdict != JE && j.Interactor == nil {
		r.Hint = cmp.Or(j.namedFilesHint(*r, j.Room.spellingOf(solution)), r.Hint)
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
		return checker.Report{Status: checker.Unchecked, Message: checker.NoAnswer}, nil
	}
	return j.Checker.Check(ctx, files)
}
