package spec

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// maxNesting bounds brackets, subscripts and powers within each other.
const maxNesting = 12

// attempt runs parse, and goes back if it returns nil.
func attempt[T any](p *parser, parse func() *T) *T {
	start := p.at
	result := parse()
	if result == nil {
		p.at = start
	}
	return result
}

// expression reads a sum of products, and stops before whatever is not arithmetic.
func (p *parser) expression() *expr {
	if p.nesting++; p.nesting > maxNesting {
		p.explain("it is nested more than %d deep", maxNesting)
		p.nesting--
		return nil
	}
	defer func() { p.nesting-- }()
	return attempt(p, func() *expr {
		x := p.product()
		for x != nil && p.peek().is("+|-") {
			o := map[string]op{"+": opAdd, "-": opSub}[p.peek().text]
			if p.at++; o == opAdd && p.accept(dots) {
				x = p.series(x)
			} else if y := p.product(); y != nil {
				x = binary(o, x, y)
			} else {
				return nil
			}
		}
		return x
	})
}

// series finishes A_1 + A_2 + ... + A_N, given what came before the dots.
func (p *parser) series(start *expr) *expr {
	var last *expr
	for p.accept("+") {
		if last = p.product(); last == nil {
			return nil
		}
		if ref := last.find(isElement); ref != nil && equivalent(ref.args[0], ref.v.dims[0].to) {
			break
		}
	}
	ref := last.find(isElement)
	if ref == nil || len(ref.args) != 1 || !equivalent(ref.args[0], ref.v.dims[0].to) {
		return nil
	}
	inSeries := func(x *expr) bool { return x.find(func(part *expr) bool { return part.v == ref.v }) != nil }
	for start.op == opAdd && inSeries(start.args[0]) {
		start = start.args[0]
	}
	each := single(last).spread().parts[0]
	total := p.sumOf(each, false)
	if total == nil {
		return nil
	} else if start.op == opAdd {
		start, total = start.args[1], binary(opAdd, start.args[0], total)
	}
	if first := start.find(isElement); first == nil || first.v != ref.v || !equivalent(first.args[0], ref.v.dims[0].from) || !single(start).spread().parts[0].equal(each) {
		return nil
	}
	return total
}

func isElement(x *expr) bool { return x.op == opRef && len(x.v.dims) > 0 }

// sumWithLimits reads one ∑ with limits for each index of an array. They must be the array's own.
func (p *parser) sumWithLimits() *expr {
	var limits []*expr
	for p.peek().text == "sum" && p.ahead(1).is("of") {
		limits = append(limits, p.subscript(p.peek().sub, false)...)
		p.at += 2
	}
	term := p.product()
	if term == nil {
		return nil
	}
	var own []*expr
	if ref := term.find(isElement); ref != nil {
		for _, d := range ref.v.dims {
			own = append(own, d.from, d.to.with(ref.v.dims[0].slot, ref.args[0]))
		}
	} else if cases := p.scopeOf(term).owner; cases != nil {
		own = []*expr{cases.dims[0].from, cases.dims[0].to}
	}
	if !slices.EqualFunc(limits, own, equivalent) {
		p.explain(partialSum)
		return nil
	}
	return p.sumOf(term, p.match(overAllCases) != nil)
}

const partialSum = "a sum must take each element of an array once"

// sumOf adds term up over its arrays or, if it has none or overCases is set, over its block.
func (p *parser) sumOf(term *expr, overCases bool) *expr {
	inner := p.scopeOf(term)
	if ref := term.find(isElement); ref != nil {
		if term.find(func(x *expr) bool {
			return x.op == opSum || isElement(x) && (!x.covers() || x.v == ref.v && !x.equal(ref))
		}) != nil {
			p.explain(partialSum)
			return nil
		}
		term = &expr{op: opSum, v: ref.v, args: []*expr{term.rewrite(func(x *expr) *expr {
			if isElement(x) {
				return element(x.v, slotSum)
			}
			return nil
		})}}
		if !overCases {
			return term
		}
	}
	if inner.owner == nil {
		p.explain("a sum needs an array, or a value of a case")
		return nil
	}
	return &expr{op: opSum, v: inner.owner, args: []*expr{term}}
}

