// Package cookieclicker solves Cookie Clicker Alpha, from Code Jam 2014's qualification round.
package cookieclicker

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/fastio"
)

// Solve answers every case of an input, each in constant time.
func Solve(in *fastio.Reader, out *fastio.Writer) error {
	games := fastio.Slice(in, in.IntIn("T", 0, math.MaxInt), read)
	if err := in.End(); err != nil {
		return err
	}
	for i, g := range games {
		fmt.Fprintf(out, "Case #%d:", i+1)
		answer(out, g)
	}
	return nil
}

// baseRate is the cookies a second that come without any farm.
const baseRate = 2

type game struct{ cost, yield, goal float64 }

func read(in *fastio.Reader) game {
	number := func(name string, least float64) float64 {
		value := in.Float()
		if value < least || value > 1e15 {
			in.Fail(fmt.Errorf("%s must be from %g to 1e15, found %g", name, least, value))
		}
		return math.Abs(value) // not -0
	}
	return game{number("a farm's cost C", 1e-9), number("a farm's yield F", 0), number("the goal X", 0)}
}

func answer(out *fastio.Writer, g game) {
	out.Float(g.finish(g.farms()), 7)
	out.EndLine()
}

// farms returns how many to buy. Farm k pays if it shortens the wait,
// (X-C)/rate(k-1) > X/rate(k), which comes to k < X/C - 2/F.
func (g game) farms() float64 {
	return max(0, math.Ceil(g.goal/g.cost-baseRate/g.yield)-1)
}

func (g game) rate(farms float64) float64 { return baseRate + farms*g.yield }

// finish returns when the goal is reached if exactly this many farms are bought.
func (g game) finish(farms float64) float64 { return g.bought(farms) + g.goal/g.rate(farms) }

// bought returns when the last of the farms is bought: the sum of C/rate(k) for k below farms.
func (g game) bought(farms float64) (seconds float64) {
	const exact = 64
	if farms > exact {
		// The later terms are C/F times a harmonic sum, which is a difference of
		// digammas. From 64 on, this much of that series is exact to a float's precision.
		rest := func(x float64) float64 {
			y := 1 / (x * x)
			return 1/(2*x) + y*(1.0/12-y*(1.0/120-y/252))
		}
		from, terms := baseRate/g.yield+exact, farms-exact
		seconds = g.cost / g.yield * (math.Log1p(terms/from) + rest(from) - rest(from+terms))
	}
	for k := min(farms, exact) - 1; k >= 0; k-- { // small terms first
		seconds += g.cost / g.rate(k)
	}
	return seconds
}
