package instance

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
)

// records walks the rows of a table that are not empty.
type records struct {
	content string
	reader  *csv.Reader
	cells   []string
	line    int
	err     error // about the current record, whose cells are then incomplete
}

func newRecords(content string, delimiter rune) *records {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = delimiter, -1, true
	reader.TrimLeadingSpace = delimiter != '\t' // which would swallow empty cells
	return &records{content: content, reader: reader}
}

func (r *records) next() bool {
	for {
		start := r.reader.InputOffset()
		cells, err := r.reader.Read()
		r.cells, r.err = cells, nil
		if errors.Is(err, io.EOF) {
			return false
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			r.line = broken.StartLine
			r.retry(r.content[start:r.reader.InputOffset()], broken)
			return true
		}
		if slices.ContainsFunc(cells, func(s string) bool { return !isBlank(s) }) {
			r.line, _ = r.reader.FieldPos(0)
			return true
		}
	}
}

// isBlank reports whether a cell is empty, or part of the rule below a Markdown table's header.
func isBlank(cell string) bool {
	cell = tidy(cell)
	return cell == "" || len(cell) >= 3 && strings.Trim(cell, "-:") == ""
}

// retry forgives a quote within a cell, as in 12" pizza. An unclosed one would swallow rows.
func (r *records) retry(raw string, broken *csv.ParseError) {
	if errors.Is(broken, csv.ErrBareQuote) {
		lenient := newRecords(raw, r.reader.Comma).reader
		lenient.LazyQuotes = true
		if cells, err := lenient.Read(); err == nil {
			r.cells = cells
			return
		}
	}
	r.err = errorAt(r.line, "a quoted cell must end with a quote, just before the next separator")
}

// filled returns the cells that are not empty.
func (r *records) filled() (cells []string) {
	for _, content := range r.cells {
		if content = tidy(content); content != "" {
			cells = append(cells, content)
		}
	}
	return cells
}
