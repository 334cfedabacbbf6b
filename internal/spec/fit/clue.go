// Package fit searches for the layout that reads every sample exactly, lines included. It needs no bounds.
//
// What a text says only ranks the layouts: each clue that is passed over, and each step that no clue gives, has a
// cost, and the cheapest layout wins. With no clues that is the shortest description of the samples, and with no
// samples the plainest reading of the text.
package fit

import "github.com/sente/sente/internal/spec/syntax"

// A Clue is something that a text says about the next part of the input.
type Clue struct {
	Kind       Kind
	Take, Skip int // what it costs to believe it, and not to
	Place      Place

	Key string // by which later counts name this value
	// Counts says how many values or repeats there are, the likeliest first. Its names are keys, and [RowNumber].
	// It is empty if the text does not say.
	Counts []*syntax.Expr
	Type   Type
	Forms  []Form // of queries
}

// RowNumber stands in a count for the number of the line within its table, from 1.
const RowNumber = "#row"

// A Kind says what a clue is about.
type Kind uint8

// The kinds of clue.
const (
	One     Kind = iota // a value
	Many                // values along a line
	Lines               // lines, or groups of lines, that repeat
	Cases               // likewise, up to the end of the input
	Queries             // a line that has one of several forms
)

// A Place is where the wording puts a value, after the one before it.
type Place uint8

// The places.
const (
	SameLine   Place = iota // "n and m"
	SameOrNext              // "followed by"
	NextOrSame              // "then", or a new sentence
	OwnLine                 // "the second line"
	EachLine                // "each of them"
)

// A Type is what the wording calls a value.
type Type uint8

// The types. Many characters may be one string.
const (
	Unsaid Type = iota
	Number
	Text
	Character
)

// A Form is a kind of query: a fixed word, and then values.
type Form struct {
	Tag    string
	Values []*Clue
}
