package evidence

import (
	"reflect"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// takeSupplies gives the values their alphabets, lengths and bounds, from the cues of the Input and then the story's.
func (w *weigher) takeSupplies() {
	w.spellOut()
	for _, v := range w.lacking(syntax.LacksAlphabet) {
		w.supplyAlphabet(v)
	}
	for _, cue := range w.tree.Cues {
		if cue.Topic == syntax.Permuted && !cue.Assumed { // It gives bounds too.
			w.takeStructure(cue)
		}
	}
	w.supplyFrom(false)
	w.assumeLengths()
	w.supplyFrom(true)
}

// supplyFrom takes the cues for lengths and bounds that the story has, or those that it does not.
func (w *weigher) supplyFrom(story bool) {
	for _, cue := range w.tree.Cues {
		if !cue.Topic.Supplies() || cue.InStory != story {
			continue
		}
		if !w.supply(cue) && cue.Needed {
			w.doubt(syntax.Unread{Source: cue.Source, Cause: "it is not understood which values this bounds"})
		}
	}
	isUnbounded := func(v *model.Variable) bool { return w.lacksBound(v, true) || w.lacksBound(v, false) }
	for _, v := range w.variables(isUnbounded) {
		w.supplyChoices(v, story)
	}
}

func isAbout(cue syntax.Cue, v *model.Variable) bool { return slices.Contains(cue.About, v.Name) }

// assumed returns the cue for what only the samples show of a value.
func assumed(v *model.Variable) syntax.Cue { return syntax.Cue{Source: v.Source, Assumed: true} }

// take adds the claims of a cue if they are allowed, with a note if they are the story's or go beyond the text.
func (w *weigher) take(cue syntax.Cue, claims ...syntax.Claim) bool {
	claims = from(cue.Source, cue.Assumed, claims...)
	needsSamples := cue.Assumed && cue.InStory && !cue.Topic.Supplies()
	if needsSamples && w.samples == nil || !w.adopt(claims...) {
		return false
	}
	switch {
	case cue.Assumed:
		w.note(cue.Source, "`%s` is assumed", strings.Join(w.rulesOf(claims, cue.Source), "`, `"))
	case cue.InStory:
		w.note(cue.Source, "a rule was taken from the story")
	}
	return true
}

// supplyAlphabet takes the characters that are shown nearest to a text, if they are all that its samples have.
func (w *weigher) supplyAlphabet(v *model.Variable) {
	for _, isNear := range []func(syntax.Cue) bool{
		func(c syntax.Cue) bool { return isAbout(c, v) && !c.InStory },
		func(c syntax.Cue) bool { return !c.InStory },
		func(syntax.Cue) bool { return true },
	} {
		cues := sift.Keep(w.tree.Cues, func(c syntax.Cue) bool { return !c.Texts.IsZero() && isNear(c) })
		// One sentence that covers the samples is the alphabet. The others may show examples, or what is printed.
		spells := func(cue syntax.Cue) bool { return w.spell(v, together(cues, cue.Source)) }
		if len(cues) > 0 && (slices.ContainsFunc(cues, spells) || spells(syntax.Cue{})) {
			return
		}
	}
}

// together returns one cue with the texts of those from a source, or else of all.
func together(cues []syntax.Cue, source syntax.Source) (all syntax.Cue) {
	for _, cue := range cues {
		if cue.Source != source && source != (syntax.Source{}) {
			continue
		}
		texts := all.Texts
		if texts.IsZero() {
			all = cue
		}
		all.Texts = syntax.Texts{
			Named:  texts.Named + cue.Texts.Named,
			Quoted: slices.Concat(texts.Quoted, cue.Texts.Quoted),
			Bare:   texts.Bare + cue.Texts.Bare,
		}
		all.Assumed = all.Assumed || cue.InStory && source != cue.Source
	}
	return all
}

// spell gives a text the words or the characters of a cue, if they are what it is made of.
func (w *weigher) spell(v *model.Variable, cue syntax.Cue) bool {
	words := w.wordsOf(v)
	seen := strings.Join(words, "")
	quoted := slices.Compact(slices.Sorted(slices.Values(cue.Texts.Quoted)))
	isLong := func(word string) bool { return len(word) > 1 }
	long, singles := sift.Keep(quoted, isLong), sift.Drop(quoted, isLong)
	shown := singles
	if slices.ContainsFunc(words, isLong) {
		shown = long
	}
	isShown := func(word string) bool { return slices.Contains(shown, word) }
	if words != nil && len(shown) > 1 && sift.All(words, isShown) && w.hasNoLength(v) {
		return w.take(cue, oneOf(elementOf(v), textsOf(shown)))
	}

	characters, bare := strings.Join(singles, ""), cue.Texts.Bare
	if words != nil && characters+cue.Texts.Named != "" {
		bare = only(bare, seen)
	}
	characters += bare
	for _, class := range classes { // "The letters `a`, `b` and `c`" are not all letters.
		if len(only(characters, class)) > 1 && words != nil && strings.Trim(seen, characters) == "" {
			cue.Texts.Named = without(cue.Texts.Named, class)
		}
	}
	characters += cue.Texts.Named
	isSet := len(long) == 1 && strings.Trim(seen, characters) != ""
	if isSet { // One of "CDHS".
		characters += long[0]
	}
	characters = sortedSet(characters)
	return len(characters) > 1 && strings.Trim(seen, characters) == "" && w.take(cue, spelt(v, characters))
}

func textsOf(words []string) (texts []*syntax.Expr) {
	for _, word := range words {
		texts = append(texts, syntax.Text(word))
	}
	return texts
}

// supplyChoices gives a number the values that the text says it may have.
func (w *weigher) supplyChoices(v *model.Variable, inStory bool) {
	var first syntax.Cue
	var options []*syntax.Expr
	for _, cue := range w.tree.Cues {
		if cue.Topic == syntax.OneValue && cue.InStory == inStory && isAbout(cue, v) {
			first = cue
			options = append(options, cue.Options...)
		}
	}
	slices.SortFunc(options, func(a, b *syntax.Expr) int { return a.Value.Cmp(b.Value) })
	options = slices.CompactFunc(options, syntax.Same)
	if len(options) > 1 && v.Kind == model.Number && w.samples != nil {
		w.take(first, oneOf(elementOf(v), options))
	}
}

// supply takes a cue for a length or a bound, and reports whether the model now has what it says.
func (w *weigher) supply(cue syntax.Cue) bool {
	switch cue.Topic {
	case syntax.Length:
		return w.supplyLength(cue)
	case syntax.AtLeastSo, syntax.AtMostSo, syntax.Magnitude:
		return w.supplyBound(cue)
	case syntax.Numbering:
		w.supplyNumbering(cue)
	case syntax.OneValue:
		return !cue.Needed || w.supplyOptions(cue)
	case syntax.Formula:
		return w.supplyFormula(cue)
	case syntax.Spelling:
		return len(w.variables(func(v *model.Variable) bool { return v.Kind != model.Number })) > 0
	case syntax.Decimals:
		return len(w.variables(func(v *model.Variable) bool { return v.Places > 0 })) > 0
	}
	return true
}

func (w *weigher) supplyNumbering(cue syntax.Cue) {
	if w.samples == nil {
		return
	}
	cue.Assumed = true
	isUnbounded := func(v *model.Variable) bool {
		return len(v.Dims) > 0 && !v.Sizing && w.lacksBound(v, true) && w.lacksBound(v, false)
	}
	for _, v := range w.variables(isUnbounded) {
		w.take(cue, atLeast(elementOf(v), cue.Options[0]), atMost(elementOf(v), cue.Amount))
	}
}

func (w *weigher) supplyOptions(cue syntax.Cue) bool {
	needs := func(v *model.Variable) bool { return v.Kind == model.Number && w.lacksBound(v, true) }
	subjects := w.subjectsOf(cue, isAny, needs)
	if len(subjects) != 1 {
		return false
	}
	v := subjects[0]
	return v.Kind != model.Number || w.take(cue, oneOf(elementOf(v), cue.Options))
}

// supplyFormula takes a story's rules if they are stated, or give a value something that it lacks. It assumes
// the others that are said of the input, where samples bear them out.
func (w *weigher) supplyFormula(cue syntax.Cue) bool {
	if cue.Needed {
		return w.take(cue, cue.Claims...)
	}
	if lacks := len(w.resolved.Lacks); lacks > 0 {
		t, ok := w.allows(from(cue.Source, false, cue.Claims...)...)
		if ok && len(t.resolved.Lacks) < lacks {
			return w.take(cue, cue.Claims...)
		}
	}
	cue.Assumed = true
	for _, c := range cue.Claims {
		isKnown := func(known syntax.Claim) bool { return reflect.DeepEqual(known.Statement, c.Statement) }
		if cue.OfAll && !slices.ContainsFunc(w.tree.Claims, isKnown) {
			w.take(cue, c)
		}
	}
	return true
}

// subjectsOf returns the values that a cue is about, among those that could have it. If those have no need of it,
// it is about the others that do.
func (w *weigher) subjectsOf(cue syntax.Cue, could, needs func(*model.Variable) bool) []*model.Variable {
	mustApply := cue.Needed || cue.Topic == syntax.Length
	isStorysLength := cue.InStory && cue.OfLength && cue.Topic == syntax.AtMostSo
	for _, test := range []func(*model.Variable) bool{
		func(v *model.Variable) bool { return needs(v) && (isAbout(cue, v) || cue.OfAll && cue.Needed) },
		func(v *model.Variable) bool { return isAbout(cue, v) && !cue.InStory && mustApply },
		func(v *model.Variable) bool { return needs(v) && (mustApply || isStorysLength) },
	} {
		if found := w.variables(func(v *model.Variable) bool { return could(v) && test(v) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

func (w *weigher) supplyLength(cue syntax.Cue) (taken bool) {
	needs := func(v *model.Variable) bool { return w.lacks(v, syntax.LacksLength) }
	all := w.variables(isString)
	for _, v := range w.subjectsOf(cue, isString, needs) {
		length := cue.Amount
		switch {
		case length != nil:
		case v.ID > all[0].ID: // "of the same length"
			length = lengthOf(all[0])
		default:
			continue
		}
		isSaid := says(w, func(h syntax.Holds) bool {
			c := h.Cond
			return c.Relation == syntax.Equal && syntax.Same(c.A, lengthOf(v)) && syntax.Same(c.B, length)
		})
		isOwn := length.Op == syntax.OpAbs && length.Args[0].Name == v.Name
		if isSaid || isOwn || w.take(cue, compare(lengthOf(v), syntax.Equal, length)) {
			taken = true
		}
	}
	isOneCharacter := cue.Amount != nil && syntax.Same(cue.Amount, syntax.Int(1))
	return taken || len(all) == 0 || isOneCharacter
}

func (w *weigher) supplyBound(cue syntax.Cue) (taken bool) {
	upper := cue.Topic != syntax.AtLeastSo
	kind := model.Number
	if cue.OfLength {
		kind = model.String
	}
	could := func(v *model.Variable) bool { return v.Kind == kind && !mentions(cue.Amount, v) }
	needs := func(v *model.Variable) bool {
		return w.lacksBound(v, upper) && (!v.Sizing || isAbout(cue, v))
	}
	for _, v := range w.subjectsOf(cue, could, needs) {
		own := cue
		own.Assumed = cue.Assumed || !needs(v) || !isAbout(cue, v)
		claims := []syntax.Claim{compare(measureOf(v), relationOf(cue), cue.Amount)}
		switch cue.Topic {
		case syntax.AtLeastSo:
			claims[0] = atLeast(measureOf(v), cue.Amount)
		case syntax.Magnitude:
			claims = append(claims, atLeast(measureOf(v), syntax.Apply(syntax.OpNeg, cue.Amount)))
		}
		taken = w.take(own, claims...) || taken
	}
	return taken
}
