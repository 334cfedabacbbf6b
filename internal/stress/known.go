package stress

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/text"
)

// A Test is an input that is known before the search.
type Test struct {
	Name          string
	Input, Answer []byte // The answer is nil if there is none to be trusted.
	Kind          Kind
	Outdated      bool // it is a find whose answer the brute force may make again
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
		count: len(known), least: len(known), known: true,
		make: func(_ context.Context, _ *worker, k int) (candidate, error) {
			return candidate{text: known[k].Input, parsed: known[k].parsed, strategy: "known test", test: &known[k]}, nil
		},
	}, nil
}

// After returns the inputs with those known tests before them that are surely valid.
func (in Inputs) After(tests []Test, s *spec.Spec) Inputs {
	var first []candidate
	for _, test := range tests {
		c := candidate{text: test.Input, strategy: "known test", test: &knownTest{Test: test}}
		if s != nil {
			c.parsed, _ = s.Read(test.Input) // One that is no valid input has had its note.
		}
		if c.parsed != nil || test.Kind == Sample {
			first = append(first, c)
		}
	}
	all := in
	all.least += len(first)
	all.make = func(ctx context.Context, w *worker, k int) (candidate, error) {
		if k < len(first) {
			return first[k], nil
		}
		return in.make(ctx, w, k-len(first))
	}
	if in.isLarge != nil {
		all.isLarge = func(k int) bool { return k >= len(first) && in.isLarge(k-len(first)) }
	}
	return all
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
	return k.Kind == Sample || k.Kind == Saved && k.isNarrowedAway()
}

// isNarrowedAway reports whether it is a rule of --set that the test breaks.
func (k *knownTest) isNarrowedAway() bool {
	violation := brokenRule(k.misfit)
	return violation != nil && violation.Rule.Line == 0
}

// A finding is what a known test shows of anything but the solution.
type finding struct {
	note       string
	gap        *Gap
	revision   *revision // set for an outdated find whose answer is not the brute force's
	bruteWrong string    // the test's name, if the brute force is wrong on it
}

// tryKnown runs the solution and the helpers on a test, and settles who is at fault where they differ.
func (p *phaseRun) tryKnown(ctx context.Context, w *worker, c candidate) (t trial, err error) {
	t, test := newTrial(c), c.test
	if !test.isValid() {
		t.status = leftOut
		if !test.isNarrowedAway() {
			t.note = fmt.Sprintf("%s is no valid input, and is left out; mend or delete it: %v", test.Name, test.fault())
		}
		return t, nil
	}
	usesHelpers := false // They need not cope with what the spec rules out.
	if test.misfit == nil {
		usesHelpers, err = p.filterKnown(ctx, w, test, &t)
	} else {
		t.note = fmt.Sprintf("%s is outside the spec: %v", test.Name, test.misfit)
	}
	if err != nil || t.status != tried {
		return t, err
	}
	if p.Build == nil {
		t.status = leftOut
	} else {
		t.answer.text = test.Answer
		err = p.judgeOn(ctx, w, c, &t)
	}
	if err == nil && usesHelpers && p.Oracle.Brute != nil && p.Judge.Interactor == nil {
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
