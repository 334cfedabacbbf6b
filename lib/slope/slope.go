// Package slope is the slope trick: a convex function of an integer, kept as the points where its slope changes.
//
//	var f slope.Function // the least cost so far, by the last value
//	for _, x := range a {
//		f.PrefixMin() // The values must not fall,
//		f.AddAbs(x)   // and moving one costs its distance.
//	}
//	out.Ints(f.Min())
package slope

import (
	"math"

	"github.com/sente/sente/lib/heap"
	"github.com/sente/sente/lib/internal/check"
)

// A Function is convex and piecewise linear, with whole slopes. The zero value is f(x) = 0.
// After n additions, a method takes O(log n) time unless it says otherwise.
// The breakpoints, the sums of the shifts and the values must stay within ±2^62.
type Function struct {
	least int
	// The breakpoints on each side of the minimum, the nearest on top. The left are negated, so both sides work alike.
	left, right side
}

type side struct {
	points heap.Keyed[int, struct{}]
	shift  int // of all of them
}

func (s *side) push(x int) { s.points.Push(x-s.shift, struct{}{}) }

func (s *side) pop() int {
	x, _ := s.points.Pop()
	return x + s.shift
}

func (s *side) nearest() int {
	if s.points.Len() == 0 {
		return math.MaxInt
	}
	return s.points.TopKey() + s.shift
}

// Min returns the least value, in O(1) time.
func (f *Function) Min() int { return f.least }

// ArgMin returns the first and the last x of the least value, in O(1) time. Where there is no end, that is ±math.MaxInt.
func (f *Function) ArgMin() (first, last int) { return -f.left.nearest(), f.right.nearest() }

// AddConst adds c, in O(1) time.
func (f *Function) AddConst(c int) { f.least += c }

// AddAbove adds max(0, x-a), a cost for being above a.
func (f *Function) AddAbove(a int) { f.addRamp(&f.right, &f.left, a) }

// AddBelow adds max(0, a-x), a cost for being below a.
func (f *Function) AddBelow(a int) { f.addRamp(&f.left, &f.right, -a) }

// AddAbs adds |x-a|.
func (f *Function) AddAbs(a int) {
	f.AddAbove(a)
	f.AddBelow(a)
}

func (f *Function) addRamp(rising, other *side, a int) {
	if other.nearest() < -a {
		crossing := -other.pop()
		other.push(-a)
		f.least += crossing - a
		a = crossing
	}
	rising.push(a)
}

// PrefixMin makes f(x) the least f(y) for y ≤ x, in O(1) time.
func (f *Function) PrefixMin() { f.right.points.Clear() }

// SuffixMin makes f(x) the least f(y) for y ≥ x, in O(1) time.
func (f *Function) SuffixMin() { f.left.points.Clear() }

// Step makes f(x) the least f(x-d) for d from lo to hi, both included: the cost after a step of any such length.
// Step(d, d) moves the function to the right by d. It takes O(1) time, and panics if lo > hi.
func (f *Function) Step(lo, hi int) {
	check.Bounds("slope.Function.Step", lo, hi)
	f.left.shift -= lo
	f.right.shift += hi
}

// At returns f(x), in O(k log n) time if the slope there is ±k.
func (f *Function) At(x int) int { return f.least + f.left.rise(-x) + f.right.rise(x) }

func (s *side) rise(x int) int {
	var passed []int
	for s.nearest() < x {
		passed = append(passed, s.pop())
	}
	rise := 0
	for _, point := range passed {
		rise += x - point
		s.push(point)
	}
	return rise
}
