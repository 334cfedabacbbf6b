package syntax

import "slices"

// A Relation is the kind of a condition.
type Relation uint8

// The relations. A choice of values is an Or of Equal, and a ≡ b (mod m) is an Equal of two OpMod.
const (
	Less           Relation = iota // A < B
	AtMost                         // A <= B
	Equal                          // A = B
	Differ                         // A != B; two arrays with no index differ as a whole
	IsPrime                        // A
	IsPerfectPower                 // A is a B-th power, such as a square
	IsPowerOf                      // A is 1, B, B^2 and so on
	Not                            // Parts[0]
	And                            // all of Parts
	Or                             // any of Parts
)

// A Cond is a statement about expressions, or about other conditions. It is never changed once it is built.
type Cond struct {
	Relation Relation
	A, B     *Expr
	Parts    []*Cond
}

// Compare returns the condition that a stands in a relation to b.
func Compare(a *Expr, r Relation, b *Expr) *Cond { return &Cond{Relation: r, A: a, B: b} }

// Join combines the parts that are not nil with And or Or. One part stands for itself, and none gives nil.
func Join(r Relation, parts ...*Cond) *Cond {
	var flat []*Cond
	for _, part := range parts {
		flat = append(flat, part.Split(r)...)
	}
	switch len(flat) {
	case 0:
		return nil
	case 1:
		return flat[0]
	}
	return &Cond{Relation: r, Parts: flat}
}

// Split returns the parts that r, which is And or Or, joins at any depth. A nil condition has none.
func (c *Cond) Split(r Relation) (parts []*Cond) {
	if c == nil {
		return nil
	}
	if c.Relation != r {
		return []*Cond{c}
	}
	for _, part := range c.Parts {
		parts = append(parts, part.Split(r)...)
	}
	return parts
}

// Leaves returns the simple statements within c.
func (c *Cond) Leaves() (leaves []*Cond) {
	if c == nil {
		return nil
	}
	if c.Parts == nil {
		return []*Cond{c}
	}
	for _, part := range c.Parts {
		leaves = append(leaves, part.Leaves()...)
	}
	return leaves
}

// Sides returns the expressions that the simple statements within c are about.
func (c *Cond) Sides() (sides []*Expr) {
	for _, leaf := range c.Leaves() {
		sides = append(sides, leaf.A, leaf.B)
	}
	return slices.DeleteFunc(sides, func(side *Expr) bool { return side == nil })
}

// Rewrite returns a copy of c whose expressions are rewritten as by [Expr.Rewrite].
func (c *Cond) Rewrite(change func(*Expr) *Expr) *Cond {
	if c == nil {
		return nil
	}
	copied := &Cond{Relation: c.Relation}
	if c.A != nil {
		copied.A = c.A.Rewrite(change)
	}
	if c.B != nil {
		copied.B = c.B.Rewrite(change)
	}
	for _, part := range c.Parts {
		copied.Parts = append(copied.Parts, part.Rewrite(change))
	}
	return copied
}

// CharactersOf returns the characters that c allows x, if it is a choice among such; and otherwise nothing.
func (c *Cond) CharactersOf(x *Expr) (characters string) {
	for _, option := range c.Split(Or) {
		if option.Relation != Equal || !Same(option.A, x) || len(option.B.FixedText()) != 1 {
			return ""
		}
		characters += option.B.FixedText()
	}
	return characters
}
