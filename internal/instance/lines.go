package instance

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/sente/sente/internal/text"
)

// lines walks the lines that are neither blank nor a # comment. A copy looks ahead.
type lines struct {
	rest   string
	text   string // empty at the end
	number int
}

func (l *lines) next() bool {
	for l.rest != "" {
		l.text, l.rest, _ = strings.Cut(l.rest, "\n")
		l.number++
		if l.text = tidy(l.text); l.text != "" && l.text[0] != '#' {
			return true
		}
	}
	l.text = ""
	return false
}

// fields splits the line at blanks, into buffer.
func (l *lines) fields(buffer []string) []string {
	return slices.AppendSeq(buffer[:0], strings.FieldsSeq(l.text))
}

// tidy trims s and folds look-alikes of ASCII, which is too slow to do to every cell.
func tidy(s string) string {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return strings.TrimSpace(text.FoldString(s))
		}
	}
	return strings.TrimSpace(s)
}

// itemCount parses the n of a format that announces its items.
func itemCount(line int, s string) (int, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 0 || n > MaxRows {
		return 0, errorAt(line, "want the number of items, from 0 to %s, not %s", text.Grouped(MaxRows), quote(s))
	}
	return n, nil
}

// readRows reads the n lines after the current one, which split gives a cell for each column.
func (l *lines) readRows(n int, columns Columns, split func(buffer []string) []string) ([]row, error) {
	rows := make([]row, 0, min(n, len(l.rest)/4))
	var cells []string
	for range n {
		if !l.next() {
			return nil, errorAt(l.number, "the file ends after %d of its %s", len(rows), text.Count(n, "item"))
		}
		if cells = split(cells); len(cells) != len(columns) {
			return nil, errorAt(l.number, "want item %d of %d as %s, not %s", len(rows)+1, n, columns, quote(l.text))
		}
		rows = append(rows, columns.row(l.number, cells))
	}
	return rows, nil
}
