package evidence

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/spec/model"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// wordsOf returns what the samples have for a variable.
func (w *weigher) wordsOf(v *model.Variable) []string {
	if w.words == nil {
		w.words = w.survey()
	}
	return w.words[v.ID]
}

// survey reads the samples by the layout alone, with each value that counts nothing as a string.
func (w *weigher) survey() map[int][]string {
	words := map[int][]string{}
	bare := *w.tree
	bare.Claims = nil
	t, err := new(weigher).try(&bare)
	if err != nil {
		return words
	}
	for _, v := range t.resolved.Model.Variables {
		switch {
		case v.Kind == model.Block, v.Sizing:
		case len(v.Dims) > 0 && w.now(v).Glued, len(v.Dims) > 0 && bare.Spacing[v.Name] == syntax.Joined:
			bare.Claims = append(bare.Claims, ofType(v, syntax.Character), anyCharacters(v))
		default:
			bare.Claims = append(bare.Claims, ofType(v, syntax.String))
		}
	}
	if t, err = w.try(&bare); err != nil {
		return words
	}
	for _, top := range w.rearranged(t).frames {
		for _, f := range top.Frames() {
			for _, v := range f.Scope.Variables {
				for _, cell := range f.Array(v).All() {
					words[v.ID] = append(words[v.ID], string(v.Append(nil, cell)))
				}
			}
		}
	}
	return words
}

var (
	integer = lazy.Regexp(`^(0|-?[1-9]\d*)$`)
	decimal = lazy.Regexp(`^-?(0|[1-9]\d*)(\.\d+)?$`)
)

// settleTypes makes a decimal or a string of each number for which a sample has one, or which the text calls so.
func (w *weigher) settleTypes() {
	var claims []syntax.Claim
	for _, v := range w.variables(func(v *model.Variable) bool { return v.IsInteger() && !v.Sizing }) {
		words := w.wordsOf(v)
		isCalledReal := func(c syntax.Cue) bool { return isReals(c) && isAbout(c, v) }
		isReal := hasType(w.tree, v, syntax.Real) || slices.ContainsFunc(w.tree.Cues, isCalledReal)
		switch {
		case w.tree.Spacing[v.Name] == syntax.Joined && len(v.Dims) > 0 && !v.Glued:
			claims = append(claims, from(v.Source, false, ofType(v, syntax.Character))...)
		case !sift.All(words, decimal().MatchString), w.lacks(v, syntax.LacksAlphabet) && words != nil:
			claims = append(claims, from(v.Source, false, ofType(v, syntax.String))...)
		case !sift.All(words, integer().MatchString), isReal:
			claims = append(claims, w.decimalsOf(v, words)...)
		}
	}
	if t, err := w.try(with(w.tree, claims...)); err == nil && claims != nil {
		w.trial = t
	}
}

func isReals(c syntax.Cue) bool {
	return c.Topic == syntax.Decimals && c.Amount == nil && !c.InStory && !c.OfAll
}

// decimalsOf gives a number the decimals that a cue allows, or else assumes as many as the samples have.
func (w *weigher) decimalsOf(v *model.Variable, words []string) []syntax.Claim {
	typed := syntax.Typed{Subject: elementOf(v), Type: syntax.Real}
	for _, word := range words {
		if _, fraction, ok := strings.Cut(word, "."); ok {
			typed.Places = max(typed.Places, len(fraction))
		}
	}
	for _, cue := range w.tree.Cues {
		if cue.Topic != syntax.Decimals || cue.Amount == nil {
			continue
		}
		if places, _ := cue.Amount.Constant(); places > 0 && places >= typed.Places {
			typed.Places = places
			return from(cue.Source, false, claim(typed))
		}
	}
	if words == nil { // It stays unread, for want of its decimals.
		return from(v.Source, false, claim(typed))
	}
	typed.Places = max(typed.Places, 1)
	return from(v.Source, true, claim(typed))
}
