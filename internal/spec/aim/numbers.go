package aim

import (
	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
)

// These edits change numbers, each by itself.

// ordinaryBits is the length past which a number is rather a string of digits.
const ordinaryBits = 128

// nudge moves one number a little, be it a value or a count.
func nudge(e *editor) bool {
	c, found := e.column(isNumber)
	if !found {
		return false
	}
	cell := pick(e.Rand, c.cells)
	step := exact.Int(pick(e.Rand, []int{-2, -1, -1, 1, 1, 2})).Mul(pick(e.Rand, []exact.Num{exact.One, c.Scale}))
	moved := []exact.Num{cell.N.Add(step), cell.N.Add(step), cell.N.Mul(exact.Two), cell.N.FloorDiv(exact.Two)}
	if c.span().Lo.Sign() < 0 {
		moved = append(moved, cell.N.Neg())
	}
	cell.N = pick(e.Rand, moved)
	return true
}

// redraw gives some values of a variable new ones, such as its bounds.
func redraw(e *editor) bool {
	c, found := e.column(isValue)
	if !found {
		return false
	}
	e.NextVariable()
	span := c.span()
	for _, cell := range e.some(c.cells) {
		cell.N = e.Value(span, c.Scale)
	}
	return true
}

// corner puts all the values of some variables at one of their bounds, or at each in turn.
func corner(e *editor) bool {
	columns := e.columns(isValue)
	for _, c := range columns {
		span := c.span()
		ends := pick(e.Rand, [][]exact.Num{nil, {span.Lo}, {span.Lo}, {span.Hi}, {span.Hi}, {span.Hi}, {span.Lo, span.Hi}})
		for i := 0; ends != nil && i < len(c.cells); i++ {
			c.cells[i].N = ends[i%len(ends)]
		}
	}
	return len(columns) > 0
}

// useConstant gives some values of a variable a number of the dictionary, or a neighbour or a multiple of one.
func useConstant(e *editor) bool {
	c, found := e.column(isValue)
	if !found {
		return false
	}
	span := c.span()
	n, found := e.constant(span.Hi.Max(span.Lo.Neg()).FloorDiv(c.Scale))
	if !found {
		return false
	}
	for e.IntN(3) == 0 { // A product of constants is 0 modulo each of them.
		factor, found := e.constant(span.Hi.FloorDiv(c.Scale).FloorDiv(n))
		if found {
			n = n.Mul(factor)
		}
	}
	n = n.Mul(c.Scale)
	for _, cell := range e.some(c.cells) {
		cell.N = e.signed(e.multiple(n, span.Hi).Add(e.jitter()), span)
	}
	return true
}

// constant picks a number of the dictionary that is at most a bound. Tiny ones come up often enough without it.
func (e *editor) constant(bound exact.Num) (n exact.Num, found bool) {
	const tiny = 3
	numbers := e.dictionary.numbersUpTo(bound.Add(exact.One))
	numbers = numbers[min(len(numbers), len(e.dictionary.numbersUpTo(exact.Int(tiny)))):]
	if len(numbers) == 0 {
		return n, false
	}
	return pick(e.Rand, numbers), true
}

// multiple returns n half the time, and otherwise a small or any multiple of it that is at most a bound.
func (e *editor) multiple(n, bound exact.Num) exact.Num {
	if n.Sign() <= 0 || bound.Less(n) {
		return n
	}
	factors := exact.Interval{Lo: exact.One, Hi: bound.FloorDiv(n)}
	small := factors.Clamp(exact.Int(2 + e.IntN(4)))
	return n.Mul(pick(e.Rand, []exact.Num{exact.One, exact.One, exact.One, small, small, e.Within(factors)}))
}

func (e *editor) signed(n exact.Num, span exact.Interval) exact.Num {
	if span.Has(n.Neg()) && e.IntN(2) == 0 {
		return n.Neg()
	}
	return n
}

