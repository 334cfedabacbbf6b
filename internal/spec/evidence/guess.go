package evidence

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// guessLacks takes from the samples all that the values still lack.
func (w *weigher) guessLacks() {
	if w.samples == nil {
		return
	}
	for _, v := range w.variables(func(v *model.Variable) bool { return w.lacks(v, syntax.LacksAlphabet) }) {
		w.guessAlphabet(v)
	}
	w.assumeLengths()
	// A bound that the page gives in terms of another value is settled with that.
	for _, onlyFree := range []bool{true, false} {
		for _, v := range w.variables(func(*model.Variable) bool { return true }) {
			isLacking := w.lacks(v, syntax.LacksLength) || w.lacksBound(v, true) || v.Kind == model.Number && w.lacksBound(v, false)
			isFree := w.now(v).High == nil || !w.now(v).Domain.Hi.IsInfinite()
			if isLacking && (isFree || !onlyFree) {
				w.guessBounds(w.now(v))
			}
		}
	}
}

// guess assumes claims for a lack. An input that keeps to the safe ones is surely not wrong for it.
func (w *weigher) guess(v *model.Variable, lack error, safe []syntax.Claim, claims ...syntax.Claim) bool {
	if !w.adopt(from(v.Source, true, claims...)...) {
		return false
	}
	rules := (&syntax.Spec{Layout: w.tree.Layout, Blocks: w.tree.Blocks, Claims: from(v.Source, true, claims...)}).RulesFrom(v.Source)
	w.guesses = append(w.guesses, syntax.Unread{
		Source: syntax.Source{File: v.File, Line: v.Line, Text: strings.Join(rules, ", ") + ", guessed from the samples"},
		Cause:  lack.Error(), About: []string{v.Name}, Safe: from(v.Source, true, safe...),
		Question: fmt.Sprintf("May %s be what it is here?", v.Name),
	})
	return true
}

var classes = []string{"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"}

// manyOfClass is how many characters of a class the samples must have to stand for all of it.
const manyOfClass = 6

func (w *weigher) guessAlphabet(v *model.Variable) {
	words := w.wordsOf(v)
	seen := sortedSet(strings.Join(words, ""))
	lack := w.lackOf(v, syntax.LacksAlphabet)
	if different := slices.Compact(slices.Sorted(slices.Values(words))); len(words) >= 2*len(different)+2 && len(different) <= 4 &&
		w.lacks(v, syntax.LacksLength) && w.lengthsOf(v) == nil {
		if w.guess(v, lack, nil, oneOf(elementOf(v), textsOf(different))) {
			return
		}
	}
	characters := seen
	for _, class := range classes {
		if len(seen)-len(strings.Map(without(class), seen)) >= manyOfClass {
			characters += class
		}
	}
	if seen == "" {
		characters = classes[0]
	}
	w.guess(v, lack, []syntax.Claim{spelt(v, seen+characters[:1])}, spelt(v, characters))
}

func without(characters string) func(rune) rune {
	return func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return -1
		}
		return r
	}
}

// lengthsOf returns what the length of a string equals in every sample, or nil.
func (w *weigher) lengthsOf(v *model.Variable) *syntax.Expr {
	var lengths []*syntax.Expr
	sizes := w.sizesBefore(v)
	if len(v.Dims) > 0 { // A grid's width comes after its height.
		slices.SortFunc(sizes, func(a, b *model.Variable) int { return b.ID - a.ID })
	}
	for _, n := range sizes {
		lengths = append(lengths, syntax.Name(n.Name))
	}
	for _, column := range w.variables(func(n *model.Variable) bool { return isIntegers(n) && w.inOneTable([]*model.Variable{n, v}) }) {
		lengths = append(lengths, elementOf(column))
	}
	for _, n := range sizes {
		twice := syntax.Apply(syntax.OpMul, syntax.Int(2), syntax.Name(n.Name))
		lengths = append(lengths, syntax.Plus(syntax.Name(n.Name), -1), twice)
	}
	for _, other := range w.variables(func(s *model.Variable) bool { return s.ID < v.ID && s.Kind == model.String && len(s.Dims) == 0 }) {
		lengths = append(lengths, lengthOf(other))
	}
	if len(w.wordsOf(v)) > 1 {
		lengths = append(lengths, syntax.Int(1))
	}
	for _, length := range lengths {
		if _, ok := w.allows(from(v.Source, true, compare(lengthOf(v), syntax.Equal, length))...); ok && w.wordsOf(v) != nil {
			return length
		}
	}
	return nil
}

