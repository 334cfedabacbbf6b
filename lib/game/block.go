package game

const (
	blockWords = 8                 // what fits in the registers; the kernels rely on it
	blockBits  = 64*blockWords - 8 // what is left after a shift within a byte
)

// A block has a bit, or place, for each of some consecutive heaps.
type block [blockWords]uint64

// orShifted adds the bits of other, moved down by shift places.
func (b *block) orShifted(other *block, shift uint) {
	words, shift := int(shift/64), shift%64
	var carry uint64
	for w := blockWords - 1; w >= words; w-- {
		b[w-words] |= other[w]>>shift | carry
		carry = other[w] << 1 << (63 - shift)
	}
}

// and returns b with each word masked.
func (b block) and(mask uint64) block {
	for w := range b {
		b[w] &= mask
	}
	return b
}

// between returns the block of the places from, up to but not including to.
func between(from, to int) (b block) {
	below := func(n int) uint64 { return 1<<max(n, 0) - 1 }
	for w := range b {
		b[w] = below(to-64*w) &^ below(from-64*w)
	}
	return b
}
