// Package abc037b solves Edit, which overwrites ranges of a sequence.
package abc037b

import (
	"math"

	"github.com/sente/sente/lib/fastio"
)

// Solve prints the final sequence, in nearly O(N + Q) time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	s := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, s)
	return nil
}

// An edit sets the half-open range [from, to) to value.
type edit struct {
	from, to int32
	value    int64
}

type sequence struct {
	length int32
	edits  []edit
}

func read(in *fastio.Reader) sequence {
	n := in.IntIn("N", 1, 100_000_000)
	return sequence{int32(n), fastio.Slice(in, in.IntIn("Q", 0, math.MaxInt32), func(in *fastio.Reader) edit {
		left := in.IntIn("L", 1, n)
		return edit{int32(left - 1), int32(in.IntIn("R", left, n)), in.Int64()}
	})}
}

func answer(out *fastio.Writer, s sequence) {
	for _, last := range lastEdits(s) {
		out.Int64(s.valueOf(last))
		out.EndLine()
	}
}

func (s sequence) valueOf(number int32) int64 {
	if number == 0 {
		return 0
	}
	return s.edits[number-1].value
}

// lastEdits returns the number, from 1, of the last edit of each position, or 0 if it has none.
// It applies the edits backwards and skips what is settled, so each position is written once.
func lastEdits(s sequence) []int32 {
	last, skip := make([]int32, s.length), make([]int32, s.length+1)
	unsettled := func(i int32) int32 {
		for skip[i] > 0 {
			skip[i] += skip[i+skip[i]]
			i += skip[i]
		}
		return i
	}
	for number := int32(len(s.edits)); number > 0; number-- {
		e := s.edits[number-1]
		for i := unsettled(e.from); i < e.to; i = unsettled(i) {
			last[i], skip[i] = number, 1
		}
	}
	return last
}
