package graph

import (
	"math"
	"math/bits"
)

// A radixHeap is a queue of vertices by distance, into which no distance is pushed that is below the last popped
// (Ahuja, Mehlhorn, Orlin and Tarjan, 1990). Unlike a binary heap it reads memory in order, so size costs it little.
type radixHeap struct {
	last    uint64
	filled  uint64           // a bit for each bucket that is not empty
	buckets [64][]radixEntry // by the length in bits of key XOR last
	spare   []radixEntry     // from which new buckets are cut, since allocating each would triple a small search's time
}

// A bucket starts with room for bucketRoom entries, and bucketsAtOnce are allocated together.
const bucketRoom, bucketsAtOnce = 8, 8

type radixEntry struct {
	key uint64 // below 2^63
	v   int
}

// radixKey keeps the order of distances that are not negative.
func radixKey[W Weight](dist W) uint64 {
	if isFloat := W(1)/2 != 0; isFloat {
		return math.Float64bits(float64(dist))
	}
	return uint64(dist)
}

func (h *radixHeap) empty() bool { return h.filled == 0 }

func (h *radixHeap) push(e radixEntry) {
	i := bits.Len64(e.key^h.last) & 63
	if h.buckets[i] == nil {
		if len(h.spare) == 0 {
			h.spare = make([]radixEntry, bucketRoom*bucketsAtOnce)
		}
		h.buckets[i], h.spare = h.spare[:0:bucketRoom], h.spare[bucketRoom:]
	}
	h.buckets[i] = append(h.buckets[i], e)
	h.filled |= 1 << i
}

// pop takes the least of the lowest bucket. The others there agree with it in more bits than before, so they move down.
func (h *radixHeap) pop() radixEntry {
	i := bits.TrailingZeros64(h.filled) & 63
	bucket := h.buckets[i]
	end := len(bucket) - 1
	least := bucket[end]
	if i == 0 && end > 0 { // These are all equal.
		h.buckets[0] = bucket[:end]
		return least
	}
	for j, e := range bucket[:end] {
		if e.key < least.key {
			bucket[j], least = least, e
		}
	}
	h.last = least.key
	h.buckets[i] = bucket[:0]
	h.filled &^= 1 << i
	for _, e := range bucket[:end] {
		h.push(e)
	}
	return least
}
