package spec

import (
	"fmt"
	"hash/crc32"
	"math/big"
	"math/bits"
	"slices"
)

type op uint8

const (
	opConst op = iota
	opRef      // an element of v, at the indices args; a string stands for its length
	opIndex    // the index in slot
	opSum      // args[0] over all of v, an array or a block
	opShare    // the part of a sum over cases that the generator allows one case
	opAbs
	opFloor
	opCeil
	opAdd
	opSub
	opMul
	opDiv
	opPow
	opMin
	opMax
	opMod
	opGCD
)

// An expr is an arithmetic expression.
type expr struct {
	op    op
	value num
	v     *variable
	slot  slot
	args  []*expr
}

// A slot holds the value of an index. The first 26 belong to the letters a to z.
type slot uint8

const (
	slotAlong slot = 26 + iota // a layout's counter within a line
	slotDown                   // and from line to line
	slotEvery                  // two for the indices that a rule leaves unwritten
	_
	slotSum // two for the indices of a sum
	_
	slotCount
)

// slots is a set of slots.
type slots uint32

func constant(n num) *expr           { return &expr{op: opConst, value: n} }
func index(s slot) *expr             { return &expr{op: opIndex, slot: s} }
func unary(o op, a *expr) *expr      { return &expr{op: o, args: []*expr{a}} }
func binary(o op, a, b *expr) *expr  { return &expr{op: o, args: []*expr{a, b}} }
func plus(a *expr, offset int) *expr { return binary(opAdd, a, constant(integer(offset))) }

// element returns any element of v, with indices from the given slot on.
func element(v *variable, first slot) *expr {
	ref := &expr{op: opRef, v: v}
	for i := range v.dims {
		ref.args = append(ref.args, index(first+slot(i)))
	}
	return ref
}

// find returns the first part of x, which may be x, that passes test.
func (x *expr) find(test func(*expr) bool) *expr {
	if x == nil || test(x) {
		return x
	}
	for _, arg := range x.args {
		if found := arg.find(test); found != nil {
			return found
		}
	}
	return nil
}

func (x *expr) has(o op) bool { return x.find(func(part *expr) bool { return part.op == o }) != nil }

// rewrite returns a copy of x in which the parts for which change returns an expression are replaced.
func (x *expr) rewrite(change func(*expr) *expr) *expr {
	if changed := change(x); changed != nil {
		return changed
	}
	copied := *x
	copied.args = nil
	for _, arg := range x.args {
		copied.args = append(copied.args, arg.rewrite(change))
	}
	return &copied
}

func (x *expr) with(s slot, value *expr) *expr {
	return x.rewrite(func(part *expr) *expr {
		if part.op == opIndex && part.slot == s {
			return value
		}
		return nil
	})
}

func (x *expr) free() (set slots) {
	x.find(func(part *expr) bool {
		if part.op == opIndex && part.slot < slotSum {
			set |= 1 << part.slot
		}
		return false
	})
	return set
}

func (x *expr) equal(y *expr) bool {
	return x == y || x.op == y.op && x.v == y.v && x.slot == y.slot && x.value.cmp(y.value) == 0 && slices.EqualFunc(x.args, y.args, (*expr).equal)
}

// step returns the index and the offset if x is of the form i, i+1 or i-1.
func (x *expr) step() (s slot, offset int64, ok bool) {
	switch {
	case x.op == opIndex:
		return x.slot, 0, true
	case x.op != opAdd && x.op != opSub || x.args[0].op != opIndex || x.args[1].op != opConst:
		return 0, 0, false
	case x.op == opSub:
		return x.args[0].slot, -x.args[1].value.int64(), true
	}
	return x.args[0].slot, x.args[1].value.int64(), true
}

// isCharacter reports whether x has one index more than its variable, and so picks a character of a string.
func (x *expr) isCharacter() bool { return x.op == opRef && len(x.args) > len(x.v.dims) }

// covers reports whether x stands for every element of its variable.
func (x *expr) covers() bool {
	return x.op == opRef && bits.OnesCount32(uint32(x.free())) == len(x.args) &&
		!slices.ContainsFunc(x.args, func(arg *expr) bool { return arg.op != opIndex })
}

// probe evaluates x with made-up values, a different set for each round.
func (x *expr) probe(round int) num {
	madeUp := func(key string) num {
		return integer(5 + int(crc32.ChecksumIEEE(fmt.Append(nil, round, key))%89))
	}
	var args [2]num
	for i, arg := range x.args[:min(2, len(x.args))] {
		args[i] = arg.probe(round)
	}
	switch x.op {
	case opConst:
		return x.value
	case opIndex:
		return madeUp(fmt.Sprint("index", x.slot))
	case opRef, opSum, opShare:
		return madeUp(fmt.Sprint(x.v.name, args[0].int64(), " ", args[1].int64()))
	}
	value, _ := apply(x.op, args[0], args[1])
	return value
}

// equivalent reports whether x and y have the same value whatever their variables have.
func equivalent(x, y *expr) bool {
	for round := range 5 {
		if x.probe(round).cmp(y.probe(round)) != 0 {
			return false
		}
	}
	return true
}

// apply fails where the result is undefined or too large to hold.
func apply(o op, a, b num) (num, bool) {
	switch o {
	case opAbs:
		return a.abs(), true
	case opFloor:
		return a.floor(), true
	case opCeil:
		return a.ceil(), true
	case opAdd:
		return a.add(b), true
	case opSub:
		return a.sub(b), true
	case opMin:
		return a.min(b), true
	case opMax:
		return a.max(b), true
	case opPow:
		return a.pow(b)
	case opMul:
		if a.bits()+b.bits() <= maxBits {
			return a.mul(b), true
		}
	case opGCD:
		if a.isInt() && b.isInt() {
			return fromInt(new(big.Int).GCD(nil, nil, a.rat().Num(), b.rat().Num())), true
		}
	case opDiv:
		if b.sign() != 0 {
			return a.div(b), true
		}
	case opMod:
		if b.sign() > 0 {
			return a.sub(a.floorDiv(b).mul(b)), true
		}
	}
	return plusInfinity, false
}

type relation uint8

const (
	below relation = iota
	atMost
	equals
	differs
	isPrime
	isPower // a is a b-th power
	oneOf   // a is one of words
	allOf
	anyOf
)

// A cond is a statement about expressions, or about other conds.
type cond struct {
	relation
	a, b  *expr
	words []string
	parts []*cond
}

func compare(a *expr, r relation, b *expr) *cond { return &cond{relation: r, a: a, b: b} }

func combine(r relation, parts ...*cond) *cond {
	if parts = slices.DeleteFunc(parts, func(c *cond) bool { return c == nil }); len(parts) == 1 {
		return parts[0]
	} else if len(parts) == 0 {
		return nil
	}
	return &cond{relation: r, parts: parts}
}

// flatten returns the parts that r joins, at any depth.
func (c *cond) flatten(r relation) (parts []*cond) {
	if c == nil {
		return nil
	} else if c.relation != r {
		return []*cond{c}
	}
	for _, part := range c.parts {
		parts = append(parts, part.flatten(r)...)
	}
	return parts
}

// leaves returns the simple statements within c.
func (c *cond) leaves() (leaves []*cond) {
	if c == nil {
		return nil
	} else if c.parts == nil {
		return []*cond{c}
	}
	for _, part := range c.parts {
		leaves = append(leaves, part.leaves()...)
	}
	return leaves
}
