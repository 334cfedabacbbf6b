package model

import "github.com/sente/sente/internal/spec/exact"

// These move the ends of a span inwards to values that a rule allows, where those lie apart.

// maxSnapBits is the longest end that is moved; a longer one would take too long.
const maxSnapBits = 128

// snap handles !=, primes and powers.
func (e *Env) snap(c *Cond, target *Expr, span exact.Interval) exact.Interval {
	other := c.B
	if c.Relation == Differ && c.B.Equal(target) {
		other = c.A
	} else if !c.A.Equal(target) {
		return span
	}
	if target.scale() != exact.One || other.Has(target) {
		return span
	}
	if c.Relation == IsPrime {
		return moveEnds(span.Meet(exact.From(exact.Two)), nextPrime, exact.Num.PrimeUpTo)
	}
	operand, known := e.Known(other)
	switch {
	case !known:
		return span
	case c.Relation == Differ:
		return withoutEnd(span, operand)
	case !operand.IsInt() || operand.Less(exact.Two):
		return span
	case c.Relation == IsPerfectPower:
		down := func(n exact.Num) exact.Num { return n.Root(operand).Power(operand) }
		up := func(n exact.Num) exact.Num {
			if n == exact.Zero {
				return n
			}
			return n.Sub(exact.One).Root(operand).Add(exact.One).Power(operand)
		}
		return moveEnds(span.Meet(exact.NonNegative), up, down)
	}
	down := func(n exact.Num) exact.Num { return operand.Power(n.Log(operand)) }
	up := func(n exact.Num) exact.Num {
		if down(n).Equal(n) {
			return n
		}
		return down(n).Mul(operand)
	}
	return moveEnds(span.Meet(exact.From(exact.One)), up, down)
}

// snapToRemainder handles a congruence, such as (target + 1) mod 5 = 2.
func (e *Env) snapToRemainder(c *Cond, target *Expr, span exact.Interval) exact.Interval {
	side, other := c.A, c.B
	if !side.Has(target) {
		side, other = other, side
	}
	if c.Relation != Equal || side.Op != OpMod || other.Has(target) || side.Args[1].Has(target) {
		return span
	}
	modulus, modulusKnown := e.Known(side.Args[1])
	remainder, remainderKnown := e.Known(other)
	if !modulusKnown || !remainderKnown || modulus.Sign() <= 0 {
		return span
	}
	if remainder.Sign() < 0 || !remainder.Less(modulus) {
		return exact.Nothing
	}
	left, want := e.isolate(side.Args[0], target, exact.Point(remainder))
	if e.Missing || !left.Equal(target) || !want.IsPoint() {
		return span
	}
	step, example := modulus.Mul(target.scale()), want.Lo.Mul(target.scale())
	if !step.IsInt() || !example.IsInt() {
		return span
	}
	up := func(n exact.Num) exact.Num { return n.Add(example.Sub(n).Mod(step)) }
	down := func(n exact.Num) exact.Num { return n.Sub(n.Sub(example).Mod(step)) }
	return moveEnds(span, up, down)
}

func moveEnds(span exact.Interval, up, down func(exact.Num) exact.Num) exact.Interval {
	if span.IsEmpty() {
		return span
	}
	if !span.Lo.IsInfinite() && span.Lo.Bits() <= maxSnapBits {
		span.Lo = up(span.Lo)
	}
	if !span.Hi.IsInfinite() && span.Hi.Bits() <= maxSnapBits {
		span.Hi = down(span.Hi)
	}
	return span
}

func withoutEnd(span exact.Interval, n exact.Num) exact.Interval {
	if span.Lo.Equal(n) {
		span.Lo = n.Add(exact.One)
	}
	if span.Hi.Equal(n) {
		span.Hi = n.Sub(exact.One)
	}
	return span
}

func nextPrime(n exact.Num) exact.Num {
	for !n.IsPrime() {
		n = n.Add(exact.One)
	}
	return n
}
