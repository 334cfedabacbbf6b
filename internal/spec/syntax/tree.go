// Package syntax holds what a spec says before its names are resolved: a layout and claims, as plain data.
// Every front end builds this tree, and the tree prints as a plain spec that reads back to the same meaning.
package syntax

import (
	"fmt"
	"slices"

	"github.com/sente/sente/internal/text"
)

// A Source is the sentence, or the line of a layout, that a part of the tree came from.
type Source struct {
	File string
	Line int // 0 if the text is no file's, as for --set
	Text string
}

func (s Source) String() string {
	if s.Line == 0 {
		return s.File
	}
	return fmt.Sprintf("%s: line %d", s.File, s.Line)
}

// FlagFile is the File of the rules that come from the command line.
const FlagFile = "--set"

// Errorf returns an error that names and quotes the source.
func (s Source) Errorf(format string, args ...any) error {
	return fmt.Errorf("%v: `%s`: %w", s, text.Clip(s.Text, 100), fmt.Errorf(format, args...))
}

// A Spec is all that was read of a text. Each of the text's tokens is in the layout, a claim, a remark or Unread.
//
// A name with a given number of indices stands for one thing in the whole spec, also across blocks and their forms.
type Spec struct {
	Layout  []Node
	Blocks  []Block            // a block comes after the one whose layout lists it
	Spacing map[string]Spacing // by the name of an array
	Claims  []Claim
	Cues    []Cue
	// Direction is what the page says of its edges, which decides what its other words on them mean.
	Direction   Direction
	AllowsEmpty bool     // the page speaks of an empty string
	HasRivals   bool     // the text may mean other layouts too
	Remarks     []Source // text of a known harmless form
	Unread      []Unread
	// Ambiguous has the sentences whose claims are those of all their readings.
	Ambiguous []Unread
	Notes     []string // what a reader should know about the reading, such as a rule taken from the story
}

// An Unread is a piece of text that was not understood, or that had to be guessed at.
type Unread struct {
	Source
	Cause      string
	Suggestion string // a phrase that is understood, if one is really near

	// An input cannot break it if it has no query of these Kinds, or keeps to the Safe claims,
	// or has a sample's values for those that it is About. Each is nil if it is not known.
	Kinds, About []string
	Safe         []Claim
	Question     string // that settles whether an input breaks it, unless that is plain
}

// WithUnread returns all with u added, and does not change it. A sentence is listed once, with its first cause. If it
// has a second, that may be about any of the values.
func WithUnread(all []Unread, u Unread) []Unread {
	at := slices.IndexFunc(all, func(known Unread) bool { return known.Source == u.Source })
	if at < 0 {
		return append(slices.Clip(all), u)
	}
	all = slices.Clone(all)
	all[at].About, all[at].Safe = nil, nil
	return all
}

// A Block is the layout of a case or a query. A [Field] with its name and one index stands for one instance.
type Block struct {
	Source
	Name  string
	OneOf bool     // each instance has one of the forms; otherwise there is only one
	Forms [][]Node // each ends with a [Break], or with a block's field
}

// Spacing is what the text shows of the space between an array's values on a line.
type Spacing uint8

// The spacings, from the least telling to the most.
const (
	Unstated Spacing = iota // A_1 ... A_N
	Tight                   // A_1...A_N
	Apart                   // A_1 A_2 ... A_N
	Joined                  // A_1A_2...A_N
)

// A Node is a piece of a layout: a [Field], a [Literal], a [Break] or a [Series].
type Node interface{ node() }

// A Field is one value of the input, or one instance of a block, which ends its own lines.
// Names whose subscripts do not count, such as d_{12} d_{23} d_{31}, keep them in Name and have no Index.
type Field struct {
	Source
	Name  string
	Index []*Expr // at most two
}

// A Literal is fixed text, such as the number that starts a kind of query.
type Literal struct{ Text string }

// A Break ends a line. One that follows no value stands for an empty line.
type Break struct{}

// A Series repeats its body for each value of an index. A series of lines has the breaks in its body.
type Series struct {
	Range // with no step
	Body  []Node
}

func (Field) node()   {}
func (Literal) node() {}
func (Break) node()   {}
func (Series) node()  {}

// A Lack is something that must be known about a value before it can be generated, and that no claim gives.
type Lack struct {
	Name    string
	Indices int // how many the name has
	What    Lacking
}

// Lacking says what a value lacks.
type Lacking uint8

// What a value can lack.
const (
	LacksBounds Lacking = iota // one or both, of a number
	LacksLength
	LacksAlphabet
)

// A Direction is what some text says of the way that edges lead. The greater of two holds for both texts.
type Direction uint8

// The directions.
const (
	Unsaid Direction = iota
	FromTo           // it only speaks of an edge from one vertex to another
	TwoWay
	OneWay
)

// IsDirected reports whether the page gives its edges a direction.
func (s *Spec) IsDirected() bool { return s.Direction == FromTo || s.Direction == OneWay }
