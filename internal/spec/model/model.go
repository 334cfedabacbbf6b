// Package model is a spec whose names are resolved: its variables, layout and rules, and an input's values.
// A model does not change once it is built, so it is safe for concurrent use.
package model

import (
	"fmt"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/syntax"
)

// A Model describes the valid inputs of a problem.
type Model struct {
	Top       *Scope
	Variables []*Variable // by ID
	Cases     *Variable   // the block of cases, if an input is a count and that many cases
}

// CountsCases reports whether v is the number of the input's cases.
func (m *Model) CountsCases(v *Variable) bool {
	return m.Cases != nil && v.Scope == m.Top && v != m.Cases
}

// IsLone reports whether v is a single number of the input or of a case, and not of a query.
func (m *Model) IsLone(v *Variable) bool {
	return v.Kind == Number && len(v.Dims) == 0 && (v.Scope.Owner == nil || v.Scope.Owner == m.Cases)
}

// A Scope is the whole input, or a block such as a case.
type Scope struct {
	Parent    *Scope
	Owner     *Variable // the block's name in its parent
	Forms     [][]Node  // its layout; several if it is "one of"
	Variables []*Variable
	Rules     []Rule // those that an input is checked against; implied ones are not here
}

// Depth returns how many blocks lie around the scope's values.
func (s *Scope) Depth() int {
	if s.Parent == nil {
		return 0
	}
	return 1 + s.Parent.Depth()
}

// Encloses reports whether inner is s, or lies within it.
func (s *Scope) Encloses(inner *Scope) bool {
	for ; inner != nil; inner = inner.Parent {
		if inner == s {
			return true
		}
	}
	return false
}

// A FormSet is a set of a scope's forms.
type FormSet uint64

// MaxForms is the most forms that a block may have.
const MaxForms = 64

// AllForms is the set that leaves no form out.
const AllForms = ^FormSet(0)

// Has reports whether the set holds a form.
func (set FormSet) Has(form int) bool { return set>>form&1 == 1 }

// A Node is a piece of a layout. Exactly one of Ref, Literal and Body is set.
type Node struct {
	Ref     *Expr
	Literal string // "\n" ends a line
	Body    []Node // repeated over Range
	Range   *Range
}

// A Kind says what a variable's values are.
type Kind uint8

// The kinds of variable.
const (
	Number    Kind = iota // a cell's N, divided by the variable's Scale
	Character             // one of Choices; N is its byte
	Word                  // one of Choices; N is its length
	String                // any text over Alphabet; N is its length
	Block                 // a cell's Frame
)

// A Variable is a name of the layout: one value, or an array with one or two indices.
type Variable struct {
	syntax.Source
	Name   string
	ID     int
	Scope  *Scope
	Offset int     // among its scope's variables, which get their values in this order
	Forms  FormSet // the forms of its scope that hold it
	Dims   []Range // the second may depend on the first, through [RowSlot]

	Kind     Kind
	Places   int            // of a decimal
	Scale    exact.Num      // 10^Places
	Domain   exact.Interval // all that N can be, whatever the other values are
	Alphabet string         // sorted
	Choices  []Cell         // sorted
	Declared syntax.Source  // of the alphabet or the choices
	Inner    *Scope         // of a block
	Glued    bool           // its values are single characters with no space between them

	Rules   []Rule     // all that mention it, implied ones too
	Uniform []Narrower // plain bounds that are the same for every element
	Varying []Narrower // the others

	Low, High   *Expr // bounds of every element, or of every length, if the rules state such
	Sizing      bool  // it decides how much input there is
	Exponential bool  // and does so as an exponent
}

// IsText reports whether the variable's cells hold a Text.
func (v *Variable) IsText() bool { return v.Kind == String || v.Kind == Word }

// IsInteger reports whether the variable's values are whole numbers.
func (v *Variable) IsInteger() bool { return v.Kind == Number && v.Places == 0 }

// SameShape reports whether v and other have the same indices, so that their elements pair up.
func (v *Variable) SameShape(other *Variable) bool {
	if v.Scope != other.Scope || len(v.Dims) != len(other.Dims) {
		return false
	}
	for i, d := range v.Dims {
		if !d.From.Equal(other.Dims[i].From) || !d.To.Equal(other.Dims[i].To) {
			return false
		}
	}
	return true
}

// Label names an element for a message.
func (v *Variable) Label(at Place) string {
	switch len(v.Dims) {
	case 2:
		return fmt.Sprintf("%s_{%d,%d}", v.Name, at[0], at[1])
	case 1:
		return fmt.Sprintf("%s_%d", v.Name, at[0])
	}
	return v.Name
}

// Append writes a value as an input has it.
func (v *Variable) Append(text []byte, c *Cell) []byte {
	switch v.Kind {
	case Number:
		return c.N.Append(text, v.Places)
	case Character:
		return append(text, byte(c.N.Int64()))
	}
	return append(text, c.Text...)
}
