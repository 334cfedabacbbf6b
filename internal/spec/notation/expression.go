package notation

import (
	"math/big"
	"strings"

	"github.com/sente/sente/internal/spec/syntax"
)

// Expr reads a sum of products, and stops before whatever is not arithmetic. It returns nil if there is none.
func (p *Parser) Expr() *syntax.Expr { return deeper(p, p.sum) }

func (p *Parser) sum() *syntax.Expr {
	var total *syntax.Expr
	for op := syntax.OpAdd; ; op = syntax.OpSub {
		terms := p.run("+", p.product)
		if terms == nil {
			return nil
		}
		for _, t := range terms {
			total = extend(total, op, p.totalOf(t, syntax.OpSum))
			op = syntax.OpAdd
		}
		if !p.Peek().Is("-") || !p.startsOperand(1) {
			return total
		}
		p.At++
	}
}

// startsOperand tells a minus from the hyphen of "N-th" or "N-digit".
func (p *Parser) startsOperand(offset int) bool {
	start := p.At
	defer func() { p.At = start }()
	p.At += offset
	return p.Peek().Kind != Word || attempt(p, p.power) != nil
}

func extend(total *syntax.Expr, op syntax.Op, x *syntax.Expr) *syntax.Expr {
	if total == nil {
		return x
	}
	return syntax.Apply(op, total, x)
}

// run reads operands with a sign between them, and folds each series with dots into one term.
func (p *Parser) run(sign string, operand func() *syntax.Expr) []Term {
	item := func() *Term {
		x := attempt(p, operand)
		if x == nil {
			return nil
		}
		return &Term{Parts: []*syntax.Expr{x}}
	}
	separator := func() bool { return p.Accept(sign) }
	var terms []Term
	for len(terms) == 0 || separator() {
		if len(terms) > 0 && p.Accept(Dots) {
			terms = p.closeSeries(terms, separator, item)
			if terms == nil {
				return nil
			}
			continue
		}
		t := item()
		if t == nil {
			return nil
		}
		terms = append(terms, *t)
	}
	return terms
}

func (p *Parser) product() *syntax.Expr {
	x := p.factors()
	for x != nil {
		op, found := p.multiplier()
		if !found {
			return x
		}
		y := p.power()
		if y == nil {
			return nil
		}
		if p.implicitFactor() != nil {
			p.Refuse("a product after / or mod needs brackets")
			return nil
		}
		x = syntax.Apply(op, x, y)
		for p.Accept("*") {
			y = p.juxtaposed()
			if y == nil {
				return nil
			}
			x = syntax.Apply(syntax.OpMul, x, y)
		}
	}
	return nil
}

func (p *Parser) multiplier() (op syntax.Op, found bool) {
	switch {
	case p.Accept("/"):
		return syntax.OpDiv, true
	case !p.beforeMod && p.Accept("mod", "%"):
		return syntax.OpMod, true
	}
	return 0, false
}

func (p *Parser) factors() (x *syntax.Expr) {
	for _, t := range p.run("*", p.juxtaposed) {
		x = extend(x, syntax.OpMul, p.totalOf(t, syntax.OpProduct))
	}
	return x
}

// juxtaposed reads factors with no sign between them, as in 2N(N-1).
func (p *Parser) juxtaposed() *syntax.Expr {
	x := p.power()
	for x != nil {
		y := p.implicitFactor()
		if y == nil {
			break
		}
		x = syntax.Apply(syntax.OpMul, x, y)
	}
	return x
}

func (p *Parser) implicitFactor() *syntax.Expr {
	before, next := p.Ahead(-1), p.Peek()
	opens := next.Kind == Word && !next.IsReserved() || next.Is("(") || next.Is("|") && !p.inBars
	apart := next.Formula != before.Formula && next.Spaced || before.Kind == Quoted
	// In "N (N-1)" the bracket is a factor, but in "10^9 (N)" or "one 1 i" it is something else.
	if !opens || apart || next.Spaced && next.Formula == 0 && p.IsIndex(next) {
		return nil
	}
	cause := p.cause
	y := attempt(p, p.power)
	if !p.certain {
		p.cause = cause
	}
	return y
}

