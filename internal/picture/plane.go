package picture

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/sente/sente/internal/text"
)

// mostMarks is how many points or segments of one kind are drawn.
const mostMarks = 2000

// A plane is all the geometry of a case, on one pair of axes.
type plane struct{ layers []layer }

// A layer is rows that are each a point, a corner of one polygon, a circle, a segment or a rectangle.
type layer struct {
	kind   string
	pairs  [][2]*array // the coordinates of one point, or two
	radius *array
	others []*array
}

// planeOf takes every array from a on that holds coordinates, if a does.
func planeOf(v *values, a *array, page topics) figure {
	isAboutCells := page.has(cellWords) && !page.has(planeWords)
	if !page.allow(coordinateWords) || page.has(lineWords) || isAboutCells || v.ordinate(a, page) == nil {
		return nil
	}
	p := new(plane)
	for _, x := range v.arrays {
		if !x.isTaken && v.ordinate(x, page) != nil {
			p.layers = append(p.layers, v.layerOf(x, page, len(p.layers) == 0))
		}
	}
	return p
}

// ordinate returns the free array that has the y of each x, or nil. Points in space have none.
func (v *values) ordinate(x *array, page topics) *array {
	isStep := strings.EqualFold(x.Name, "dx") || strings.EqualFold(x.Name, "vx")
	if !x.isNumbers() || x.len() == 0 || isStep {
		return nil
	}
	called := func(axis string) []*array {
		name := strings.Replace(strings.ToLower(x.Name), "x", axis, 1)
		return v.free(func(y *array) bool {
			return y != x && y.isNumbers() && y.SameShape(x.Variable) && strings.ToLower(y.Name) == name
		})
	}
	if ys := called("y"); ys != nil && called("z") == nil {
		return ys[0]
	}
	if y := v.after(x); y != nil && y.isNumbers() && page.callsPoint(x.Name, y.Name) {
		return y
	}
	return nil
}

func (v *values) layerOf(first *array, page topics, mayBePolygon bool) (l layer) {
	for _, x := range v.beside(first) {
		if y := v.ordinate(x, page); !x.isTaken && y != nil && len(l.pairs) < 2 {
			l.pairs = append(l.pairs, [2]*array(take(x, y)))
		}
	}
	l.others = take(v.beside(first)...)
	radius := slices.IndexFunc(l.others, func(a *array) bool { return a.isNumbers() && strings.EqualFold(a.Name, "r") })
	switch {
	case len(l.pairs) == 2 && page.has(rectangleWords):
		l.kind = "rectangles"
	case len(l.pairs) == 2:
		l.kind = "segments"
	case radius >= 0 && page.allow(circleWords):
		l.kind, l.radius = "circles", l.others[radius]
	case mayBePolygon && page.has(polygonWords) && first.len() > 2:
		l.kind = "polygon"
	default:
		l.kind = "points"
	}
	return l
}

func (l layer) len() int { return l.pairs[0][0].len() }

// corners returns the point or the two points of a row.
func (l layer) corners(i int) (points []point) {
	for _, pair := range l.pairs {
		points = append(points, point{pair[0].number(i), pair[1].number(i)})
	}
	return points
}

func (l layer) radiusOf(i int) float64 {
	if l.radius == nil {
		return 0
	}
	return math.Abs(l.radius.number(i))
}

// shown returns the rows that are drawn: all, or some at even steps.
func (l layer) shown() []int {
	rows := make([]int, min(l.len(), mostMarks))
	for k := range rows {
		rows[k] = k * l.len() / len(rows)
	}
	return rows
}

func (p *plane) heading() heading {
	var parts []string
	for i, l := range p.layers {
		var words []string
		if i > 0 {
			words = []string{l.kind}
		}
		for _, pair := range l.pairs {
			words = append(words, fmt.Sprintf("(%s, %s)", pair[0].Name, pair[1].Name))
		}
		if l.others != nil {
			words = append(words, "with", namesOf(l.others...))
		}
		parts = append(parts, strings.Join(words, " "))
	}
	return heading{p.layers[0].kind, strings.Join(parts, "; ")}
}

