package task

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/sente/sente/internal/checker"
	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/suite"
)

// keepFailure saves a failing input, unless it is a test already. That of a possible failure is only set aside.
func (t *Task) keepFailure(report *StressReport, tests *suite.Suite, j *judge.Judge) {
	f := report.Failure
	if f.Test != nil {
		if files.IsFile(f.Test.Name) {
			report.Saved = f.Test.Name
		}
		return
	}
	report.Seed = f.Seed
	var err error
	if f.IsPossible() {
		report.SetAside, err = t.setAside(f.Input)
	} else {
		report.Saved, err = t.saveFind(tests, j, f.Input, f.Expected)
	}
	if err != nil {
		t.note("the input could not be saved: %v", err)
	}
}

func (t *Task) saveFind(tests *suite.Suite, j *judge.Judge, input, answer []byte) (string, error) {
	at := slices.IndexFunc(tests.Cases, func(c suite.Case) bool {
		return c.Path() != "" && holds(c.Input, input) && holds(c.Answer, answer)
	})
	if at >= 0 {
		return tests.Cases[at].Path(), nil
	}
	if doubtful, ok := j.Checker.(checker.Doubtful); ok && doubtful.Loosest == nil { // It would be one answer among several.
		answer = nil
	}
	return t.saveTest(tests, findPrefix, input, answer)
}

// setAside writes an input beside the solution, under the first name that is free or holds it already.
// With no answer next to it, no layout of tests takes it for an input.
func (t *Task) setAside(input []byte) (string, error) {
	for n := 1; ; n++ {
		path := filepath.Join(t.Dir, fmt.Sprintf("possible-%d.txt", n))
		err := files.Ensure(path, input)
		if err == nil {
			return path, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
	}
}