func (p *Parser) power() *syntax.Expr {
	if p.Peek().Is("-") && !p.Ahead(1).Is("-") {
		p.At++
		return negated(p.power())
	}
	base := p.operand()
	if base == nil || !p.Peek().Is("^") || p.isOrdinalMark() {
		return base
	}
	p.At++
	exponent := deeper(p, p.power)
	if exponent == nil {
		return nil
	}
	return syntax.Apply(syntax.OpPow, base, exponent)
}

// isOrdinalMark reports whether a raised "th" comes next.
func (p *Parser) isOrdinalMark() bool { return p.Ahead(1).Is("th") || p.Ahead(2).Is("th") }

func negated(x *syntax.Expr) *syntax.Expr {
	switch {
	case x == nil:
		return nil
	case x.Op == syntax.OpNumber:
		return &syntax.Expr{Op: syntax.OpNumber, Value: new(big.Rat).Neg(x.Value)}
	}
	return syntax.Apply(syntax.OpNeg, x)
}

var functions = map[string]syntax.Op{
	"min": syntax.OpMin, "max": syntax.OpMax, "gcd": syntax.OpGCD,
	"abs": syntax.OpAbs, "len": syntax.OpAbs, "floor": syntax.OpFloor, "ceil": syntax.OpCeil,
}

func (p *Parser) operand() *syntax.Expr {
	t := p.Peek()
	function, isFunction := functions[strings.ToLower(t.Text)]
	isName := t.Kind == Word && p.Names.Nearest(t.Text, 0) != nil
	isTotal := t.Kind == Word && (t.Text == "sum" || t.Text == "prod" || t.Text == "product")
	switch {
	case t.Kind == Number:
		return p.number()
	case p.Accept("(", "{"):
		return p.closedBy(")", "}")
	case p.Accept("|"):
		return p.absolute()
	case p.Accept("frac"):
		return p.fraction()
	case isTotal && (!isName || p.Ahead(1).Is("of")):
		if x := deeper(p, p.bigOperator); x != nil {
			return x
		}
	case t.Kind == Word && isFunction && t.Sub == nil && p.Ahead(1).Is("(", "{"):
		p.At += 2
		return p.call(function)
	case t.Is(`\unclear`):
		p.Refuse("a formula in it is a picture, or copying has left it two readings")
		return nil
	case t.Kind == Symbol && len(t.Text) > 1 && t.Text[0] == '\\':
		p.Refuse("%s is not supported", t.Text)
		return nil
	}
	if x := attempt(p, p.name); x != nil || p.Total == nil {
		return x
	}
	return deeper(p, func() *syntax.Expr { return p.Total(p) })
}

// closedBy reads the rest of a bracket.
func (p *Parser) closedBy(closers ...string) *syntax.Expr {
	return attempt(p, func() *syntax.Expr {
		p.inBars, p.beforeMod = closers[0] == "|", false
		p.commas = commasSeparate
		x := p.Expr()
		if x == nil || !p.Accept(closers...) {
			return nil
		}
		return x
	})
}

func (p *Parser) absolute() *syntax.Expr {
	x := p.closedBy("|")
	if x == nil {
		return nil
	}
	return syntax.Apply(syntax.OpAbs, x)
}

func (p *Parser) fraction() *syntax.Expr {
	top := deeper(p, p.operand)
	if top == nil {
		return nil
	}
	bottom := deeper(p, p.operand)
	if bottom == nil {
		return nil
	}
	return syntax.Apply(syntax.OpDiv, top, bottom)
}

// call reads a function's arguments and its closing bracket.
func (p *Parser) call(op syntax.Op) *syntax.Expr {
	if op != syntax.OpMin && op != syntax.OpMax && op != syntax.OpGCD {
		x := p.closedBy(")", "}")
		if x == nil {
			return nil
		}
		return syntax.Apply(op, x)
	}
	return attempt(p, func() (x *syntax.Expr) {
		p.commas, p.inBars, p.beforeMod = commasUnclear, false, false
		count := 0
		for ; count == 0 || p.Accept(","); count++ {
			if p.Peek().Is(Dots) {
				count = 1
				break
			}
			arg := p.Expr()
			if arg == nil {
				return nil
			}
			x = extend(x, op, arg)
		}
		if count == 1 {
			p.Refuse("min, max and gcd need their values listed")
			return nil
		}
		if !p.Accept(")", "}") {
			return nil
		}
		return x
	})
}