// extent returns a box around everything, in the input's coordinates, that is neither flat nor thin.
func (p *plane) extent() box {
	hull := hullOf(p.layers[0].corners(0)...)
	for _, l := range p.layers {
		for _, i := range l.shown() {
			for _, corner := range l.corners(i) {
				hull = hull.union(boxAround(corner, 2*l.radiusOf(i), 2*l.radiusOf(i)))
			}
		}
	}
	const margin, thinnest, precision = 0.12, 0.25, 1e-12
	side := max(hull.width(), hull.height(), precision*hull.centre().length())
	if side == 0 {
		side = 4
	}
	return boxAround(hull.centre(), max(hull.width(), thinnest*side)+margin*side, max(hull.height(), thinnest*side)+margin*side)
}

func (p *plane) draw(c *canvas) {
	const widest, longestUnit, tickSpacing = pageWidth - 60, 40, 28
	tallest := min(480, 220+12*float64(p.layers[0].len()))
	extent := p.extent()
	finest := p.layers[0].pairs[0][0].finest()
	unit := min(widest/extent.width(), tallest/extent.height(), longestUnit/finest)
	frame := box{0, 0, unit * extent.width(), unit * extent.height()}
	xs, ys := scale{extent.left, extent.right, 0, frame.right}, scale{extent.top, extent.bottom, frame.bottom, 0}
	drawAcross(c, xs.ticks(tickSpacing, finest), frame)
	drawUp(c, ys.ticks(tickSpacing, finest), frame)

	axes := c.bounds
	taken := []box{{axes.left, axes.top, -4, axes.bottom}, {axes.left, frame.bottom + 4, axes.right, axes.bottom}}
	marks := make([][][]point, len(p.layers))
	for k, l := range p.layers {
		for _, i := range l.shown() {
			corners := l.corners(i)
			for j, corner := range corners {
				corners[j] = point{xs.of(corner.x), ys.of(corner.y)}
				taken = append(taken, boxAround(corners[j], 8, 8))
			}
			marks[k] = append(marks[k], corners)
		}
		l.drawMarks(c, marks[k], unit, []string{"accent", "bad"}[k%2])
	}
	for k, l := range p.layers {
		if l.len() <= mostItems {
			taken = l.drawLabels(c, marks[k], taken, unit*finest >= tickSpacing)
		}
	}
	for _, l := range p.layers {
		if l.len() > mostMarks {
			c.remark(fmt.Sprintf("%s of %s rows are drawn", text.Grouped(mostMarks), text.Grouped(l.len())))
		}
	}
}

// drawMarks takes the corners of each row that is shown, in pixels.
func (l layer) drawMarks(c *canvas, marks [][]point, unit float64, dotClass string) {
	if l.kind == "polygon" {
		c.polyline(append(slices.Concat(marks...), marks[0][0]), "area")
	}
	for k, i := range l.shown() {
		switch l.kind {
		case "segments":
			c.polyline(marks[k], "trace")
		case "rectangles":
			c.rect(hullOf(marks[k]...), "area")
		case "circles":
			c.circle(marks[k][0], unit*l.radiusOf(i), "area")
		}
	}
	dot := 3.5
	if l.len() > mostItems {
		dot = 1.5
	}
	for _, corner := range slices.Concat(marks...) {
		c.circle(corner, dot, dotClass)
	}
}

// drawLabels numbers the rows. A few points also get their coordinates, unless the axes number each.
func (l layer) drawLabels(c *canvas, marks [][]point, taken []box, areOnTicks bool) []box {
	const few = 12
	for i, corners := range marks {
		label := fmt.Sprint(l.pairs[0][0].index(i))
		if len(marks) <= few && len(corners) == 1 && !areOnTicks {
			label += " (" + text.Clip(textsAt(l.pairs[0][:], i), longestLabel+2) + ")"
		}
		if l.others != nil {
			label += ": " + text.Clip(textsAt(l.others, i), longestLabel)
		}
		taken = append(taken, c.label(label, "", around(corners[0], 5, label), taken))
	}
	return taken
}
