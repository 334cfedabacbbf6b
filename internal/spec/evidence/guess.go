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
	for _, v := range w.lacking(syntax.LacksAlphabet) {
		w.guessAlphabet(v)
	}
	w.assumeLengths()
	// A bound that the page gives in terms of another value is settled with that.
	for _, onlyFree := range []bool{true, false} {
		for _, v := range w.variables(isAny) {
			lacksLower := v.Kind == model.Number && w.lacksBound(v, false)
			isLacking := lacksLower || w.lacksBound(v, true) || w.lacks(v, syntax.LacksLength)
			isFree := w.now(v).High == nil || !w.now(v).Domain.Hi.IsInfinite()
			if isLacking && (isFree || !onlyFree) {
				w.guessBounds(w.now(v))
			}
		}
	}
}

// guess assumes claims for a lack. An input that keeps to the safe ones is surely not wrong for it.
func (w *weigher) guess(v *model.Variable, lack error, safe []syntax.Claim, claims ...syntax.Claim) bool {
	claims = from(v.Source, true, claims...)
	if !w.adopt(claims...) {
		return false
	}
	rules := strings.Join(w.rulesOf(claims, v.Source), ", ")
	w.guesses = append(w.guesses, syntax.Unread{
		Source:   syntax.Source{File: v.File, Line: v.Line, Text: rules + ", guessed from the samples"},
		Cause:    lack.Error(),
		About:    []string{v.Name},
		Safe:     from(v.Source, true, safe...),
		Question: fmt.Sprintf("May %s be what it is here?", v.Name),
	})
	return true
}

var classes = []string{"abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"}

// manyOfClass is how many characters of a class the samples must have to stand for all of it.
const manyOfClass = 6

// maxKeywords is the most words that are taken for all that a string may be, if the samples keep repeating them.
const maxKeywords = 4

func (w *weigher) guessAlphabet(v *model.Variable) {
	words := w.wordsOf(v)
	seen := sortedSet(strings.Join(words, ""))
	lack := w.lackOf(v, syntax.LacksAlphabet)
	different := slices.Compact(slices.Sorted(slices.Values(words)))
	areKeywords := len(different) <= maxKeywords && len(words) >= 2*len(different)+2
	if areKeywords && w.hasNoLength(v) && w.guess(v, lack, nil, oneOf(elementOf(v), textsOf(different))) {
		return
	}
	characters := seen
	for _, class := range classes {
		if len(only(seen, class)) >= manyOfClass {
			characters += class
		}
	}
	if seen == "" {
		characters = classes[0]
	}
	w.guess(v, lack, []syntax.Claim{spelt(v, seen+characters[:1])}, spelt(v, characters))
}

// without returns a text without some characters.
func without(text, characters string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(characters, r) {
			return -1
		}
		return r
	}, text)
}

// only returns a text without all but some characters.
func only(text, characters string) string { return without(text, without(text, characters)) }

// hasNoLength reports whether neither the text nor the samples give a string its length.
func (w *weigher) hasNoLength(v *model.Variable) bool {
	return w.lacks(v, syntax.LacksLength) && w.lengthsOf(v) == nil
}

// lengthsOf returns what the length of a string equals in every sample, or nil.
func (w *weigher) lengthsOf(v *model.Variable) *syntax.Expr {
	if w.wordsOf(v) == nil {
		return nil
	}
	var lengths []*syntax.Expr
	sizes := w.sizesBefore(v)
	if len(v.Dims) > 0 { // A grid's width comes after its height.
		slices.SortFunc(sizes, func(a, b *model.Variable) int { return b.ID - a.ID })
	}
	for _, n := range sizes {
		lengths = append(lengths, syntax.Name(n.Name))
	}
	for _, column := range w.variables(func(n *model.Variable) bool { return isIntegers(n) && w.inOneTable(n, v) }) {
		lengths = append(lengths, elementOf(column))
	}
	for _, n := range sizes {
		twice := syntax.Apply(syntax.OpMul, syntax.Int(2), syntax.Name(n.Name))
		lengths = append(lengths, syntax.Plus(syntax.Name(n.Name), -1), twice)
	}
	isEarlierString := func(s *model.Variable) bool { return s.ID < v.ID && isString(s) && len(s.Dims) == 0 }
	for _, other := range w.variables(isEarlierString) {
		lengths = append(lengths, lengthOf(other))
	}
	if len(w.wordsOf(v)) > 1 {
		lengths = append(lengths, syntax.Int(1))
	}
	for _, length := range lengths {
		if _, ok := w.allows(from(v.Source, true, compare(lengthOf(v), syntax.Equal, length))...); ok {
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
	hasOneLength := isString(v) && seen.IsPoint()
	if hasOneLength && lacksUpper && len(w.wordsOf(v)) > 1 {
		lacksLower = true
	}
	isBoundedCount := v.Sizing && !lacksUpper && seen.Lo.Sign() > 0
	if lacksLower && (isBoundedCount || w.isFactor(v)) {
		w.take(assumed(v), atLeast(x, syntax.Int(1)))
		v = w.now(v)
		if !w.lacksBound(v, true) {
			return
		}
		lacksLower = false
	}
	var claims, safe []syntax.Claim
	if lacksLower || !lacksUpper {
		claims = append(claims, atLeast(x, number(lowerBound(v, seen))))
		safe = append(safe, atLeast(x, number(seen.Lo)))
	}
	if lacksUpper || !lacksLower {
		claims = append(claims, w.upperBound(v, seen))
		safe = append(safe, atMost(x, number(seen.Hi)))
	}
	if len(claims) == 2 && hasOneLength {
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
		c := h.Cond
		return c.Relation == syntax.AtMost && c.A.Op == syntax.OpNumber && c.B.Op == syntax.OpMul && mentions(c.B, v)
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
