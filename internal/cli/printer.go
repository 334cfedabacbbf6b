package cli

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
)

// A printer writes to a stream, in colour if that is a terminal, and keeps the first error.
type printer struct {
	w        io.Writer
	terminal bool
	width    int
	styles   map[tone]lipgloss.Style
	err      error
}

func newPrinter(file *os.File) *printer {
	p := &printer{w: file, terminal: term.IsTerminal(int(file.Fd())), width: 100}
	if !p.terminal {
		return p
	}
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
	}
	return p
}

func (p *printer) Write(data []byte) (n int, err error) {
	if p.err == nil {
		n, p.err = p.w.Write(data)
	}
	return n, p.err
}

// paint returns s, escaped, in a tone.
func (p *printer) paint(t tone, s string) string {
	s = text.Escape(s)
	if style, ok := p.styles[t]; ok && s != "" {
		return style.Render(s)
	}
	return s
}

// line prints parts, which must be our own text or come from paint, as one line.
func (p *printer) line(parts ...string) {
	_, _ = io.WriteString(p, strings.TrimRight(strings.Join(parts, ""), " ")+"\n") // Write keeps the error.
}

// say prints a line of text from any source.
func (p *printer) say(format string, args ...any) {
	p.line(text.Escape(fmt.Sprintf(format, args...)))
}

// note prints a remark that is not a result.
func (p *printer) note(format string, args ...any) {
	p.line(p.paint(warning, "note:"), " ", text.Escape(fmt.Sprintf(format, args...)))
}

// printJSON prints value on one line.
func printJSON[T any](p *printer, value T) error {
	encoder := json.NewEncoder(p)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
