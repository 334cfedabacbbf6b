package picture

import (
	"fmt"
	"slices"

	"github.com/sente/sente/internal/text"
)

// bars are an array of numbers.
type bars struct{ *array }

// A bar has its name below it, and its text above.
type bar struct {
	name, text string
	height     float64
}

// barsOf takes numbers that have their rows to themselves.
func barsOf(v *values, a *array, _ topics) figure {
	if !a.isNumbers() || a.len() == 0 || len(v.beside(a)) > 1 {
		return nil
	}
	take(a)
	return bars{a}
}

func (b bars) heading() heading { return heading{"array", b.Name} }

func (b bars) draw(c *canvas) {
	if b.len() > mostItems {
		b.drawOutline(c)
		return
	}
	all := make([]bar, b.len())
	for i := range all {
		all[i] = bar{fmt.Sprint(b.index(i)), text.Clip(b.text(i), longestLabel), b.number(i)}
	}
	drawBars(c, all)
}

// drawBars draws them to one scale, on as many lines as their texts need.
func drawBars(c *canvas, all []bar) {
	const tallest, longestUnit = 72, 18
	var low, high float64
	step := 24.0
	for _, b := range all {
		low, high = min(low, b.height), max(high, b.height)
		step = max(step, textWidth(b.text)+8, textWidth(b.name)+8)
	}
	ys := scale{low, high, min(tallest, longestUnit*max(1, high-low)), 0}
	for line := range slices.Chunk(all, max(1, int(pageWidth/step))) {
		c.stack(10, func(c *canvas) {
			for i, b := range line {
				x := (float64(i) + 0.5) * step
				top, bottom := ys.of(max(b.height, 0)), ys.of(min(b.height, 0))
				half := min(step/2-3, 18)
				c.rect(box{x - half, top, x + half, max(bottom, top+1)}, "bar")
				c.text(point{x, top - 9}, b.text, "", middle)
				c.text(point{x, ys.from + 11}, b.name, "faint", middle)
			}
			c.line(point{0, ys.of(0)}, point{float64(len(line)) * step, ys.of(0)}, "rule")
		})
	}
}

// drawOutline draws a long array in slices, each from its least value to its greatest, with a line through their means.
func (b bars) drawOutline(c *canvas) {
	const mostSlices = 280
	frame := box{0, 0, 2 * mostSlices, 120}
	least, greatest := b.extremes(0, b.len())
	ys := scale{b.number(least), b.number(greatest), frame.bottom, 0}
	xs := scale{float64(b.First), float64(b.index(b.len())), 0, frame.right}
	drawAcross(c, xs.ticks(60, 1), frame)
	drawUp(c, ys.ticks(28, b.finest()), frame)
	count := min(b.len(), mostSlices)
	means := make([]point, count)
	for k := range count {
		from, to := k*b.len()/count, (k+1)*b.len()/count
		low, high := b.extremes(from, to)
		left, right := xs.of(float64(b.index(from))), xs.of(float64(b.index(to)))
		c.rect(box{left, ys.of(b.number(high)) - 1.5, right, ys.of(b.number(low)) + 1.5}, "h2")
		sum := 0.0
		for i := from; i < to; i++ {
			sum += b.number(i)
		}
		means[k] = point{(left + right) / 2, ys.of(sum / float64(to-from))}
	}
	c.polyline(means, "trace")
	c.remark(fmt.Sprintf("%s, from %s to %s", text.Count(b.len(), "value"),
		text.Clip(b.text(least), longestLabel), text.Clip(b.text(greatest), longestLabel)))
}
