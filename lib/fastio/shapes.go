package fastio

import (
	"bytes"
	"fmt"
	"strconv"
)

// Index reads a number that counts from 1, and returns it counted from 0.
// A number below 1 is a failure.
func (r *Reader) Index() int {
	value := r.Int()
	if value < 1 {
		r.expected("an index that counts from 1", []byte(strconv.Itoa(value)))
		return 0
	}
	return value - 1
}

// Indices reads n numbers with [Reader.Index]: "3 1 2" gives 2, 0, 1.
func (r *Reader) Indices(n int) []int { return Slice(r, n, (*Reader).Index) }

// Pairs reads n pairs of integers, as they are. [Reader.Edges] is for those that count from 1.
func (r *Reader) Pairs(n int) [][2]int {
	return Slice(r, n, func(r *Reader) [2]int { return [2]int{r.Int(), r.Int()} })
}

// Triples reads n triples of integers, as they are.
func (r *Reader) Triples(n int) [][3]int {
	return Slice(r, n, func(r *Reader) [3]int { return [3]int{r.Int(), r.Int(), r.Int()} })
}

// Edges reads m edges "u v" whose vertices count from 1, and returns them counted from 0,
// as packages graph, tree and flow take them. [Reader.Pairs] is for vertices that count from 0.
func (r *Reader) Edges(m int) [][2]int {
	return Slice(r, m, func(r *Reader) [2]int { return [2]int{r.Index(), r.Index()} })
}

// WeightedEdges is [Reader.Edges] for edges "u v weight". The weight stays as it is.
// [Reader.Triples] is for vertices that count from 0.
func (r *Reader) WeightedEdges(m int) [][3]int {
	return Slice(r, m, func(r *Reader) [3]int { return [3]int{r.Index(), r.Index(), r.Int()} })
}

// Bytes is [Reader.Word] for a token that is to be changed in place.
func (r *Reader) Bytes() []byte { return bytes.Clone(r.token("a word")) }

// Grid reads a grid of characters, such as a maze, with one token to a row.
// A row that is not width bytes long is a failure.
func (r *Reader) Grid(height, width int) [][]byte {
	return Slice(r, height, func(r *Reader) []byte {
		row := r.Bytes()
		if len(row) != width {
			r.expected(fmt.Sprintf("a row of %d characters", width), row)
		}
		return row
	})
}

// IntGrid reads height rows of width integers.
func (r *Reader) IntGrid(height, width int) [][]int {
	return Slice(r, height, func(r *Reader) []int { return r.Ints(width) })
}

// Indices writes each value plus 1, for an answer that counts from 1, and ends the line.
func (w *Writer) Indices(values ...int) {
	for _, value := range values {
		w.Int(value + 1)
	}
	w.EndLine()
}

// Lines writes each value on a line of its own.
func (w *Writer) Lines(values ...int) {
	for _, value := range values {
		w.Ints(value)
	}
}

// Grid writes each row as a line.
func (w *Writer) Grid(rows [][]byte) {
	for _, row := range rows {
		w.Line(string(row))
	}
}

// YesNo writes "Yes" or "No" and ends the line.
func (w *Writer) YesNo(yes bool) {
	if yes {
		w.Line("Yes")
	} else {
		w.Line("No")
	}
}
