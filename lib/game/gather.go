package game

import "encoding/binary"

// gatherGo adds to found the bits that the probes read, which count from a byte of each bitmap.
func gatherGo(found *block, bitmaps []byte, at int, runs []run) {
	for i := range runs {
		// The first pass touches both cache lines of every probe, so that their misses overlap.
		var a, b, c, d, e, f, g, h uint64
		for _, p := range &runs[i].probes {
			m := window(bitmaps, at+int(p))
			a, h = a|word(m), h|word(m[56:])
		}
		for _, p := range &runs[i].probes {
			m := window(bitmaps, at+int(p))
			b, c, d, e, f, g = b|word(m[8:]), c|word(m[16:]), d|word(m[24:]), e|word(m[32:]), f|word(m[40:]), g|word(m[48:])
		}
		found.orShifted(&block{a, b, c, d, e, f, g, h}, uint(runs[i].shift))
	}
}

func window(b []byte, at int) []byte { return b[at : at+64 : at+64] }

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }
