package model

import "math/bits"

// Indices are the values that the slots hold. Copy them to restore them later.
type Indices struct {
	values [SlotCount]int64
	bound  Slots
}

// Bind gives a slot a value.
func (x *Indices) Bind(s Slot, value int64) {
	x.values[s] = value
	x.bound |= 1 << s
}

// Unbind empties all slots.
func (x *Indices) Unbind() { x.bound = 0 }

func (e *Env) index(s Slot) int64 {
	e.Missing = e.Missing || !e.bound.Has(s)
	return e.values[s]
}

// Each binds those of the ranges' indices that are not bound yet to all their values, and calls visit until that
// returns false, when they stay as they are. It reports whether it got to the end.
// A range whose ends are not known yet has no values.
func (e *Env) Each(ranges []*Range, visit func() bool) bool {
	for len(ranges) > 0 && e.bound.Has(ranges[0].Slot) {
		ranges = ranges[1:]
	}
	if len(ranges) == 0 {
		return visit()
	}
	r := ranges[0]
	first, last, known := e.Ends(r)
	for i := first; known && i <= last && e.step(); i += max(r.Step, 1) {
		e.Bind(r.Slot, i)
		if !e.Each(ranges[1:], visit) {
			return false
		}
	}
	e.bound &^= 1 << r.Slot
	return true
}

// Ends returns the first and the last value of an index, if they are known.
// A count past [MaxValues] is cut short, since no input has such elements.
func (e *Env) Ends(r *Range) (first, last int64, known bool) {
	e.Missing = false
	first = e.Eval(r.From).Ceil().Int64()
	last = e.Eval(r.To).Floor().Int64()
	return first, min(last, first+MaxValues*CharactersPerValue), !e.Missing
}

// Aim binds just the indices that make ref mean a position, if any do. A position with
// no character leaves the character's index free.
func (e *Env) Aim(ref *Expr, p Position) bool {
	e.bound, e.Missing = 0, false
	for dim := range ref.Var.Dims {
		if !e.solve(ref.Args[dim], p.At[dim]) {
			return false
		}
	}
	if ref.Op == OpCharacter && p.Character != 0 {
		return e.solve(ref.Args[len(ref.Var.Dims)], p.Character)
	}
	return true
}

// solve binds the one free index of x, if it has one, so that x has a value.
func (e *Env) solve(x *Expr, value int64) bool {
	if x.Op == OpIndex && !e.bound.Has(x.Range.Slot) {
		e.Bind(x.Range.Slot, value)
		return true
	}
	unknown := x.Free() &^ e.bound
	if bits.OnesCount16(uint16(unknown)) == 1 { // Take x to be linear; the test below tells if it is not.
		s := Slot(bits.TrailingZeros16(uint16(unknown)))
		e.Bind(s, 0)
		offset := e.evalIndex(x)
		e.Bind(s, 1)
		slope := e.evalIndex(x) - offset
		if slope == 0 {
			return false
		}
		e.Bind(s, (value-offset)/slope)
	}
	return e.evalIndex(x) == value && !e.Missing
}

// Count returns how many values v must have, or false if they are more than most or not known.
func (e *Env) Count(v *Variable, most int) (count int, ok bool) {
	if len(v.Dims) == 0 {
		return 1, true
	}
	from, to, ok := e.Ends(&v.Dims[0])
	if len(v.Dims) == 1 && to-from >= int64(most) || to-from >= MaxValues || !ok { // A matrix's rows may be empty.
		return 0, false
	}
	if len(v.Dims) == 1 {
		return int(max(0, to-from+1)), true
	}
	for i := from; i <= to; i++ {
		first, last, known := e.rowEnds(v, i)
		if !known || last-first >= int64(most-count) {
			return 0, false
		}
		count += int(max(0, last-first+1))
	}
	return count, true
}

// Places returns the indices that v must have, or false if they are more than most or not known.
func (e *Env) Places(v *Variable, most int) (places []Place, ok bool) {
	if len(v.Dims) == 0 {
		return onlyPlace, true
	}
	count, ok := e.Count(v, most)
	if !ok {
		return nil, false
	}
	places = make([]Place, 0, count)
	from, to, _ := e.Ends(&v.Dims[0])
	for i := from; i <= to; i++ {
		if len(v.Dims) == 1 {
			places = append(places, Place{i})
		} else {
			places = e.AppendRow(places, v, i)
		}
	}
	return places, true
}

// AppendRow appends the places of a matrix's row, whose ends must be known.
func (e *Env) AppendRow(places []Place, v *Variable, row int64) []Place {
	first, last, _ := e.rowEnds(v, row)
	for j := first; j <= last; j++ {
		places = append(places, Place{row, j})
	}
	return places
}

func (e *Env) rowEnds(v *Variable, row int64) (first, last int64, known bool) {
	e.Bind(RowSlot, row)
	return e.Ends(&v.Dims[1])
}

// onlyPlace is where every single value is. Nothing writes to it.
var onlyPlace = []Place{{}}

// lacks reports whether v is known to have no element at a place.
func (e *Env) lacks(v *Variable, at Place) bool {
	holder := e.Frame.Of(v.Scope)
	if holder != nil && !holder.Holds(v) {
		return true
	}
	missing := e.Missing
	defer func() { e.Missing = missing }()
	e.Bind(RowSlot, at[0])
	for dim := range v.Dims {
		first, last, known := e.Ends(&v.Dims[dim])
		if known && (at[dim] < first || at[dim] > last) {
			return true
		}
	}
	return false
}
