package shape

// unions grow one deep or large set in the first half of the rows, and then ask about its two ends.
// Which of them breaks a union without balancing depends on which way it links, so each comes both ways round.
var unions = []pairShape{
	union("a chain joined forwards", func(k, _ int64) (int64, int64) { return k, k + 1 }),
	union("a chain joined backwards", func(k, last int64) (int64, int64) { return last - k - 1, last - k }),
	union("a chain joined forwards, the higher first", func(k, _ int64) (int64, int64) { return k + 1, k }),
	union("{first} joined to each in turn", func(k, _ int64) (int64, int64) { return 0, k + 1 }),
	union("a chain joined backwards, the higher first", func(k, last int64) (int64, int64) { return last - k, last - k - 1 }),
	union("each joined to {first} in turn", func(k, _ int64) (int64, int64) { return k + 1, 0 }),
	union("each joined to the last in turn", func(k, last int64) (int64, int64) { return k, last }),
	union("the last joined to each in turn", func(k, last int64) (int64, int64) { return last, k }),
}

func union(words string, join func(k, last int64) (a, b int64)) pairShape {
	return everyRow(words+", then its ends", func(t table, k int64) (int64, int64) {
		last := min(t.things-1, int64(t.count+1)/2)
		switch {
		case k < last:
			return join(k, last)
		case k%2 == 0:
			return 0, last
		}
		return last, 0
	})
}
