package notation

import (
	"fmt"
	"slices"
)

// Choices go through the readings of a sentence, which is parsed once for each. The zero value starts at the first.
type Choices struct{ made []choice }

// A choice is the reading taken at one place.
type choice struct {
	at           int
	cause        string
	taken, count int
}

// Next moves on to the next reading, and reports whether there is one.
func (c *Choices) Next() bool {
	for ; len(c.made) > 0; c.made = c.made[:len(c.made)-1] {
		last := &c.made[len(c.made)-1]
		last.taken++
		if last.taken < last.count {
			return true
		}
	}
	return false
}

// Follow makes the parser take the reading that choices are at, where it would refuse the sentence as ambiguous.
func (s *sentence) Follow(choices *Choices) { s.choices = choices }

// Choose returns which of the place's count readings to take. Unless the parser follows choices,
// it refuses the sentence for the cause, and ok is false.
func (p *Parser) Choose(count int, format string, args ...any) (reading int, ok bool) {
	if p.choices == nil {
		p.Refuse(format, args...)
		return 0, false
	}
	here := choice{at: p.Ahead(-1).Start, cause: fmt.Sprintf(format, args...), count: count}
	// Backtracking comes to a place again.
	earlier := slices.IndexFunc(p.choices.made, func(c choice) bool { return c.at == here.at && c.cause == here.cause })
	if earlier >= 0 {
		return p.choices.made[earlier].taken, true
	}
	p.choices.made = append(p.choices.made, here)
	return 0, true
}
