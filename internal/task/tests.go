package task

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/workspace"
)

func (t *Task) query() suite.Query {
	return suite.Query{
		Tests: t.path(t.settings.Tests), Dir: t.Dir, Project: t.project(),
		Solution: t.solutionPath(), IsSource: t.finder.IsSource,
	}
}

// findTests returns the saved tests, and the page's samples if none of those is among them.
// The suite is never nil, even with an error. The caller closes it.
func (t *Task) findTests() (*suite.Suite, error) {
	// Both take about as long as finding the tests.
	go t.page()
	go t.helpers()
	t.reads(t.path(t.settings.Tests), workspace.TestDir(t.Dir))
	tests, err := suite.Find(t.query())
	if err != nil {
		tests = new(suite.Suite)
	}
	t.reads(tests.Dirs...)
	t.reads(tests.Files()...)
	if (err == nil || errors.Is(err, suite.ErrNoTests)) && t.Flags.Tests == "" {
		t.addSamples(tests)
	}
	if len(tests.Cases) > 0 {
		return tests, nil
	}
	return tests, err
}

// isOthersPage reports whether the page lies in a whole contest's folder, and nothing shows it to be this problem's.
func (t *Task) isOthersPage(tests *suite.Suite) bool {
	return tests.Owner != "" && t.Flags.Spec == "" && !slices.ContainsFunc(tests.Cases, t.isPagesSample)
}

func (t *Task) addSamples(tests *suite.Suite) {
	isThisProblem := tests.Format == suite.Plain && tests.Owner == ""
	areTalks := t.interactor(tests).path != "" || t.page().Interactive
	page := t.page()
	if len(page.Samples) == 0 || !isThisProblem || areTalks || slices.ContainsFunc(tests.Cases, t.isPagesSample) {
		return
	}
	tests.Keep(func(c suite.Case) bool { return !t.isPlaceholder(c) })
	var samples []suite.Case
	for i, sample := range page.Samples {
		c := suite.Case{Name: fmt.Sprint("sample ", i+1), Input: suite.File{Text: []byte(sample.Input)}}
		if sample.Output != "" {
			c.Answer.Text = []byte(sample.Output)
		}
		samples = append(samples, c)
	}
	tests.Cases = append(samples, tests.Cases...)
}

// isPagesSample reports whether a case has the input of one of the page's samples.
func (t *Task) isPagesSample(c suite.Case) bool {
	return slices.ContainsFunc(t.page().Samples, func(s statement.Sample) bool { return holds(c.Input, []byte(s.Input)) })
}

// holds reports whether a file has the same lines of words as a text.
func holds(f suite.File, content []byte) bool {
	const spacing = 1 << 10 // by which the two may differ in size
	saved, err := f.Read(int64(2*len(content) + spacing))
	return err == nil && slices.Equal(linesOf(saved), linesOf(content))
}

func linesOf(content []byte) (lines []string) {
	for line := range strings.Lines(string(bytes.TrimSpace(content))) {
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return lines
}

// isPlaceholder reports whether a case is still the one that `new` wrote to be pasted over.
func (t *Task) isPlaceholder(c suite.Case) bool {
	if filepath.Base(c.Path()) != "sample-1.in" || t.origin().URL != "" || t.isPagesSample(c) {
		return false
	}
	const size = 64
	input, _ := c.Input.Read(size) // What cannot be read is none.
	answer, _ := c.Answer.Read(size)
	return workspace.IsPlaceholder(input, answer)
}

// isLoose reports whether a case lies in the solution's folder itself, among the user's other files.
func (t *Task) isLoose(c suite.Case) bool {
	return c.Path() != "" && filepath.Dir(c.Path()) == filepath.Clean(t.Dir)
}

// dropTables leaves out what only looks like a test: an input with no answer that the solution opens by its name.
func (t *Task) dropTables(tests *suite.Suite, solution *program.Program) {
	isTable := func(c suite.Case) bool {
		return !c.Answer.Exists() && !c.IsScratch() && t.isLoose(c) && judge.Spells(solution, filepath.Base(c.Path()))
	}
	if t.settings.Tests == "" && slices.ContainsFunc(tests.Cases, func(c suite.Case) bool { return c.Answer.Exists() }) {
		tests.Keep(func(c suite.Case) bool { return !isTable(c) })
	}
}

// saveTest adds a test, of a kind such as "custom", to the folder that the problem's other tests are in.
func (t *Task) saveTest(tests *suite.Suite, kind string, input, answer []byte) (string, error) {
	home := t.Dir
	if t.project() != "" && !slices.ContainsFunc(tests.Dirs, func(dir string) bool { return files.Same(dir, t.Dir) }) {
		home = t.project()
	}
	return workspace.SaveTest(home, tests.Prefix(kind), input, answer)
}

// reviseAnswer replaces a case's answer, and keeps the earlier text beside it.
func (t *Task) reviseAnswer(c suite.Case, answer []byte) error {
	if len(c.Answer.Parts) != 1 {
		return fmt.Errorf("the test %s has this input and another answer, and is in no file that can be changed", c.Name)
	}
	kept, err := files.Revise(c.Answer.Parts[0], answer)
	if kept != "" {
		t.note("%s has a new answer; the earlier one is kept as %s", c.Answer.Parts[0], kept)
	}
	return err
}
