package render

import (
	"errors"
	"strings"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/text"
)

// Validated prints the verdict on an input, which is valid if fault is nil.
func (p *Printer) Validated(name string, fault error) {
	if fault != nil {
		p.Line(p.paint(bad, "invalid"), " ", text.Escape(name+": "+fault.Error()))
		return
	}
	p.Line(p.paint(good, "valid"), "   ", text.Escape(name))
}

// A Reading is what was understood of a statement, and what was not.
type Reading struct {
	Spec   string
	Unread []spec.Unread
	Lacks  []error
	Notes  []string
}

// ReadingOf takes the results of parsing a spec. It returns an error only if nothing was understood.
func ReadingOf(s *spec.Spec, err error) (Reading, error) {
	if refusal, ok := errors.AsType[*spec.UnreadError](err); ok {
		return Reading{Spec: refusal.Understood, Unread: refusal.Unread, Lacks: refusal.Lacks, Notes: refusal.Notes}, nil
	}
	if err != nil {
		return Reading{}, err
	}
	return Reading{Spec: s.String(), Unread: s.Waived, Notes: s.Notes}, nil
}

// Reading prints the plain spec, with the unread lines below it as comments to be reworded.
func (p *Printer) Reading(r Reading) {
	p.Say("%s", strings.TrimSuffix(r.Spec, "\n"))
	if len(r.Unread) > 0 {
		p.Line()
	}
	for _, u := range r.Unread {
		p.Line(p.paint(warning, "# not understood: "+text.Escape(strings.Join(strings.Fields(u.Text), " "))))
	}
}

// ReadingJSON prints a reading as one line of JSON.
func (p *Printer) ReadingJSON(r Reading) error {
	type unread struct {
		Line  int    `json:"line"`
		Text  string `json:"text"`
		Cause string `json:"cause"`
	}
	out := struct {
		Spec   string   `json:"spec"`
		Unread []unread `json:"unread"`
		Notes  []string `json:"notes"`
		Errors []string `json:"errors"`
	}{r.Spec, []unread{}, append([]string{}, r.Notes...), []string{}}
	for _, u := range r.Unread {
		out.Unread = append(out.Unread, unread{u.Line, u.Text, u.Cause})
	}
	for _, lack := range r.Lacks {
		out.Errors = append(out.Errors, lack.Error())
	}
	return JSON(p, out)
}
