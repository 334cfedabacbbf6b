package game

import "encoding/binary"

// gatherGo adds to found the bits that the probes read, which count from a byte of each bitmap.
func gatherGo(found *block, bitmaps []byte, at int, runs []run) {
	for i := range runs {
		// Half a block at a time is what the compiler keeps in registers.
		var read block
		read[0], read[1], read[2], read[3] = union(bitmaps[at:], &runs[i])
		read[4], read[5], read[6], read[7] = union(bitmaps[at+32:], &runs[i])
		shift := uint(runs[i].shift) % 8
		for w := range blockWords - 1 {
			found[w] |= read[w]>>shift | read[w+1]<<1<<(63-shift)
		}
		found[blockWords-1] |= read[blockWords-1] >> shift
	}
}

// union returns the first 32 bytes that each probe reads, ORed together. Inlined, it would run out of registers.
//
//go:noinline
func union(bitmaps []byte, r *run) (a, b, c, d uint64) {
	for _, p := range &r.probes {
		at := uint(uint32(p))
		m := bitmaps[at : at+32 : at+32]
		a, b, c, d = a|word(m), b|word(m[8:]), c|word(m[16:]), d|word(m[24:])
	}
	return a, b, c, d
}

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }
