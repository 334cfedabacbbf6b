package picture

import (
	"fmt"
	"strings"

	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/text"
)

// intervals are rows with a left end and a right one.
type intervals struct {
	left, right *array
	others      []*array
}

// intervalsOf takes columns called l and r, or ascending ones on a page about intervals.
func intervalsOf(v *values, left *array, page topics) figure {
	right := v.after(left)
	if right == nil || !left.isNumbers() || !right.isNumbers() || left.len() == 0 {
		return nil
	}
	isNamedSo, ascends := strings.EqualFold(left.Name+right.Name, "lr"), rule.Ascends(left.Variable, right.Variable)
	mayBeChildren := !ascends && page.has(treeWords)
	if isNamedSo && mayBeChildren || !isNamedSo && (v.hasGraph || !page.allow(intervalWords) || !ascends) {
		return nil
	}
	for i := range left.len() {
		if right.number(i) < left.number(i) {
			return nil
		}
	}
	take(left, right)
	return &intervals{left, right, take(v.beside(left)...)}
}

func (in *intervals) heading() heading {
	names := fmt.Sprintf("%s to %s", in.left.Name, in.right.Name)
	if in.others != nil {
		names += ", with " + namesOf(in.others...)
	}
	return heading{"intervals", names}
}

func (in *intervals) draw(c *canvas) {
	const rowHeight, widest, longestUnit = 18, pageWidth - 220, 48
	rows := min(in.left.len(), mostItems)
	least, _ := in.left.extremes(0, rows)
	_, greatest := in.right.extremes(0, rows)
	low, high := in.left.number(least), in.right.number(greatest)
	finest := in.left.finest()
	xs := scale{low, high, 0, min(widest, longestUnit*max(1, (high-low)/finest))}
	drawAcross(c, xs.ticks(28, finest), box{0, -rowHeight / 2, xs.to, (float64(rows) - 0.5) * rowHeight})
	for i := range rows {
		y := float64(i) * rowHeight
		from, to := point{xs.of(in.left.number(i)), y}, point{xs.of(in.right.number(i)), y}
		c.text(point{-14, y}, fmt.Sprint(in.left.index(i)), "faint", end)
		c.rect(box{from.x, y - 2, to.x, y + 2}, "bar")
		c.circle(from, 3.5, "accent")
		c.circle(to, 3.5, "accent")
		label := text.Clip(in.left.text(i), longestLabel) + " – " + text.Clip(in.right.text(i), longestLabel)
		if in.others != nil {
			label += ": " + text.Clip(textsAt(in.others, i), longestLabel)
		}
		c.text(point{xs.to + 16, y}, label, "", start)
	}
	if rows < in.left.len() {
		c.remark("and " + text.Count(in.left.len()-rows, "more row"))
	}
}
