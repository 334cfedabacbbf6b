package shape

import (
	"slices"

	"github.com/sente/sente/internal/spec/sample"
)

// ranges are the shapes of rows l, r, which may as well be two things to unite or to ask about.
var ranges = slices.Insert(interleaved(spans, unions), 0, pairShape{})

var spans = []pairShape{
	everyRow("whole ranges", func(t table, _ int64) (int64, int64) { return 0, t.things - 1 }),
	everyRow("long ranges", func(t table, _ int64) (int64, int64) {
		return t.Int64N(1 + t.things/10), t.things - 1 - t.Int64N(1+t.things/10)
	}),
	everyRow("single points", func(t table, _ int64) (int64, int64) {
		point := t.Int64N(t.things)
		return point, point
	}),
	everyRow("nested ranges", func(t table, k int64) (int64, int64) {
		inset := k * max(1, t.things/2/int64(t.count)) % (1 + (t.things-1)/2)
		return inset, t.things - 1 - inset
	}),
	everyRow("short ranges in order", func(t table, k int64) (int64, int64) {
		start := k * max(1, t.things/int64(t.count)) % t.things
		return start, min(start+1, t.things-1)
	}),
}

// chords are ranges whose ends all differ.
var chords = []pairShape{
	{},
	everyRow("nested ranges", func(t table, k int64) (int64, int64) { return k, t.things - 1 - k }),
	everyRow("ranges side by side", func(_ table, k int64) (int64, int64) { return 2 * k, 2*k + 1 }),
	everyRow("ranges that all cross", func(t table, k int64) (int64, int64) { return k, k + int64(t.count) }),
	everyRow("nested ranges, the innermost first", func(t table, k int64) (int64, int64) {
		return int64(t.count) - 1 - k, int64(t.count) + k
	}),
}

func everyRow(words string, row func(t table, k int64) (a, b int64)) pairShape {
	rows := func(t table) []sample.Pair {
		return t.first(int64(t.count), func(k int64) sample.Pair {
			a, b := row(t, k)
			return sample.Pair{a, b}
		})
	}
	return pairShape{words, pairMaker{rows: rows}}
}
