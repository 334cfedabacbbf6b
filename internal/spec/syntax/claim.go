package syntax

// A Claim says that its statement is true wherever its guard is, for every value of each of its free indices.
// An index is a name that the layout does not declare. It runs over the arrays that it indexes, and over
// the range that the guard gives it.
type Claim struct {
	Source
	// Kinds limits the claim to some forms of the block that has several. A kind is a form's first word or number.
	Kinds     []string
	Guard     *Cond // nil if there is none
	Statement Statement
	// Assumed is set if the text does not say as much. Inputs are made to keep to it, but none is rejected for it.
	Assumed bool
}

// A Statement is what a claim says. It is one of the types in this file.
type Statement interface{ statement() }

// Holds says that a formula is true: bounds, lengths, choices, order, sums and their like.
type Holds struct{ Cond *Cond }

// A Type is the kind of a value.
type Type uint8

// The types. A value of which nothing else is said is an integer.
const (
	Integer Type = iota
	Real
	String
	Character
)

// Typed gives the type of a name, or of OpEvery.
type Typed struct {
	Subject *Expr
	Type    Type
	Places  int // the most decimals that a Real has; 0 if this claim does not say
}

// Alphabet says which characters a string, a character or the grid consists of.
type Alphabet struct {
	Subject    *Expr
	Characters string
}

// Distinct says that no two rows of its groups are equal. A group is one name, or several that are read as a tuple.
// A group's rows are all its elements, as for A, A_i and A_{i,j}; or those of an OpList, for each value of the other
// indices; or, for a matrix with one index, its whole rows. With no groups, it is about "the points".
type Distinct struct {
	Groups    [][]*Expr
	Unordered bool // (a, b) equals (b, a)
}

// Permutation says that an array or an OpList holds each number from From to To once. With neither, those are 1
// and its length. A matrix with one index means each row, and with none or two all its elements.
type Permutation struct {
	Subject  *Expr
	From, To *Expr
}

// Rearrangement says that two arrays, or two strings, have the same elements in some order.
type Rearrangement struct{ Subject, Of *Expr }

// A Tally compares a number of things with Times.
type Tally uint8

// The comparisons of a count.
const (
	Exactly Tally = iota
	AtLeast
	NoMoreThan
)

// Count says for how many values of the indices Over a condition is true; the other indices stay free.
// "Each S_i has one a" is Over j, Such S_{i,j} = `a`. "Some A_i is even" is Over i, AtLeast 1.
// With no indices it counts the queries of the claim's Kinds, or the cases, and Such may then be nil.
type Count struct {
	Over  []string
	Such  *Cond // it may bound the indices too
	Tally Tally
	Times *Expr
}

// Occurrences says how often each value stands in an array or a string, or in each row as for [Permutation].
// The values are the numbers from From to To or, with neither, those that stand there at all.
type Occurrences struct {
	Subject  *Expr
	From, To *Expr
	Tally    Tally
	Times    *Expr
}

// Traits is a set of the properties of a graph.
type Traits uint16

// The traits of a graph. One with neither Loopless nor SingleEdges is a multigraph.
const (
	Directed          Traits = 1 << iota // once said, it holds for every claim about these edges
	Connected                            // if its edges had no direction
	Forest                               // it has no cycle, even if its edges had no direction
	Acyclic                              // it has no cycle: a forest, or if it is directed, no directed cycle
	Loopless                             // no edge joins a vertex to itself
	SingleEdges                          // no edge stands twice
	Bipartite                            // it has no cycle of odd length
	StronglyConnected                    // each vertex can be reached from each other
	Rooted                               // each vertex can be reached from the first
	FirstToLast                          // the last vertex can be reached from the first

	Tree   = Connected | Forest
	Simple = Loopless | SingleEdges
)

// Graph gives traits to the graph whose edges are (From, To). With neither it is about "the graph": two columns
// or, where there are none, an array of parents.
type Graph struct {
	From, To *Expr
	Vertices *Expr // how many there are; nil if their bounds are to tell
	Traits   Traits
	// MaxDegree is the most ends of edges that a vertex may have; nil if there is no such bound.
	MaxDegree *Expr
	// OfAnyTwo is set if the one trait was said of any two vertices. In a directed graph, Connected then means
	// strongly, and SingleEdges also rules out an edge beside its reverse.
	OfAnyTwo bool
}

// Disjoint says that no two of the intervals from Left to Right overlap.
type Disjoint struct {
	Left, Right *Expr
	MayTouch    bool // one may end where another starts
}

// A Property says that a string, an array, or each row of a matrix has a shape that needs no arguments.
type Property struct {
	Subject *Expr
	// Predicate names a rule, in the words that follow the subject in a plain spec: "is a palindrome",
	// "is a balanced bracket sequence", "has no leading zero" or "is a parent array".
	Predicate string
}

// A Container is the state on which queries act. It starts empty.
type Container uint8

// The containers.
const (
	Set Container = iota
	Multiset
	Stack
	Queue
)

// A Verb is what a query does to its container.
type Verb uint8

// The verbs. All but Adds need a container that is not empty.
const (
	Adds    Verb = iota // Value, which a set must not hold yet
	Removes             // Value, which must be there; or with none, the top of a stack or the front of a queue
	RemovesSmallest
	RemovesLargest
	Inspects // it changes nothing; a Value must be there
)

// An Operation says what the queries of the claim's Kinds do.
type Operation struct {
	Verb      Verb
	Value     *Expr // a name of the query, or nil
	Container Container
}

func (Holds) statement()         {}
func (Typed) statement()         {}
func (Alphabet) statement()      {}
func (Distinct) statement()      {}
func (Permutation) statement()   {}
func (Rearrangement) statement() {}
func (Count) statement()         {}
func (Occurrences) statement()   {}
func (Graph) statement()         {}
func (Disjoint) statement()      {}
func (Property) statement()      {}
func (Operation) statement()     {}
