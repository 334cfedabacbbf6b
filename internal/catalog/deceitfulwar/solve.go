// Package deceitfulwar solves Deceitful War, from Code Jam 2014's qualification round.
package deceitfulwar

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/sente/sente/lib/fastio"
)

// Solve answers every case of an input, in O(N log N) time for N blocks.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	deals := fastio.Slice(in, in.IntIn("T", 0, math.MaxInt), read)
	if err := in.End(); err != nil {
		return err
	}
	for i, d := range deals {
		fmt.Fprintf(out, "Case #%d:", i+1)
		answer(out, d)
	}
	return nil
}

// Masses are whole numbers of 10^-places kg, so they compare exactly.
const (
	places  = 9
	maxMass = 1e8 * 1e9
)

// A deal is each player's masses, ascending.
type deal struct{ naomi, ken []int64 }

func read(in *fastio.Reader) deal {
	n := in.IntIn("N", 0, math.MaxInt)
	seen := map[int64]bool{}
	mass := func(in *fastio.Reader) int64 {
		m := in.Decimal(places)
		if m <= 0 || m > maxMass {
			in.Fail(errors.New("a mass must be above 0 and at most 10^8"))
		} else if seen[m] {
			in.Fail(errors.New("an earlier block has this mass too, and all must differ"))
		}
		seen[m] = true
		return m
	}
	d := deal{fastio.Slice(in, n, mass), fastio.Slice(in, n, mass)}
	slices.Sort(d.naomi)
	slices.Sort(d.ken)
	return d
}

// In War, Ken answers each block as he likes. By lying, Naomi takes over that privilege.
func answer(out *fastio.Writer, d deal) {
	out.Ints(wins(d.naomi, d.ken), len(d.ken)-wins(d.ken, d.naomi))
}

// wins returns how many of theirs can each be paired with a heavier one of mine.
func wins(mine, theirs []int64) (count int) {
	for _, mass := range mine {
		if mass > theirs[count] {
			count++
		}
	}
	return count
}
