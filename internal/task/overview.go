package task

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/sente/sente/internal/files"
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
	Saved      time.Time // when any source in its folder last was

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
	o := Overview{Title: t.title(), URL: cmp.Or(t.origin().URL, t.storedURL()), Saved: t.lastSaved()}
	if t.findSolution() == nil {
		o.Solution, o.CanBundle = t.Program, submission.CanBundle(t.builder(), t.Program)
	}
	o.Page, o.HasPage = Input{t.specFile(), []byte(t.page().content)}, !t.lacksSpec()
	o.Statement = t.page().Statement
	tests, _ := t.findTests() // Judging says what is wrong with them.
	defer tests.Close()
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

func (t *Task) lastSaved() (last time.Time) {
	entries, _ := os.ReadDir(t.Dir) // Without it, nothing has been.
	for _, entry := range entries {
		if saved := files.Modified(filepath.Join(t.Dir, entry.Name())); t.finder.IsSource(entry.Name()) && saved.After(last) {
			last = saved
		}
	}
	return last
}

func (t *Task) title() string { return cmp.Or(t.origin().Title, t.page().Title) }

// ErrPageChanged refuses to save over what someone else has saved meanwhile.
var ErrPageChanged = errors.New("has been saved elsewhere since you began to edit it")

// SavePage replaces the text of the spec's file, if that is still the earlier one.
func (t *Task) SavePage(earlier, content string) error {
	path := t.specFile()
	stored, err := text.ReadFile(path, spec.MaxSize)
	switch {
	case err != nil && files.IsTaken(path):
		return err
	case string(stored) != earlier:
		return fmt.Errorf("%s %w", path, ErrPageChanged)
	}
	return files.Replace(path, []byte(content))
}
