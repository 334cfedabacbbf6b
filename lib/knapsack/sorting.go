package knapsack

// sortBy sorts pieces by each key in turn, keeping the order of equals. It is a radix sort, so it
// makes only a few passes, and need not look at the clock. The values of a key must all have one sign.
func sortBy(pieces []piece, keys ...func(piece) int64) {
	from, to := pieces, make([]piece, len(pieces))
	for _, key := range keys {
		var varying uint64 // the bits in which keys differ
		for _, x := range from {
			varying |= uint64(key(x) ^ key(from[0]))
		}
		for shift := 0; varying>>shift > 0; shift += 8 {
			var next [257]int
			for _, x := range from {
				next[key(x)>>shift&255+1]++
			}
			for digit := range 256 {
				next[digit+1] += next[digit]
			}
			for _, x := range from {
				digit := key(x) >> shift & 255
				to[next[digit]] = x
				next[digit]++
			}
			from, to = to, from
		}
	}
	copy(pieces, from)
}

func lightest(x piece) int64 { return x.weight }
func heaviest(x piece) int64 { return -x.weight }
func richest(x piece) int64  { return -x.value }
