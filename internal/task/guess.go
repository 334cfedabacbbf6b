package task

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/shell"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/stress"
	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/internal/workspace"
)

// guessName stands for a file's name in the messages of a guessed spec.
const guessName = "the guess from the tests"

// lacksSpec reports whether the user has not described the input, or has left the file for that blank.
func (t *Task) lacksSpec() bool {
	page := t.page()
	return t.Flags.Spec == "" && page.isBlank() && (page.name != "" || t.problem == nil)
}

// specFile returns the path that the page has, or is to have.
func (t *Task) specFile() string {
	if name := t.page().name; name != "" {
		return name
	}
	return filepath.Join(t.Dir, workspace.SpecFile)
}

// SpecOrGuess is [Task.ParseSpec] or, where only the tests show the input, a guess from those, with a note.
func (t *Task) SpecOrGuess(o spec.Options) (*spec.Spec, error) {
	s, err := t.guess(o)
	if s == nil && err == nil {
		return t.ParseSpec(o)
	}
	if err == nil {
		t.note("there is no page, so the rules are guessed from the tests, and have no limits;\n"+
			"pasting the page into %s would add them", t.specFile())
	}
	return s, err
}

// guess returns the spec that the tests suggest. It returns nothing if there is a spec, or no test.
func (t *Task) guess(o spec.Options) (*spec.Spec, error) {
	if !t.lacksSpec() {
		return nil, nil
	}
	all, answered := t.usersInputs()
	if all == nil {
		return nil, nil
	}
	if o.Set != nil {
		return nil, fmt.Errorf("--set narrows a spec, and there is none; paste the page into %s,\n"+
			"or keep the guess: %s", t.specFile(), t.keepGuess())
	}
	s, err := spec.FromSamples(guessName, all)
	if err != nil && 0 < len(answered) && len(answered) < len(all) { // The others may be half-typed.
		s, err = spec.FromSamples(guessName, answered)
	}
	if err != nil {
		return nil, errors.Join(err, fmt.Errorf("paste the problem's page into %s", t.specFile()))
	}
	return s, nil
}

// HasTests reports whether there are any to guess a spec from.
func (t *Task) HasTests() bool {
	all, _ := t.usersInputs()
	return all != nil
}

// usersInputs returns the inputs of the tests that no search has saved, and those of them that have an answer.
func (t *Task) usersInputs() (all, answered [][]byte) {
	tests, _ := t.findTests() // What cannot be used tells nothing.
	defer tests.Close()
	known, _, _ := t.knownTests(tests)
	for _, test := range known {
		if test.Kind == stress.Find || len(bytes.TrimSpace(test.Input)) == 0 {
			continue
		}
		all = append(all, test.Input)
		if test.Answer != nil {
			answered = append(answered, test.Input)
		}
	}
	return all, answered
}

// keepGuess says how the guess becomes the problem's spec. Sending it straight to that file is a habit that loses pages.
func (t *Task) keepGuess() string {
	command := "sente spec"
	if !files.Same(t.Dir, t.Here) {
		command += " " + shell.Quote(t.Dir)
	}
	return fmt.Sprintf("`%s > guess.spec`, edit it, and rename it %s", command, t.specFile())
}

// showGuess gives the user the spec that a search is about to go by.
func (t *Task) showGuess(s *spec.Spec) {
	const indent = "    "
	var plain strings.Builder
	for line := range strings.Lines(s.String()) {
		plain.WriteString(strings.TrimRight(indent+text.Clip(line, 200), " \n") + "\n")
	}
	t.note("there is no page, so the input is guessed from the tests:\n\n%s\nto keep that: %s\n", &plain, t.keepGuess())
}

// errNoLimits is the error for a request for the largest inputs of a spec that does not know them.
func (t *Task) errNoLimits() error {
	return fmt.Errorf("--max needs the problem's limits, and the samples do not show them;\n%s", t.wayToLimits())
}

func (t *Task) wayToLimits() string {
	if t.lacksSpec() {
		return "pasting the page into " + t.specFile() + " would add them"
	}
	return "typing the missing bounds under the page would add them"
}
