// Package minesweeper solves Minesweeper Master, from Code Jam 2014's qualification round.
package minesweeper

import (
	"fmt"
	"math"
	"strings"

	"github.com/sente/sente/lib/fastio"
)

// Solve answers every case of an input, in time proportional to the boards.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	fields := fastio.Slice(in, in.IntIn("T", 0, math.MaxInt), read)
	if err := in.End(); err != nil {
		return err
	}
	for i, f := range fields {
		fmt.Fprintf(out, "Case #%d:", i+1)
		answer(out, f)
	}
	return nil
}

const (
	maxSide    = 10_000
	impossible = "Impossible"
)

type field struct{ rows, columns, mines int }

func read(in *fastio.Reader) (f field) {
	f.rows = in.IntIn("R", 1, maxSide)
	f.columns = in.IntIn("C", 1, maxSide)
	f.mines = in.IntIn("M, which must leave a free cell,", 0, f.rows*f.columns-1)
	return f
}

func answer(out *fastio.Writer, f field) {
	out.EndLine()
	if !f.possible() {
		out.Line(impossible)
		return
	}
	for r := range f.rows {
		out.Line(f.row(r))
	}
}

func (f field) free() int { return f.rows*f.columns - f.mines }

// possible reports whether one click can clear some board. A click that spreads
// opens a block of at least 2×2, and the block grows by two cells or more until it is 3×3.
func (f field) possible() bool {
	switch free, narrow := f.free(), min(f.rows, f.columns); {
	case free == 1 || narrow == 1:
		return true
	case free%2 == 0:
		return free >= 4
	default:
		return free >= 9 && narrow > 2
	}
}

// row returns row r of a winning board, with the click in the top left corner.
func (f field) row(r int) string {
	width := f.width(r)
	row := strings.Repeat(".", width) + strings.Repeat("*", f.columns-width)
	if r == 0 {
		return "c" + row[1:]
	}
	return row
}

// width returns how many free cells row r starts with. They form a staircase
// whose first two rows are equal, as are its first two columns, so each touches a zero.
func (f field) width(r int) int {
	free, step := f.free(), f.columns
	full, rest := free/step, free%step
	switch {
	case free == 1 || min(f.rows, f.columns) == 1:
	case free <= 2*step+1:
		full, rest = 2, free%2*3
		step = (free - rest) / 2
	case rest == 1 && r == full-1: // lends a cell to the row below
		return step - 1
	case rest == 1:
		rest = 2
	}
	switch {
	case r < full:
		return step
	case r == full:
		return rest
	}
	return 0
}
