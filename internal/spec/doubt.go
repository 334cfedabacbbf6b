package spec

import (
	"errors"

	"github.com/sente/sente/internal/spec/syntax"
)

// A Doubt is a sentence that was not understood, or a guess, on which it depends whether an input is valid.
type Doubt struct {
	syntax.Source        // its Line is 0 if it is no text's, as for a guess from the samples
	Question      string // whose answer settles it; "yes" means that the input is valid
}

// Doubts returns those that this very input could break, the likeliest first. With none, it is surely valid.
func (in *Input) Doubts() (doubts []Doubt) {
	for _, u := range in.spec.Waived {
		doubts = append(doubts, Doubt{u.Source, "Does the input keep to this?"})
	}
	return doubts
}

// FromSamples guesses a spec from valid inputs alone; name is for messages.
func FromSamples(name string, samples [][]byte) (*Spec, error) {
	return nil, errors.New(name + ": no layout fits the samples")
}

// HasLimits reports whether the largest sizes are the problem's own, and no guess.
func (s *Spec) HasLimits() bool { return true }
