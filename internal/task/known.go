package task

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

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

// knownTests returns the tests as a search starts from them, the gap that those too large for it leave, and notes.
func (t *Task) knownTests(tests *suite.Suite) (known []stress.Test, gaps []Gap, notes []string) {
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
		if test.Kind == stress.Saved && len(bytes.TrimSpace(test.Input)) > 0 && t.hasDoubtfulAnswer(c, test.Answer) {
			notes = append(notes, test.Name+" is tried without its answer, which is empty or may be a program's stale output")
			test.Answer = nil
		}
		test.Outdated = t.isOutdated(tests, c)
		known = append(known, test)
	}
	if unread == nil {
		return known, nil, notes
	}
	names := text.Clip(text.List(len(unread), ", ", func(i int) string { return unread[i] }), 80)
	why := fmt.Sprintf("%s could not be read into the search's %d MB of known tests", names, maxKnownBytes>>20)
	return known, []Gap{{Why: why, Way: "`sente test` judges tests of any size"}}, notes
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
	return test, nil
}

// hasDoubtfulAnswer reports whether a case's answer is empty, or is the output.txt that a program may have left.
func (t *Task) hasDoubtfulAnswer(c suite.Case, answer []byte) bool {
	isOutput := c.Answer.Parts != nil && strings.HasPrefix(strings.ToLower(filepath.Base(c.Answer.Parts[0])), "out")
	return answer != nil && len(bytes.TrimSpace(answer)) == 0 || c.IsScratch() && t.isLoose(c) && isOutput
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
