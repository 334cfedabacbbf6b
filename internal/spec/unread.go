package spec

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/resolve"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// An Unread is a line, or a sentence of one, that is not understood or that a sample contradicts.
type Unread = syntax.Unread

// An UnreadError says all that keeps a text from being used as a spec.
type UnreadError struct {
	Unread []Unread
	Lacks  []error // bounds, lengths and alphabets that nothing gives; waiving does not mend these

	Understood string // the rest, as a plain spec
	Notes      []string
}

func (s *Spec) refusal(lacks []resolve.Lack) *UnreadError {
	refusal := &UnreadError{Unread: s.Waived, Understood: s.String(), Notes: s.Notes}
	for _, lack := range lacks {
		refusal.Lacks = append(refusal.Lacks, lack.Err)
	}
	return refusal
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
	case len(e.Unread) == 0 || !slices.ContainsFunc(e.Unread, func(u Unread) bool { return !isFurther(u) }):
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
