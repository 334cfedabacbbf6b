package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/text"
)

// knownBruteTime is the brute force's CPU time for a known test that the solution passes. Samples are often too large for it.
const knownBruteTime = 500 * time.Millisecond

// A Test is an input that is known before the search.
type Test struct {
	Name          string
	Input, Answer []byte // The answer is nil if there is none to be trusted.
	Kind          Kind
}

// A Kind says who stands behind a test.
type Kind uint8

// The kinds of test.
const (
	Saved  Kind = iota // the user, who may have mistyped it
	Sample             // the problem's setter; only such a test can stop a search
	Find               // an earlier search, whose spec or brute force may have been mended since
)

type knownTest struct {
	Test
	parsed *spec.Input
	misfit error // why the spec does not allow it
	// optional says that the brute force need not cope with it, even if it is a sample.
	optional bool
}

// Known returns tests as inputs. The spec may be nil. It is an error if a sample does not fit its layout.
// With smallBrute, the brute force may be one for the small values of the user's generator alone.
func Known(tests []Test, s *spec.Spec, smallBrute bool) (Inputs, error) {
	known := make([]knownTest, len(tests))
	for i, test := range tests {
		known[i] = knownTest{Test: test, optional: smallBrute}
		if s == nil {
			continue
		}
		parsed, misfit := s.Read(test.Input)
		if misfit != nil && test.Kind == Sample && brokenRule(misfit) == nil {
			return Inputs{}, fmt.Errorf("%s does not fit the spec's layout: %w", test.Name, misfit)
		}
		known[i].parsed, known[i].misfit = parsed, misfit
	}
	return Inputs{
		count: len(known), known: true,
		make: func(_ context.Context, _ *worker, k int) (candidate, error) {
			return candidate{text: known[k].Input, parsed: known[k].parsed, strategy: "known test", test: &known[k]}, nil
		},
	}, nil
}

// brokenRule returns the violation behind a misfit, or nil if it is the layout that the input breaks.
func brokenRule(misfit error) *spec.Violation {
	if violation, ok := errors.AsType[*spec.Violation](misfit); ok && violation.Rule.Text != "" {
		return violation
	}
	return nil
}

// isValid reports whether the judge could give a solution this input, though --set may rule it out for the search.
func (k *knownTest) isValid() bool {
	if k.misfit == nil {
		return k.parsed != nil || len(bytes.TrimSpace(k.Input)) > 0
	}
	violation := brokenRule(k.misfit)
	isNarrowedAway := violation != nil && violation.Rule.Line == 0
	return k.Kind == Sample || k.Kind == Saved && isNarrowedAway
}

// A finding is what a known test shows of anything but the solution.
type finding struct {
	note       string
	gap        *Gap
	remade     *Test  // a find with the answer that the brute force now gives
	bruteWrong string // the test's name, if the brute force is wrong on it
}

// tryKnown runs the solution and the helpers on a test, and settles who is at fault where they differ.
func (p *phaseRun) tryKnown(ctx context.Context, w *worker, c candidate) (t trial, err error) {
	t, test := newTrial(c), c.test
	if !test.isValid() {
		t.status = leftOut
		if test.Kind != Find {
			t.note = fmt.Sprintf("%s is no valid input, and is left out: %v", test.Name, test.fault())
		}
		return t, nil
	}
	usesHelpers := test.misfit == nil // They need not cope with what the spec rules out.
	if usesHelpers {
		if usesHelpers, err = p.filterKnown(ctx, w, test, &t); err != nil || t.status != tried {
			return t, err
		}
	} else {
		t.note = fmt.Sprintf("%s is outside the spec: %v", test.Name, test.misfit)
	}
	if p.Build == nil {
		t.status = leftOut
	} else if t.result, t.failure, err = p.judgeOn(ctx, w, c, answer{text: test.Answer}); err != nil {
		return t, err
	}
	if usesHelpers && p.Oracle.Brute != nil && p.Judge.Interactor == nil {
		err = p.askBrute(ctx, w, c, &t)
	}
	return t, err
}

func (k *knownTest) fault() error {
	if k.misfit == nil {
		return errors.New("it is empty")
	}
	return k.misfit
}

// filterKnown reports whether the filter lets a test through. A sample is tried all the same.
func (p *phaseRun) filterKnown(ctx context.Context, w *worker, test *knownTest, t *trial) (bool, error) {
	rejection, err := p.filter(ctx, w, test.Input)
	switch {
	case err != nil || rejection == nil:
		return true, err
	case test.Kind == Sample:
		why := fmt.Sprintf("the filter rejects %s, which is a valid input", test.Name)
		if rejection.said != "" {
			why += "; it said: " + text.Clip(rejection.said, 300)
		}
		t.gap = &Gap{why, "mend the filter: it must exit with 0 for each valid input"}
	default:
		t.status = leftOut
	}
	return false, nil
}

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

	runner, err := w.runner(forHelper)
	if err != nil {
		return err
	}
	report, err := p.Judge.CheckOutput(ctx, runner, caseOf(test.Input, test.Answer))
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
func (p *phaseRun) judgeAgain(ctx context.Context, w *worker, c candidate, t *trial) (err error) {
	if p.Build != nil && (!t.failed() || t.result.Verdict == judge.WA) {
		t.result, t.failure, err = p.judgeOn(ctx, w, c, t.answer)
	}
	return err
}

// settleDifference handles a test whose answer is not the brute force's.
func (p *phaseRun) settleDifference(ctx context.Context, w *worker, c candidate, t *trial) error {
	test, name := c.test, p.Oracle.Brute.Name
	if t.result.Verdict == judge.WA && test.Kind != Sample && t.answer.printed {
		second := *t
		if err := p.judgeAgain(ctx, w, c, &second); err != nil {
			return err
		}
		switch {
		case test.Kind == Find:
			*t = second
			t.remade = &Test{Name: test.Name, Input: test.Input, Answer: t.answer.text, Kind: Find}
			return nil
		case !second.failed():
			*t = second
			t.gap = &Gap{
				fmt.Sprintf("the solution and the brute force agree on %s, but not with its saved answer", test.Name),
				"if that answer is stale, mend or delete it; if it is right, both programs are wrong",
			}
			return nil
		}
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
