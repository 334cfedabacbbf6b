package syntax

import (
	"math/big"
	"slices"
)

// An Op is the kind of an expression.
type Op uint8

// The kinds of expression.
const (
	OpNumber Op = iota // Value
	OpText             // Name, as fixed text or one character: the `ab` of "S is `ab`"
	// OpName is Name with Args as its indices. It is a value of the layout, or else an index of the claim.
	// Indices that are left out stand for every element, and one more than declared picks a character, from 1.
	OpName
	OpGrid  // "the grid", with Args as its indices: the one array of strings, or else the one matrix
	OpEvery // "all values": each number of the input in turn

	OpNeg   // -Args[0]
	OpAbs   // |Args[0]|: an absolute value, or the length of a string
	OpFloor // of Args[0]
	OpCeil  // of Args[0]

	OpAdd // Args[0] + Args[1], and so on
	OpSub
	OpMul
	OpDiv // exact
	OpPow
	OpMod // never negative
	OpMin
	OpMax
	OpGCD

	// OpSum adds Args[0] up over Ranges. With no Ranges it goes over every element that Args[0] mentions or, if it
	// mentions none, over the instances of its block. Across carries it on through the blocks around it.
	OpSum
	OpProduct // multiplies as OpSum adds
	// OpList is Args[0] for each value of its one range, taken together: A_{i,1}, ..., A_{i,N}.
	// With no Ranges it is all the elements, or characters, of Args[0]: "the elements of A_i".
	OpList
)

// An Expr is an expression. It is never changed once it is built.
type Expr struct {
	Op     Op
	Value  *big.Rat
	Name   string
	Args   []*Expr
	Ranges []Range // the outermost first
	Across Across
}

// A Range runs an index from From up to To, both included.
type Range struct {
	Index    string
	From, To *Expr
	Step     int // 0 means 1
}

// Across says how far a sum reaches.
type Across uint8

// The reaches of a sum.
const (
	AcrossNothing Across = iota
	AcrossQueries        // "over all queries": the innermost block that holds the term, or its array
	AcrossCases          // "over all test cases": the whole input
)

// Int returns the expression for a whole number.
func Int(n int) *Expr { return &Expr{Op: OpNumber, Value: big.NewRat(int64(n), 1)} }

// Text returns the expression for fixed text.
func Text(s string) *Expr { return &Expr{Op: OpText, Name: s} }

// Name returns a name with its indices.
func Name(name string, indices ...*Expr) *Expr { return &Expr{Op: OpName, Name: name, Args: indices} }

// Apply returns an operation on its arguments.
func Apply(op Op, args ...*Expr) *Expr { return &Expr{Op: op, Args: args} }

// Plus returns x with a whole number added.
func Plus(x *Expr, n int) *Expr {
	switch {
	case n == 0:
		return x
	case x.Op == OpNumber:
		return &Expr{Op: OpNumber, Value: new(big.Rat).Add(x.Value, Int(n).Value)}
	case n < 0:
		return Apply(OpSub, x, Int(-n))
	}
	return Apply(OpAdd, x, Int(n))
}

// IsBare reports whether x is a name with no index.
func (x *Expr) IsBare() bool { return x.Op == OpName && len(x.Args) == 0 }

// FixedText returns fixed text, or a number as it is written; and otherwise nothing.
func (x *Expr) FixedText() string {
	switch x.Op {
	case OpNumber:
		return x.Value.RatString()
	case OpText:
		return x.Name
	}
	return ""
}

// Find returns the first part of x, which may be x, that passes test. It returns nil if there is none.
func (x *Expr) Find(test func(*Expr) bool) *Expr {
	if x == nil || test(x) {
		return x
	}
	parts := x.Args
	for _, r := range x.Ranges {
		parts = append(slices.Clip(parts), r.From, r.To)
	}
	for _, part := range parts {
		if found := part.Find(test); found != nil {
			return found
		}
	}
	return nil
}

// Mentions reports whether the name stands in x with no index of its own.
func (x *Expr) Mentions(name string) bool {
	return x.Find(func(part *Expr) bool { return part.IsBare() && part.Name == name }) != nil
}

// Rewrite returns a copy of x in which each part for which change returns an expression is replaced by that.
func (x *Expr) Rewrite(change func(*Expr) *Expr) *Expr {
	if changed := change(x); changed != nil {
		return changed
	}
	copied := *x
	copied.Args, copied.Ranges = nil, nil
	for _, arg := range x.Args {
		copied.Args = append(copied.Args, arg.Rewrite(change))
	}
	for _, r := range x.Ranges {
		r.From, r.To = r.From.Rewrite(change), r.To.Rewrite(change)
		copied.Ranges = append(copied.Ranges, r)
	}
	return &copied
}

// With returns x with value in place of an index.
func (x *Expr) With(index string, value *Expr) *Expr {
	return x.Rewrite(func(part *Expr) *Expr {
		if part.IsBare() && part.Name == index {
			return value
		}
		return nil
	})
}
