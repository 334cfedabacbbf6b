package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/exact"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// Alone returns the meaning of a layout that has nothing but samples. It assumes every plain rule that they all keep
// to: one that holds by chance only narrows the search, but one that is missed makes false alarms.
func Alone(tree *syntax.Spec, samples []string) (*Result, error) {
	w := &weigher{samples: samples}
	if err := w.start(tree); err != nil {
		return nil, err
	}
	all := w.variables(isAny)
	below := order{}
	for _, v := range all {
		w.assumeLeast(w.now(v))
		if len(v.Dims) == 0 {
			w.assumeRelations(v, below)
		}
	}
	w.guessLacks()
	w.assumeNonEmpty()
	for _, t := range w.tables() {
		w.assumeGraph(t)
	}
	for _, v := range w.variables(isIntegers) {
		w.assumeRelations(v, below)
		w.assumeWithinSizes(w.now(v))
	}
	for _, v := range all {
		w.assumeShape(w.now(v))
		w.assumeContents(w.now(v))
	}
	tidy := *w.tree
	tidy.Notes = nil
	byPlace := func(a, b syntax.Claim) int { return w.placeOf(a) - w.placeOf(b) }
	tidy.Claims = slices.SortedStableFunc(slices.Values(tidy.Claims), byPlace)
	t, err := w.try(&tidy)
	return &Result{Result: t.resolved, Guesses: w.guesses}, err
}

// placeOf orders claims so that a value's two bounds print as one line, and come before the other rules.
func (w *weigher) placeOf(c syntax.Claim) int {
	all := w.resolved.Model.Variables
	holds, ok := c.Statement.(syntax.Holds)
	if !ok || holds.Cond.B == nil || holds.Cond.Relation == syntax.Differ {
		return len(all)
	}
	for _, v := range slices.Backward(all) {
		if mentions(holds.Cond.A, v) || mentions(holds.Cond.B, v) {
			return v.ID
		}
	}
	return len(all)
}

// telling is how many values the samples must have for their shape to be more than chance.
const telling = 4

// assumeFirst takes the first option that the samples allow.
func (w *weigher) assumeFirst(v *model.Variable, options ...syntax.Claim) bool {
	for _, option := range options {
		if w.adopt(from(v.Source, true, option)...) {
			return true
		}
	}
	return false
}

// assumeLeast keeps a number off the smallest values, which pages often rule out, unless a sample has them.
// One that has only a few values many times over gets those.
func (w *weigher) assumeLeast(v *model.Variable) {
	const usualLeast, few = 3, 4
	if !v.IsInteger() {
		return
	}
	words, least := w.wordsOf(v), w.spanOf(v).Lo
	different := slices.Compact(slices.Sorted(slices.Values(words)))
	switch {
	case w.resolved.Model.CountsCases(v):
		w.assumeFirst(v, atLeast(elementOf(v), syntax.Int(1)))
	case !v.Sizing && len(different) <= few && len(words) > 2*few && w.spanOf(v).Hi.Less(exact.Int(few+1)):
		var options []*syntax.Expr
		for _, word := range different {
			n, _ := exact.Parse([]byte(word), 0) // It was read as an integer.
			options = append(options, number(n))
		}
		w.assumeFirst(v, oneOf(elementOf(v), options))
	case !v.Sizing && isNarrow(w.spanOf(v)):
		w.assumeFirst(v, atLeast(elementOf(v), number(least)))
	case least.Sign() > 0:
		w.assumeFirst(v, atLeast(elementOf(v), number(least.Min(exact.Int(usualLeast)))))
	}
}

// maxRivals is how many of the numbers before it a number is compared with.
const maxRivals = 4

// An order holds the pairs of IDs whose first value has been assumed to be at most the second.
type order map[[2]int]bool

// follows reports whether a value between two others already relates them.
func (o order) follows(u, v int) bool {
	for pair := range o {
		if pair[0] == u && o[[2]int{pair[1], v}] || pair[0] == v && o[[2]int{pair[1], u}] {
			return true
		}
	}
	return false
}

// assumeRelations compares a number with those beside it, as l with r.
func (w *weigher) assumeRelations(v *model.Variable, below order) {
	if !v.IsInteger() || w.traitsOf(v) != 0 {
		return
	}
	x := elementOf(v)
	if w.spanOf(v).Lo.Sign() < 0 {
		w.assumeFirst(v, compare(x, syntax.Differ, syntax.Int(0)))
	}
	v = w.now(v)
	rivals := w.variables(func(u *model.Variable) bool {
		isBeside := len(u.Dims)+len(v.Dims) == 0 || w.inOneTable(u, v)
		return u.IsInteger() && u.ID < v.ID && u.Scope == v.Scope && u.Forms&v.Forms != 0 && isBeside
	})
	for _, u := range slices.Backward(rivals[max(len(rivals)-maxRivals, 0):]) {
		y := elementOf(u)
		switch {
		case below.follows(u.ID, v.ID):
		case w.assumeFirst(v, compare(y, syntax.Less, x), atMost(y, x)):
			below[[2]int{u.ID, v.ID}] = true
		case w.assumeFirst(v, compare(x, syntax.Less, y), atMost(x, y)):
			below[[2]int{v.ID, u.ID}] = true
		default:
			w.assumeFirst(v, compare(y, syntax.Differ, x))
		}
	}
}

