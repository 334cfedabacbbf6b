package hack

// In C++ an integer is its own hash, so the multiples of a table's size all fall in one bucket.

// multiples returns the first multiples of step within lo..hi, and no more than most. They have one sign,
// since a negative key is hashed as itself plus 2^64.
func multiples(step, lo, hi int64, most int) []int64 {
	if hi > 0 {
		lo = max(lo, 0)
	} else {
		hi = min(hi, -1)
	}
	first, last := lo/step, hi/step
	if first*step < lo {
		first++
	}
	if last*step > hi {
		last--
	}
	var keys []int64
	for factor := first; factor <= last && len(keys) < most; factor++ {
		keys = append(keys, factor*step)
	}
	return keys
}

// attackGPTable makes the longest run of taken slots in gp_hash_table, which is never more than half full,
// and repeats the key at its end.
func attackGPTable(lo, hi int64, count int) []int64 {
	var longest []int64
	for size := int64(2 * shortestChain); ; size *= 2 {
		keys := multiples(size, lo, hi, min(count, int(size/2)-1))
		if len(keys) <= len(longest) {
			break
		}
		longest = keys
	}
	if len(longest) < shortestChain {
		return nil
	}
	return repeating(longest, longest[len(longest)-1:], count)
}
