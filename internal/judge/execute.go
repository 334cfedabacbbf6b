package judge

import (
	"cmp"
	"context"
	"strings"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/suite"
)

// An Execution is a run that is not judged, such as a generator's.
type Execution struct {
	Used        process.Result
	Stdout      []byte // nil if it printed too much
	Stderr      Clip
	Uncaught    string // as in [Result]
	ReadInstead string // as in [Result]
}

// OK reports whether the program ended well, in all its threads.
func (e Execution) OK() bool { return e.Used.OK() && e.Uncaught == "" }

// Ending says how it ended, as words that follow the program's name.
func (e Execution) Ending() string {
	if e.Used.OK() && e.Uncaught != "" {
		return "crashed in a thread"
	}
	return e.Used.Ending()
}

// LastWords returns the last few lines of its stderr.
func (e Execution) LastWords() string {
	const shown = 8
	lines := strings.Split(strings.TrimSpace(cmp.Or(e.Stderr.Tail, e.Stderr.Head)), "\n")
	return strings.Join(lines[max(0, len(lines)-shown):], "\n")
}

// Execute runs a helper on an input. Where the problem has named files, a helper may use them or the streams.
func (r *Runner) Execute(
	ctx context.Context, p *program.Program, args []string, input []byte, limits process.Limits,
) (Execution, error) {
	var run Execution
	_, err := r.settle(ctx, p, func() (_ process.Result, _ bool, err error) {
		run, err = r.execute(ctx, invocation{p, args, limits}, input)
		return run.Used, !run.OK() && run.Used.Exceeded == process.None, err
	})
	return run, err
}

func (r *Runner) execute(ctx context.Context, call invocation, input []byte) (run Execution, err error) {
	if err := fill(r.input, input, asInput); err != nil {
		return run, err
	}
	if err := r.placeInput(r.input); err != nil {
		return run, err
	}
	if run.Used, run.ReadInstead, err = r.run(ctx, call, r.input.Name()); err != nil {
		return run, err
	}
	if r.named.Input != "" {
		run.ReadInstead = ""
	}
	if _, err := r.takeOutput(&run.Used, call.limits); err != nil {
		return run, err
	}
	if sizeOf(r.stderr) > 0 {
		run.Stderr = r.said(keptBytes)
		run.Uncaught = uncaughtInThread(run.Stderr)
	}
	if run.Used.Exceeded != process.Output {
		run.Stdout, err = r.Output()
	}
	return run, err
}

// CheckOutput judges the output of the runner's last run as a solution's for c. There must be no interactor.
func (j *Judge) CheckOutput(ctx context.Context, runner *Runner, c suite.Case) (checker.Report, error) {
	files, err := j.open(runner, c)
	if err != nil {
		return checker.Report{}, err
	}
	defer runner.release(files)
	return j.check(ctx, files)
}