// spanOf returns the least and the greatest of a number's values, or of a string's lengths, in the samples.
func (w *weigher) spanOf(v *model.Variable) exact.Interval {
	span := exact.Nothing
	for _, word := range w.wordsOf(v) {
		n, ok := exact.Parse([]byte(word), v.Places)
		if v.Kind == model.String {
			span = span.Hull(exact.Point(exact.Int(len(word))))
		} else if ok {
			span = span.Hull(exact.Point(n.Div(v.Scale)))
		}
	}
	if span.IsEmpty() {
		return exact.Point(exact.One)
	}
	return span
}

func number(n exact.Num) *syntax.Expr {
	if n.Sign() < 0 {
		return syntax.Apply(syntax.OpNeg, number(n.Neg()))
	}
	return &syntax.Expr{Op: syntax.OpNumber, Value: n.Rat()}
}

func (w *weigher) guessBounds(v *model.Variable) {
	lack := cmp.Or(w.lackOf(v, syntax.LacksBounds), w.lackOf(v, syntax.LacksLength), model.Unbounded(v, v.Domain))
	seen, x := w.spanOf(v), measureOf(v)
	lacksLower, lacksUpper := w.lacksBound(v, false), w.lacksBound(v, true)
	lacksLower = lacksLower || v.Kind == model.String && lacksUpper && seen.IsPoint() && len(w.wordsOf(v)) > 1
	if lacksLower && !lacksUpper && v.Sizing && seen.Lo.Sign() > 0 || lacksLower && w.isFactor(v) {
		w.take(syntax.Cue{Source: v.Source, Assumed: true}, atLeast(x, syntax.Int(1)))
		if v = w.now(v); !w.lacksBound(v, true) {
			return
		}
		lacksLower = false
	}
	var claims, safe []syntax.Claim
	if lacksLower || !lacksUpper {
		claims, safe = append(claims, atLeast(x, number(lowerBound(v, seen)))), append(safe, atLeast(x, number(seen.Lo)))
	}
	if lacksUpper || !lacksLower {
		claims, safe = append(claims, w.upperBound(v, seen)), append(safe, atMost(x, number(seen.Hi)))
	}
	if len(claims) == 2 && v.Kind == model.String && seen.IsPoint() {
		claims = []syntax.Claim{compare(x, syntax.Equal, number(seen.Lo))}
	}
	if len(safe) == 2 && !v.Sizing { // A value with no bounds at all has a rule that was not found.
		safe = nil
	}
	w.guess(v, lack, safe, claims...)
}

// isFactor reports whether v is one of the sizes in "1 <= n*m <= 1000".
func (w *weigher) isFactor(v *model.Variable) bool {
	return len(v.Dims) == 0 && says(w, func(h syntax.Holds) bool {
		return h.Cond.Relation == syntax.AtMost && h.Cond.B.Op == syntax.OpMul && mentions(h.Cond.B, v) && h.Cond.A.Op == syntax.OpNumber
	})
}

func lowerBound(v *model.Variable, seen exact.Interval) exact.Num {
	switch {
	case seen.Lo.Sign() < 0, v.Kind == model.String && seen.IsPoint():
		return seen.Lo
	case v.Sizing || v.Kind == model.String:
		return seen.Lo.Min(exact.Two)
	case isNarrow(seen):
		return seen.Lo
	}
	return seen.Lo.Min(exact.One)
}

// isNarrow reports whether some values have a range of their own, as years do.
func isNarrow(seen exact.Interval) bool {
	ten := exact.Int(10)
	return !seen.Lo.Less(ten) && seen.Hi.Less(seen.Lo.Mul(ten))
}

// upperBound returns a size that the value stays within in every sample, or else its greatest there.
func (w *weigher) upperBound(v *model.Variable, seen exact.Interval) syntax.Claim {
	x := measureOf(v)
	if v.IsInteger() && !v.Sizing && seen.Lo.Sign() >= 0 && exact.Two.Less(seen.Hi) {
		for _, n := range w.sizesBefore(v) {
			bounds := []syntax.Claim{atMost(x, syntax.Name(n.Name))}
			if seen.Lo.Sign() == 0 {
				bounds = slices.Insert(bounds, 0, compare(x, syntax.Less, syntax.Name(n.Name)))
			}
			for _, bound := range bounds {
				if _, ok := w.allows(from(v.Source, true, bound)...); ok && !w.now(n).Domain.Hi.IsInfinite() {
					return bound
				}
			}
		}
	}
	stated := w.now(v).Domain.Lo.Div(v.Scale)
	if stated.IsInfinite() {
		return atMost(x, number(seen.Hi))
	}
	return atMost(x, number(seen.Hi.Max(stated)))
}
