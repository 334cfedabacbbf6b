package picture

import (
	"fmt"
	"time"
)

// A Run is the time that an input of some size has taken.
type Run struct {
	Bytes   int
	Time    time.Duration
	Verdict string // "" unless it has failed
}

// Plot returns time against size as SVG, under a line for the limit. The runs are in order of size.
func Plot(runs []Run, limit time.Duration) []byte {
	frame := box{0, 0, pageWidth - 100, 180}
	milliseconds := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	xs, ys := scale{0, 1, 0, frame.right}, scale{0, milliseconds(limit), frame.bottom, 0}
	for _, r := range runs {
		xs.high, ys.high = max(xs.high, float64(r.Bytes)), max(ys.high, milliseconds(r.Time))
	}
	var c canvas
	drawAcross(&c, xs.ticks(70, 1), frame)
	drawUp(&c, ys.ticks(28, 1), frame)
	c.text(point{-6, -20}, "ms", "faint", end)
	c.text(point{frame.right, frame.bottom + 30}, "bytes of input", "faint", end)
	y := ys.of(milliseconds(limit))
	c.line(point{0, y}, point{frame.right, y}, "limit")
	c.text(point{6, y + 11}, fmt.Sprintf("limit %g s", limit.Seconds()), "bad", start)

	var last point
	for i, r := range runs {
		at := point{xs.of(float64(r.Bytes)), ys.of(milliseconds(r.Time))}
		if r.Verdict != "" { // It was cut short, so no line leads to it.
			c.circle(at, 4, "bad")
			c.text(at.plus(point{8, 0}), r.Verdict, "bad", start)
			continue
		}
		if i > 0 && runs[i-1].Verdict == "" {
			c.line(last, at, "trace")
		}
		c.circle(at, 3, "accent")
		last = at
	}
	return c.document()
}
