package render

import (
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
