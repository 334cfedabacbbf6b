package syntax

import (
	"maps"
	"slices"
)

// These return the trees that differ from one in a single respect, for the samples to choose among.

// OtherSpacings returns the trees that change one of the named arrays from its present spacing.
func (s *Spec) OtherSpacings(spaceable []string, present map[string]Spacing) (trees []*Spec) {
	for _, name := range spaceable {
		copied := *s
		copied.Spacing = map[string]Spacing{}
		maps.Copy(copied.Spacing, s.Spacing)
		copied.Spacing[name] = Joined
		if present[name] == Joined {
			copied.Spacing[name] = Apart
		}
		trees = append(trees, &copied)
	}
	return trees
}

// maxOtherBreaks bounds the time that a page whose samples fit no layout takes.
const maxOtherBreaks = 40

// OtherLineBreaks returns the trees with one line break more or less, or with a series turned from along a line
// to down the page, or back. Each has a note that says so.
func (s *Spec) OtherLineBreaks() []*Spec {
	trees := s.variants(func(nodes []Node, i int) (changed [][]Node) {
		isLast := i == len(nodes)-1
		switch n := nodes[i].(type) {
		case Break:
			if !isLast && !EndsLine(nodes[i+1]) {
				changed = append(changed, replaced(nodes, i))
			}
		case Series:
			changed = turned(nodes, i, n)
		}
		if !isLast && !EndsLine(nodes[i]) && !isBreak(nodes[i+1]) && !isLiteral(nodes[i]) {
			changed = append(changed, replaced(nodes, i, nodes[i], Break{}))
		}
		return changed
	})
	const note = "the samples have other line breaks than the Input section, and they are followed"
	for _, tree := range trees {
		if !slices.Contains(tree.Notes, note) {
			tree.Notes = append(slices.Clone(tree.Notes), note)
		}
	}
	return trees[:min(len(trees), maxOtherBreaks)]
}

func isBreak(n Node) bool {
	_, ok := n.(Break)
	return ok
}

func isLiteral(n Node) bool {
	_, ok := n.(Literal)
	return ok
}

// EndsLine reports whether a node is a break, or a series of whole lines.
func EndsLine(n Node) bool {
	if series, ok := n.(Series); ok && len(series.Body) > 0 {
		return EndsLine(series.Body[len(series.Body)-1])
	}
	return isBreak(n)
}

// turned returns the nodes with a series of single values on one line put down the page, or the other way round.
func turned(nodes []Node, i int, s Series) [][]Node {
	startsLine := i == 0 || EndsLine(nodes[i-1])
	switch {
	case !startsLine:
	case len(s.Body) == 2 && isBreak(s.Body[1]):
		return [][]Node{replaced(nodes, i, Series{s.Range, s.Body[:1]}, Break{})}
	case len(s.Body) == 1 && !EndsLine(s) && i+1 < len(nodes) && isBreak(nodes[i+1]):
		return [][]Node{slices.Concat(nodes[:i], []Node{Series{s.Range, []Node{s.Body[0], Break{}}}}, nodes[i+2:])}
	}
	return nil
}

func replaced(nodes []Node, i int, with ...Node) []Node {
	return slices.Concat(nodes[:i], with, nodes[i+1:])
}

// An edit returns the versions of some nodes that differ at one of them.
type edit func(nodes []Node, i int) [][]Node

// variants returns a tree for each result of an edit, anywhere in the layout or a block.
func (s *Spec) variants(change edit) (trees []*Spec) {
	for _, layout := range change.within(s.Layout) {
		copied := *s
		copied.Layout = layout
		trees = append(trees, &copied)
	}
	for b, block := range s.Blocks {
		for f, form := range block.Forms {
			for _, nodes := range change.within(form) {
				copied := *s
				copied.Blocks = slices.Clone(s.Blocks)
				copied.Blocks[b].Forms = slices.Clone(block.Forms)
				copied.Blocks[b].Forms[f] = nodes
				trees = append(trees, &copied)
			}
		}
	}
	return trees
}

func (change edit) within(nodes []Node) (versions [][]Node) {
	for i, node := range nodes {
		versions = append(versions, change(nodes, i)...)
		if series, ok := node.(Series); ok {
			for _, body := range change.within(series.Body) {
				versions = append(versions, replaced(nodes, i, Series{series.Range, body}))
			}
		}
	}
	return versions
}
