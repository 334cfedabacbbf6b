package game

import (
	"encoding/binary"
	"slices"
)

// witnesses show for many heaps at once that a value is among their splits. A few values are very
// frequent, and the heaps that have each are kept as bits. If heap a has the value v XOR one of those,
// then those bits, shifted by a, mark numbers of stones that split to v.
type witnesses struct {
	frequent []uint16
	bitmaps  [][]byte  // for each of them
	probes   [][]probe // by value
	blocks   []block   // by value
}

type probe struct{ heap, bitmap int32 }

// A block marks which numbers of stones, from start on, are known to split to a value.
type block struct {
	start int
	marks uint64
}

const (
	blockSize     = 56 // what one unaligned load always holds
	frequentCount = 8
	maxProbes     = 256
)

func findWitnesses(values []uint16, size int) witnesses {
	counts, heaps := make([]int, size), make([][]int32, size)
	for heap, value := range values {
		// A probe must look only at heaps that are known, and never split evenly.
		if counts[value]++; heap > blockSize && heap < len(values)/3 && len(heaps[value]) < maxProbes {
			heaps[value] = append(heaps[value], int32(heap))
		}
	}
	w := witnesses{bitmaps: make([][]byte, frequentCount), probes: make([][]probe, size), blocks: make([]block, size)}
	for range min(frequentCount, size) {
		value := slices.Index(counts, slices.Max(counts))
		w.frequent, counts[value] = append(w.frequent, uint16(value)), -1
	}
	for value := range w.probes {
		for k := 0; k < maxProbes && len(w.probes[value]) < maxProbes; k++ {
			for i, partner := range w.frequent {
				if list := heaps[value^int(partner)]; k < len(list) {
					w.probes[value] = append(w.probes[value], probe{list[k], int32(i)})
				}
			}
		}
	}
	return w
}

// record must be called for each heap in turn.
func (w *witnesses) record(heap int, value uint16) {
	for i, frequent := range w.frequent {
		for len(w.bitmaps[i]) < heap/8+16 {
			w.bitmaps[i] = append(w.bitmaps[i], 0)
		}
		if value == frequent {
			w.bitmaps[i][heap/8] |= 1 << (heap % 8)
		}
	}
}

// witnessed reports whether stones are known to split to the value. If not, they still may.
func (w *witnesses) witnessed(value uint16, stones int) bool {
	if int(value) >= len(w.blocks) {
		return false
	}
	b := &w.blocks[value]
	if stones >= b.start+blockSize {
		const all = 1<<blockSize - 1
		var marks uint64
		for _, p := range w.probes[value] {
			at := uint(stones - int(p.heap))
			if marks |= binary.LittleEndian.Uint64(w.bitmaps[p.bitmap][at/8:]) >> (at % 8); marks&all == all {
				break
			}
		}
		*b = block{stones, marks}
	}
	return b.marks>>(stones-b.start)&1 == 1
}
