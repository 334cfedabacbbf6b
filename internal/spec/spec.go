// Package spec reads the description of an input, as a contest statement gives it.
// One parsed spec validates, generates, enumerates and shrinks inputs.
//
// This package is the facade. Text becomes a syntax tree in package reading, and the tree a model in package
// resolve; docs/spec-engine.md has the whole design.
package spec

import (
	"fmt"
	"slices"

	"github.com/sente/sente/internal/spec/generate"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/reading"
	"github.com/sente/sente/internal/spec/resolve"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
)

// MaxSize is the most bytes that the text of a spec, or of a whole page, may have.
const MaxSize = statement.MaxSize

// A Spec describes the valid inputs of a problem. It is safe for concurrent use.
type Spec struct {
	Page     *statement.Statement
	Waived   []Unread
	Doubts   []Unread // lines of a typed spec with several readings; a valid input meets them all
	Notes    []string // how the text was read, where that took a guess
	Warnings []string // those of the notes that the author of a typed spec should act on

	tree      *syntax.Spec
	model     *model.Model
	generator *generate.Generator
}

// Options change how a spec is read.
type Options struct {
	Set   []string // further rules, as --set gives them
	Waive bool     // go on without the lines that are not understood; the further rules cannot be waived
}

// Parse reads a spec or a whole page; name is for messages. Each of the further rules tightens it.
// If some of it is not understood, the error is an [*UnreadError].
func Parse(name, content string, further ...string) (*Spec, error) {
	return Options{Set: further}.Parse(name, content)
}

// Parse is like the function [Parse], with options.
func (o Options) Parse(name, content string) (*Spec, error) {
	page, err := statement.Parse(content)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	tree, err := reading.Read(name, page, o.Set)
	if err != nil {
		return nil, err
	}
	resolved, err := resolveWithStory(tree, page)
	if err != nil {
		return nil, err
	}
	if len(page.Samples) > 0 && len(resolved.Lacks) == 0 {
		if resolved, err = fitSamples(name, tree, resolved, page); err != nil {
			return nil, err
		}
	}
	if len(resolved.Lacks) == 0 {
		resolved = withNonEmptyStrings(resolved, page)
	}
	s := &Spec{Page: page, Waived: resolved.Unread, tree: resolved.Tree, model: resolved.Model}
	s.gatherDoubts()
	s.gatherNotes(name)
	if len(resolved.Lacks) > 0 || len(s.Waived) > 0 && (!o.Waive || slices.ContainsFunc(s.Waived, isFurther)) {
		return nil, s.refusal(resolved.Lacks)
	}
	s.generator = generate.New(s.model)
	return s, nil
}

// isFurther reports whether a rule is one of --set, which are in no file.
func isFurther(u Unread) bool { return u.Line == 0 }

// resolveWithStory looks in the story for what the values lack, which may show further lacks: a string's alphabet,
// and then its length.
func resolveWithStory(tree *syntax.Spec, page *statement.Statement) (*resolve.Result, error) {
	const rounds = 3
	for round := 1; ; round++ {
		resolved, err := resolve.Resolve(tree)
		if err != nil || len(resolved.Lacks) == 0 || round == rounds {
			return resolved, err
		}
		var lacks []syntax.Lack
		for _, lack := range resolved.Lacks {
			lacks = append(lacks, lack.Lack)
		}
		if !reading.FromStory(tree, page, lacks) {
			return resolved, nil
		}
	}
}

func (s *Spec) gatherNotes(name string) {
	for _, note := range s.Page.Notes {
		s.Notes = append(s.Notes, fmt.Sprintf("%s: line %d: %s", name, note.Line, note.Text))
	}
	notes := slices.Clone(s.tree.Notes)
	for _, doubt := range s.Doubts {
		notes = append(notes, Explain(doubt))
	}
	s.Notes = append(s.Notes, notes...)
	if s.Page.Typed {
		s.Warnings = notes
	}
}

// String returns what was understood, as a plain spec that reads back to the same meaning.
func (s *Spec) String() string { return s.tree.String() }

// HasCases reports whether an input is a count and that many cases.
func (s *Spec) HasCases() bool { return s.model.Cases != nil }
