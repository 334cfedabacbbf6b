package fit

import (
	"math"
	"strconv"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/syntax"
)

// A step is a piece of a layout. It is never changed once it is built.
type step struct {
	action  action
	id      int          // unique within a layout
	clue    *Clue        // nil if the text has none for it
	count   *syntax.Expr // of a row or a repeat; its names are ids
	guessed bool         // no clue gives the count
	body    []*step      // of a repeat or a form; the forms of a query
	tag     string       // of a form
}

type action uint8

const (
	value action = iota
	row
	gluedRow // single digits, with no spaces
	endLine
	repeat
	query
	form
)

func nameOf(s *step) *syntax.Expr { return syntax.Name(strconv.Itoa(s.id)) }

// A line is one of a sample's that is not blank.
type line struct {
	words      []string
	afterBlank bool
}

func linesOf(sample string) (lines []line) {
	afterBlank := false
	for text := range strings.Lines(sample) {
		words := strings.Fields(text)
		if len(words) > 0 {
			lines = append(lines, line{words, afterBlank})
		}
		afterBlank = len(words) == 0
	}
	return lines
}

// A cursor is a place in a sample, with the latest word that each step has read there.
type cursor struct {
	lines  []line // from the present one on
	word   int
	row    int64
	latest [maxSteps]int32 // -1 for a word that can be no count
	excuse bool            // an empty row accounts for a blank line here
	seen   *survey         // nil while searching
}

func (c *cursor) rest() []string {
	if len(c.lines) == 0 {
		return nil
	}
	return c.lines[0].words[c.word:]
}

func (c *cursor) readAll(steps []*step) bool {
	for _, s := range steps {
		if !c.read(s) {
			return false
		}
	}
	return true
}

// read moves past what a step stands for, and reports whether the sample has that.
func (c *cursor) read(s *step) bool {
	switch s.action {
	case value:
		return c.take(s, 1)
	case endLine:
		return c.endLine()
	case query:
		return c.query(s)
	}
	count, ok := c.count(s.count)
	switch {
	case !ok:
		return false
	case s.action == repeat:
		return c.repeat(s, count)
	case count == 0:
		c.excuse = true
		return true
	case s.action == row:
		return c.take(s, count)
	}
	rest := c.rest()
	return len(rest) > 0 && len(rest[0]) == count && isDigits(rest[0]) && c.take(s, 1)
}

func isDigits(word string) bool { return strings.Trim(word, "0123456789") == "" }

func (c *cursor) take(s *step, count int) bool {
	rest := c.rest()
	if count > len(rest) {
		return false
	}
	if c.seen != nil {
		c.seen.note(s, rest[:count], c)
	}
	c.latest[s.id] = -1
	if s.action == value && len(rest[0]) < 10 && isDigits(rest[0]) {
		n, _ := strconv.Atoi(rest[0]) // It is short, and all digits.
		c.latest[s.id] = int32(n)
	}
	c.word, c.excuse = c.word+count, false
	return true
}

func (c *cursor) endLine() bool {
	if c.word == 0 { // The line held an empty row.
		return true
	}
	if len(c.rest()) > 0 {
		return false
	}
	c.lines, c.word, c.excuse = c.lines[1:], 0, false
	return true
}

func (c *cursor) repeat(s *step, count int) bool {
	if count > len(c.lines) {
		return false
	}
	if c.seen != nil && count > 0 {
		c.seen.of[s.id].starts++
	}
	outer := c.row
	for c.row = 1; c.row <= int64(count); c.row++ {
		if !c.readAll(s.body) {
			return false
		}
	}
	c.row = outer
	return true
}

// query reads any line that starts with a tag. Those that fit no form are left for the survey to settle.
func (c *cursor) query(s *step) bool {
	words := c.rest()
	if len(words) == 0 || len(words[0]) > 1 && isNumber(words[0]) {
		return false
	}
	for _, f := range s.body {
		if f.tag != words[0] {
			continue
		}
		trial := *c
		trial.word, trial.seen = 1, nil
		if trial.readAll(f.body) {
			c.word = 1
			return c.readAll(f.body)
		}
	}
	if c.seen != nil {
		c.seen.of[s.id].strays = append(c.seen.of[s.id].strays, words)
	}
	c.word = len(words)
	return c.endLine()
}

func (c *cursor) count(x *syntax.Expr) (count int, ok bool) {
	n, ok := c.evaluate(x)
	small, isSmall := n.Small()
	return int(small), ok && isSmall && small >= 0 && small <= math.MaxInt32
}

func (c *cursor) evaluate(x *syntax.Expr) (n exact.Num, ok bool) {
	switch {
	case x.Op == syntax.OpNumber:
		return exact.FromRat(x.Value), true
	case x.Op == syntax.OpName && x.Name == RowNumber:
		return exact.Int(c.row), true
	case x.Op == syntax.OpName:
		id, _ := strconv.Atoi(x.Name) // It is from nameOf.
		return exact.Int(int64(c.latest[id])), c.latest[id] >= 0
	case len(x.Args) == 0:
		return n, false
	}
	a, okA := c.evaluate(x.Args[0])
	b, okB := c.evaluate(x.Args[len(x.Args)-1])
	if !okA || !okB || len(x.Args) > 2 {
		return n, false
	}
	return apply(x.Op, a, b)
}

// maxExponent keeps a power in a count quick to work out. No sample is long enough for a greater one.
const maxExponent = 30

func apply(op syntax.Op, a, b exact.Num) (n exact.Num, ok bool) {
	switch {
	case op == syntax.OpAdd:
		return a.Add(b), true
	case op == syntax.OpSub:
		return a.Sub(b), true
	case op == syntax.OpMul:
		return a.Mul(b), true
	case op == syntax.OpDiv && b.Sign() != 0:
		return a.Div(b), true
	case op == syntax.OpPow && b.Abs().Less(exact.Int(maxExponent)):
		return a.Pow(b)
	case op == syntax.OpFloor:
		return a.Floor(), true
	case op == syntax.OpCeil:
		return a.Ceil(), true
	case op == syntax.OpMin:
		return a.Min(b), true
	}
	return n, false
}
