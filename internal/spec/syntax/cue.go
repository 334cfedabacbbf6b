package syntax

// A Cue is a word or a phrase that hints at a rule, in a sentence that was not understood as a whole.
// The layout and the samples decide which values it is about, and whether it holds.
type Cue struct {
	Source
	Topic Topic
	About []string // the values that it may be about; nil if that may be any

	Amount   *Expr   // of a bound, a length, a value, a total or a number of decimals
	Strict   bool    // a bound is not reached; an order has no ties; two values of a row may not swap places
	OfLength bool    // a bound is on a string's length
	OfRows   bool    // it is about whole rows, as "the points" are, or about any two vertices
	Traits   Traits  // of Edges
	Claims   []Claim // of a Formula
	Options  []*Expr // of OneValue; the first number of a Numbering
	Texts    Texts   // of Spelling

	Needed  bool // its sentence is unread unless it is taken
	Assumed bool // it may say more than the text does
	IsHint  bool // its words often mean no rule, so it is never needed
	InStory bool
	OfAll   bool // it may be about more values than those beside it; a Formula is said of the input as a whole
}

// Texts are the characters and the words that a sentence shows.
type Texts struct {
	Named  string   // as a class or a range
	Quoted []string // in backticks or quotation marks, or by name
	Bare   string   // with neither, as a browser's copy has them; any may be a mere number or name
}

// IsZero reports whether there are none.
func (t Texts) IsZero() bool { return t.Named == "" && t.Quoted == nil && t.Bare == "" }

// A Topic is what a cue hints at.
type Topic uint8

// The topics. Those up to Formula only give a value what it lacks.
const (
	Spelling  Topic = iota // which characters or words a text may have
	Length                 // of a string
	AtLeastSo              // a lower bound, of a number or a length
	AtMostSo               // an upper one
	Magnitude              // an upper bound on the absolute value
	OneValue               // some that a number may have
	Numbering              // things have the numbers from 1, or from 0, up to an amount
	Decimals
	Formula

	Edges // have some traits
	Reach // some vertices can be reached from others
	Permuted
	Unrepeated
	Ascending
	Descending
	Balanced // brackets
	Total    // an upper bound on some sum of sizes
	EmptyLine
)

// Supplies reports whether the topic only gives a value what it lacks.
func (t Topic) Supplies() bool { return t <= Formula }
