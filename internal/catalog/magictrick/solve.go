// Package magictrick solves Magic Trick, from Code Jam 2014's qualification round.
package magictrick

import (
	"fmt"
	"math"
	"slices"

	"github.com/sente/sente/lib/fastio"
)

// Solve answers every case of an input.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	cases := fastio.Slice(in, in.IntIn("T", 0, math.MaxInt), read)
	if err := in.End(); err != nil {
		return err
	}
	for i, t := range cases {
		fmt.Fprintf(out, "Case #%d:", i+1)
		answer(out, t)
	}
	return nil
}

// A trick is the row that the volunteer named in each of the two layouts.
type trick [2][4]int

func read(in *fastio.Reader) (t trick) {
	for layout := range t {
		row := in.IntIn("the row", 1, 4) - 1
		var seen [17]bool
		for place := range 16 {
			card := in.IntIn("a card", 1, 16)
			if seen[card] {
				in.Fail(fmt.Errorf("card %d lies twice in one layout", card))
			}
			seen[card] = true
			if place/4 == row {
				t[layout][place%4] = card
			}
		}
	}
	return t
}

func shared(t trick) []int {
	return slices.DeleteFunc(t[0][:], func(card int) bool { return !slices.Contains(t[1][:], card) })
}

func answer(out *fastio.Writer, t trick) {
	switch cards := shared(t); len(cards) {
	case 0:
		out.Line("Volunteer cheated!")
	case 1:
		out.Ints(cards[0])
	default:
		out.Line("Bad magician!")
	}
}