// assumeWithinSizes keeps what may be a vertex within each size that may be the count of vertices.
func (w *weigher) assumeWithinSizes(v *model.Variable) {
	for _, n := range w.sizesBefore(v) {
		isKnown := v.High != nil && v.High.Op == model.OpRef && v.High.Var.ID == n.ID
		switch {
		case isKnown && !n.Sizing && w.traitsOf(v) == 0:
			w.assumeFirst(v, compare(elementOf(v), syntax.Less, syntax.Name(n.Name)))
		case !isKnown && w.spanOf(v).Lo.Sign() >= 0 && w.now(n).Domain.Lo.Less(w.spanOf(v).Hi):
			w.assumeFirst(v, atMost(elementOf(v), syntax.Name(n.Name)))
		}
	}
}

func (w *weigher) assumeShape(v *model.Variable) {
	switch {
	case v.Kind == model.String && v.Alphabet == "()":
		w.assumeFirst(v, balanced(v)...)
	case len(v.Dims) == 0 || !v.IsInteger() || w.traitsOf(v) != 0 || len(w.wordsOf(v)) < telling:
	case w.assumeParents(v):
	case w.assumeFirst(v, permutations(v)...):
	case w.assumeFirst(v, orders(v, syntax.Cue{Topic: syntax.Ascending, Strict: true})...):
	case mayBeVertex(v):
		w.assumeFirst(v, distinct(v)...)
	}
}

// assumeContents keeps what every sample has in a string or an array: its first items, and each of a few characters.
func (w *weigher) assumeContents(v *model.Variable) {
	words := w.wordsOf(v)
	switch {
	case words == nil || len(w.samples) < 2:
	case isString(v) && len(v.Alphabet) > 1 && len(v.Dims) < 2:
		w.assumePrefix(v, words[0])
		w.assumeEachCharacter(v)
	case v.IsInteger() && len(v.Dims) == 1:
		first, _ := exact.Parse([]byte(words[0]), 0) // It was read as an integer.
		w.assumeFirst(v, compare(syntax.Name(v.Name, syntax.Int(1)), syntax.Equal, number(first)))
	}
}

func (w *weigher) assumePrefix(v *model.Variable, word string) {
	const longest = 3
	for i, c := range []byte(word[:min(len(word), longest)]) {
		firstRow := slices.Repeat([]*syntax.Expr{syntax.Int(1)}, len(v.Dims))
		x := syntax.Name(v.Name, append(firstRow, syntax.Int(i+1))...)
		if !w.assumeFirst(v, compare(x, syntax.Equal, syntax.Text(string(c)))) {
			return
		}
	}
}

func (w *weigher) assumeEachCharacter(v *model.Variable) {
	const few = 4
	if len(v.Alphabet) > few || w.inOneTable(v) {
		return
	}
	x := syntax.Name(v.Name, append(elementOf(v).Args, indexOf(v, len(v.Dims)))...)
	var indices []string
	for _, index := range x.Args {
		indices = append(indices, index.Name)
	}
	for _, c := range v.Alphabet {
		such := syntax.Compare(x, syntax.Equal, syntax.Text(string(c)))
		w.assumeFirst(v, claim(syntax.Count{Such: such, Over: indices, Tally: syntax.AtLeast, Times: syntax.Int(1)}))
	}
}

func (w *weigher) assumeParents(v *model.Variable) bool {
	return isOneShort(v) && w.takeParents(assumed(v), v)
}

func (w *weigher) assumeGraph(t table) {
	u, v := w.now(t.columns[0]), w.now(t.columns[1])
	cue := assumed(u)
	isGraph := mayBeVertex(u) && mayBeVertex(v) && u.High != nil && v.High != nil && u.High.Equal(v.High)
	switch {
	case isGraph && verticesOf(t.rows) != nil && w.takeGraph(cue, t, syntax.Tree):
	case isGraph && w.takeGraph(cue, t, syntax.Simple):
		w.assumeFirst(u, compare(elementOf(u), syntax.Less, elementOf(v)))
		w.takeGraph(cue, t, syntax.Connected)
	case len(t.columns) == 2 && len(w.wordsOf(u)) >= telling:
		w.assumeFirst(u, allDistinct(elementOf(u), elementOf(v)))
	}
}
