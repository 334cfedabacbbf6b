package spec

// A source is a line of a spec.
type source struct {
	file string
	line int
	text string
}

// A scope is the whole input, or a named block such as a case.
type scope struct {
	parent    *scope
	owner     *variable // the block's name in its parent
	forms     [][]*node // its layout; several if it is "one of"
	variables []*variable

	rules     []*rule
	distincts []*distinct
	graphs    []*graph
	tallies   []*tally
}

func (s *scope) depth() int {
	if s.parent == nil {
		return 0
	}
	return 1 + s.parent.depth()
}

type kind uint8

const (
	numeric kind = iota
	textual
	block
)

// A variable is a name of the layout: one value, or an array with one or two indices.
type variable struct {
	source
	name   string
	id     int // among all variables
	scope  *scope
	offset int    // among its scope's
	forms  uint64 // the forms of its scope that hold it
	dims   []dimension

	kind     kind
	places   int      // of a decimal, which is stored times 10^places
	scale    num      // 10^places
	alphabet string   // of a string
	words    []string // the only values of a text, if it has few
	declared source   // of those two
	inner    *scope   // of a block

	spacing spacing // what the layout shows
	glued   bool    // its values are single characters with no space between them

	uses        []use
	budgets     []budget // of a block
	order       int      // 1 if the last index sorts it upwards, -1 if downwards
	sizing      bool     // it decides how much input there is
	exponential bool     // and does so as an exponent
}

type spacing uint8

const (
	unclear spacing = iota
	tight           // A_1...A_N
	apart           // A_1 A_2
	joined          // A_1A_2
)

// A dimension is the range of one index. The second may depend on the first, through its slot.
type dimension struct {
	slot     slot
	from, to *expr
}

func (d dimension) count() *expr { return binary(opAdd, binary(opSub, d.to, d.from), constant(one)) }

// A node is a piece of a layout.
type node struct {
	ref     *expr  // a value
	literal string // or fixed text; "\n" ends a line
	body    []*node
	dimension
}

// A rule says that its body holds wherever its guard does, for all values of its free indices.
type rule struct {
	source
	guard, body *cond
	refs        []*expr // every mention of a variable, outside sums
	sums        []*expr
	free        slots
	implied     bool // it follows from the others, and only steers the generator
}

// A use is a rule's mention of a variable.
type use struct {
	rule *rule
	ref  *expr
	// uniform marks a plain bound that is the same for every element.
	uniform bool
}

// A distinct rule says that no two rows of its groups are equal. A group is one array, or several read as tuples.
type distinct struct {
	source
	groups    [][]*variable
	perRow    bool // within each row of a matrix
	unordered bool // (a, b) equals (b, a)
	implied   bool
}

// A graph is a rule about the edges (from_i, to_i).
type graph struct {
	source
	from, to    *variable
	first, last *expr // the vertices
	traits
}

type traits uint8

const (
	connected traits = 1 << iota
	acyclic
	loopless
	singleEdges
	directedAcyclic

	isTree = connected | acyclic
	simple = loopless | singleEdges
)

// A tally bounds how often a character occurs in all of a variable.
type tally struct {
	source
	v         *variable
	character byte
	count     *expr
	orMore    bool
}
