package task

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/picture"
	"github.com/sente/sente/internal/suite"
)

// isEditable reports whether a case's input, and its answer if it has one, are each a file of their own.
func isEditable(tests *suite.Suite, c suite.Case) bool {
	return !tests.IsUnpacked() && len(c.Input.Parts) == 1 && (len(c.Answer.Parts) == 1 || !c.Answer.Exists())
}

// caseCalled returns the case of a name, or of its input's path.
func (t *Task) caseCalled(tests *suite.Suite, name string) (suite.Case, error) {
	isIt := func(c suite.Case) bool { return c.Name == name }
	if !slices.ContainsFunc(tests.Cases, isIt) {
		isIt = func(c suite.Case) bool { return c.Path() != "" && files.Same(c.Path(), t.path(name)) }
	}
	if at := slices.IndexFunc(tests.Cases, isIt); at >= 0 {
		return tests.Cases[at], nil
	}
	if len(tests.Cases) == 0 {
		return suite.Case{}, fmt.Errorf("no case is called %q, since there are none", name)
	}
	if err := tests.Only(name); err != nil {
		return suite.Case{}, err
	}
	return tests.Cases[0], nil
}

// editableCalled is [Task.caseCalled] for one that is to be changed.
func (t *Task) editableCalled(tests *suite.Suite, name string) (suite.Case, error) {
	c, err := t.caseCalled(tests, name)
	if err == nil && !isEditable(tests, c) {
		err = fmt.Errorf("%s has no files of its own: it is part of the page, a zip file or another tool's store", c.Name)
	}
	return c, err
}

// ReadTest returns the test of a name, whose files may have at most limit bytes each.
func (t *Task) ReadTest(name string, limit int64) (a Addition, err error) {
	tests, _ := t.findTests() // Judging says why there are none.
	defer tests.Close()
	c, err := t.caseCalled(tests, name)
	if err != nil {
		return a, err
	}
	if a.Input, err = c.Input.Read(limit); err != nil {
		return a, err
	}
	a.Answer, err = c.Answer.Read(limit)
	return a, err
}

// replace is [Task.Add] in the place of a test, whose earlier text is kept beside it.
func (t *Task) replace(ctx context.Context, a Addition) (string, error) {
	tests, _ := t.findTests() // Judging says why there are none.
	defer tests.Close()
	c, err := t.editableCalled(tests, a.Replaces)
	if err != nil {
		return "", err
	}
	if hasBrute := tests.Owner == "" || t.Flags.Brute != ""; hasBrute && (a.Piped || a.Answer == nil) {
		if err := t.askBrute(ctx, tests, &a); err != nil {
			return "", err
		}
	}
	stem, isIn := strings.CutSuffix(c.Path(), ".in")
	answerPath := stem + ".out"
	if c.Answer.Exists() {
		answerPath = c.Answer.Parts[0]
	} else if a.Answer != nil && !isIn {
		return "", fmt.Errorf("it is not known what the answer of %s should be called; add a new test instead", c.Path())
	}

	if !holdsExactly(c.Input, a.Input) {
		if err := t.kept(files.Revise(c.Path(), a.Input)); err != nil {
			return "", err
		}
		dropPicture(c.Path())
	}
	switch {
	case a.Answer != nil && !holdsExactly(c.Answer, a.Answer):
		err = t.kept(files.Revise(answerPath, a.Answer))
	case a.Answer == nil && c.Answer.Exists():
		t.note(noAnswer)
		err = t.kept(files.Retire(answerPath))
	}
	return c.Path(), err
}

// holdsExactly is true of a file whose line ends and encoding alone differ.
func holdsExactly(f suite.File, content []byte) bool {
	saved, err := f.Read(int64(len(content)))
	return err == nil && f.Exists() && string(saved) == string(content)
}

// Remove takes away the test of a name, and returns the path that its input had. Its files are kept as backups.
func (t *Task) Remove(name string) (string, error) {
	tests, _ := t.findTests() // Judging says why there are none.
	defer tests.Close()
	c, err := t.editableCalled(tests, name)
	if err != nil {
		return "", err
	}
	for _, path := range append([]string{c.Path()}, c.Answer.Parts...) {
		if err := t.kept(files.Retire(path)); err != nil {
			return "", err
		}
	}
	dropPicture(c.Path())
	return c.Path(), nil
}

// kept tells of a backup, if one was made.
func (t *Task) kept(backup string, err error) error {
	if backup != "" {
		t.note("the earlier text is kept as %s", filepath.Clean(backup))
	}
	return err
}

// dropPicture removes ours from beside an input that it no longer shows.
func dropPicture(input string) {
	if path := PictureBeside(input); files.StartsWith(path, picture.Marker) {
		_ = os.Remove(path) // A stale picture does no harm to a verdict.
	}
}
