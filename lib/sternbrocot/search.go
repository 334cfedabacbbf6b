package sternbrocot

import (
	"fmt"
	"math"

	"github.com/sente/sente/lib/seq"
)

// Search is binary search over the positive fractions whose terms are at most limit, for an ok that is false up to
// some point and true from there on. It returns the greatest for which ok is false, or 0/1, and the least for which
// it is true, or 1/0. It calls ok O(log limit) times, only with such fractions, and panics unless limit is positive.
func Search(limit int, ok func(Fraction) bool) (below, above Fraction) {
	if limit < 1 {
		panic(fmt.Sprintf("sternbrocot.Search: limit %d, want at least 1", limit))
	}
	at := root()
	for right := !ok(at.node()); ; right = !right {
		room := at.room(right, limit)
		steps := gallop(room+1, func(steps int) bool { return ok(at.after(Run{right, steps}).node()) == right })
		at = at.after(Run{right, steps})
		if steps > room {
			return at.low, at.high
		}
	}
}

// gallop returns the least k from 1 to end-1 at which turns holds, or end, in O(log k) calls.
func gallop(end int, turns func(k int) bool) int {
	low, high := 0, 1
	for high < end && !turns(high) {
		low, high = high, high+min(high, end-high)
	}
	return seq.First(low+1, high, turns)
}

// A subtree is known by its bounds.
type subtree struct{ low, high Fraction }

func root() subtree { return subtree{Fraction{0, 1}, Fraction{1, 0}} }

func (s subtree) node() Fraction { return s.low.plus(1, s.high) }

func (s subtree) after(run Run) subtree {
	if run.Right {
		return subtree{s.low.plus(run.Steps, s.high), s.high}
	}
	return subtree{s.low, s.high.plus(run.Steps, s.low)}
}

// room returns how many steps can be taken in one direction while the terms of the node stay within the limit.
func (s subtree) room(right bool, limit int) int {
	node, step := s.node(), s.low
	if right {
		step = s.high
	}
	room := math.MaxInt
	if step.Num > 0 {
		room = (limit - node.Num) / step.Num
	}
	if step.Den > 0 {
		room = min(room, (limit-node.Den)/step.Den)
	}
	return room
}

// plus adds k times the terms of g to those of f.
func (f Fraction) plus(k int, g Fraction) Fraction { return Fraction{f.Num + k*g.Num, f.Den + k*g.Den} }
