// Package agc015b solves Evilator, a lift that leaves each floor in one direction only.
package agc015b

import (
	"errors"
	"strings"

	"github.com/sente/sente/lib/fastio"
)

// Solve prints the total number of rides, in O(|S|) time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	floors := read(in)
	if err := in.End(); err != nil {
		return err
	}
	answer(out, floors)
	return nil
}

func read(in *fastio.Reader) string {
	floors := in.WordOf("UD")
	if !strings.HasPrefix(floors, "U") || !strings.HasSuffix(floors, "D") {
		in.Fail(errors.New("the lowest floor must be U and the highest D, or the lift cannot leave them"))
	} else if len(floors) > 2e9 {
		in.Fail(errors.New("there must be at most 2·10^9 floors"))
	}
	return floors
}

func answer(out *fastio.Writer, floors string) {
	direct, twice := trips(floors)
	out.Int64(direct + 2*twice)
	out.EndLine()
}

// trips counts the trips that take one ride, and those that take two by way of an end floor.
func trips(floors string) (direct, twice int64) {
	n := int64(len(floors))
	for below := range n {
		if floors[below] == 'U' {
			direct += n - 1 - below
		} else {
			direct += below
		}
	}
	return direct, n*(n-1) - direct
}
