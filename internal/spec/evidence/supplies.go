package evidence

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/syntax"
)

// takeSupplies gives the values their alphabets, lengths and bounds, from the cues of the Input and then the story's.
func (w *weigher) takeSupplies() {
	w.spellOut()
	for _, v := range w.variables(func(v *model.Variable) bool { return w.lacks(v, syntax.LacksAlphabet) }) {
		w.supplyAlphabet(v)
	}
	for _, cue := range w.tree.Cues {
		if cue.Topic == syntax.Permuted && !cue.Assumed { // It gives bounds too.
			w.takeStructure(cue)
		}
	}
	for _, inStory := range []bool{false, true} {
		if inStory {
			w.assumeLengths()
		}
		for _, cue := range w.tree.Cues {
			if cue.Topic.Supplies() && cue.InStory == inStory && !w.supply(cue) && cue.Needed {
				w.doubt(syntax.Unread{Source: cue.Source, Cause: "it is not understood which values this bounds"})
			}
		}
		for _, v := range w.variables(func(v *model.Variable) bool { return w.lacksBound(v, true) || w.lacksBound(v, false) }) {
			w.supplyChoices(v, inStory)
		}
	}
}

func isAbout(cue syntax.Cue, v *model.Variable) bool { return slices.Contains(cue.About, v.Name) }

// take adds the claims of a cue if they are allowed, with a note if they are the story's or go beyond the text.
func (w *weigher) take(cue syntax.Cue, claims ...syntax.Claim) bool {
	claims = from(cue.Source, cue.Assumed, claims...)
	if cue.Assumed && cue.InStory && w.samples == nil && !cue.Topic.Supplies() || !w.adopt(claims...) {
		return false
	}
	switch rules := (&syntax.Spec{Layout: w.tree.Layout, Blocks: w.tree.Blocks, Claims: claims}).RulesFrom(cue.Source); {
	case cue.Assumed:
		w.note(cue.Source, "`%s` is assumed", strings.Join(rules, "`, `"))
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
		cues := slices.DeleteFunc(slices.Clone(w.tree.Cues), func(c syntax.Cue) bool { return c.Texts.IsZero() || !isNear(c) })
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
			Named: texts.Named + cue.Texts.Named, Quoted: slices.Concat(texts.Quoted, cue.Texts.Quoted), Bare: texts.Bare + cue.Texts.Bare,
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
	long, singles := slices.DeleteFunc(slices.Clone(quoted), func(word string) bool { return !isLong(word) }), slices.DeleteFunc(quoted, isLong)
	shown := singles
	if slices.ContainsFunc(words, isLong) {
		shown = long
	}
	isShown := func(word string) bool { return slices.Contains(shown, word) }
	if words != nil && len(shown) > 1 && allMatch(words, isShown) && w.lacks(v, syntax.LacksLength) && w.lengthsOf(v) == nil {
		return w.take(cue, oneOf(elementOf(v), textsOf(shown)))
	}

	characters, bare := strings.Join(singles, ""), cue.Texts.Bare
	if words != nil && characters+cue.Texts.Named != "" {
		bare = strings.Map(without(strings.Map(without(seen), bare)), bare)
	}
	characters += bare
	for _, class := range classes { // "The letters `a`, `b` and `c`" are not all letters.
		if len(characters)-len(strings.Map(without(class), characters)) > 1 && words != nil && strings.Trim(seen, characters) == "" {
			cue.Texts.Named = strings.Map(without(class), cue.Texts.Named)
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
			first, options = cue, append(options, cue.Options...)
		}
	}
	slices.SortFunc(options, func(a, b *syntax.Expr) int { return a.Value.Cmp(b.Value) })
	if options = slices.CompactFunc(options, syntax.Same); len(options) > 1 && v.Kind == model.Number && w.samples != nil {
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
		for _, v := range w.variables(func(v *model.Variable) bool {
			return len(v.Dims) > 0 && w.lacksBound(v, true) && w.lacksBound(v, false)
		}) {
			cue.Assumed = true
			if w.samples != nil && !v.Sizing {
				w.take(cue, atLeast(elementOf(v), cue.Options[0]), atMost(elementOf(v), cue.Amount))
			}
		}
	case syntax.OneValue:
		if !cue.Needed {
			return true
		}
		could := func(v *model.Variable) bool { return v.Kind != model.Block }
		subjects := w.subjectsOf(cue, could, func(v *model.Variable) bool { return w.lacksBound(v, true) && v.Kind == model.Number })
		return len(subjects) == 1 && (subjects[0].Kind != model.Number || w.take(cue, oneOf(elementOf(subjects[0]), cue.Options)))
	case syntax.Formula:
		lacks := len(w.resolved.Lacks)
		if !cue.Needed && lacks == 0 {
			return false
		}
		t, ok := w.allows(from(cue.Source, false, cue.Claims...)...)
		return ok && (cue.Needed || len(t.resolved.Lacks) < lacks) && w.take(cue, cue.Claims...)
	case syntax.Spelling:
		return len(w.variables(func(v *model.Variable) bool { return v.Kind != model.Number })) > 0
	case syntax.Decimals:
		return len(w.variables(func(v *model.Variable) bool { return v.Places > 0 })) > 0
	}
	return true
}

// subjectsOf returns the values that a cue is about, among those that could have it. If those have no need of it,
// it is about the others that do.
func (w *weigher) subjectsOf(cue syntax.Cue, could, needs func(*model.Variable) bool) []*model.Variable {
	for _, test := range []func(*model.Variable) bool{
		func(v *model.Variable) bool { return needs(v) && (isAbout(cue, v) || cue.OfAll && cue.Needed) },
		func(v *model.Variable) bool {
			return isAbout(cue, v) && !cue.InStory && (cue.Needed || cue.Topic == syntax.Length)
		},
		func(v *model.Variable) bool {
			return needs(v) && (cue.Needed || cue.Topic == syntax.Length || cue.InStory && cue.OfLength && cue.Topic == syntax.AtMostSo)
		},
	} {
		if found := w.variables(func(v *model.Variable) bool { return could(v) && test(v) }); len(found) > 0 {
			return found
		}
	}
	return nil
}

func (w *weigher) supplyLength(cue syntax.Cue) (taken bool) {
	isString := func(v *model.Variable) bool { return v.Kind == model.String }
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
			return h.Cond.Relation == syntax.Equal && syntax.Same(h.Cond.A, lengthOf(v)) && syntax.Same(h.Cond.B, length)
		})
		isOwn := length.Op == syntax.OpAbs && length.Args[0].Name == v.Name
		taken = isSaid || isOwn || w.take(cue, compare(lengthOf(v), syntax.Equal, length)) || taken
	}
	return taken || len(all) == 0 || cue.Amount != nil && syntax.Same(cue.Amount, syntax.Int(1)) // "One character"
}

