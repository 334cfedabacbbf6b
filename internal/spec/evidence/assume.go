package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// These are the rules that need no cue, since pages take them for granted.

// assumeLengths gives each string that lacks one the length that it has in every sample, if that is a value.
func (w *weigher) assumeLengths() {
	for _, v := range w.lacking(syntax.LacksLength) {
		length := w.lengthsOf(v)
		if length == nil {
			continue
		}
		w.take(assumed(v), compare(lengthOf(v), syntax.Equal, length))
		if w.now(v).Domain.Lo.Sign() <= 0 { // An empty word would not read back.
			w.take(assumed(v), atLeast(lengthOf(v), syntax.Int(1)))
		}
	}
}

// assumeNonNegative is for a number that only a sum bounds from below, as 0 <= y + r does, and that no sample has
// a negative value for.
func (w *weigher) assumeNonNegative() {
	mayBeNegative := func(v *model.Variable) bool { return v.Kind == model.Number && v.Domain.Lo.Sign() < 0 }
	for _, v := range w.variables(mayBeNegative) {
		isOwn := func(x *syntax.Expr) bool {
			return x != nil && (x.Op == syntax.OpName && x.Name == v.Name || x.Op == syntax.OpAbs && mentions(x, v))
		}
		bounds := func(c *syntax.Cond) bool {
			return isOwn(c.B) || isOwn(c.A) && (c.A.Op == syntax.OpAbs || c.Relation == syntax.Equal)
		}
		isBounded := says(w, func(h syntax.Holds) bool { return slices.ContainsFunc(h.Cond.Leaves(), bounds) })
		if !isBounded && w.samples != nil && !v.Domain.Lo.IsInfinite() {
			w.take(assumed(v), atLeast(elementOf(v), syntax.Int(0)))
		}
	}
}

// assumeNonEmpty gives a string a character at least, where the page bounds its length only from above.
// A statement that means to allow an empty one says so, since few programs could read it.
func (w *weigher) assumeNonEmpty() {
	for _, v := range w.variables(func(v *model.Variable) bool { return isString(v) && w.lacksBound(v, false) }) {
		if !w.tree.AllowsEmpty && w.adopt(from(v.Source, false, atLeast(lengthOf(v), syntax.Int(1)))...) {
			w.note(v.Source, "%s is taken to be not empty", v.Name)
		}
	}
}
