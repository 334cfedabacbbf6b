package task

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/judge"
	"github.com/sente/sente/internal/program"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/suite"
	"github.com/sente/sente/internal/text"
)

const (
	// findPrefix starts the names of the tests that a search saves.
	findPrefix = "stress"
	// maxKnownBytes bounds the saved tests that a search starts from, since it holds them all in memory.
	maxKnownBytes = 16 << 20
)

// knownTests returns the tests as a search starts from them, and the gap that those too large for it leave.
func (t *Task) knownTests(tests *suite.Suite) (known []stress.Test, gaps []Gap) {
	room := maxKnownBytes
	var unread []string
	for _, c := range tests.Cases {
		if t.isPlaceholder(c) {
			continue
		}
		test, err := t.readTest(c, room)
		if err != nil {
			unread = append(unread, nameOf(c))
			continue
		}
		room = max(1, room-len(test.Input)-len(test.Answer))
		known = append(known, test)
	}
	if unread == nil {
		return known, nil
	}
	names := text.Clip(text.List(len(unread), ", ", func(i int) string { return unread[i] }), 80)
	why := fmt.Sprintf("%s could not be read into the search's %d MB of known tests", names, maxKnownBytes>>20)
	return known, []Gap{{Why: why, Way: "`sente test` judges tests of any size"}}
}

func nameOf(c suite.Case) string { return cmp.Or(c.Path(), c.Name) }

func (t *Task) readTest(c suite.Case, limit int) (test stress.Test, err error) {
	test.Name = nameOf(c)
	if test.Input, err = c.Input.Read(int64(limit)); err != nil {
		return test, err
	}
	if test.Answer, err = c.Answer.Read(int64(limit)); err != nil {
		return test, err
	}
	test.Kind = t.kindOf(c, test)
	if test.Kind != stress.Saved || test.Answer == nil {
		return test, nil
	}
	isOutput := c.Answer.Parts != nil && strings.HasPrefix(strings.ToLower(filepath.Base(c.Answer.Parts[0])), "out")
	if len(bytes.TrimSpace(test.Answer)) == 0 || c.IsScratch() && t.isLoose(c) && isOutput {
		t.note("%s is tried without its answer, which is empty or may be a program's stale output", test.Name)
		test.Answer = nil
	}
	return test, nil
}

func (t *Task) kindOf(c suite.Case, test stress.Test) stress.Kind {
	isSame := func(s statement.Sample) bool {
		return holds(suite.File{Text: test.Input}, []byte(s.Input)) && holds(suite.File{Text: test.Answer}, []byte(s.Output))
	}
	isWhole := len(bytes.TrimSpace(test.Input)) > 0 && len(bytes.TrimSpace(test.Answer)) > 0
	samples := t.page().Samples
	isCalledSample := c.Sample || strings.Contains(strings.ToLower(c.Name), "sample")
	switch {
	case isFind(c):
		return stress.Find
	case isWhole && (slices.ContainsFunc(samples, isSame) || samples == nil && isCalledSample):
		return stress.Sample
	}
	return stress.Saved
}

// isFind reports whether a search saved the case. Its problem's name may come first.
func isFind(c suite.Case) bool {
	return strings.Contains("_"+filepath.Base(c.Name), "_"+findPrefix+"-")
}

// remake saves the answers that a mended brute force has given to finds, unless the user has changed one meanwhile.
func (t *Task) remake(tests *suite.Suite, before, remade []stress.Test) {
	for _, test := range remade {
		c := tests.Cases[slices.IndexFunc(tests.Cases, func(c suite.Case) bool { return nameOf(c) == test.Name })]
		old := before[slices.IndexFunc(before, func(old stress.Test) bool { return old.Name == test.Name })]
		if !holds(c.Input, old.Input) || !holds(c.Answer, old.Answer) {
			continue
		}
		if err := t.reviseAnswer(c, test.Answer); err != nil {
			t.note("the new answer of %s could not be saved: %v", test.Name, err)
		}
	}
}

// refreshFind returns a case's result, unless that is a find's WA by an answer that is older than the brute force.
// Then the answer is made again, and the result is the one by that.
func (t *Task) refreshFind(
	ctx context.Context, j *judge.Judge, tests *suite.Suite, solution *program.Program, c suite.Case, r judge.Result,
) (judge.Result, error) {
	if r.Verdict != judge.WA || !isFind(c) || c.Answer.Parts == nil || !isNewer(t.brute(tests), c.Answer.Parts[0]) {
		return r, nil
	}
	test, unread := t.readTest(c, maxKnownBytes)
	oracle, unbuilt := t.oracle(ctx, tests)
	if unread != nil || unbuilt != nil { // The saved answer stands.
		return r, context.Cause(ctx)
	}
	known := []stress.Test{test}
	inputs, err := stress.Known(known, nil, false)
	if err != nil {
		return r, err
	}
	alone := *j
	alone.Jobs = 1
	search := stress.Search{Judge: &alone, Phases: []stress.Phase{{Inputs: inputs, Build: solution, Oracle: oracle}}}
	outcome, err := search.Run(ctx)
	if err != nil || outcome.Remade == nil {
		return r, context.Cause(ctx)
	}
	t.remake(tests, known, outcome.Remade)

	runner, err := j.NewRunner()
	if err != nil {
		return r, err
	}
	defer runner.Close()
	return j.Case(ctx, runner, solution, c)
}

// isNewer reports whether both files are there, and the first was saved later.
func isNewer(path, than string) bool {
	first, err := os.Stat(path)
	if err != nil {
		return false
	}
	second, err := os.Stat(than)
	return err == nil && first.ModTime().After(second.ModTime())
}
