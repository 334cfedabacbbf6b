package stress

import (
	"bytes"
	"slices"

	"github.com/sente/sente/internal/lazy"
)

var (
	// shift matches what overflows without a trap: in C++20 and in Java, 1 << 31 is merely negative.
	shift = lazy.Regexp(`\b1[uUlL]*\s*(<<|shl)`)
	// intShift matches one of 32 bits by a variable.
	intShift = lazy.Regexp(`[(<=]\s*1\s*<<\s*[a-zA-Z_(]`)
)

// mayWrap reports whether the brute force could overflow in a way that no checked build shows.
// Of any other, a quick answer after a slow one means only that it has ended early.
func (o Oracle) mayWrap() bool {
	isChecked := o.Unbounded || o.CheckedBrute != nil
	return !isChecked || shift().MatchString(o.Brute.OwnText())
}

// ShiftsIntoSign reports whether the brute force has `1 << n` in 32 bits, and the input has 31 where a size would be:
// on a short line at its start, or as the length of a word.
func (o Oracle) ShiftsIntoSign(input []byte) bool {
	const headLines, shortLine, signBit = 2, 3, 31
	if o.Unbounded || !intShift().MatchString(o.Brute.OwnText()) {
		return false
	}
	lines := bytes.SplitN(input, []byte("\n"), headLines+1)
	for _, line := range lines[:min(len(lines), headLines)] {
		words := bytes.Fields(line)
		isSignBit := func(word []byte) bool { return string(word) == "31" || len(word) == signBit }
		if len(words) <= shortLine && slices.ContainsFunc(words, isSignBit) {
			return true
		}
	}
	return false
}
