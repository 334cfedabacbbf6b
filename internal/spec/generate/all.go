package generate

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/rule"
	"github.com/sente/sente/internal/spec/syntax"
)

// MaxAll is the most inputs that are listed.
const MaxAll = 100_000

const (
	maxSteps   = 6_000_000 // bounds the work of listing them, so that a refusal comes within seconds
	maxListed  = 1000      // elements of one array, or characters of one string
	stepValues = 4         // how many placed values it takes to make a step cost double
)

// ErrTooMany is the error for a spec with too many inputs to list.
var ErrTooMany = errors.New("there are too many valid inputs to list them all (the limit is 100,000); " +
	"tighten the bounds, as in --set 'N <= 4'")

// errTooLong is [ErrTooMany] for a search that was given up before it knew.
type errTooLong struct{ found int }

func (errTooLong) Is(target error) bool { return target == ErrTooMany }

func (e errTooLong) Error() string {
	return fmt.Sprintf("there are too many inputs to look through (%d valid ones were found so far); "+
		"tighten the bounds, as in --set 'N <= 4'", e.found)
}

// All returns the text of every valid input, the shortest first. With singly set, it returns only
// those with as few cases as there can be, which between them hold every case.
func (g *Generator) All(singly bool) ([][]byte, error) {
	n := &enumerator{Generator: g, singly: singly, stepsLeft: maxSteps}
	all, finished := n.list(MaxAll + 1)
	switch {
	case n.fatal != nil:
		return nil, n.fatal
	case len(all) > MaxAll:
		return nil, ErrTooMany
	case !finished:
		return nil, errTooLong{len(all)}
	case len(all) == 0:
		return nil, n.blame.Errorf("no input meets this together with the other rules; correct or loosen one of them")
	}
	slices.SortStableFunc(all, func(a, b []byte) int { return len(a) - len(b) })
	return all, nil
}

// firstFew returns the first valid inputs that a short search finds.
func (g *Generator) firstFew() [][]byte {
	const inputs, steps = 200, 200_000
	found, _ := (&enumerator{Generator: g, stepsLeft: steps}).list(inputs)
	return found
}

// list returns up to most inputs, and whether it got to the end before that.
func (n *enumerator) list(most int) (all [][]byte, finished bool) {
	top := model.NewFrame(n.model.Top, nil)
	n.env = model.NewEnv(top)
	finished = n.variables(top, 0, func() bool {
		if !n.looksBack || model.Check(top) == nil {
			all = append(all, top.Text())
		}
		return len(all) < most
	})
	return all, finished
}

// An enumerator tries every value at every place, and turns back as soon as a rule objects.
// Each method calls then for each way to finish its part, and returns false to give up.
type enumerator struct {
	*Generator
	env       *model.Env
	singly    bool
	placed    int
	stepsLeft int
	blame     syntax.Source
	fatal     error
}

func (n *enumerator) variables(f *model.Frame, offset int, then func() bool) bool {
	if offset == len(f.Scope.Variables) {
		return !n.meets(f, nil, f.Scope.Rules, nil) || then()
	}
	v := f.Scope.Variables[offset]
	rest := func() bool { return n.variables(f, offset+1, then) }
	if !f.Holds(v) {
		return rest()
	}
	if offset > 0 && !n.meets(f, v, f.Scope.Variables[offset-1].Rules, nil) {
		return true
	}
	n.env.Frame = f
	places, ok := n.env.Places(v, maxListed)
	n.placed += len(places)
	ok = ok && n.cells(f, v, places, rest)
	n.placed -= len(places)
	f.Arrays[offset] = model.Array{}
	return ok
}

// meets reports whether some rules allow the values so far, while v is being filled. Given the position of the
// newest value, a filter looks at that alone.
func (n *enumerator) meets(f *model.Frame, v *model.Variable, rules []model.Rule, newest *model.Position) bool {
	for _, r := range rules {
		n.env.Frame = f
		n.env.Begin(v)
		n.env.Unbind()
		filter, isFilter := r.(rule.Filter)
		var allowed bool
		if newest != nil && isFilter && filter.Filters(v) {
			allowed = filter.Admits(n.env, v, *newest)
		} else {
			n.env.Frame = f.Of(r.Scope())
			allowed = n.env.Frame == nil || r.Check(n.env) == nil
		}
		if !allowed {
			n.blame = r.Source()
			return false
		}
	}
	return true
}

