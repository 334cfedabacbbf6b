package stress

import (
	"context"
	"errors"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// try completes a candidate's new trial: it runs the filter, the brute force and the solution.
// The helpers run under brief, and the brute force gets at most so much CPU time.
func (p *phaseRun) try(ctx, brief context.Context, w *worker, c candidate, t trial, bruteTime time.Duration) (trial, error) {
	rejection, err := p.filter(brief, w, c.text)
	if err != nil || rejection != nil {
		t.status = discarded
		return t, err
	}
	t.answer, err = p.Oracle.answer(brief, w, c.text, bruteTime)
	if p.refutes(c, t.answer, err) {
		t.status = refuted
		return t, nil
	}
	if _, crashed := errors.AsType[crash](err); crashed && p.isPaced() && t.scale.items > bruteItems {
		t.answer.tooSlow = true // Its arrays or its stack are for smaller inputs.
	} else if err != nil {
		return t, err
	}
	err = p.judgeOn(ctx, w, c, &t)
	if t.answer.tooSlow && !p.Inputs.isLargest && !t.failed() {
		t.status = tooSlow
	}
	t.answer.text = nil // Many trials may be waiting for an earlier one.
	return t, err
}

// judgeOn runs the solution, and judges it by the trial's answer.
// It leaves the failure nil if the output is right, or if nothing can judge it.
func (p *phaseRun) judgeOn(ctx context.Context, w *worker, c candidate, t *trial) error {
	j, a := p.judgeFor(t.answer), t.answer
	if c.isProbe {
		j, c.isProbe = withTime(j, j.Time/2), false // Any later run of it is a whole one.
	}
	runner, err := w.runner(forSolution)
	if err != nil {
		return err
	}
	t.failure, t.promise = nil, unpromised
	t.result, err = j.Case(ctx, runner, p.Build, caseOf(c.text, a.text))
	switch result := &t.result; {
	case err != nil:
		return err
	case p.Checks && !result.FailedCheck():
		t.result = judge.Result{Verdict: judge.Unchecked, Used: result.Used}
		return nil
	case p.Aside && j.Interactor != nil && result.Used.Exceeded == process.Wall: // The interactor may be the slow one.
		t.status, t.result = discarded, judge.Result{}
		return nil
	case result.ReadInstead != "":
		return unread(p.Build, result.ReadInstead)
	case result.Verdict == judge.JE && p.isDoubtful(c):
		t.status, t.result = refuted, judge.Result{}
		return nil
	case result.Verdict == judge.JE:
		return broken("%s\non %s", result.Message, quote(c.text))
	case result.Uncaught != "":
		result.Verdict, result.Message, result.Hint, result.Difference = judge.RE, result.Hint, "", nil
	case result.Partial && a.byBrute: // A brute force's points are full marks.
		result.Verdict = judge.WA
	case result.Verdict == judge.Unchecked && a.text == nil:
		err = p.holdToPromises(runner, c, t)
	case result.Verdict == judge.AC && p.breaksPromise(c, a):
		p.misread.Store(true)
	}
	if err != nil || !t.result.Verdict.Failed() && !t.result.Differs {
		return err
	}
	t.isAdvice = c.isAdvice && (t.result.Verdict == judge.TLE || t.result.Verdict == judge.WA && c.plan.Hack.Text != nil)
	t.failure, err = p.failureOf(runner, c, *t)
	return err
}

// judgeFor leaves the checker out where there is no answer, if it may be as slow as the brute force.
func (p *phaseRun) judgeFor(a answer) *judge.Judge {
	wasNotAsked := p.Aside && a.text == nil && !a.isNeedless
	wasSkipped := a.tooSlow && !p.Inputs.isLargest
	if wasNotAsked || wasSkipped {
		return withoutChecker(p.judge)
	}
	return p.judge
}

func (p *phaseRun) breaksPromise(c candidate, a answer) bool {
	return a.byBrute && c.parsed != nil && p.Promises.Breach(c.parsed, a.text) != ""
}

// holdToPromises makes a wrong answer of an output that is not as the page says.
func (p *phaseRun) holdToPromises(runner *judge.Runner, c candidate, t *trial) error {
	if c.parsed == nil || p.Promises.IsEmpty() || p.misread.Load() {
		return nil
	}
	output, err := runner.Output()
	t.promise = kept
	if breach := p.Promises.Breach(c.parsed, text.DecodeBytes(output)); breach != "" {
		t.promise = breached
		t.result.Verdict, t.result.Report = judge.WA, checker.Report{Status: checker.Wrong, Message: breach}
	}
	return err
}

func (p *phaseRun) failureOf(runner *judge.Runner, c candidate, t trial) (f *Failure, err error) {
	f = &Failure{
		Input: c.text, Expected: t.answer.text, Actual: []byte(t.result.Stdout.Head), Result: t.result, Checked: p.Checks,
		Origin:    Origin{Strategy: c.strategy, Shape: t.shape, Sizes: t.scale.sizes, Seed: c.seed, Original: len(c.text)},
		Doubts:    p.doubtsOf(c),
		candidate: c, answer: t.answer,
	}
	if c.test != nil {
		f.Test = &c.test.Test
	}
	if t.result.Verdict != judge.OLE {
		f.Actual, err = runner.Output()
	}
	if err == nil && f.Expected == nil && p.Oracle.Problem != nil && c.parsed != nil {
		f.Expected, err = p.Oracle.solve(c.text)
	}
	return f, err
}

func caseOf(input, answer []byte) suite.Case {
	return suite.Case{Input: suite.File{Text: input}, Answer: suite.File{Text: answer}}
}
