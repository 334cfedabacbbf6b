package picture

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/text"
)

// longestSide is how many rows and columns of a grid are drawn.
const longestSide = 100

// A grid is the top left corner of rows of cells.
type grid struct {
	kind, name            string
	rows                  [][]tile
	firstRow, firstColumn int64
	height, width         int // of the whole
}

// A tile is a cell's text, and the class that colours it.
type tile struct{ text, class string }

// gridOf takes a matrix, strings of one length, or a single string.
func gridOf(v *values, a *array, _ topics) figure {
	if a.len() == 0 || len(v.beside(a)) > 1 || a.Kind == model.Block {
		return nil
	}
	g := &grid{kind: "grid", name: a.Name, firstRow: a.First, firstColumn: 1, height: a.len()}
	shown := min(a.len(), longestSide)
	switch {
	case a.isMatrix():
		g.firstColumn = a.Rows[0].First
		for _, row := range a.Rows {
			g.width = max(g.width, len(row.Cells))
		}
		for i := range shown {
			g.addRow(a.row(i))
		}
	case a.Kind == model.Character:
		g.kind, g.firstColumn, g.height, g.width = "string", a.First, 1, a.len()
		var characters []string
		for i := range shown {
			characters = append(characters, a.text(i))
		}
		g.addRow(characters)
	case a.Kind == model.String && isBlock(a):
		g.width = len(a.Cells[0].Text)
		for i := range shown {
			g.addRow(strings.SplitN(a.text(i), "", longestSide+1))
		}
	default:
		return nil
	}
	g.colourByText()
	if a.Kind == model.Number && !g.isBinary() {
		g.kind = "matrix"
		g.colourByNumber(a)
	}
	take(a)
	return g
}

// isBlock reports whether strings have one length, and that not by the chance of there being only one.
func isBlock(a *array) bool {
	isFixed := a.Low != nil && a.High != nil && a.Low.Equal(a.High)
	differs := func(c model.Cell) bool { return len(c.Text) != len(a.Cells[0].Text) }
	return !slices.ContainsFunc(a.Cells, differs) && (isFixed || a.len() > 1)
}

func (g *grid) addRow(texts []string) {
	row := make([]tile, min(len(texts), longestSide))
	for j := range row {
		row[j].text = text.Clip(texts[j], longestLabel)
	}
	g.rows = append(g.rows, row)
}

// texts returns each that a tile has, once and in order.
func (g *grid) texts() (all []string) {
	for _, t := range slices.Concat(g.rows...) {
		all = append(all, t.text)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (g *grid) isBinary() bool {
	return !slices.ContainsFunc(g.texts(), func(s string) bool { return s != "0" && s != "1" })
}

// usualClasses are for the characters whose colour everyone expects.
var usualClasses = map[string]string{
	".": "blank", "0": "blank", "W": "blank", "#": "wall", "B": "c0", "R": "c1", "G": "c2", "Y": "c3",
}

func (g *grid) colourByText() {
	classes := map[string]string{}
	texts := g.texts()
	isUsed := func(class string) bool {
		return len(texts) <= colours && slices.ContainsFunc(texts, func(s string) bool { return usualClasses[s] == class })
	}
	next := 0
	for _, s := range texts {
		classes[s] = usualClasses[s]
		if classes[s] != "" {
			continue
		}
		for isUsed(colour(next)) {
			next++
		}
		classes[s] = colour(next)
		next++
	}
	for _, row := range g.rows {
		for j := range row {
			row[j].class = classes[row[j].text]
		}
	}
}

// colourByNumber makes greater numbers darker.
func (g *grid) colourByNumber(a *array) {
	const shades = 5
	low, high := math.Inf(1), math.Inf(-1)
	for _, cell := range a.All() {
		x := magnitude(a.Variable, cell)
		low, high = min(low, x), max(high, x)
	}
	shade := scale{low, high, 0, shades - 1}
	for i, row := range g.rows {
		for j := range row {
			row[j].class = fmt.Sprintf("h%.0f", shade.of(magnitude(a.Variable, &a.Rows[i].Cells[j])))
		}
	}
}

func (g *grid) heading() heading {
	if g.kind == "string" {
		return heading{g.kind, g.name + ", " + text.Count(g.width, "character")}
	}
	return heading{g.kind, fmt.Sprintf("%s, %s × %s", g.name, text.Grouped(g.height), text.Grouped(g.width))}
}

func (g *grid) draw(c *canvas) {
	const side, tightest, wrapAt = 24, 12, 25
	if g.kind == "string" {
		for from := 0; from < len(g.rows[0]); from += wrapAt {
			part := grid{rows: [][]tile{g.rows[0][from:min(from+wrapAt, len(g.rows[0]))]}, firstColumn: g.firstColumn + int64(from)}
			c.stack(6, func(c *canvas) { part.drawTiles(c, point{side, side}, true) })
		}
	} else {
		widest := 0.0
		for _, s := range g.texts() {
			widest = max(widest, textWidth(s))
		}
		fitting := pageWidth / float64(max(1, min(g.width, longestSide)))
		width := max(min(side, fitting), widest+tightest-charWidth)
		size, hasTexts := point{width, min(side, max(width, lineHeight))}, width <= 1.5*fitting
		if !hasTexts {
			size = point{min(side, fitting), min(side, fitting)}
		}
		g.drawTiles(c, size, hasTexts)
		g.drawRowNumbers(c, size)
	}
	if g.height > longestSide || g.width > longestSide {
		c.remark(fmt.Sprintf("the first %d × %d", len(g.rows), min(g.width, longestSide)))
	}
}

// drawTiles draws them under the numbers of their columns.
func (g *grid) drawTiles(c *canvas, size point, hasTexts bool) {
	columns := 0
	for i, row := range g.rows {
		columns = max(columns, len(row))
		for j, t := range row {
			centre := point{float64(j) * size.x, float64(i) * size.y}
			c.rect(boxAround(centre, size.x-1, size.y-1), t.class)
			if hasTexts {
				c.text(centre, t.text, map[string]string{"wall": "on-wall"}[t.class], middle)
			}
		}
	}
	for j, number := range numbered(g.firstColumn, columns, size.x/(textWidth("00")+4)) {
		c.text(point{float64(j) * size.x, -size.y/2 - 10}, number, "faint", middle)
	}
}

func (g *grid) drawRowNumbers(c *canvas, size point) {
	for i, number := range numbered(g.firstRow, len(g.rows), size.y/(lineHeight-2)) {
		c.text(point{-size.x/2 - 6, float64(i) * size.y}, number, "faint", end)
	}
}

// numbered yields the places from 0 that get a number, where each has room for a share of one.
func numbered(first int64, count int, room float64) iter.Seq2[int, string] {
	every := int64(1)
	if room < 1 {
		every = 5
	}
	return func(yield func(int, string) bool) {
		for i := range count {
			if number := first + int64(i); number%every == 0 && !yield(i, fmt.Sprint(number)) {
				return
			}
		}
	}
}
