// Package render formats results for people, and as JSON. Each command has a file of its own here.
package render

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"golang.org/x/term"

	"github.com/sente/sente/internal/text"
)

// A tone is a way to colour text.
type tone int

const (
	plain tone = iota
	strong
	faint
	good
	bad
	warning
	accent
	firstHue // and the tones after it tell the cells of a grid apart
)

// hues are the terminal's colours for those.
var hues = []lipgloss.Color{"6", "3", "5", "2", "1", "4"}

// A Printer writes to a stream, in colour if that is a terminal, and keeps the first error.
type Printer struct {
	w        io.Writer
	terminal bool
	width    int
	styles   map[tone]lipgloss.Style
	err      error
	meter    *Meter // the last one, which a note must not run into
}

// NewPrinter returns a printer for w.
func NewPrinter(w io.Writer) *Printer {
	p := &Printer{w: w, width: 100}
	file, isFile := w.(*os.File)
	if !isFile || !term.IsTerminal(int(file.Fd())) {
		return p
	}
	p.terminal = true
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width >= 20 {
		p.width = min(width, p.width)
	}
	base := lipgloss.NewRenderer(file).NewStyle().TabWidth(lipgloss.NoTabConversion)
	if os.Getenv("NO_COLOR") == "" {
		p.styles = map[tone]lipgloss.Style{
			strong:  base.Bold(true),
			faint:   base.Faint(true),
			good:    base.Foreground(lipgloss.Color("2")).Bold(true),
			bad:     base.Foreground(lipgloss.Color("1")).Bold(true),
			warning: base.Foreground(lipgloss.Color("3")),
			accent:  base.Foreground(lipgloss.Color("6")),
		}
		for i, hue := range hues {
			p.styles[firstHue+tone(i)] = base.Foreground(hue)
		}
	}
	return p
}

func (p *Printer) Write(data []byte) (n int, err error) {
	if p.err == nil {
		n, p.err = p.w.Write(data)
	}
	return n, p.err
}

// Err returns the first error in writing.
func (p *Printer) Err() error { return p.err }

// IsTerminal reports whether a person reads the stream.
func (p *Printer) IsTerminal() bool { return p.terminal }

// paint returns s, escaped, in a tone.
func (p *Printer) paint(t tone, s string) string {
	s = text.Escape(s)
	if style, ok := p.styles[t]; ok && s != "" {
		return style.Render(s)
	}
	return s
}

// Line prints parts, which must be our own text or come from paint, as one line.
func (p *Printer) Line(parts ...string) {
	_, _ = io.WriteString(p, strings.TrimRight(strings.Join(parts, ""), " ")+"\n") // Write keeps the error.
}

// Say prints a line of text from any source.
func (p *Printer) Say(format string, args ...any) {
	p.Line(text.Escape(fmt.Sprintf(format, args...)))
}

// Note prints a remark that is not a result.
func (p *Printer) Note(format string, args ...any) {
	p.meter.aside(func() { p.Line(p.paint(warning, "note:"), " ", text.Escape(fmt.Sprintf(format, args...))) })
}

// Notes prints each remark.
func (p *Printer) Notes(notes []string) {
	for _, note := range notes {
		p.Note("%s", note)
	}
}

// Failure prints the error that ends a command.
func (p *Printer) Failure(err error) {
	p.Line(p.paint(bad, "sente:"), " ", text.Escape(strings.TrimSpace(err.Error())))
}

// Building says on a terminal that a program is being compiled.
func (p *Printer) Building(name string) {
	if p.terminal {
		p.Line(p.paint(faint, "building "+name))
	}
}

// JSON prints value on one line.
func JSON[T any](p *Printer, value T) error {
	encoder := json.NewEncoder(p)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
