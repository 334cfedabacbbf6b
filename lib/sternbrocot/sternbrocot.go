// Package sternbrocot walks the Stern–Brocot tree, the binary search tree of all positive fractions. Its root is 1/1,
// and each node is the mediant (a+c)/(b+d) of the bounds a/b and c/d of its subtree.
//
//	path := sternbrocot.Of(3, 7).Path()
//	below, above := sternbrocot.Search(1000, func(f sternbrocot.Fraction) bool { return f.Num*f.Num > 2*f.Den*f.Den })
//
// Terms may be any positive ints, and every walk takes O(log v) time for terms of size v. A method that takes a
// node of the tree panics unless both its terms are positive.
package sternbrocot

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"github.com/sente/sente/lib/internal/check"
	"github.com/sente/sente/lib/number"
)

// A Fraction is Num/Den. Results are in lowest terms, so == compares them. As bounds, 0/1 and 1/0 (infinity) occur.
type Fraction struct{ Num, Den int }

// Of returns num/den in lowest terms. It panics if either is negative or both are 0.
func Of(num, den int) Fraction {
	Fraction{num, den}.checkBound("sternbrocot.Of")
	gcd := number.GCD(num, den)
	return Fraction{num / gcd, den / gcd}
}

// String returns the fraction as in "3/7".
func (f Fraction) String() string { return fmt.Sprintf("%d/%d", f.Num, f.Den) }

// Compare returns -1, 0 or 1 as f is less than, equal to or greater than g, exactly and in O(1) time.
// It panics as [Of] does.
func (f Fraction) Compare(g Fraction) int {
	f.checkBound("sternbrocot.Compare")
	g.checkBound("sternbrocot.Compare")
	fHigh, fLow := bits.Mul(uint(f.Num), uint(g.Den))
	gHigh, gLow := bits.Mul(uint(g.Num), uint(f.Den))
	return cmp.Or(cmp.Compare(fHigh, gHigh), cmp.Compare(fLow, gLow))
}

// A Run is some steps down the tree, all to the right or all to the left.
type Run struct {
	Right bool
	Steps int
}

// Path returns the way from the root to f. Its runs have at least one step, and change direction.
func (f Fraction) Path() []Run { return f.appendPath("sternbrocot.Path", nil) }

// Follow returns the node at the end of a path from the root, in time linear in the number of runs.
// It panics if a run has a negative number of steps, or a term overflows.
func Follow(path []Run) Fraction {
	const op = "sternbrocot.Follow"
	at := root()
	for _, run := range path {
		check.NotNegative(op, "steps", run.Steps)
		if run.Steps > at.room(run.Right, math.MaxInt) {
			panic(fmt.Sprintf("%s: %d steps from %v overflow", op, run.Steps, at.node()))
		}
		at = at.after(run)
	}
	return at.node()
}

// Bounds returns the ends of the open interval of the fractions in the subtree of f. They are the nearest fractions
// on either side with terms no greater than its own, and f is their mediant.
func (f Fraction) Bounds() (low, high Fraction) {
	at := root()
	for _, run := range f.appendPath("sternbrocot.Bounds", make([]Run, 0, maxRuns)) {
		at = at.after(run)
	}
	return at.low, at.high
}

// Ancestor returns the node at the given depth on the way to f, where the root has depth 0, or 0/0 and false if f is
// not so deep. It panics if the depth is negative.
func (f Fraction) Ancestor(depth int) (Fraction, bool) {
	const op = "sternbrocot.Ancestor"
	check.NotNegative(op, "depth", depth)
	at := root()
	for _, run := range f.appendPath(op, make([]Run, 0, maxRuns)) {
		run.Steps = min(run.Steps, depth)
		at = at.after(run)
		depth -= run.Steps
	}
	if depth > 0 {
		return Fraction{}, false
	}
	return at.node(), true
}

// LCA returns the lowest common ancestor of f and g. Of the fractions from one to the other, both included,
// it has the least numerator and the least denominator.
func (f Fraction) LCA(g Fraction) Fraction {
	const op = "sternbrocot.LCA"
	a, b := f.appendPath(op, make([]Run, 0, maxRuns)), g.appendPath(op, make([]Run, 0, maxRuns))
	at := root()
	for i := 0; i < min(len(a), len(b)) && a[i].Right == b[i].Right; i++ {
		at = at.after(Run{a[i].Right, min(a[i].Steps, b[i].Steps)})
		if a[i] != b[i] {
			break
		}
	}
	return at.node()
}

// maxRuns is the most that a path can have: the 93rd Fibonacci number is past 2^63.
const maxRuns = 92

// appendPath is Euclid's algorithm, stopped one subtraction early.
func (f Fraction) appendPath(op string, path []Run) []Run {
	if f.Num < 1 || f.Den < 1 {
		panic(fmt.Sprintf("%s: fraction %v, want positive terms", op, f))
	}
	for f.Num != f.Den {
		if f.Num > f.Den {
			steps := (f.Num - 1) / f.Den
			f.Num -= steps * f.Den
			path = append(path, Run{true, steps})
		} else {
			steps := (f.Den - 1) / f.Num
			f.Den -= steps * f.Num
			path = append(path, Run{false, steps})
		}
	}
	return path
}

func (f Fraction) checkBound(op string) {
	if f.Num < 0 || f.Den < 0 || f == (Fraction{}) {
		panic(fmt.Sprintf("%s: fraction %v, want terms that are not negative and not both 0", op, f))
	}
}
