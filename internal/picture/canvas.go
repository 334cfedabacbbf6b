package picture

import (
	_ "embed" // for the style sheet
	"fmt"
	"html"
	"math"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/sente/sente/internal/text"
)

// Marker starts every picture, so that one is never taken for a user's own file.
const Marker = `<svg xmlns="http://www.w3.org/2000/svg" class="sente"`

//go:embed style.css
var style string

// All text is monospaced, so that its width is known without the font.
const charWidth, lineHeight = 7.3, 16

// colours is how many of the classes c0, c1 and so on the style sheet has.
const colours = 8

func colour(k int) string { return fmt.Sprint("c", k%colours) }

func textWidth(s string) float64 { return charWidth * float64(ansi.StringWidth(printable(s))) }

// printable spells out all that XML does not allow.
func printable(s string) string {
	return strings.NewReplacer("\ufffe", `\ufffe`, "\uffff", `\uffff`).Replace(text.Escape(s))
}

// A canvas collects SVG elements. It grows around whatever is drawn, so nothing is cut off.
type canvas struct {
	elements strings.Builder
	bounds   box
}

func (c *canvas) add(extent box, format string, args ...any) {
	if c.elements.Len() == 0 {
		c.bounds = extent
	}
	c.bounds = c.bounds.union(extent)
	fmt.Fprintf(&c.elements, format+"\n", args...)
}

func (c *canvas) line(from, to point, class string) { c.polyline([]point{from, to}, class) }

func (c *canvas) polyline(points []point, class string) {
	var path strings.Builder
	for _, p := range points {
		fmt.Fprintf(&path, " %.1f,%.1f", p.x, p.y)
	}
	c.add(hullOf(points...), `<polyline class=%q points="%s"/>`, class, path.String()[1:])
}

func (c *canvas) curve(k curve, class string) {
	c.add(hullOf(k.samples()...), `<path class=%q d="M%.1f,%.1f C%.1f,%.1f %.1f,%.1f %.1f,%.1f"/>`,
		class, k[0].x, k[0].y, k[1].x, k[1].y, k[2].x, k[2].y, k[3].x, k[3].y)
}

func (c *canvas) circle(centre point, radius float64, class string) {
	c.add(boxAround(centre, 2*radius, 2*radius), `<circle class=%q cx="%.1f" cy="%.1f" r="%.1f"/>`,
		class, centre.x, centre.y, radius)
}

func (c *canvas) rect(b box, class string) {
	c.add(b, `<rect class=%q x="%.1f" y="%.1f" width="%.1f" height="%.1f"/>`, class, b.left, b.top, b.width(), b.height())
}

// An anchor says which part of a text lies at its point.
type anchor string

const start, middle, end anchor = "start", "middle", "end"

// text draws one line of any origin, whose middle is at the point's height.
func (c *canvas) text(at point, s, class string, a anchor) {
	const baseline = 4
	width := textWidth(s)
	shift := map[anchor]float64{start: width / 2, end: -width / 2}[a]
	c.add(boxAround(at, width, lineHeight).moved(point{shift, 0}), `<text class=%q x="%.1f" y="%.1f" text-anchor=%q>%s</text>`,
		class, at.x, at.y+baseline, a, html.EscapeString(printable(s)))
}

// label draws a text where it covers the least of what is taken, and returns its box. Earlier places win ties.
func (c *canvas) label(s, class string, places []point, taken []box) box {
	var best box
	least := math.Inf(1)
	for _, at := range places {
		candidate := boxAround(at, textWidth(s)+2, lineHeight-2)
		covered := 0.0
		for _, other := range taken {
			covered += candidate.overlap(other)
		}
		if covered < least {
			best, least = candidate, covered
		}
	}
	c.rect(best, "backing")
	c.text(best.centre(), s, class, middle)
	return best
}

// around returns the places for a label that just clear a circle.
func around(centre point, radius float64, s string) (places []point) {
	for _, eighth := range []float64{7, 0, 5, 4, 1, 3, 6, 2} {
		way := polar(1, eighth*math.Pi/4)
		clearance := point{math.Round(way.x) * (textWidth(s)/2 + 1), math.Round(way.y) * (lineHeight/2 - 1)}
		places = append(places, centre.plus(way.times(radius+1)).plus(clearance))
	}
	return places
}

// paste draws another canvas with its top left corner at a point.
func (c *canvas) paste(other *canvas, at point) {
	if other.elements.Len() == 0 {
		return
	}
	shift := at.minus(other.bounds.corner())
	c.add(other.bounds.moved(shift), "<g transform=\"translate(%.1f %.1f)\">\n%s</g>", shift.x, shift.y, other.elements.String())
}

// stack draws something below all that is there.
func (c *canvas) stack(gap float64, draw func(*canvas)) {
	var part canvas
	draw(&part)
	c.paste(&part, point{c.bounds.left, c.bounds.bottom + gap})
}

// flow draws parts side by side, on as many shelves as the page's width needs.
func (c *canvas) flow(gap float64, parts []*canvas) {
	var at point
	for _, part := range parts {
		if at.x > 0 && at.x+part.bounds.width() > pageWidth {
			at = point{0, c.bounds.bottom + gap}
		}
		c.paste(part, at)
		at.x += part.bounds.width() + gap
	}
}

// remark adds a faint line below all that is there.
func (c *canvas) remark(s string) {
	c.stack(6, func(c *canvas) { c.text(point{}, s, "faint", start) })
}

func (c *canvas) document() []byte {
	const margin = 14
	width, height := math.Ceil(c.bounds.width()+2*margin), math.Ceil(c.bounds.height()+2*margin)
	var page canvas
	page.rect(box{0, 0, width, height}, "paper")
	page.paste(c, point{margin, margin})
	return fmt.Appendf(nil, "%s width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0[2]f %.0[3]f\">\n<style>\n%s</style>\n%s</svg>\n",
		Marker, width, height, style, page.elements.String())
}
