// Package instance reads knapsack files: the benchmark sets' formats, and tables as spreadsheets save them.
package instance

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/sente/sente/internal/text"
	"github.com/sente/sente/lib/knapsack"
)

// The limits on a file keep reading within the solver's default of 2 GB.
const (
	MaxBytes = 128 << 20
	MaxRows  = 5_000_000
)

// An Instance is a knapsack whose decimals have been scaled to whole numbers.
type Instance struct {
	Name     string // empty unless the file gives one
	Items    []knapsack.Item
	Labels   []Label // parallel to Items
	Capacity int64

	ValueScale, WeightScale Scale
	Notes                   []string // what the user should know about how the file was read
}

// A Label ties an item to its row.
type Label struct {
	Index int // among the file's items, from 0; unlike Items, those include rows whose count is 0
	Name  string
}

// Options supply what a file does not say.
type Options struct {
	Columns  Columns
	Capacity string // a number, which replaces the file's
	Decimal  Mark
}

// Read returns the instances in src, of which there is at least one.
// An error starts with name and, where there is one, the line.
func Read(name string, src io.Reader, o Options) ([]Instance, error) {
	data, err := text.ReadAll(name, text.Decode(src), MaxBytes)
	if err != nil {
		return nil, err
	}
	var notes []string
	if !utf8.Valid(data) { // Excel's plain CSV has the system's code page, and this is the commonest.
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data) // Every byte decodes.
		notes = []string{"this is not UTF-8, so it is read as Windows-1252; if names look wrong, save it as CSV UTF-8"}
	}
	sheets, err := recognise(string(data), o)
	instances := make([]Instance, len(sheets))
	for i := 0; i < len(sheets) && err == nil; i++ {
		instances[i], err = sheets[i].instance(o)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	instances[0].Notes = append(notes, instances[0].Notes...)
	return instances, nil
}

// recognise tells the format by its shape.
func recognise(content string, o Options) ([]sheet, error) {
	if strings.HasPrefix(content, "PK\x03\x04") || strings.Contains(content, "\x00") {
		return nil, errors.New("this is not text; save a workbook as CSV")
	}
	l := lines{rest: content}
	if !l.next() {
		return nil, errors.New("the file is empty")
	}
	if isPisinger(l) {
		return readPisinger(l)
	}
	var s sheet
	var err error
	if delimiter, found := findHeader(content); found {
		s, err = readLabelled(content, delimiter, o.Columns)
	} else if isCounted(l, o) {
		s, err = readCounted(l, o)
	} else {
		s, err = readUnlabelled(content, o.Columns)
	}
	return []sheet{s}, err
}

func errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}

// quote shows a piece of the file in a message.
func quote(s string) string { return fmt.Sprintf("%q", text.Clip(s, 40)) }