func (p *parser) product() *expr {
	x, divided := p.power(), false
	for x != nil {
		o, explicit := map[string]op{"*": opMul, "/": opDiv, "mod": opMod, "%": opMod}[p.peek().text]
		if explicit {
			p.at++
		} else if next := p.peek(); next.kind == word && !english[next.text] || next.is("(") || next.is("|") && !p.inBars {
			o = opMul
		} else {
			break
		}
		cause := p.cause
		y := attempt(p, p.power)
		if y == nil && explicit {
			return nil
		} else if y == nil || !explicit && y.op == opIndex && x.op != opConst {
			p.cause = cause
			if y != nil {
				p.at--
			}
			break
		}
		if divided && !explicit {
			p.explain("a product after / needs brackets")
			return nil
		}
		x, divided = binary(o, x, y), o == opDiv
	}
	return x
}

func (p *parser) power() *expr {
	if p.peek().is("-") && !p.ahead(1).is("-") {
		if p.at++; p.peek().kind == numeral && !p.ahead(1).is("^") {
			return constant(p.primary().value.neg())
		} else if x := p.power(); x != nil {
			return binary(opSub, constant(zero), x)
		}
		return nil
	}
	base := p.primary()
	if base == nil || !p.accept("^") {
		return base
	}
	p.nesting++
	defer func() { p.nesting-- }()
	if p.nesting > maxNesting {
		return nil
	}
	exponent := p.power()
	if exponent == nil {
		return nil
	}
	if base.op != opConst || exponent.op != opConst {
		return binary(opPow, base, exponent)
	}
	value, ok := base.value.pow(exponent.value)
	if !ok {
		p.explain("a power is too large, or its exponent is no integer")
		return nil
	}
	return constant(value)
}

var functions = map[string]op{"min": opMin, "max": opMax, "gcd": opGCD, "abs": opAbs, "len": opAbs, "floor": opFloor, "ceil": opCeil, "frac": opDiv}

func (p *parser) primary() *expr {
	t := p.peek()
	p.at++
	o, isFunction := functions[strings.ToLower(t.text)]
	switch {
	case t.kind == numeral:
		mantissa, exponent, _ := strings.Cut(strings.ToLower(t.text), "e")
		value, _ := new(big.Rat).SetString(mantissa)
		power, _ := strconv.ParseInt(cmp.Or(exponent, "0"), 10, 64)
		return constant(fromRat(value).mul(integer(10).power(integer(min(max(power, -1e6), 1e6)))))
	case t.is("(|{"):
		return p.closedBy(")|}", false)
	case t.is("|"):
		if x := p.closedBy("|", true); x != nil {
			return unary(opAbs, x)
		}
	case t.is("sum") && !p.layout && (p.accept("of") || p.peek().is("(")):
		if term := p.product(); term != nil {
			return p.sumOf(term, p.match(overAllCases) != nil)
		}
	case t.text == "sum" && t.sub != "" && !p.layout:
		p.at--
		return p.sumWithLimits()
	case isFunction && p.accept("(|{"):
		return p.call(o)
	case t.is("a") && p.peek().kind == word && len(p.peek().text) > 2 && !english[p.peek().text]: // the article
	case t.kind == word:
		return p.name(t)
	}
	return nil
}

const overAllCases = "over|across|in|for all the? test? cases|tests|queries in? a? single|one? input|file?"

func (p *parser) closedBy(closer string, bars bool) *expr {
	outer := p.inBars
	p.inBars = bars
	x := p.expression()
	if p.inBars = outer; !p.accept(closer) {
		return nil
	}
	return x
}

