package picture

import (
	"fmt"
	"slices"
	"strings"
)

// A Sketch is a small tree or grid as lines of text, for a terminal.
type Sketch struct {
	Kind  string
	Lines [][]Stroke
}

// A Stroke is a piece of a line. Its text may be the input's, and is not escaped.
type Stroke struct {
	Text  string
	Faint bool
	Hue   int // from 1, if it stands out; equal cells of a grid have the same
}

// The sizes that fit on a screen beside the rest of a report.
const mostSketches, mostLines, mostColumns = 2, 20, 20

// Sketches returns those of the trees and grids, if they are few and small.
func (p *Picture) Sketches() (all []Sketch) {
	for _, panel := range p.panels {
		for _, f := range panel.figures {
			if small, ok := f.(interface{ sketch() [][]Stroke }); ok {
				all = append(all, Sketch{f.heading().kind, small.sketch()})
			}
		}
	}
	if len(all) > mostSketches {
		return nil
	}
	return slices.DeleteFunc(all, func(s Sketch) bool { return len(s.Lines) < 2 })
}

func (g *graph) sketch() (lines [][]Stroke) {
	if len(g.links) >= mostLines || g.kind() != "tree" {
		return nil
	}
	components, depths := g.components(g.leads())
	var add func(v int, weight, branch, indent string)
	add = func(v int, weight, branch, indent string) {
		line := []Stroke{{Text: branch, Faint: true}, {Text: weight}, {Text: fmt.Sprint(g.numbers[v])}}
		if value := g.valueOf(g.numbers[v]); value != "" {
			line = append(line, Stroke{Text: "  " + namesOf(g.values...) + " = " + value, Hue: 1})
		}
		lines = append(lines, line)
		children := slices.DeleteFunc(slices.Clone(g.neighbours[v]), func(u int) bool { return depths[u] < depths[v] })
		for i, child := range children {
			fork, rest := "├─", "│ "
			if i == len(children)-1 {
				fork, rest = "└─", "  "
			}
			weight := g.weightBetween(v, child)
			add(child, weight, indent+fork, indent+rest+strings.Repeat(" ", len([]rune(weight))))
		}
	}
	add(components[0][0], "", "", "")
	return lines
}

// weightBetween returns what stands on a tree's branch.
func (g *graph) weightBetween(u, v int) string {
	if g.weights == nil {
		return " "
	}
	joins := func(l link) bool { return l.from == u && l.to == v || l.from == v && l.to == u }
	return "(" + g.weightOf(g.links[slices.IndexFunc(g.links, joins)]) + ")─ "
}

func (g *grid) sketch() [][]Stroke {
	if g.kind != "grid" || g.height > mostLines || g.width > mostColumns {
		return nil
	}
	texts := g.texts()
	width := len(fmt.Sprint(g.firstColumn + int64(g.width) - 1))
	for _, s := range texts {
		width = max(width, len(s))
	}
	numbers := "  "
	for j := range g.width {
		numbers += fmt.Sprintf(" %*d", width, g.firstColumn+int64(j))
	}
	lines := [][]Stroke{{{Text: numbers, Faint: true}}}
	for i, row := range g.rows {
		line := []Stroke{{Text: fmt.Sprintf("%2d", g.firstRow+int64(i)), Faint: true}}
		for _, t := range row {
			stroke := Stroke{Text: fmt.Sprintf(" %*s", width, t.text)}
			if t.class != "blank" {
				stroke.Hue = 1 + slices.Index(texts, t.text)
			}
			line = append(line, stroke)
		}
		lines = append(lines, line)
	}
	return lines
}
