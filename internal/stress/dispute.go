package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/text"
)

// knownBruteTime is the brute force's CPU time for a known test that the solution passes. Samples are often too large for it.
const knownBruteTime = 500 * time.Millisecond

// askBrute sets the brute force's answer beside the test's, and beside the solution's.
func (p *phaseRun) askBrute(ctx context.Context, w *worker, c candidate, t *trial) error {
	test, name := c.test, p.Oracle.Brute.Name
	mayStop := test.Kind == Sample && !test.optional
	bruteTime := knownBruteTime
	if t.failed() && test.Kind != Sample {
		bruteTime = longestBruteTime(p.Judge)
	}
	a, err := p.Oracle.answer(ctx, w, test.Input, bruteTime)
	if crashed, ok := errors.AsType[crash](err); ok && !mayStop {
		t.note = fmt.Sprintf("the brute force %s %s on %s", name, crashed.ending, test.Name)
		if t.result.Verdict == judge.RE && test.parsed == nil && test.Kind != Sample {
			t.status, t.result, t.failure = leftOut, judge.Result{}, nil
			t.note += ", and so did the solution; it is taken for no valid input"
		}
		return nil
	}
	t.answer = a
	if err != nil || a.tooSlow {
		return err
	}
	if test.Answer == nil {
		return p.judgeAgain(ctx, w, c, t)
	}

	report, err := w.checkBrute(ctx, test.Input, test.Answer)
	switch {
	case err != nil:
		return err
	case report.Status == checker.Broken:
		return broken("%s\non %s", report.Message, test.Name)
	case report.Status != checker.Wrong:
		if test.Kind == Find && t.failure != nil { // Its answer is no better than the brute force's word.
			t.failure.answer = a
		}
		return nil
	case mayStop:
		return wrongOnSample(name, test, a, report)
	}
	return p.settleDifference(ctx, w, c, t)
}

// judgeAgain judges the solution by the brute force's answer.
func (p *phaseRun) judgeAgain(ctx context.Context, w *worker, c candidate, t *trial) error {
	if p.Build != nil && (!t.failed() || t.result.Verdict == judge.WA) {
		return p.judgeOn(ctx, w, c, t)
	}
	return nil
}

// settleDifference handles a test whose answer is not the brute force's.
func (p *phaseRun) settleDifference(ctx context.Context, w *worker, c candidate, t *trial) error {
	test, name := c.test, p.Oracle.Brute.Name
	if test.Kind != Sample && t.answer.printed && p.Build != nil {
		byBrute := *t
		if err := p.judgeAgain(ctx, w, c, &byBrute); err != nil {
			return err
		}
		switch {
		case test.Outdated:
			t.revision = &revision{c, byBrute.result, byBrute.failure}
			return nil
		case t.result.Verdict == judge.WA && !byBrute.failed():
			*t = byBrute
			t.gap = &Gap{
				fmt.Sprintf("the solution and the brute force agree on %s, but not with its saved answer", test.Name),
				"if that answer is stale, mend or delete it; if it is right, both programs are wrong",
			}
			return nil
		}
	}
	if test.Outdated {
		return nil
	}
	t.bruteWrong = test.Name
	t.note = fmt.Sprintf("the brute force %s does not give the answer of %s", name, test.Name)
	return nil
}

func wrongOnSample(brute string, test *knownTest, a answer, report checker.Report) error {
	if !a.printed {
		return broken("the brute force %s is wrong on %s: it printed nothing", brute, test.Name)
	}
	const shown = 200
	return broken("the brute force %s is wrong on %s: %s\nexpected:\n%s\nit printed:\n%s\n"+
		"if both are right, the problem needs --checker or --tolerance",
		brute, test.Name, report.Message,
		text.Clip(string(bytes.TrimSpace(test.Answer)), shown), text.Clip(string(bytes.TrimSpace(a.text)), shown))
}

// A revision is how the solution fares on a find, by the brute force's new answer.
type revision struct {
	candidate candidate
	result    judge.Result
	failure   *Failure
}

// revise gives a find the brute force's new answer, if nothing speaks against that brute force.
// Otherwise the saved answer stands.
func (p *phaseRun) revise(ctx context.Context, t trial) (trial, error) {
	c := t.revision.candidate
	objection, err := p.objection(ctx, &Failure{Input: c.text, candidate: c, answer: t.answer})
	switch {
	case err != nil:
		return t, err
	case len(p.credit.wrong) > 0:
		objection = "is wrong on " + p.credit.wrong[0].name
	case objection == "":
		t.result, t.failure = t.revision.result, t.revision.failure
		p.outcome.Remade = append(p.outcome.Remade, Test{Name: c.test.Name, Input: c.text, Answer: t.answer.text})
		return t, nil
	}
	t.note = fmt.Sprintf("%s keeps its answer, since the brute force %s %s", c.test.Name, p.credit.name, objection)
	return t, nil
}
