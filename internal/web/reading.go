package web

import (
	"context"
	"slices"
	"strings"

	"github.com/sente/sente/internal/render"
	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/task"
	"github.com/sente/sente/internal/webpage"
)

// mostEdited is the size of the largest text that the page lets one edit.
const mostEdited = 1 << 20

// A reading is a spec's file, and what `stress` understands of it.
type reading struct {
	render.Reading
	Err        error
	File, Text string
	Lines      []specLine // of the text; nil if it is too large to edit
}

type specLine struct {
	Text      string
	IsDoubted bool
}

// read does what `sente spec --waive` does.
func (s *Server) read(ctx context.Context, p *problem) {
	var notes noteList
	t, overview, err := s.open(p, task.Hooks{Note: notes.add})
	if err != nil { // Judging tells of it.
		return
	}
	r := reading{File: overview.Page.Name}
	if parsed, err := t.SpecOrGuess(spec.Options{Waive: true}); overview.HasPage || err == nil {
		r.Reading, r.Err = render.ReadingOf(parsed, err)
	}
	r.Notes = append(notes.all(), r.Notes...)
	if content := string(overview.Page.Text); len(content) <= mostEdited {
		r.Text = content
		hasOwnLines := !webpage.Is(content) // Those of HTML are numbered as its text's.
		for i, line := range strings.Split(content, "\n") {
			r.Lines = append(r.Lines, specLine{line, hasOwnLines && r.doubts(i+1)})
		}
	}
	prose := proseOf(overview, r)
	s.updateUnless(ctx, func() { p.reading, p.prose = r, prose })
}

// doubts reports whether something in a line is not understood.
func (r reading) doubts(line int) bool {
	return slices.ContainsFunc(r.Unread, func(u spec.Unread) bool { return u.Line == line })
}
