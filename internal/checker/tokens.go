package checker

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Tokens compares an output with the answer token by token, in constant memory.
type Tokens struct {
	IgnoreCase bool
	// Strict wants the same white space too, apart from "\r" and a last newline that the answer lacks.
	Strict bool
	// With Numeric, two numbers match if either error is within its bound.
	Numeric            bool
	Absolute, Relative float64
	// LooseIntegers applies the bounds to two integers too, as Kattis does. Otherwise those must be equal.
	LooseIntegers bool
}

// LayoutNote starts the message for an output that is right but has other line breaks.
const LayoutNote = "the layout differs"

// NoAnswer returns the report on a case that is unchecked for want of an answer.
func NoAnswer() Report {
	return Report{Status: Unchecked, Message: "there is no answer file", Unanswered: true}
}

// A Difference is the first place where an output leaves the answer.
type Difference struct {
	Expected, Actual Excerpt
}

// An Excerpt is part of a line, split at the difference.
type Excerpt struct {
	Line          int
	Before, After string
}

// Check compares the output with the answer.
func (t Tokens) Check(_ context.Context, f Files) (Report, error) {
	if f.Answer == nil {
		return NoAnswer(), nil
	}
	return t.Compare(f.Answer, f.Output)
}

// Compare is Check for any two texts.
func (t Tokens) Compare(answer, output io.ReaderAt) (Report, error) {
	want, got := newScanner(answer, t.Strict), newScanner(output, t.Strict)
	defer want.close()
	defer got.close()
	if identical(want, got) {
		return Report{}, errors.Join(want.err, got.err)
	}
	var report Report
	label, afterCase := "", false
	for {
		want.next()
		got.next()
		if t.Strict && want.ended() && string(got.piece) == "\n" && !endsInNewline(answer, want.offset) {
			got.next()
		}
		if err := errors.Join(want.err, got.err); err != nil || want.ended() && got.ended() {
			return report, err
		}
		if !t.match(want, got) {
			return t.describe(label, want, got), nil
		}
		if want.line != got.line && report.Message == "" {
			report.Message = fmt.Sprintf("%s: what is on line %d of the answer is on line %d of the output", LayoutNote,
				want.line, got.line)
		}
		if afterCase && want.piece[0] == '#' {
			label = "Case " + strings.TrimSuffix(string(want.piece), ":") + ", "
		}
		afterCase = string(want.piece) == "Case" || afterCase && string(want.piece) == " "
	}
}

func endsInNewline(file io.ReaderAt, size int64) bool {
	var last [1]byte
	n, _ := file.ReadAt(last[:], max(0, size-1))
	return n == 0 || last[0] == '\n'
}

func (t Tokens) match(want, got *scanner) bool {
	if want.continues != got.continues {
		return false
	}
	if t.equal(want.piece, got.piece) {
		return true
	}
	return t.Numeric && want.isWhole() && got.isWhole() && t.near(string(want.piece), string(got.piece))
}

func (t Tokens) equal(a, b []byte) bool {
	return bytes.Equal(a, b) || t.IgnoreCase && equalFoldASCII(a, b)
}

func equalFoldASCII(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool { return x == y || x^y == 0x20 && x|0x20-'a' < 26 })
}

func (t Tokens) near(want, got string) bool {
	a, wantNumber := number(want)
	b, gotNumber := number(got)
	if !wantNumber || !gotNumber {
		return false
	}
	if !t.LooseIntegers && !strings.ContainsAny(want+got, ".eE") {
		return a == b && strings.TrimLeft(want, "+-0") == strings.TrimLeft(got, "+-0")
	}
	// Reading the two costs a rounding each, which must not push 0.501 out of 0.5 ± 0.001.
	return math.Abs(a-b) <= max(t.Absolute, t.Relative*math.Abs(a))+0x1p-51*max(math.Abs(a), math.Abs(b))
}

// number reads decimal and scientific notation, and nothing else.
func number(token string) (float64, bool) {
	if strings.Trim(token, "0123456789+-.eE") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(token, 64)
	return value, err == nil
}

func (t Tokens) describe(label string, want, got *scanner) Report {
	same := 0 // A long token is shown from near where it goes wrong.
	for same < min(len(want.piece), len(got.piece)) && t.equal(want.piece[same:same+1], got.piece[same:same+1]) {
		same++
	}
	if same < 20 {
		same = 0
	}
	for same > 0 && same < len(want.piece) && !utf8.RuneStart(want.piece[same]) {
		same--
	}
	place := fmt.Sprintf("%sline %d, token %d", label, got.line, got.token)
	switch {
	case got.ended():
		place = fmt.Sprintf("%sline %d", label, want.line)
	case same > 0 || got.begun > 0:
		place += fmt.Sprintf(", byte %d", got.begun+int64(same)+1)
	}
	report := Report{
		Status:     Wrong,
		Message:    fmt.Sprintf("%s: expected %s, found %s", place, want.quote(same), got.quote(same)),
		Difference: &Difference{want.excerpt(same), got.excerpt(same)},
	}
	bounds := []float64{1e-6, 1e-5, 1e-4}
	enough := slices.IndexFunc(bounds, func(bound float64) bool {
		return Tokens{Absolute: bound, Relative: bound}.near(string(want.piece), string(got.piece))
	})
	switch {
	case equalFoldASCII(want.piece, got.piece):
		report.Hint = "only the letter case differs; if the judge allows that, use --ignore-case"
	case !t.Numeric && enough >= 0 && bytes.ContainsAny(slices.Concat(want.piece, got.piece), ".eE"):
		report.Hint = fmt.Sprintf("the numbers are close; if the judge allows an error, use --tolerance 1e%.0f",
			math.Log10(bounds[enough]))
	case got.ended() && got.offset == 0:
		report.Hint = "nothing was printed; is a buffered writer left without a flush?"
	}
	return report
}
