package picture

import (
	"fmt"
	"math"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// longestLabel is how many characters a weight or a value may have. Two numbers up to 10^9 fit.
const longestLabel = 22

// A diagram is one component of a graph, laid out.
type diagram struct {
	*graph
	links      []link // of the component
	vertices   []int
	at         []point // by vertex
	radius     float64
	isSideways bool  // a tree grows to the right, and not down
	depths     []int // by vertex
	taken      []box // what labels should not cover
}

func (g *graph) newDiagram(component, depths []int) *diagram {
	d := &diagram{graph: g, links: g.linksAmong(component), vertices: component, depths: depths, radius: 13}
	var weightWidth, valueWidth float64
	for _, l := range d.links {
		weightWidth = max(weightWidth, textWidth(g.weightOf(l)))
	}
	for _, number := range g.numbers {
		d.radius = max(d.radius, textWidth(fmt.Sprint(number))/2+4)
		valueWidth = max(valueWidth, textWidth(g.valueOf(number)))
	}
	const longestColumn = 12
	isPath := depths[component[len(component)-1]] == len(component)-1
	switch {
	case g.isTree(component) && isPath && len(component) > longestColumn:
		d.layOutPath(2*d.radius + 24 + max(weightWidth, valueWidth))
		return d
	case g.isTree(component):
		d.layOutTree(weightWidth, valueWidth)
		return d
	}
	crowding := max(1, float64(len(d.links))/float64(len(component)))
	unit := (2*d.radius + 44 + max(weightWidth, valueWidth)) * math.Sqrt(crowding)
	d.at = spread(g.network, component, pageWidth/unit)
	for _, v := range component {
		d.at[v] = d.at[v].times(unit)
	}
	return d
}

// layOutPath winds a path to and fro across the page, from its root.
func (d *diagram) layOutPath(step float64) {
	across := max(2, int(pageWidth/step))
	d.at = make([]point, len(d.numbers))
	for i, v := range d.vertices {
		row, place := i/across, i%across
		if row%2 == 1 {
			place = across - 1 - place
		}
		d.at[v] = point{float64(place) * step, float64(row) * (2*d.radius + 40)}
	}
}

// layOutTree grows a tree downwards or, if that is too wide and this is not, to the right.
func (d *diagram) layOutTree(weightWidth, valueWidth float64) {
	d.at = tidy(d.network, d.vertices[0], d.depths)
	slots := hullOf(d.at...)
	weightHeight := min(weightWidth, lineHeight)
	down := point{max(2*d.radius+10+1.5*valueWidth, 2*weightWidth+18), 2*d.radius + 22 + weightHeight}
	right := point{2*d.radius + 50 + weightWidth + valueWidth, 2*d.radius + 6 + min(valueWidth, lineHeight/2)}
	d.isSideways = slots.width()*down.x > max(pageWidth, slots.height()*right.x)
	for _, v := range d.vertices {
		slot := d.at[v]
		d.at[v] = point{slot.x * down.x, slot.y * down.y}
		if d.isSideways {
			d.at[v] = point{slot.y * right.x, slot.x * right.y}
		}
	}
	d.partLevels()
}

// partLevels stretches a tree until no edge to a far child grazes the nearer ones.
func (d *diagram) partLevels() {
	const growth, mostSteps = 1.1, 20
	stretch := point{1, growth}
	if d.isSideways {
		stretch = point{growth, 1}
	}
	grazes := func(l link) bool { return d.passedBy(d.branch(l), l) > 0 }
	for step := 0; step < mostSteps && slices.ContainsFunc(d.links, grazes); step++ {
		for v, at := range d.at {
			d.at[v] = point{at.x * stretch.x, at.y * stretch.y}
		}
	}
}

// branch returns the route of a tree's edge.
func (d *diagram) branch(l link) curve {
	from, to := d.at[l.from], d.at[l.to]
	if !d.isSideways {
		return arc(from, to, 0)
	}
	between := (from.x + to.x) / 2
	return curve{from, {between, from.y}, {between, to.y}, to}
}

func (d *diagram) draw(c *canvas) {
	routes := d.routes()
	for _, route := range routes {
		d.drawEdge(c, route)
	}
	for _, v := range d.vertices {
		c.circle(d.at[v], d.radius, "vertex "+d.fillOf(d.numbers[v]))
		c.text(d.at[v], fmt.Sprint(d.numbers[v]), "", middle)
		d.taken = append(d.taken, boxAround(d.at[v], 2*d.radius, 2*d.radius))
	}
	for i, l := range d.links {
		if d.weights != nil {
			d.taken = append(d.taken, c.label(d.weightOf(l), "", d.along(l, routes, i), d.obstacles(routes, i)))
		}
	}
	for _, v := range d.vertices {
		if value := d.valueOf(d.numbers[v]); value != "" {
			d.taken = append(d.taken, c.label(value, "accent", around(d.at[v], d.radius, value), d.obstacles(routes, -1)))
		}
	}
}

// fillOf colours a vertex by its value, if that is one of a few.
func (g *graph) fillOf(number int64) string {
	if g.valueOf(number) == "" {
		return "blank"
	}
	values := g.values[0]
	isFew := values.isIntegers() && values.Domain.IsBounded() && values.Domain.Width().Less(exact.Int(colours/2))
	if values.Kind != model.Character && !isFew {
		return "blank"
	}
	return colour(int(uint8(values.integer(int(number - g.first)))))
}

func (d *diagram) drawEdge(c *canvas, route curve) {
	if !d.isDirected {
		c.curve(route, "edge")
		return
	}
	const length, halfWidth = 9, 3.5
	tip, shaft := route.shortened(d.radius)[3], route.shortened(d.radius+length)
	side := tip.minus(shaft[3]).unit().turned().times(halfWidth)
	c.curve(shaft, "edge")
	c.polyline([]point{tip, shaft[3].plus(side), shaft[3].minus(side)}, "arrow")
}

// routes returns a curve for each link.
func (d *diagram) routes() []curve {
	routes := make([]curve, len(d.links))
	for i, l := range d.links {
		switch {
		case d.isSideways:
			routes[i] = d.branch(l)
		case l.from == l.to:
			routes[i] = d.loop(l.from, routes[:i])
		default:
			routes[i] = d.detour(l, routes[:i])
		}
	}
	return routes
}

// detour returns the straightest curve that is no earlier edge's, and that passes through the fewest vertices.
func (d *diagram) detour(l link, earlier []curve) (best curve) {
	const step, tries = 16, 6
	fewest := math.MaxInt
	for k, tried := 0, 0; fewest > 0 && tried < tries; k++ {
		bend := float64((k + 1) / 2 * step * (1 - k%2*2)) // 0, then further to each side in turn
		route := arc(d.at[l.from], d.at[l.to], bend)
		if isAmong(route, earlier) {
			continue
		}
		tried++
		if passed := d.passedBy(route, l); passed < fewest {
			best, fewest = route, passed
		}
	}
	return best
}

func isAmong(route curve, others []curve) bool {
	isNear := func(p, q point) bool { return p.minus(q).length() < 1 }
	return slices.ContainsFunc(others, func(o curve) bool {
		return isNear(o[1], route[1]) && isNear(o[2], route[2]) || isNear(o[1], route[2]) && isNear(o[2], route[1])
	})
}

// passedBy counts the vertices that a link's route touches, and does not join.
func (d *diagram) passedBy(route curve, l link) (count int) {
	samples := route.samples()
	for _, v := range d.vertices {
		touches := func(p point) bool { return p.minus(d.at[v]).length() < d.radius+4 }
		if v != l.from && v != l.to && slices.ContainsFunc(samples, touches) {
			count++
		}
	}
	return count
}

// loop returns an edge from a vertex to itself, away from its neighbours.
func (d *diagram) loop(v int, earlier []curve) curve {
	var away point
	for _, next := range d.neighbours[v] {
		if next != v {
			away = away.plus(d.at[v].minus(d.at[next]).unit())
		}
	}
	// Loops take turns around the vertex, and grow once there is no room left.
	const inCircle = 4
	count := len(slices.DeleteFunc(slices.Clone(earlier), func(c curve) bool { return c[0] != d.at[v] || c[3] != d.at[v] }))
	turn := []float64{0, 1, -1, 2}[count%inCircle] * math.Pi / 2
	away = polar(1, math.Atan2(away.y, away.x)+turn)
	reach := (3.6 + 2*float64(count/inCircle)) * d.radius
	tip, side := d.at[v].plus(away.times(reach)), away.turned().times(0.6*reach)
	return curve{d.at[v], tip.plus(side), tip.minus(side), d.at[v]}
}

// along returns the places for the weight of link i. In a tree they are near the child, where edges have parted.
func (d *diagram) along(l link, routes []curve, i int) (places []point) {
	child := l.to
	if d.depths[l.from] > d.depths[l.to] {
		child = l.from
	}
	if d.isSideways {
		return []point{d.at[child].minus(point{d.radius + 12 + textWidth(d.weightOf(l))/2, 0})}
	}
	for _, t := range []float64{0.5, 0.58, 0.42, 0.66, 0.34, 0.74, 0.26} {
		places = append(places, routes[i].at(t))
	}
	return places
}

// obstacles returns what is taken, and the edges but for one.
func (d *diagram) obstacles(routes []curve, except int) []box {
	all := slices.Clone(d.taken)
	for i, route := range routes {
		for _, p := range route.samples() {
			if i != except {
				all = append(all, boxAround(p, 3, 3))
			}
		}
	}
	return all
}
