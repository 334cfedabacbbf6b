package syntax

import (
	"slices"
	"strings"
)

// String returns s as a plain spec, which reads back to the same meaning. Remarks and unread text are left out.
func (s *Spec) String() string {
	p := printer{spec: s, names: NamesOf(s)}
	parts := [][]string{p.lines(s.Layout)}
	for _, block := range s.Blocks {
		parts = append(parts, p.block(block))
	}
	parts = append(parts, p.claims())

	var paragraphs []string
	for _, lines := range parts {
		if len(lines) > 0 {
			paragraphs = append(paragraphs, strings.Join(lines, "\n")+"\n")
		}
	}
	return strings.Join(paragraphs, "\n")
}

// RulesFrom returns the lines of [Spec.String] that one source has become.
func (s *Spec) RulesFrom(source Source) []string {
	part := *s
	part.Claims = slices.DeleteFunc(slices.Clone(s.Claims), func(c Claim) bool { return c.Source != source })
	return printer{spec: &part, names: NamesOf(s)}.claims()
}

// BlankLine is how a plain spec shows an empty line of the input.
const BlankLine = "(empty line)"

type printer struct {
	spec  *Spec
	names *Names
}

func (p printer) block(b Block) []string {
	if !b.OneOf {
		return append([]string{b.Name + ":"}, p.lines(b.Forms[0])...)
	}
	lines := []string{b.Name + ": one of"}
	for _, form := range b.Forms {
		lines = append(lines, strings.Join(p.lines(form), "\n  "))
	}
	return lines
}

func (p printer) lines(nodes []Node) []string {
	var lines []string
	for line := range strings.Lines(p.nodes(nodes)) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

// nodes returns a layout with a space or a line break after each item.
func (p printer) nodes(nodes []Node) string {
	var b strings.Builder
	for i, node := range nodes {
		switch node := node.(type) {
		case Break:
			if b.Len() == 0 || strings.HasSuffix(b.String(), "\n") {
				b.WriteString(BlankLine)
			}
			b.WriteString("\n")
		case Literal:
			b.WriteString(literal(node.Text) + " ")
		case Series:
			b.WriteString(p.series(node))
		case Field:
			b.WriteString(Name(node.Name, node.Index...).String() + p.after(node, nodes[i+1:]))
		}
	}
	return b.String()
}

func literal(text string) string {
	if strings.Trim(text, "0123456789") == "" {
		return text
	}
	return quoted(text)
}

// after returns what parts a field from the nodes that follow it.
func (p printer) after(f Field, following []Node) string {
	if d := p.names.Lookup(f.Name, len(f.Index)); d != nil && d.IsBlock {
		return "\n"
	}
	if len(following) > 0 && p.spec.Spacing[f.Name] == Joined && firstName(following) == f.Name {
		return ""
	}
	return " "
}

func firstName(nodes []Node) string {
	switch node := nodes[0].(type) {
	case Field:
		return node.Name
	case Series:
		return firstName(node.Body)
	}
	return ""
}

func (p printer) series(s Series) string {
	repeat := func(index *Expr) string { return p.nodes(withIndex(s.Body, s.Index, index)) }
	isRagged := slices.ContainsFunc(s.Body, func(node Node) bool {
		inner, ok := node.(Series)
		return ok && inner.To.Mentions(s.Index)
	})
	if more, fixed := Difference(s.To, s.From); fixed && (more < 1 || more == 1 && !isRagged) {
		var all []Node
		for i := 0; i <= more; i++ {
			all = append(all, withIndex(s.Body, s.Index, Plus(s.From, i))...)
		}
		return p.nodes(all)
	}
	first, second, last := repeat(s.From), repeat(Plus(s.From, 1)), repeat(s.To)
	if strings.HasSuffix(first, "\n") {
		return first + ":\n" + last
	}
	switch p.spec.Spacing[firstName(s.Body)] {
	case Tight:
		return strings.TrimSpace(first) + "..." + last
	case Joined:
		return strings.TrimSpace(first) + strings.TrimSpace(second) + "..." + last
	case Apart:
		return first + second + "... " + last
	}
	return first + "... " + last
}

// withIndex returns nodes with value in place of an index.
func withIndex(nodes []Node, index string, value *Expr) []Node {
	with := func(x *Expr) *Expr { return Tidy(x.With(index, value)) }
	nodes = slices.Clone(nodes)
	for i, node := range nodes {
		switch node := node.(type) {
		case Field:
			node.Index = slices.Clone(node.Index)
			for k, x := range node.Index {
				node.Index[k] = with(x)
			}
			nodes[i] = node
		case Series:
			node.From, node.To, node.Body = with(node.From), with(node.To), withIndex(node.Body, index, value)
			nodes[i] = node
		}
	}
	return nodes
}

// At returns the body of s for one value of its index.
func (s Series) At(value *Expr) []Node { return withIndex(s.Body, s.Index, value) }
