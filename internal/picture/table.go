package picture

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/text"
)

// A table is texts under the page's names.
type table struct {
	names   string
	columns []column
	leftOut int // rows
}

type column struct {
	name, class string
	texts       []string
	align       anchor
}

// tableOf takes any array, and those beside it.
func tableOf(v *values, first *array, _ topics) figure {
	arrays := take(v.beside(first)...)
	rows := min(first.len(), mostItems)
	t := &table{names: namesOf(arrays...), leftOut: first.len() - rows}
	t.add(column{class: "faint", align: end}, rows, func(i int) string { return fmt.Sprint(first.index(i)) })
	for _, a := range arrays {
		if a.Kind == model.Block && !a.isMatrix() {
			t.addInstances(a, rows)
		} else {
			t.add(columnFor(a.Variable, 1), rows, a.text)
		}
	}
	return t
}

// columnFor returns an empty one for a variable, so many of whose indices are the table's own.
func columnFor(v *model.Variable, indices int) column {
	if v.Kind == model.Number && len(v.Dims) <= indices {
		return column{name: v.Name, align: end}
	}
	return column{name: v.Name, align: start}
}

func (t *table) add(c column, rows int, cell func(i int) string) {
	const longest = 60
	for i := range rows {
		c.texts = append(c.texts, text.Clip(cell(i), longest))
	}
	t.columns = append(t.columns, c)
}

// addInstances adds a column for each name within a block, after one for the words that tell its forms apart.
func (t *table) addInstances(block *array, rows int) {
	if len(block.Inner.Forms) > 1 {
		t.add(column{name: "kind", class: "accent", align: start}, rows, func(i int) string {
			var words []string
			for _, node := range block.Inner.Forms[block.Cells[i].Frame.Form] {
				words = append(words, strings.Fields(node.Literal)...)
			}
			return strings.Join(words, " ")
		})
	}
	for _, v := range block.Inner.Variables {
		t.add(columnFor(v, 0), rows, func(i int) string {
			var texts []string
			for _, cell := range block.Cells[i].Frame.Array(v).All() {
				texts = append(texts, written(v, cell))
				if len(texts) > mostItems {
					break
				}
			}
			return strings.Join(texts, " ")
		})
	}
}

// tableOfSingles has a row for each.
func tableOfSingles(singles []single) *table {
	t := new(table)
	for _, s := range singles {
		t.addFact(s.Name, text.Clip(s.text, mostItems))
	}
	return t
}

// addFact adds a row to a table of names and values.
func (t *table) addFact(name, value string) {
	if t.columns == nil {
		t.columns = []column{{class: "faint", align: start}, {align: end}}
	}
	t.columns[0].texts = append(t.columns[0].texts, name)
	t.columns[1].texts = append(t.columns[1].texts, value)
}

func (t *table) heading() heading { return heading{"table", t.names} }

func (t *table) draw(c *canvas) {
	const rowHeight, padding = 20, 8
	if t.columns == nil || t.columns[0].texts == nil {
		c.remark("nothing")
		return
	}
	hasNames := slices.ContainsFunc(t.columns, func(col column) bool { return col.name != "" })
	left := 0.0
	for _, col := range t.columns {
		width := textWidth(col.name)
		for _, s := range col.texts {
			width = max(width, textWidth(s))
		}
		x := left + padding + map[anchor]float64{end: width}[col.align]
		if hasNames {
			c.text(point{x, -rowHeight}, col.name, "strong", col.align)
		}
		for i, s := range col.texts {
			c.text(point{x, float64(i) * rowHeight}, s, col.class, col.align)
		}
		left += width + 2*padding
	}
	for i := range len(t.columns[0].texts) + 1 {
		y := (float64(i) - 0.5) * rowHeight
		c.line(point{0, y}, point{left, y}, "rule")
	}
	if t.leftOut > 0 {
		c.remark("and " + text.Count(t.leftOut, "more row"))
	}
}