func (p *parser) call(o op) *expr {
	if o == opDiv {
		if top := p.closedBy("}", false); top != nil && p.accept("{") {
			if bottom := p.closedBy("}", false); bottom != nil {
				return binary(opDiv, top, bottom)
			}
		}
		return nil
	}
	x := p.expression()
	if x != nil && o < opAdd {
		x = unary(o, x)
	} else if x != nil && !p.peek().is(",") {
		p.explain("min, max and gcd need their values listed")
		return nil
	}
	for x != nil && o >= opAdd && p.accept(",") {
		y := p.expression()
		if y == nil {
			return nil
		}
		x = binary(o, x, y)
	}
	if !p.accept(")|}") {
		return nil
	}
	return x
}

// name resolves a word: a variable, a free index, a flattened A_i, or a product such as HW.
func (p *parser) name(t token) *expr {
	if ref := p.reference(t); ref != nil {
		return ref
	}
	switch letter := t.text[0]; {
	case english[strings.ToLower(t.text)]:
		return nil
	case len(t.text) > 1:
		head := p.reference(token{text: t.text[:1]})
		if head != nil && t.sub == "" && len(head.args) > 0 && len(t.text) <= 1+len(head.args) {
			return p.reference(token{text: t.text[:1], sub: t.text[1:]})
		}
		if cause := p.cause; head != nil && len(head.args) == 0 && unicode.IsLetter(rune(t.text[1])) && len(t.text) < 5 {
			if rest := p.name(token{text: t.text[1:], sub: t.sub}); rest != nil && rest.op != opIndex {
				return binary(opMul, head, rest)
			}
			p.cause = cause
		}
	case t.sub == "" && letter == 'n' && p.lookup("N", 0) != nil: // Unicode has no capital subscripts.
		return element(p.lookup("N", 0), 0)
	case t.sub == "" && letter == 'm' && p.lookup("M", 0) != nil:
		return element(p.lookup("M", 0), 0)
	case t.sub == "" && letter >= 'a' && !p.layout:
		return index(slot(letter - 'a'))
	case (t.sub == "1" || t.sub == "2") && (letter == 'i' || letter == 'j') && !p.layout: // i_1 is just another index.
		return index(slot('w' - 'a' + 2*(letter-'i') + t.sub[0] - '1'))
	}
	if len(t.text) <= 2 || t.sub != "" {
		p.explain("the input has no %s", t.text)
	}
	return nil
}

// reference resolves a word that is exactly a variable's name. Indices left out stand for every element.
func (p *parser) reference(t token) *expr {
	if v := p.lookup(t.text+"_"+t.sub, 0); v != nil {
		return element(v, 0)
	}
	rank := 0
	if t.sub != "" {
		rank = 1 + strings.Count(t.sub, ",")
	}
	v := cmp.Or(p.lookup(t.text, rank), p.lookup(t.text, 1), p.lookup(t.text, 2), p.lookup(t.text, 0))
	if v == nil || v.kind == block || p.layout && rank < len(v.dims) {
		return nil
	}
	ref := element(v, slotEvery)
	if rank == 0 {
		return ref
	}
	args := p.subscript(t.sub, len(v.dims) == 2 || t.sub == "ij")
	if args == nil || len(args) > len(v.dims)+1 {
		return nil
	}
	ref.args = append(args, ref.args[min(len(args), len(ref.args)):]...)
	return ref
}

// subscript parses indices. With split set, one without a comma, as in A_{1N} or A_{ij}, is two.
func (p *parser) subscript(sub string, split bool) (args []*expr) {
	if split && len(sub) == 2 {
		sub = sub[:1] + "," + sub[1:]
	}
	inner := &parser{builder: p.builder, tokens: lex(sub), layout: p.layout, nesting: p.nesting + 1}
	for ok := true; ok; ok = inner.accept(",") {
		arg := inner.expression()
		if arg == nil {
			return nil
		}
		if next := inner.peek(); arg.op == opRef && arg.args != nil && arg.args[0].equal(index(slotEvery)) && len(arg.v.name) == 1 && arg.v.name >= "a" && (next.is(",") || inner.done()) {
			arg = index(slot(arg.v.name[0] - 'a')) // The letter is an index here, although an array has it too.
		}
		args = append(args, arg)
	}
	if !inner.done() {
		return nil
	}
	return args
}
