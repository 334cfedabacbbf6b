// Package abc036b solves Rotation, which turns a square of characters.
package abc036b

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/fastio"
)

// Solve prints the square turned a quarter clockwise, in O(N²) time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	rows := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, rows)
	return nil
}

func read(in *fastio.Reader) []string {
	n := in.IntIn("N", 0, math.MaxInt)
	return fastio.Slice(in, n, func(in *fastio.Reader) string {
		row := in.WordOf("ox")
		if len(row) != n {
			in.Fail(fmt.Errorf("a row must have %d characters, found %d", n, len(row)))
		}
		return row
	})
}

func answer(out *fastio.Writer, rows []string) {
	for column := range rows {
		out.Line(upwards(rows, column))
	}
}

// upwards reads a column from the bottom to the top.
func upwards(rows []string, column int) string {
	cells := make([]byte, len(rows))
	for r, row := range rows {
		cells[len(rows)-1-r] = row[column]
	}
	return string(cells)
}
