package game

import (
	"encoding/binary"
	"slices"
)

// witnesses show for many heaps at once that a value is among their splits. A few values are very
// frequent, and the heaps that have each are kept as bits. If heap a has the value v XOR one of those,
// then those bits, shifted by a, mark numbers of stones that split to v.
type witnesses struct {
	bitmaps []byte  // one after another
	starts  []int   // by value: the bit at which its bitmap starts, or -1 if it has none
	probes  [][]int // by value: a bitmap's start less a
	blocks  []block // by value
}

// A block marks which numbers of stones, from start on, are known to split to a value.
type block struct {
	start int
	marks uint64
}

const (
	blockSize     = 56 // what one unaligned load always holds
	frequentCount = 8
	maxProbes     = 320
)

// findWitnesses prepares for the heaps below end, from the values so far, which are all below size.
func findWitnesses(values []uint16, size, end int) witnesses {
	counts, heaps := make([]int, size), make([][]int, size)
	for heap, value := range values {
		// A probe must look only at heaps that are known, and never split evenly.
		if counts[value]++; heap > blockSize && heap < len(values)/3 && len(heaps[value]) < maxProbes {
			heaps[value] = append(heaps[value], heap)
		}
	}
	stride := end/8 + 16
	w := witnesses{make([]byte, frequentCount*stride), make([]int, size), make([][]int, size), make([]block, size)}
	for value := range w.starts {
		w.starts[value] = -1
	}
	var frequent []int
	for i := range min(frequentCount, size) {
		value := slices.Index(counts, slices.Max(counts))
		frequent, w.starts[value], counts[value] = append(frequent, value), 8*i*stride, -1
	}
	// The partners take turns, since each one suits only some sizes of heap.
	for value := range w.probes {
		for k := 0; k < maxProbes && len(w.probes[value]) < maxProbes; k++ {
			for _, partner := range frequent {
				if list := heaps[value^partner]; k < len(list) {
					w.probes[value] = append(w.probes[value], w.starts[partner]-list[k])
				}
			}
		}
	}
	return w
}

func (w *witnesses) record(heap int, value uint16) {
	if int(value) < len(w.starts) && w.starts[value] >= 0 {
		w.bitmaps[(w.starts[value]+heap)/8] |= 1 << (heap % 8)
	}
}

// witnessed reports whether stones are known to split to the value. If not, they still may.
func (w *witnesses) witnessed(value uint16, stones int) bool {
	if int(value) >= len(w.blocks) {
		return false
	}
	b := &w.blocks[value]
	if stones >= b.start+blockSize {
		*b = block{stones, probe(w.bitmaps, w.probes[value], stones)}
	}
	return b.marks>>(uint(stones-b.start)&63)&1 == 1
}

func probe(bitmaps []byte, probes []int, stones int) (marks uint64) {
	const all = 1<<blockSize - 1
	at := func(offset int) uint64 {
		bit := uint(stones + offset)
		return binary.LittleEndian.Uint64(bitmaps[bit/8:bit/8+8]) >> (bit % 8)
	}
	for ; len(probes) >= 4 && marks&all != all; probes = probes[4:] {
		marks |= at(probes[0]) | at(probes[1]) | at(probes[2]) | at(probes[3])
	}
	return marks
}
