package task

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/submission"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

// An Overview is what a problem has, before anything is run.
type Overview struct {
	Title, URL string
	Solution   string // "" if none is found
	CanBundle  bool
	Sources    []string // all that its folder has
	IsShared   bool     // that folder has other problems too

	Page      Input // the spec's file, which need not be there yet
	HasPage   bool
	Statement statement.Statement
	Tests     []StoredTest
	// Paths are the files that the page and the tests come from, and the folders that they are saved in.
	Paths []string
}

// A StoredTest has the first bytes of a test's files.
type StoredTest struct {
	Name          string
	Input, Answer []byte // The answer is nil if there is none.
	IsEditable    bool
	Saved         time.Time // when its input was
}

// Overview returns the problem's, with so many bytes of each test's files.
func (t *Task) Overview(head int) Overview {
	o := Overview{Sources: t.sources(), IsShared: t.Program != "" && t.isShared()}
	if t.findSolution() == nil {
		o.Solution, o.CanBundle = t.Program, submission.CanBundle(t.builder(), t.Program)
	}
	tests, _ := t.findTests() // Judging says what is wrong with them.
	defer tests.Close()
	o.URL, o.Page.Name = cmp.Or(t.origin().URL, t.storedURL()), t.specFile()
	if !t.isOthersPage(tests) {
		o.Title, o.Statement = t.title(), t.page().Statement
		o.Page.Text, o.HasPage = []byte(t.page().content), !t.lacksSpec()
	}
	o.Paths = []string{t.specFile(), workspace.TestDir(t.Dir), t.path(t.settings.Tests)}
	if !tests.IsUnpacked() {
		o.Paths = append(o.Paths, tests.Files()...)
	}
	for _, c := range tests.Cases {
		test := StoredTest{Name: c.Name, IsEditable: isEditable(tests, c), Saved: files.Modified(c.Path())}
		test.Input, _ = c.Input.Head(head) // Judging says why it cannot be read.
		test.Answer, _ = c.Answer.Head(head)
		o.Tests = append(o.Tests, test)
	}
	return o
}

func (t *Task) sources() (paths []string) {
	entries, _ := os.ReadDir(t.Dir) // Without it, there are none.
	for _, entry := range entries {
		if t.finder.IsSource(entry.Name()) {
			paths = append(paths, filepath.Join(t.Dir, entry.Name()))
		}
	}
	return paths
}

func (t *Task) title() string { return cmp.Or(t.origin().Title, t.page().Title) }

// isShared reports whether other problems have the same folder, and so would have the same spec.
func (t *Task) isShared() bool {
	isOneOfPackage := filepath.Base(t.Dir) == "bin" && role.CargoPackageOf(t.Program) != ""
	return isOneOfPackage || t.query().HoldsContest()
}

// SavePage replaces the text of the spec's file, if that is still the earlier one, which is kept beside it.
func (t *Task) SavePage(earlier, content string) error {
	path := t.specFile()
	stored, err := text.ReadFile(path, spec.MaxSize)
	switch {
	case t.isShared():
		return fmt.Errorf("%s would be the spec of every problem in its folder", path)
	case err != nil && files.IsTaken(path):
		return err
	case !slices.Equal(bytes.Runes(stored), []rune(earlier)): // What is not UTF-8 was shown as U+FFFD.
		return fmt.Errorf("%s has been saved elsewhere since you began to edit it", path)
	}
	return t.kept(files.Revise(path, []byte(content)))
}
