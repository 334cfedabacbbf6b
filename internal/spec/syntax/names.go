package syntax

import "slices"

// A Declared is a name of the layout.
type Declared struct {
	Name string
	// Extents has the range of each index. The second may mention the first one's Index.
	// An end is nil where the layout gives no single expression for it.
	Extents []Range
	Order   int      // how many names were declared before it
	Block   string   // the block that holds it; empty for the input's own
	Kinds   []string // the forms of that block that hold it
	IsBlock bool     // it stands for the instances of a block
	// Numbered marks a value of a case or a query that the text writes with the number of that, as in x_i.
	Numbered bool
	// Joined marks an array that is written as a row of characters.
	Joined bool
	// IsString is set by a front end once a claim has shown that the values are strings.
	IsString bool
	// IsSpelt is set likewise once they have an alphabet.
	IsSpelt bool
}

// Names is the table of a layout's names, which tells a parser what a word stands for. Its zero value is empty.
type Names struct {
	All   []*Declared
	Kinds []string // the first word or number of each form of the block that has several

	byName map[string][]*Declared
}

// NamesOf returns the names that the layout and the blocks of s declare.
func NamesOf(s *Spec) *Names {
	n := new(Names)
	n.declareAll(s.Layout, nil, place{})
	for _, block := range s.Blocks {
		if holder := n.Lookup(block.Name, 1); holder != nil {
			holder.IsBlock = true
		}
		for _, form := range block.Forms {
			at := place{block: block.Name}
			if first, ok := form[0].(Literal); ok && block.OneOf {
				at.kind = first.Text
				n.Kinds = append(n.Kinds, first.Text)
			}
			n.declareAll(form, nil, at)
		}
	}
	for _, d := range n.All {
		d.Joined = len(d.Extents) > 0 && s.Spacing[d.Name] == Joined
	}
	return n
}

// Declare adds a name with one extent for each index, unless it is there already, and returns it.
func (n *Names) Declare(name string, extents ...Range) *Declared {
	if known := n.Lookup(name, len(extents)); known != nil {
		return known
	}
	if n.byName == nil {
		n.byName = map[string][]*Declared{}
	}
	d := &Declared{Name: name, Extents: extents, Order: len(n.All)}
	n.All = append(n.All, d)
	n.byName[name] = append(n.byName[name], d)
	return d
}

// Lookup returns the name that has so many indices, or nil.
func (n *Names) Lookup(name string, indices int) *Declared {
	for _, d := range n.byName[name] {
		if len(d.Extents) == indices {
			return d
		}
	}
	return nil
}

// Nearest is like [Names.Lookup], but allows for indices that are left out, and for one that picks a character.
func (n *Names) Nearest(name string, indices int) *Declared {
	for _, declared := range []int{indices, indices + 1, indices + 2, indices - 1} {
		if d := n.Lookup(name, declared); d != nil {
			return d
		}
	}
	return nil
}

// Of returns what x stands for, or nil if it is no name of the layout.
func (n *Names) Of(x *Expr) *Declared {
	if x.Op != OpName {
		return nil
	}
	return n.Nearest(x.Name, len(x.Args))
}

// IsIndex reports whether x is an index of its claim.
func (n *Names) IsIndex(x *Expr) bool { return x.IsBare() && n.Of(x) == nil }

// IsWhole reports whether x names an array with no index.
func (n *Names) IsWhole(x *Expr) bool {
	d := n.Of(x)
	return d != nil && len(x.Args) == 0 && len(d.Extents) > 0
}

// Extent returns the range of the index at a position of the element x, given its other index.
func (n *Names) Extent(x *Expr, position int) (r Range, known bool) {
	d := n.Of(x)
	if d == nil || position >= len(d.Extents) {
		return Range{}, false
	}
	r = d.Extents[position]
	if r.From == nil || r.To == nil {
		return Range{}, false
	}
	if position == 1 && len(x.Args) > 0 {
		row := d.Extents[0].Index
		r.From, r.To = r.From.With(row, x.Args[0]), r.To.With(row, x.Args[0])
	}
	return r, true
}

// A place is a form of a block.
type place struct{ block, kind string }

func (n *Names) declareAll(nodes []Node, loops []Range, at place) {
	for _, node := range nodes {
		switch node := node.(type) {
		case Series:
			n.declareAll(node.Body, append(slices.Clip(loops), node.Range), at)
		case Field:
			n.declareField(node, loops, at)
		}
	}
}

// declareField widens an array's extents from its first mention to this one.
func (n *Names) declareField(f Field, loops []Range, at place) {
	var extents []Range
	for _, index := range f.Index {
		extents = append(extents, extentOf(index, loops))
	}
	known := n.Lookup(f.Name, len(extents))
	d := n.Declare(f.Name, extents...)
	d.Block = at.block
	if at.kind != "" && !slices.Contains(d.Kinds, at.kind) {
		d.Kinds = append(d.Kinds, at.kind)
	}
	if known == nil || len(extents) == 0 {
		return
	}
	d.Extents[0].To = extents[0].To
	if len(extents) == 2 {
		d.Extents[1] = widerColumns(d.Extents[1], extents[1])
	}
}

func extentOf(index *Expr, loops []Range) Range {
	for _, loop := range slices.Backward(loops) {
		if index.Mentions(loop.Index) {
			return Range{Index: loop.Index, From: index.With(loop.Index, loop.From), To: index.With(loop.Index, loop.To)}
		}
	}
	return Range{From: index, To: index}
}

// widerColumns returns the columns that two mentions of a matrix cover together.
func widerColumns(a, b Range) Range {
	if a.From == nil || a.To == nil {
		return a
	}
	before, startsKnown := Difference(b.From, a.From)
	after, endsKnown := Difference(b.To, a.To)
	if !startsKnown || !endsKnown {
		return Range{}
	}
	if before < 0 {
		a.From = b.From
	}
	if after > 0 {
		a.To = b.To
	}
	return a
}