// useSpecial gives some values of a variable a form at which arithmetic breaks, or a neighbour of it.
func useSpecial(e *editor) bool {
	c, found := e.column(func(v *model.Variable) bool { return isValue(v) && v.IsInteger() })
	if !found {
		return false
	}
	span := c.span()
	bound := span.Hi.Max(span.Lo.Neg())
	if bound.Less(exact.Int(30)) || bound.Bits() > ordinaryBits {
		return false
	}
	form := pick(e.Rand, []func(exact.Num) exact.Num{e.powerOfBase, e.perfectPower, e.productOfPrimes, e.digitPattern})
	for _, cell := range e.some(c.cells) {
		cell.N = e.signed(form(bound).Add(e.jitter()), span)
	}
	return true
}

// upTo returns a positive number of any number of digits, or one near the bound.
func (e *editor) upTo(bound exact.Num) exact.Num {
	if e.IntN(2) == 0 {
		bound = bound.Min(exact.Two.Power(exact.Int(1 + e.IntN(bound.Bits()+1))))
	}
	return e.Within(exact.Interval{Lo: bound.FloorDiv(exact.Two).Max(exact.One), Hi: bound.Max(exact.One)})
}

func (e *editor) powerOfBase(bound exact.Num) exact.Num {
	base := exact.Int(pick(e.Rand, []int{2, 2, 2, 10, 10, 3, 5}))
	return base.Power(e.upTo(bound).Log(base))
}

func (e *editor) perfectPower(bound exact.Num) exact.Num {
	exponent := exact.Int(pick(e.Rand, []int{2, 2, 2, 3, 3, 4}))
	return e.upTo(bound).Root(exponent).Power(exponent)
}

// productOfPrimes returns a prime, or a product of a few that may repeat.
func (e *editor) productOfPrimes(bound exact.Num) exact.Num {
	product, room := exact.One, e.upTo(bound)
	for left := 1 + e.IntN(4); left > 0; {
		exponent := 1 + e.IntN(left)
		most := room.Root(exact.Int(pick(e.Rand, []int{left, exponent})))
		if exponent < left {
			most = e.upTo(most)
		}
		factor := most.PrimeUpTo().Max(exact.One).Power(exact.Int(exponent))
		product, room = product.Mul(factor), room.FloorDiv(factor)
		left -= exponent
	}
	return product
}

// digitPattern returns a number whose digits are of few kinds, mirrored, or zeros at the end.
func (e *editor) digitPattern(bound exact.Num) exact.Num {
	length := len(e.upTo(bound).String())
	alphabet := pick(e.Rand, []string{"0123456789", "90", "10", "945"})
	digits := e.Text(alphabet, length)
	switch e.IntN(3) {
	case 0:
		mirror(digits)
	case 1:
		for i := 1 + e.IntN(length); i < length; i++ {
			digits[i] = '0'
		}
	}
	return parse(string(digits))
}

// magnify keeps the shape of small values, but stretches them or moves them up to their bounds.
func magnify(e *editor) bool {
	columns := e.columns(func(v *model.Variable) bool { return isValue(v) && isWide(v) })
	if len(columns) == 0 {
		return false
	}
	if e.IntN(3) == 0 {
		columns = []column{pick(e.Rand, columns)}
	}
	factor, shift := exact.Infinity, exact.Infinity
	for _, c := range columns {
		top := c.span().Hi
		for _, cell := range c.cells {
			factor = factor.Min(top.FloorDiv(cell.N.Abs().Max(exact.One)))
			shift = shift.Min(top.Sub(cell.N))
		}
	}
	stretches := e.IntN(2) == 0
	if e.IntN(3) == 0 {
		factor, shift = e.upTo(factor), e.upTo(shift)
	}
	shaken := e.IntN(2) == 0
	for _, c := range columns {
		for _, cell := range c.cells {
			switch {
			case !stretches:
				cell.N = cell.N.Add(shift)
			case shaken:
				cell.N = cell.N.Mul(factor).Add(e.jitter())
			default:
				cell.N = cell.N.Mul(factor)
			}
		}
	}
	return true
}

// isWide reports whether v may be large even in a small input, which an index or a vertex may not.
func isWide(v *model.Variable) bool {
	isSize := func(x *model.Expr) bool { return x.Op == model.OpRef && x.Var.Sizing }
	return v.High == nil || v.High.Find(isSize) == nil
}