func (w *weigher) supplyBound(cue syntax.Cue) (taken bool) {
	upper := cue.Topic != syntax.AtLeastSo
	could := func(v *model.Variable) bool {
		mentionsIt := cue.Amount.Find(func(x *syntax.Expr) bool { return x.Op == syntax.OpName && x.Name == v.Name }) != nil
		return !mentionsIt && (v.Kind == model.String && cue.OfLength || v.Kind == model.Number && !cue.OfLength)
	}
	needs := func(v *model.Variable) bool {
		return w.lacksBound(v, upper) && (!v.Sizing || isAbout(cue, v))
	}
	relation := syntax.AtMost
	if cue.Strict {
		relation = syntax.Less
	}
	for _, v := range w.subjectsOf(cue, could, needs) {
		own := cue
		own.Assumed = cue.Assumed || !needs(v) || !isAbout(cue, v)
		claims := []syntax.Claim{compare(measureOf(v), relation, cue.Amount)}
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

// assumeLengths gives each string that lacks one the length that it has in every sample, if that is a value.
func (w *weigher) assumeLengths() {
	for _, v := range w.variables(func(v *model.Variable) bool { return w.lacks(v, syntax.LacksLength) }) {
		if length := w.lengthsOf(v); length != nil {
			w.take(syntax.Cue{Source: v.Source, Assumed: true}, compare(lengthOf(v), syntax.Equal, length))
		}
	}
}

// assumeNonEmpty gives a string a character at least, where the page bounds its length only from above.
// A statement that means to allow an empty one says so, since few programs could read it.
func (w *weigher) assumeNonEmpty() {
	for _, v := range w.variables(func(v *model.Variable) bool { return v.Kind == model.String && w.lacksBound(v, false) }) {
		if !w.tree.AllowsEmpty && w.adopt(from(v.Source, false, atLeast(lengthOf(v), syntax.Int(1)))...) {
			w.note(v.Source, "%s is taken to be not empty", v.Name)
		}
	}
}
