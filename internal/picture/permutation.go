package picture

import (
	"fmt"

	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/text"
)

// A permutation is drawn as wires from places to values, so that each crossing is an inversion.
type permutation struct {
	*array
	lowest int64 // of its values
	cycles []int // by place
	count  int   // of cycles
}

// permutationOf takes an array whose values must differ, and must lie within its length.
func permutationOf(v *values, a *array, _ topics) figure {
	if !a.isIntegers() || a.len() == 0 || !rule.AllDiffer(a.Variable) || len(v.beside(a)) > 1 {
		return nil
	}
	least, _ := a.extremes(0, a.len())
	p := &permutation{array: a, lowest: a.integer(least), cycles: make([]int, a.len())}
	if sizeIn(a.High) != sizeIn(a.size) || p.lowest != 0 && p.lowest != 1 {
		return nil
	}
	for start := range p.cycles {
		if p.cycles[start] != 0 {
			continue
		}
		p.count++
		for i := start; p.cycles[i] == 0; i = p.image(i) {
			p.cycles[i] = p.count
			if next := p.image(i); next < 0 || next >= a.len() || p.cycles[next] != 0 && next != start {
				return nil
			}
		}
	}
	take(a)
	return p
}

// image returns the value at a place, as a place.
func (p *permutation) image(i int) int { return int(p.integer(i) - p.lowest) }

func (p *permutation) heading() heading {
	return heading{"permutation", p.Name + ", in " + text.Count(p.count, "cycle")}
}

func (p *permutation) draw(c *canvas) {
	const step, drop, radius = 26, 80, 11
	if p.len()*step > pageWidth {
		bars{p.array}.draw(c)
		return
	}
	for i := range p.len() {
		place, value := point{float64(i) * step, 0}, point{float64(p.image(i)) * step, drop}
		c.line(place.plus(point{0, radius}), value.minus(point{0, radius}), "edge")
		c.text(place.minus(point{0, 2 * radius}), fmt.Sprint(p.index(i)), "faint", middle)
		for _, end := range []point{place, value} {
			c.circle(end, radius, colour(p.cycles[i]-1))
			c.text(end, p.text(i), "", middle)
		}
	}
}
