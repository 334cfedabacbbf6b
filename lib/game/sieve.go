package game

// A sieve finds splits for a whole block of heaps at once. It keeps the recent heaps of each value as a bitmap.
// If a small heap, a probe, has the value v XOR w, then the bitmap of w, shifted by the probe's size,
// marks numbers of stones that split to v.
type sieve struct {
	amounts       []int // what a move that splits may take, ascending
	first, length int   // the heaps of the block
	maxProbe      int

	bitmaps []byte          // one after another; the first stays empty
	starts  *[1 << 16]int32 // by value: where its bitmap is
	origin  int             // the heap of each bitmap's first bit
}

const (
	history    = 1 << 16           // how many heaps the bitmaps keep at least; they have room for twice as many
	bitmapSize = 2*history/8 + 192 // in bytes; not a power of two, or all would share a few sets of the cache
)

// newSieve returns a sieve whose first block begins at the next heap.
func newSieve(g *HeapGame) sieve {
	n := len(g.values)
	s := sieve{
		amounts:  g.toTwo,
		length:   (blockBits - g.splitSpan()) &^ 7,
		maxProbe: min(history-2*blockBits-g.reach, (n-g.reach-1)/2),
		bitmaps:  make([]byte, bitmapSize),
		starts:   new([1 << 16]int32),
		origin:   n - g.toTwo[len(g.toTwo)-1] - history,
	}
	for heap := max(1, s.origin); heap < n; heap++ {
		s.record(heap, g.values[heap])
	}
	return s
}

// mayProbe reports whether the other part is always known when a block begins, still in the bitmaps, and the larger.
func (s *sieve) mayProbe(heap int) bool { return heap >= blockBits && heap <= s.maxProbe }

// record takes in the next heap.
func (s *sieve) record(heap int, value uint16) {
	if heap-s.origin == 2*history {
		s.origin += history
		for rest := s.bitmaps; len(rest) > 0; rest = rest[bitmapSize:] {
			copy(rest, rest[history/8:2*history/8])
			clear(rest[history/8 : bitmapSize])
		}
	}
	if s.starts[value] == 0 {
		s.starts[value] = int32(len(s.bitmaps))
		s.bitmaps = append(s.bitmaps, make([]byte, bitmapSize)...)
	}
	bit := uint(heap - s.origin)
	s.bitmaps[uint(s.starts[value])+bit/8] |= 1 << (bit % 8)
}

// sift returns those of the open heaps for which no probe finds a split.
func (s *sieve) sift(runs []run, open block) block {
	most := s.amounts[len(s.amounts)-1]
	for batch := 8; len(runs) > 0 && open != (block{}); batch += 4 {
		batch = min(batch, len(runs))
		var stones, heaps block // The stones that are split count from first-most, which begins a byte.
		gather(&stones, s.bitmaps, (s.first-most-s.origin)/8, runs[:batch])
		runs = runs[batch:]
		for _, amount := range s.amounts {
			heaps.orShifted(&stones, uint(most-amount))
		}
		for w := range open {
			open[w] &^= heaps[w]
		}
	}
	return open
}