func (n *enumerator) step() bool {
	n.stepsLeft -= 1 + n.placed/stepValues
	return n.stepsLeft >= 0
}

// with calls then while a cell is in its place.
func (n *enumerator) with(f *model.Frame, v *model.Variable, at model.Place, c model.Cell, then func() bool) bool {
	if !n.step() || f.Put(v, at, c) == nil {
		return false
	}
	ok := then()
	row, _ := f.Row(v, at)
	row.Cells = row.Cells[:len(row.Cells)-1]
	return ok
}

func (n *enumerator) cells(f *model.Frame, v *model.Variable, places []model.Place, then func() bool) bool {
	if len(places) == 0 {
		return then()
	}
	at := places[0]
	rest := func() bool {
		return !n.meets(f, v, v.Rules, &model.Position{At: at}) || n.cells(f, v, places[1:], then)
	}
	switch {
	case v.Kind == model.Block:
		return n.instances(f, v, at, rest)
	case v.Choices != nil:
		return !slices.ContainsFunc(v.Choices, func(c model.Cell) bool { return !n.with(f, v, at, c, rest) })
	case v.Kind == model.String:
		return n.numbers(f, v, at, func(length exact.Num) bool {
			blank := model.Cell{N: length, Text: []byte{}}
			return length.Int64() <= maxListed && n.with(f, v, at, blank, func() bool { return n.characters(f, v, at, rest) })
		})
	}
	return n.numbers(f, v, at, func(value exact.Num) bool { return n.with(f, v, at, model.Cell{N: value}, rest) })
}

func (n *enumerator) instances(f *model.Frame, block *model.Variable, at model.Place, then func() bool) bool {
	for form := range block.Inner.Forms {
		inner := model.NewFrame(block.Inner, f)
		inner.Form = form
		if !n.with(f, block, at, model.Cell{Frame: inner}, func() bool { return n.variables(inner, 0, then) }) {
			return false
		}
	}
	return true
}

// numbers visits the values, or the lengths, that the bounds leave. It asks them anew for each, and so skips gaps.
func (n *enumerator) numbers(f *model.Frame, v *model.Variable, at model.Place, visit func(exact.Num) bool) bool {
	n.env.Frame = f
	n.env.Begin(v)
	span := n.env.Allowed(v, &at)
	if span.IsEmpty() && len(v.Rules) > 0 {
		n.blame = v.Rules[len(v.Rules)-1].Source()
	}
	if !span.IsEmpty() && !span.IsBounded() {
		n.fatal = model.Unbounded(v, span)
		return false
	}
	if n.singly && n.model.CountsCases(v) && !span.IsEmpty() {
		span = exact.Point(span.Clamp(exact.One))
	}
	for !span.IsEmpty() {
		if !visit(span.Lo) {
			return false
		}
		n.env.Frame = f
		n.env.Begin(v)
		span.Lo = span.Lo.Add(exact.One)
		span = n.env.NarrowBy(v, v.Varying, &at, span)
	}
	return true
}

// characters finishes the string at a place in every way.
func (n *enumerator) characters(f *model.Frame, v *model.Variable, at model.Place, then func() bool) bool {
	prefix := f.Cell(v, at).Text
	if int64(len(prefix)) == f.Cell(v, at).N.Int64() {
		return then()
	}
	newest := &model.Position{At: at, Character: int64(len(prefix) + 1)}
	for _, c := range []byte(v.Alphabet) {
		f.Cell(v, at).Text = append(slices.Clip(prefix), c)
		if !n.step() || n.meets(f, v, v.Rules, newest) && !n.characters(f, v, at, then) {
			return false
		}
	}
	f.Cell(v, at).Text = prefix
	return true
}
