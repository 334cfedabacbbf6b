package stress

import (
	"bytes"
	"strconv"

	"github.com/sente/sente/internal/spec"
)

// A scale is a rough measure of the work that an input makes, which needs no spec.
type scale struct {
	items   int         // numbers, and characters of other words
	digits  int         // of the longest number
	largest float64     // of the numbers' magnitudes
	sizes   []spec.Size // nil without a spec
}

func scaleOf(input []byte) (s scale) {
	const longestNumber = 20
	isLetter := func(r rune) bool { return (r < '0' || r > '9') && r != '-' }
	var largest []byte
	for word := range bytes.FieldsSeq(input) {
		if len(word) > longestNumber || bytes.ContainsFunc(word, isLetter) {
			s.items += len(word)
			continue
		}
		s.items++
		s.digits = max(s.digits, len(word))
		word = bytes.TrimLeft(word, "-0")
		if len(word) > len(largest) || len(word) == len(largest) && bytes.Compare(word, largest) > 0 {
			largest = word
		}
	}
	s.largest, _ = strconv.ParseFloat(string(largest), 64) // What is no number counts as 0.
	return s
}

func (s scale) covers(other scale) bool { return s.items >= other.items && s.digits >= other.digits }

// lowered returns a scale somewhat below s. An input that is nearly as large as a slow one is slow too.
func (s scale) lowered() scale { return scale{items: s.items * 2 / 3, digits: (2*s.digits + 2) / 3} }

// isWithin reports whether s is larger than other in no respect.
func (s scale) isWithin(other scale) bool {
	return s.items <= other.items && s.largest <= other.largest && s.hasSizesWithin(other)
}

// isRoughlyWithin is like isWithin, but lets an input with fewer items have somewhat larger values.
func (s scale) isRoughlyWithin(other scale) bool {
	return s.isWithin(other) || s.items < other.items && other.covers(s) && s.hasSizesWithin(other)
}

func (s scale) hasSizesWithin(other scale) bool {
	for i := range min(len(s.sizes), len(other.sizes)) {
		if s.sizes[i].Value > other.sizes[i].Value {
			return false
		}
	}
	return true
}
