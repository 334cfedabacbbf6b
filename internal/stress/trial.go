package stress

import (
	"context"
	"errors"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/process"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

// A status is what became of a candidate.
type status uint8

const (
	tried     status = iota
	tooSlow          // for the brute force
	discarded        // by the filter
	postponed        // since one like it was slow a moment ago
	repeated         // it has been tried before
	leftOut          // it is a known test, but no valid input
)

// A keeping says whether an output is as the page promises.
type keeping uint8

const (
	unpromised keeping = iota
	kept
	breached
)

// A trial is what was learnt from a candidate. It holds on to the input only where that is to be shown.
type trial struct {
	status       status
	index        int
	bytes, cases int
	scale        scale
	digest       digest
	plan         *spec.Plan // if it is one of the largest
	shape        string
	shortfall    *spec.Shortfall
	isAdvice     bool // it is a hack that the judge seldom tries, and so its failure is none

	hasSavedAnswer bool // it is a known test that needs no brute force

	answer  answer
	result  judge.Result
	promise keeping
	failure *Failure // set for an unchecked difference too
	finding          // of a known test
}

func newTrial(c candidate) trial {
	t := trial{
		index: c.index, bytes: len(c.text), cases: 1, scale: scaleOf(c.text), digest: digestOf(c.text), plan: c.plan,
	}
	t.hasSavedAnswer = c.test != nil && c.test.Answer != nil
	if c.parsed != nil {
		t.scale.sizes, t.shortfall, t.shape = c.parsed.Sizes(), c.parsed.Shortfall, c.parsed.Shape
	}
	if c.parsed != nil && c.plan == nil {
		t.cases = c.parsed.Cases
	}
	return t
}

func (t trial) timedOut() bool { return t.result.Verdict == judge.TLE }
func (t trial) failed() bool   { return t.result.Verdict.Failed() && t.failure != nil }

// failsUnanswered reports whether the solution fails whatever the brute force says.
func (t trial) failsUnanswered() bool {
	return t.failed() && (t.result.Verdict != judge.WA || !t.answer.byBrute)
}

func (t trial) failureIfFailed() *Failure {
	if !t.failed() {
		return nil
	}
	return t.failure
}

// isUndecided reports whether an output could not be judged, for another reason than the want of an answer.
func (t trial) isUndecided() bool {
	wantsAnswer := t.result.Unanswered || t.answer.tooSlow && !t.hasSavedAnswer
	return t.result.Verdict == judge.Unchecked && !wantsAnswer
}

// cost is the CPU time of the brute force and the solution.
func (t trial) cost() time.Duration { return t.answer.used.CPU + t.result.Used.CPU }

// work adds what it costs us to make an input and start its runs, as measured on two cores.
func (t trial) work() time.Duration {
	const perInput, perRun, perByte = 50 * time.Microsecond, time.Millisecond, 25 * time.Nanosecond
	work := t.cost() + perInput + perByte*time.Duration(t.bytes)
	if t.cost() > 0 {
		work += perRun
	}
	return work
}

// try completes a candidate's new trial: it runs the filter, the brute force and the solution.
// The helpers run under brief, and the brute force gets at most so much CPU time.
func (p *phaseRun) try(ctx, brief context.Context, w *worker, c candidate, t trial, bruteTime time.Duration) (trial, error) {
	rejection, err := p.filter(brief, w, c.text)
	if err != nil || rejection != nil {
		t.status = discarded
		return t, err
	}
	t.answer, err = p.Oracle.answer(brief, w, c.text, bruteTime)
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
	if c.parsed == nil || p.Promises.Words() == nil || p.misread.Load() {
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
