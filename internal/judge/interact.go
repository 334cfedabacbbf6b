package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/suite"
)

var (
	errDecided = errors.New("the interactor has decided")
	errFlood   = errors.New("too much output")
)

// interact runs the solution and the interactor together. What each says passes through
// us, for the transcript, and neither sees the other's end before we have noted it. So
// when both fail, we know which did so first.
func (j *Judge) interact(ctx context.Context, d *Desk, c suite.Case, files checker.Files, r *Result) error {
	argv, err := j.Interactor.Argv(files, d.stdout.Name())
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(d.dir, "interactor"))
	if err != nil {
		return err
	}
	defer log.Close()
	if err := errors.Join(empty(d.stdout), empty(d.stderr)); err != nil {
		return err
	}
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	talk := &transcript{limit: r.Limits.Output, flooded: func() { stop(errFlood) }}
	questions, answers := talk.relay(solutionSide), talk.relay(interactorSide)
	if err := errors.Join(questions.err, answers.err); err != nil {
		return err
	}

	var solutionEnded atomic.Bool
	var judged process.Result
	var judgedFirst bool
	var judgeErr error
	done := make(chan struct{})
	go func() {
		defer close(done)
		limits := j.Interactor.Limits()
		limits.Wall = r.Limits.Wall + 10*time.Second
		judged, judgeErr = process.Run(ctx, process.Command{Argv: argv, Stdin: questions.out, Stdout: answers.in, Stderr: log, Limits: limits, Untraced: true})
		r.Report = j.Interactor.Interpret(files, judged, strings.TrimSpace(clip(log, 1<<16).Head))
		if judgedFirst = !solutionEnded.Load(); judgeErr != nil || r.Status != checker.Accepted {
			stop(errDecided)
		}
		_ = questions.out.Close()
		answers.hangUp()
	}()
	r.Used, err = process.Run(running, process.Command{
		Argv: j.Solution.Argv(r.Limits.Memory, c.Args...), Stdin: answers.out, Stdout: questions.in, Stderr: d.stderr, Limits: r.Limits, Untraced: j.Solution.Debug,
	})
	solutionEnded.Store(true)
	// An interactor that speaks now, with nothing new to answer, was not waiting for the solution.
	late := r.Used.Exceeded == process.Wall && talk.resumes(r.Limits.Wall/2, done)
	_ = answers.out.Close()
	questions.hangUp()
	<-done
	r.Transcript = talk.finish()

	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case judgeErr != nil:
		r.Report = checker.Report{Status: checker.Broken, Message: judgeErr.Error()}
	case errors.Is(context.Cause(running), errFlood):
		r.Used.Exceeded, r.Report = process.Output, checker.Report{}
	case err != nil && !errors.Is(err, errDecided):
		return err
	case late:
		r.Report = checker.Report{Status: checker.Broken, Hint: "a higher --time-limit gives it longer", Message: fmt.Sprintf(
			"%s kept the solution waiting until its %v of wall time were up", j.Interactor.Program.Name, r.Limits.Wall)}
	case judgedFirst && r.Status != checker.Accepted:
	case r.Used.Exceeded != process.None || !r.Used.OK() && r.Status != checker.Broken:
		r.Report = checker.Report{} // The interactor only saw the solution die.
	case r.Status == checker.Accepted && j.Checker != nil:
		r.Report, err = j.Checker.Check(ctx, files)
		return err
	}
	return nil
}
