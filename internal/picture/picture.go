// Package picture draws an input as what its spec says it is: a tree, a grid, points, or else a table.
//
// An input's values (values.go) become figures (recognise.go), with a file for each kind, which draw
// themselves on a canvas. The same input always gives the same bytes.
package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/text"
)

const (
	// mostItems is how many vertices, bars or rows can still be read one by one.
	mostItems = 60
	// mostCases is how many cases are drawn.
	mostCases = 20
	// pageWidth is what figures try to fit, in pixels: half a laptop's screen.
	pageWidth = 640
)

// A Picture is a panel for each case of an input.
type Picture struct {
	// Broken is a stated rule that the input breaks, or nil. Such an input is drawn all the same.
	Broken error

	panels  []panel
	leftOut int // cases
}

// A panel is the whole input, or one case.
type panel struct {
	title   string
	singles []single
	figures []figure
}

// A figure is one part of a panel.
type figure interface {
	// heading says what it is, and which of the page's names it shows.
	heading() heading
	draw(c *canvas)
}

type heading struct{ kind, names string }

// Of returns the picture of an input. It fails if the input does not fit the spec's layout.
func Of(s *spec.Spec, input []byte) (*Picture, error) {
	top, violation := s.Model().Read(input)
	if top == nil {
		return nil, violation
	}
	p := new(Picture)
	if violation != nil { // It may be of an assumption only.
		p.Broken = s.Validate(input)
	}
	p.addPanels(top, "", topicsOf(s.Page))
	return p, nil
}

// addPanels adds that of a frame, and then those of the cases within it.
func (p *Picture) addPanels(f *model.Frame, title string, page topics) {
	if len(p.panels) > mostCases {
		p.leftOut++
		return
	}
	v := valuesOf(f)
	p.panels = append(p.panels, panel{title, v.singles, recognise(v, page)})
	for i, inner := range v.cases {
		p.addPanels(inner, strings.TrimSpace(fmt.Sprint(title, " Case ", i+1)), page)
	}
}

// IsPlain reports whether the input is only single values, of which a picture tells no more than the text.
func (p *Picture) IsPlain() bool {
	return !slices.ContainsFunc(p.panels, func(one panel) bool { return one.figures != nil })
}

// SVG returns the picture as a document of its own, which follows the viewer's light or dark theme.
func (p *Picture) SVG() []byte {
	const padding = 10
	page := new(canvas)
	p.panels[0].draw(page, len(p.panels) == 1)
	var cases []*canvas
	for _, panel := range p.panels[1:] {
		c := new(canvas)
		panel.draw(c, false)
		c.rect(boxAround(c.bounds.centre(), c.bounds.width()+2*padding, c.bounds.height()+2*padding), "frame")
		cases = append(cases, c)
	}
	page.stack(padding, func(c *canvas) { c.flow(padding, cases) })
	if p.leftOut > 0 {
		page.remark("and " + text.Count(p.leftOut, "more case"))
	}
	return page.document()
}

// draw puts the single values first. They are a table if they are all that the picture has.
func (p panel) draw(c *canvas, isAlone bool) {
	if isAlone && p.figures == nil {
		tableOfSingles(p.singles).draw(c)
		return
	}
	p.drawCaption(c)
	for _, f := range p.figures {
		c.stack(12, f.heading().draw)
		c.stack(8, f.draw)
	}
}

func (p panel) drawCaption(c *canvas) {
	const spacing, longest = 18, 40
	var at point
	if p.title != "" {
		c.text(at, p.title, "strong", start)
		at.x += textWidth(p.title) + spacing
	}
	for _, s := range p.singles {
		words := s.Name + " = " + text.Clip(s.text, longest)
		if at.x > 0 && at.x+textWidth(words) > pageWidth {
			at = point{0, at.y + lineHeight}
		}
		c.text(at, words, "", start)
		at.x += textWidth(words) + spacing
	}
}

func (h heading) draw(c *canvas) {
	c.text(point{}, h.kind, "accent", start)
	c.text(point{textWidth(h.kind + "  "), 0}, text.Clip(h.names, 70), "faint", start)
}
