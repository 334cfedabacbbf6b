package shape

import (
	"math/rand/v2"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
)

// A square is a place in a grid, counted from 0.
type square struct {
	*rand.Rand
	i, j, height, width int
}

// grids say which squares are walls.
var grids = []shape[func(square) bool]{
	{},
	{"an empty grid", func(square) bool { return false }},
	{"a winding maze", square.winding},
	{"a full grid", func(square) bool { return true }},
	{"a nearly empty grid", scattered(3)},
	{"a chessboard", func(s square) bool { return (s.i+s.j)%2 == 1 }},
	{"a grid with 25% walls", scattered(250)},
	{"a winding maze of columns", func(s square) bool { return square{s.Rand, s.j, s.i, s.width, s.height}.winding() }},
	{"a spiral", square.spiral},
	{"a grid with 90% walls", scattered(900)},
	{"a grid of pillars", func(s square) bool { return s.i%2 == 1 && s.j%2 == 1 }},
	{"a grid with 5% walls", scattered(50)},
	{"a grid that is half full", func(s square) bool { return 2*s.i >= s.height }},
	{"a nearly full grid", scattered(997)},
	{"a grid with a border", func(s square) bool { return s.ring() == 0 }},
}

// scattered gives walls a share in thousandths, but keeps the corners open, where paths start and end.
func scattered(share int) func(square) bool {
	return func(s square) bool {
		isCorner := s.i+s.j == 0 || s.i+s.j == s.height+s.width-2
		return s.IntN(1000) < share && !isCorner
	}
}

// winding walls off every other row, but for a gap at its right and left ends in turn.
func (s square) winding() bool {
	gap := []int{s.width - 1, 0}[s.i/2%2]
	return s.i%2 == 1 && s.j != gap
}

func (s square) ring() int { return min(s.i, s.j, s.height-1-s.i, s.width-1-s.j) }

// spiral walls off every other ring. Just below its first corner, each ring is turned into the other kind.
func (s square) spiral() bool {
	isTurned := s.j == s.ring() && s.i == s.j+1
	return s.ring()%2 == 1 != isTurned
}

// fewSymbols is the most that a grid is taken to have; with more it is rows of text, or a matrix.
const fewSymbols = 8

func isGridOfStrings(v *model.Variable) bool {
	isRectangle := len(v.Dims) == 1 && v.Low != nil && v.High != nil && v.Low.Equal(v.High)
	return isRectangle && (len(v.Alphabet) <= fewSymbols || strings.Contains(v.Alphabet, "."))
}

func isGrid(v *model.Variable, span exact.Interval) bool {
	return v.Kind == model.Character || v.Choices == nil && span.IsBounded() && span.Width() == exact.One
}

// openAndWall returns the places of those two among a grid's symbols. Any other symbol takes a turn at being the wall.
func (g *Guide) openAndWall(v *model.Variable, symbols string) (open, wall int) {
	s := g.sequence(v, 0, len(symbols), len(grids))
	open, wall = strings.IndexByte(symbols, '.'), strings.IndexByte(symbols, '#')
	isOthersTurn := g.pick(v) >= len(grids) && g.pick(v)%2 == 0
	switch {
	case open < 0:
		return s.a, s.b
	case wall < 0 || isOthersTurn:
		return open, s.either(s.a == open)
	}
	return open, wall
}

func (g *Guide) gridRow(e *model.Env, v *model.Variable, at model.Place, width int) []byte {
	chosen := choose(grids, g.pick(v))
	if chosen.make == nil {
		return nil
	}
	g.say(v, chosen.words)
	first, last, _ := e.Ends(&v.Dims[0])
	open, wall := g.openAndWall(v, v.Alphabet)
	s, text := square{g.rng, int(at[0] - first), 0, int(last - first + 1), width}, make([]byte, width)
	for s.j = range width {
		text[s.j] = v.Alphabet[open]
		if chosen.make(s) {
			text[s.j] = v.Alphabet[wall]
		}
	}
	return text
}

func (g *Guide) wishGrid(d *rule.Draft, v *model.Variable, places []model.Place, span exact.Interval) {
	chosen := choose(grids, g.pick(v))
	if chosen.make == nil {
		return
	}
	g.say(v, chosen.words)
	open, wall := model.Cell{N: span.Lo}, model.Cell{N: span.Hi}
	if v.Choices != nil {
		var symbols []byte
		for _, c := range v.Choices {
			symbols = append(symbols, byte(c.N.Int64()))
		}
		a, b := g.openAndWall(v, string(symbols))
		open, wall = v.Choices[a], v.Choices[b]
	}
	first, last, _ := d.Ends(&v.Dims[0])
	wishes := make([]model.Cell, 0, len(places))
	for _, row := range rule.Rows(v, places, places) {
		s := square{g.rng, int(row[0][0] - first), 0, int(last - first + 1), len(row)}
		for s.j = range row {
			wishes = append(wishes, open)
			if chosen.make(s) {
				wishes[len(wishes)-1] = wall
			}
		}
	}
	d.SetWishes(v, wishes)
}
