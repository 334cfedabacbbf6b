package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/evidence"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
	"github.com/sente/sente/internal/text"
)

// An Unread is a line, or a sentence of one, that is not understood or that a sample contradicts.
type Unread = syntax.Unread

// An UnreadError says all that keeps a text from being used as a spec.
type UnreadError struct {
	Unread []Unread
	Lacks  []error // bounds, lengths and alphabets that nothing gives

	Understood string // the rest, as a plain spec
	Notes      []string

	isGuessed bool // the samples give all that is lacking
}

func refusal(name string, page *statement.Statement, result *evidence.Result) *UnreadError {
	s := &Spec{Page: page, Waived: result.Unread, tree: result.Tree}
	s.gatherNotes(name)
	e := &UnreadError{Unread: result.Unread, Understood: s.String(), Notes: s.Notes, isGuessed: len(result.Lacks) == 0}
	for _, guess := range result.Guesses {
		e.Lacks = append(e.Lacks, errors.New(guess.Cause))
	}
	for _, lack := range result.Lacks {
		e.Lacks = append(e.Lacks, lack.Err)
	}
	return e
}

// misfitError is the refusal for a sample that does not fit the layout. Unread lines may be why, so it lists them too.
func misfitError(name string, page *statement.Statement, m *evidence.Misfit) error {
	cause := m.Cause
	if m.Rule.Text != "" {
		cause += fmt.Sprintf(", which breaks `%s` (%v)", m.Rule.Text, m.Rule)
	}
	e := refusal(name, page, &evidence.Result{Result: m.Resolved})
	e.isGuessed = false
	e.Lacks = []error{fmt.Errorf("%s: line %d: line %d of sample %d does not fit the input's layout as it was read: %s",
		name, page.Samples[m.Sample].Line+m.Line-1, m.Line, m.Sample+1, cause)}
	return e
}

// Explain names and quotes an unread line, and gives its cause.
func Explain(u Unread) string {
	if u.Suggestion == "" {
		return u.Errorf("%s", u.Cause).Error()
	}
	return u.Errorf("%s; the nearest phrase is `%s`", u.Cause, u.Suggestion).Error()
}

// Causes returns a line for each thing that is unread or lacking.
func (e *UnreadError) Causes() (lines []string) {
	for _, u := range e.Unread {
		lines = append(lines, Explain(u))
	}
	for _, lack := range e.Lacks {
		lines = append(lines, lack.Error())
	}
	return lines
}

// WayOn says what the user can do about the unread lines, or nothing if the causes say it all.
func (e *UnreadError) WayOn() string {
	them := "them"
	if len(e.Unread) == 1 {
		them = "it"
	}
	switch {
	case len(e.Lacks) > 0 && e.isGuessed:
		return "add what is lacking under the page, or go on with guesses from the samples with --waive"
	case !slices.ContainsFunc(e.Unread, func(u Unread) bool { return u.File != syntax.FlagFile }):
		return ""
	case len(e.Lacks) > 0:
		return "reword what is not understood, or edit the output of `sente spec` and use that as the spec"
	}
	return fmt.Sprintf("reword %s, or go on without %[1]s with --waive, or edit the output of `sente spec`", them)
}

func (e *UnreadError) Error() string {
	lines := e.Causes()
	if way := e.WayOn(); way != "" {
		lines = append(lines, way)
	}
	return strings.Join(lines, "\n")
}

// Waivers returns a note for each line that the spec goes on without.
func (s *Spec) Waivers() (notes []string) {
	for _, u := range s.Waived {
		notes = append(notes, fmt.Sprintf("waived %v: `%s`", u.Source, text.Clip(u.Text, 100)))
	}
	return notes
}
