package shape

// points are the shapes of rows x, y that must all differ.
var points = []pairShape{
	{},
	everyRow("on the first row", func(t table, k int64) (int64, int64) { return k / t.things, k % t.things }),
	everyRow("on the first column", func(t table, k int64) (int64, int64) { return k % t.things, k / t.things }),
	everyRow("on the diagonal", func(_ table, k int64) (int64, int64) { return k, k }),
	everyRow("packed into a square", func(t table, k int64) (int64, int64) {
		side := 1 + isqrt(int64(t.count-1))
		return k / side, k % side
	}),
	everyRow("on the other diagonal", func(t table, k int64) (int64, int64) { return k, t.things - 1 - k }),
	everyRow("on a staircase", func(_ table, k int64) (int64, int64) { return k / 2, (k + 1) / 2 }),
}
