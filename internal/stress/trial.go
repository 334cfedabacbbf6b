package stress

import (
	"context"
	"time"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/suite"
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

// A trial is what was learnt from a candidate. It holds on to the input only where that is to be shown.
type trial struct {
	status       status
	index        int
	bytes, cases int
	scale        scale
	digest       digest
	share        float64
	shortfall    *spec.Shortfall

	hasSavedAnswer bool // it is a known test that needs no brute force

	answer  answer
	result  judge.Result
	failure *Failure // set for an unchecked difference too
	finding          // of a known test
}

func newTrial(c candidate) trial {
	t := trial{
		index: c.index, bytes: len(c.text), cases: 1, scale: scaleOf(c.text), digest: digestOf(c.text), share: c.share,
	}
	t.hasSavedAnswer = c.test != nil && c.test.Answer != nil
	if c.parsed != nil {
		t.cases, t.scale.sizes, t.shortfall = c.parsed.Cases, c.parsed.Sizes(), c.parsed.Shortfall
	}
	return t
}

func (t trial) timedOut() bool { return t.result.Verdict == judge.TLE }
func (t trial) failed() bool   { return t.result.Verdict.Failed() && t.failure != nil }

// isUndecided reports whether an output could not be judged, for another reason than the want of an answer.
func (t trial) isUndecided() bool {
	wantsAnswer := t.result.Unanswered || t.answer.tooSlow && !t.hasSavedAnswer
	return t.result.Verdict == judge.Unchecked && !wantsAnswer
}

// cost is the CPU time of the brute force and the solution.
func (t trial) cost() time.Duration { return t.answer.used.CPU + t.result.Used.CPU }

// try completes a candidate's new trial: it runs the filter, the brute force and the solution.
// The brute force gets at most so much CPU time.
func (p *phaseRun) try(ctx context.Context, w *worker, c candidate, t trial, bruteTime time.Duration) (trial, error) {
	rejection, err := p.filter(ctx, w, c.text)
	if err != nil || rejection != nil {
		t.status = discarded
		return t, err
	}
	if t.answer, err = p.Oracle.answer(ctx, w, c.text, bruteTime); err != nil {
		return t, err
	}
	if t.answer.tooSlow && !p.Inputs.timed {
		t.status = tooSlow
		return t, nil
	}
	t.result, t.failure, err = p.judgeOn(ctx, w, c, t.answer)
	t.answer.text = nil // Many trials may be waiting for an earlier one.
	return t, err
}

// judgeOn runs the solution. The failure is nil if the output is right, or if there is nothing to compare it with.
func (p *phaseRun) judgeOn(ctx context.Context, w *worker, c candidate, a answer) (judge.Result, *Failure, error) {
	runner, err := w.runner(forSolution)
	if err != nil {
		return judge.Result{}, nil, err
	}
	result, err := p.Judge.Case(ctx, runner, p.Build, caseOf(c.text, a.text))
	switch {
	case err != nil:
		return result, nil, err
	case result.ReadInstead != "":
		return result, nil, unread(p.Build, result.ReadInstead)
	case result.Verdict == judge.JE:
		return result, nil, broken("%s\non %s", result.Message, quote(c.text))
	case result.Uncaught != "":
		result.Verdict, result.Message, result.Hint, result.Difference = judge.RE, result.Hint, "", nil
	case result.Partial && a.byBrute: // A brute force's points are full marks.
		result.Verdict = judge.WA
	}
	if !result.Verdict.Failed() && !result.Differs {
		return result, nil, nil
	}

	f := &Failure{
		Input: c.text, Expected: a.text, Actual: []byte(result.Stdout.Head), Result: result,
		Origin:    Origin{Strategy: c.strategy, Seed: c.seed, Original: len(c.text)},
		candidate: c, answer: a,
	}
	if c.test != nil {
		f.Test = &c.test.Test
	}
	if result.Verdict != judge.OLE {
		f.Actual, err = runner.Output()
	}
	if err == nil && f.Expected == nil && p.Oracle.Problem != nil && c.parsed != nil {
		f.Expected, err = p.Oracle.solve(c.text)
	}
	return result, f, err
}

func caseOf(input, answer []byte) suite.Case {
	return suite.Case{Input: suite.File{Text: input}, Answer: suite.File{Text: answer}}
}
