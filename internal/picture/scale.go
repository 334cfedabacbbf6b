package picture

import (
	"math"
	"strconv"
	"strings"
)

// A scale maps the numbers from low to high onto the pixels from one to another.
type scale struct{ low, high, from, to float64 }

func (s scale) of(x float64) float64 {
	if s.high <= s.low {
		return (s.from + s.to) / 2
	}
	return s.from + (x-s.low)/(s.high-s.low)*(s.to-s.from)
}

// A tick is a round number on an axis.
type tick struct {
	at   float64 // in pixels
	text string
}

// ticks returns round numbers, at least so many pixels apart, whose step is no finer than finest.
func (s scale) ticks(spacing, finest float64) (ticks []tick) {
	least := max(finest, (s.high-s.low)*spacing/math.Abs(s.to-s.from))
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	step := 10 * power
	for _, factor := range []float64{5, 2, 1} {
		if factor*power >= least {
			step = factor * power
		}
	}
	const most = 100 // Near 10^18, steps of a float may not advance.
	first := math.Ceil(s.low / step)
	for k := range most {
		x := (first+float64(k))*step + 0 // That turns -0 into 0.
		if x > s.high || k > 0 && first+float64(k) == first+float64(k-1) {
			break
		}
		ticks = append(ticks, tick{s.of(x), short(x)})
	}
	return ticks
}

// short writes a round number in few characters.
func short(x float64) string {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 15, 64), 64) // A step such as 0.1 is not exact.
	plain, scientific := strconv.FormatFloat(x, 'f', -1, 64), strconv.FormatFloat(x, 'e', -1, 64)
	if len(plain) <= len(scientific)+1 {
		return plain
	}
	return exponentSign.Replace(scientific)
}

var exponentSign = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e-")

// drawAcross rules a box at the ticks of a scale from left to right, and numbers those that have room.
func drawAcross(c *canvas, ticks []tick, within box) {
	widest := 0.0
	for _, t := range ticks {
		widest = max(widest, textWidth(t.text)+8)
	}
	free := math.Inf(-1)
	for _, t := range ticks {
		c.line(point{t.at, within.top}, point{t.at, within.bottom}, "rule")
		if t.at >= free {
			c.text(point{t.at, within.bottom + 12}, t.text, "faint", middle)
			free = t.at + widest
		}
	}
}

// drawUp is [drawAcross] for a scale from bottom to top.
func drawUp(c *canvas, ticks []tick, within box) {
	for _, t := range ticks {
		c.line(point{within.left, t.at}, point{within.right, t.at}, "rule")
		c.text(point{within.left - 6, t.at}, t.text, "faint", end)
	}
}
