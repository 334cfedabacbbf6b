package evidence

import (
	"slices"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// A spelling is what the claims say about the characters of one string.
type spelling struct {
	source     syntax.Source
	whole      *syntax.Expr // the string, with its own indices
	length     *syntax.Expr
	characters string
	places     []*syntax.Expr // where a claim fixes the choice of characters
	isOpen     bool           // one does so from the second place on
	counts     []*syntax.Expr
}

// spellOut adds the alphabet of each string whose characters are all accounted for, by their places or their counts.
func (w *weigher) spellOut() {
	for _, v := range w.lacking(syntax.LacksAlphabet) {
		sp := w.spellingOf(v)
		if sp.characters == "" {
			continue
		}
		alphabet := claim(syntax.Alphabet{Subject: sp.whole, Characters: sp.characters})
		switch total := sp.counted(); {
		case sp.length != nil && syntax.Same(total, sp.length), sp.coversAll():
			w.adopt(from(sp.source, false, alphabet)...)
		case sp.length == nil && w.lacks(v, syntax.LacksLength) && len(sp.counts) > 1 && w.samples != nil:
			w.take(syntax.Cue{Source: sp.source, Assumed: true}, compare(lengthOf(v), syntax.Equal, total), alphabet)
		}
	}
}

func (w *weigher) spellingOf(v *model.Variable) *spelling {
	sp := new(spelling)
	note := func(claim syntax.Claim, cond *syntax.Cond) (place *syntax.Expr) {
		x := cond.Leaves()[0].A
		if x.Op != syntax.OpName || x.Name != v.Name || len(x.Args) != len(v.Dims)+1 || cond.CharactersOf(x) == "" {
			return nil
		}
		sp.source, sp.whole = claim.Source, syntax.Name(x.Name, x.Args[:len(v.Dims)]...)
		sp.characters += cond.CharactersOf(x)
		return x.Args[len(v.Dims)]
	}
	for _, claim := range w.tree.Claims {
		switch said := claim.Statement.(type) {
		case syntax.Count:
			isPlain := claim.Guard == nil && said.Such != nil && said.Tally == syntax.Exactly && len(said.Over) == 1
			if isPlain && said.Such.Relation == syntax.Equal && note(claim, said.Such) != nil {
				sp.counts = append(sp.counts, said.Times)
			}
		case syntax.Holds:
			a := said.Cond.A
			isLength := said.Cond.Relation == syntax.Equal && a.Op == syntax.OpAbs && a.Args[0].Name == v.Name
			if isLength && claim.Guard == nil {
				sp.length = said.Cond.B
			}
			place := note(claim, said.Cond)
			if place != nil && claim.Guard == nil {
				sp.places = append(sp.places, place)
			} else if place != nil {
				sp.isOpen = sp.isOpen || claim.Guard.String() == "2 <= "+place.String()
			}
		}
	}
	return sp
}

// counted returns how many characters the counts add up to.
func (sp *spelling) counted() *syntax.Expr {
	if sp.counts == nil {
		return syntax.Int(0)
	}
	total := sp.counts[0]
	for _, count := range sp.counts[1:] {
		total = syntax.Apply(syntax.OpAdd, total, count)
	}
	return total
}

// coversAll reports whether each place of the string has a claim.
func (sp *spelling) coversAll() bool {
	has := func(n int) bool {
		return slices.ContainsFunc(sp.places, func(place *syntax.Expr) bool {
			if sp.length != nil && place.Find(func(x *syntax.Expr) bool { return x.Op == syntax.OpAbs }) != nil {
				fromEnd, _ := syntax.Difference(place, syntax.Apply(syntax.OpAbs, sp.whole))
				place = syntax.Plus(sp.length, fromEnd)
			}
			return syntax.Same(place, syntax.Int(n))
		})
	}
	if sp.isOpen || sp.length == nil {
		return sp.isOpen && has(1)
	}
	n, isFixed := sp.length.Constant()
	for isFixed && n > 0 && has(n) {
		n--
	}
	return isFixed && n == 0
}
