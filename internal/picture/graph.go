package picture

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sente/sente/internal/text"
)

// mostEdges is how many can still be followed by eye.
const mostEdges = 150

// A graph is edges among the vertices from first to last. In an invalid input, they may join others too.
type graph struct {
	network
	first, last int64
	isDirected  bool
	isRooted    bool // each edge leads from a parent to its child

	ends, weights, values []*array
}

// count returns how many vertices the input says there are.
func (g *graph) count() int64 { return max(0, g.last-g.first+1) }

func (g *graph) leads() bool { return g.isDirected || g.isRooted }

func (g *graph) kind() string {
	components, _ := g.components(false)
	switch {
	case g.isDirected:
		return "directed graph"
	case len(components) == 1 && g.isTree(components[0]) && int64(len(g.numbers)) >= g.count():
		return "tree"
	}
	return "graph"
}

func (g *graph) heading() heading {
	names := namesOf(g.ends...)
	if g.weights != nil {
		names += "; on edges " + namesOf(g.weights...)
	}
	if g.values != nil {
		names += "; on vertices " + namesOf(g.values...)
	}
	return heading{g.kind(), names}
}

func (g *graph) weightOf(l link) string { return text.Clip(textsAt(g.weights, l.row), longestLabel) }

// valueOf returns what the input gives a vertex, or "".
func (g *graph) valueOf(number int64) string {
	if number < g.first || number > g.last {
		return ""
	}
	return text.Clip(textsAt(g.values, int(number-g.first)), longestLabel)
}

func (g *graph) draw(c *canvas) {
	if len(g.numbers) > mostItems || len(g.links) > mostEdges {
		g.drawSummary(c)
		return
	}
	components, depths := g.components(g.leads())
	loneLast := func(a, b []int) int { return cmp.Compare(min(len(b), 2), min(len(a), 2)) }
	slices.SortStableFunc(components, loneLast)
	parts := make([]*canvas, len(components))
	for i, component := range components {
		parts[i] = new(canvas)
		g.newDiagram(component, depths).draw(parts[i])
	}
	c.flow(24, parts)
	if lone := g.count() - int64(len(g.numbers)); lone > 0 {
		c.remark("vertices with no edge, which are not drawn: " + text.Grouped(lone))
	}
}

// drawSummary gives the figures that tell a large graph's shape, and how many vertices have each degree.
func (g *graph) drawSummary(c *canvas) {
	components, depths := g.components(g.leads())
	lone := max(0, g.count()-int64(len(g.numbers)))
	degrees := make([]int, len(g.numbers))
	for v, around := range g.neighbours {
		degrees[v] = len(around)
	}
	var facts table
	facts.addFact("vertices", text.Grouped(int64(len(g.numbers))+lone))
	facts.addFact("edges", text.Grouped(len(g.links)))
	facts.addFact("components", text.Grouped(int64(len(components))+lone))
	hub := slices.Index(degrees, slices.Max(degrees))
	facts.addFact("greatest degree", fmt.Sprintf("%s, at %d", text.Grouped(degrees[hub]), g.numbers[hub]))
	if g.kind() == "tree" {
		root, deepest := components[0][0], components[0][len(depths)-1]
		facts.addFact(fmt.Sprint("height from ", g.numbers[root]), text.Grouped(depths[deepest]))
		far := g.unreached()
		g.search(deepest, far)
		facts.addFact("diameter", text.Grouped(slices.Max(far)))
	}
	facts.draw(c)
	c.remark("too large to draw; vertices by degree:")
	c.stack(6, func(c *canvas) { drawBars(c, histogram(degrees, lone)) })
}

// histogram counts degrees, of which the greater ones share a bar up to each power of two.
func histogram(degrees []int, lone int64) (bars []bar) {
	const apart = 4
	for low, high := 0, 0; low <= slices.Max(degrees); low = high + 1 {
		high = low
		name := fmt.Sprint(low)
		if low > apart {
			high = 2 * (low - 1)
			name = fmt.Sprint(low, "–", high)
		}
		var count int64
		if low == 0 {
			count = lone
		}
		for _, degree := range degrees {
			if low <= degree && degree <= high {
				count++
			}
		}
		if count > 0 {
			bars = append(bars, bar{name, text.Grouped(count), float64(count)})
		}
	}
	return bars
}
