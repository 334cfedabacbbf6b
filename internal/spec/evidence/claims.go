package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// indexOf returns the letter for the index of v at a position. It is no name of the layout.
func indexOf(v *model.Variable, position int) *syntax.Expr {
	top := v.Scope
	for top.Parent != nil {
		top = top.Parent
	}
	letters := []string{"i", "j", "k", "p", "r", "i'", "j'"}
	free := sift.Drop(letters, func(letter string) bool { return declares(top, letter) })
	return syntax.Name(free[min(position, len(free)-1)])
}

func declares(s *model.Scope, name string) bool {
	return slices.ContainsFunc(s.Variables, func(v *model.Variable) bool {
		return v.Name == name || v.Inner != nil && declares(v.Inner, name)
	})
}

// elementOf returns any element of v.
func elementOf(v *model.Variable) *syntax.Expr {
	x := syntax.Name(v.Name)
	for position := range v.Dims {
		x.Args = append(x.Args, indexOf(v, position))
	}
	return x
}

func lengthOf(v *model.Variable) *syntax.Expr { return syntax.Apply(syntax.OpAbs, elementOf(v)) }

// measureOf returns what bounds are about: a number itself, or the length of a string.
func measureOf(v *model.Variable) *syntax.Expr {
	if v.Kind == model.String {
		return lengthOf(v)
	}
	return elementOf(v)
}

func claim(s syntax.Statement) syntax.Claim { return syntax.Claim{Statement: s} }

func compare(a *syntax.Expr, r syntax.Relation, b *syntax.Expr) syntax.Claim {
	return claim(syntax.Holds{Cond: syntax.Compare(a, r, b)})
}

func atLeast(x, bound *syntax.Expr) syntax.Claim { return compare(bound, syntax.AtMost, x) }

func atMost(x, bound *syntax.Expr) syntax.Claim { return compare(x, syntax.AtMost, bound) }

// relationOf returns how a cue's bound is compared with what it bounds.
func relationOf(cue syntax.Cue) syntax.Relation {
	if cue.Strict {
		return syntax.Less
	}
	return syntax.AtMost
}

func ofType(v *model.Variable, t syntax.Type) syntax.Claim {
	return claim(syntax.Typed{Subject: elementOf(v), Type: t})
}

// allDistinct claims that a value, or a tuple of several, never repeats.
func allDistinct(tuple ...*syntax.Expr) syntax.Claim {
	return claim(syntax.Distinct{Groups: [][]*syntax.Expr{tuple}})
}

// distinctEdges claims that a pair never repeats, in either order.
func distinctEdges(u, v *model.Variable) syntax.Claim {
	return claim(syntax.Distinct{Groups: [][]*syntax.Expr{{elementOf(u), elementOf(v)}}, Unordered: true})
}

func oneOf(x *syntax.Expr, options []*syntax.Expr) syntax.Claim {
	var parts []*syntax.Cond
	for _, option := range options {
		parts = append(parts, syntax.Compare(x, syntax.Equal, option))
	}
	return claim(syntax.Holds{Cond: syntax.Join(syntax.Or, parts...)})
}

func spelt(v *model.Variable, characters string) syntax.Claim {
	return claim(syntax.Alphabet{Subject: elementOf(v), Characters: sortedSet(characters)})
}

func anyCharacters(v *model.Variable) syntax.Claim {
	var visible []byte
	for c := byte('!'); c <= '~'; c++ {
		visible = append(visible, c)
	}
	return spelt(v, string(visible))
}

func sortedSet(characters string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]byte(characters)))))
}

// from returns claims as those of a source.
func from(source syntax.Source, assumed bool, claims ...syntax.Claim) []syntax.Claim {
	claims = slices.Clone(claims)
	for i := range claims {
		claims[i].Source, claims[i].Assumed = source, assumed
	}
	return claims
}

// variables returns the values of the input that pass a test, as the present model has them.
func (w *weigher) variables(test func(*model.Variable) bool) []*model.Variable {
	return sift.Keep(w.resolved.Model.Variables, func(v *model.Variable) bool {
		return v.Kind != model.Block && test(v)
	})
}

func isAny(*model.Variable) bool { return true }

func isString(v *model.Variable) bool { return v.Kind == model.String }

// lacking returns the values that lack something.
func (w *weigher) lacking(what syntax.Lacking) []*model.Variable {
	return w.variables(func(v *model.Variable) bool { return w.lacks(v, what) })
}

// now returns a variable of an earlier model as the present one has it.
func (w *weigher) now(v *model.Variable) *model.Variable { return w.resolved.Model.Variables[v.ID] }

func (w *weigher) lacks(v *model.Variable, what syntax.Lacking) bool {
	return w.lackOf(v, what) != nil
}

func (w *weigher) lackOf(v *model.Variable, what syntax.Lacking) error {
	for _, lack := range w.resolved.Lacks {
		if lack.Lack == (syntax.Lack{Name: v.Name, Indices: len(v.Dims), What: what}) {
			return lack.Err
		}
	}
	return nil
}

// lacksBound reports whether nothing bounds a number, or the length of a string, on one side.
func (w *weigher) lacksBound(v *model.Variable, upper bool) bool {
	v = w.now(v)
	if v.Kind == model.String {
		if upper {
			return w.lacks(v, syntax.LacksLength)
		}
		return v.Domain.Lo.Sign() == 0 && !w.hasLeastLength(v)
	}
	// Bounds on some elements, or under a condition, may cover them all. They do not if a rule is unread.
	needsOwn := v.Kind == model.Number && (v.Sizing || w.isFactor(v) || len(w.resolved.Unread) > 0)
	isLacking := needsOwn || w.lacks(v, syntax.LacksBounds)
	if upper {
		return isLacking && v.Domain.Hi.IsInfinite()
	}
	return isLacking && v.Domain.Lo.IsInfinite()
}

// hasLeastLength reports whether a claim bounds the length of a string from below, be it by 0.
func (w *weigher) hasLeastLength(v *model.Variable) bool {
	isLength := func(x *syntax.Expr) bool { return x != nil && x.Op == syntax.OpAbs && x.Args[0].Name == v.Name }
	bounds := func(c *syntax.Cond) bool {
		return isLength(c.B) && c.A.Op != syntax.OpAbs || c.Relation == syntax.Equal && isLength(c.A)
	}
	return says(w, func(h syntax.Holds) bool { return slices.ContainsFunc(h.Cond.Leaves(), bounds) })
}

// says reports whether a claim that is in force has a statement of type S that passes a test.
func says[S syntax.Statement](w *weigher, test func(S) bool) bool {
	return slices.ContainsFunc(w.resolved.Tree.Claims, func(c syntax.Claim) bool {
		s, ok := c.Statement.(S)
		return ok && test(s)
	})
}

// sizesBefore returns the single whole numbers that are read before v and beside it, the counts first.
func (w *weigher) sizesBefore(v *model.Variable) []*model.Variable {
	v = w.now(v)
	all := w.variables(func(n *model.Variable) bool {
		isVisible := n.ID < v.ID && n.Scope.Encloses(v.Scope) && (n.Scope != v.Scope || n.Forms&v.Forms == v.Forms)
		return n.IsInteger() && len(n.Dims) == 0 && isVisible && !w.resolved.Model.CountsCases(n)
	})
	isCount := func(n *model.Variable) bool { return n.Sizing }
	return append(sift.Keep(all, isCount), sift.Drop(all, isCount)...)
}
