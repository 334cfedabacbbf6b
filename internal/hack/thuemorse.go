package hack

import "math/bits"

// thueMorseBlock is the least length at which the Thue–Morse string and its complement have the same polynomial hash
// modulo 2^64 for every odd base b: they differ by (1 − b)(1 − b²)…(1 − b^512), which has 64 factors of two.
const thueMorseBlock = 1024

// thueMorse returns blocks that all hash alike, and then padding. So do all its strings of one length.
// The bits of index say which blocks to complement, which makes those strings differ.
func thueMorse(alphabet string, length, index int) []byte {
	if len(alphabet) < 2 || length < thueMorseBlock {
		return nil
	}
	text := make([]byte, length)
	for i := range text {
		letter := 0
		if block := i / thueMorseBlock; block < length/thueMorseBlock {
			letter = (bits.OnesCount(uint(i)) ^ index>>block) & 1
		}
		text[i] = alphabet[letter]
	}
	return text
}
