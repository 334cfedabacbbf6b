package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
)

// withoutCues takes the cues out of what is left of a clause. Most of a gloss's are only mentions, as in
// "an edge of the tree".
func (s *skimmer) withoutCues(tokens, clause []notation.Token, isGloss bool) []notation.Token {
	if has(clause, "the first {name} {word}? {word}? letters|characters") { // No rule has an alphabet that varies.
		s.leaveDoubt(clause)
	}
	isOfOneNumber := len(s.sentence.About) == 1 && s.isOfSingles()
	if isOfOneNumber && starts(clause, "the length of the|each? string|strings|word $") {
		length := syntax.Name(s.sentence.About[0])
		s.cues = append(s.cues, syntax.Cue{Source: s.sentence.Source, Topic: syntax.Length, Amount: length})
	}
	cues, left := cuesIn(tokens, s.names)
	about := s.subjectOf(left)
	for _, cue := range cues {
		cue.Source, cue.About = s.sentence.Source, about
		cue.Needed = !cue.IsHint && !isAdjective(cue, clause) && (!isGloss || !isMention(cue, clause))
		cue.OfAll = !isGloss && s.namesIn(left) == nil
		isEffect := s.kinds != nil && isGloss && !cue.Topic.Supplies() // It tells what a query does.
		switch {
		case cue.Topic == syntax.Unrepeated && s.isOfOtherThings(clause, about):
			s.leaveDoubt(clause)
		case !isEffect && s.guard == nil:
			s.cues = append(s.cues, cue)
		}
	}
	if !isGloss && slices.ContainsFunc(cues, isOfGraph) {
		left = withoutPlurals(left)
	}
	texts, _ := textsIn(clause, s.names)
	mayBeOfText := about == nil || slices.ContainsFunc(about, s.mayBeText)
	if !texts.IsZero() && mayBeOfText && !has(left, denial) {
		_, left = textsIn(left, s.names)
		left = slices.DeleteFunc(left, func(t notation.Token) bool { return t.Is("only") })
		spelling := syntax.Cue{Source: s.sentence.Source, Topic: syntax.Spelling, About: about, Needed: !isGloss}
		s.cues = append(s.cues, spelling)
	}
	return left
}

func isOfGraph(cue syntax.Cue) bool { return cue.Topic == syntax.Edges || cue.Topic == syntax.Reach }

// isMention reports whether a cue in a gloss may only tell what a value stands for.
func isMention(cue syntax.Cue, clause []notation.Token) bool {
	isRange := cue.Topic.Supplies() && has(clause, "numbered|indexed|numbers|for|digit")
	return isRange || isOfGraph(cue) && !has(clause, "parent|parents") || cue.Topic == syntax.Length
}

// isAdjective reports whether a cue is "positive", "real" or "numbered", which a value's bounds mostly repeat.
func isAdjective(cue syntax.Cue, clause []notation.Token) bool {
	switch cue.Topic {
	case syntax.AtLeastSo:
		return has(clause, "positive|natural|nonempty|nonnegative")
	case syntax.Decimals:
		return cue.Amount == nil
	}
	return cue.Topic == syntax.Numbering
}

// isOfOtherThings reports whether some words call distinct what is no element of the values: their characters or rows.
func (s *skimmer) isOfOtherThings(clause []notation.Token, about []string) bool {
	isMatrix := func(name string) bool { return s.names.Lookup(name, 2) != nil }
	isString := func(name string) bool {
		d := s.names.Nearest(name, 0)
		return d != nil && d.IsString
	}
	if has(clause, "character|characters|letter|letters|digit|digits") && slices.ContainsFunc(about, isString) {
		return true
	}
	return s.sentence.Role != notation.Gloss && slices.ContainsFunc(about, isMatrix) && !has(clause, "@element")
}

// withoutPlurals drops the story's own words for vertices and edges, as in "from any cave to any other by tunnels".
func withoutPlurals(tokens []notation.Token) (left []notation.Token) {
	const longestSubject = 4
	isVerb := func(t notation.Token) bool { return t.Is("is", "are", "form", "forms", blank.Text) }
	verb := slices.IndexFunc(tokens, isVerb)
	for i, t := range tokens {
		isProper := i > 0 && t.Text != strings.ToLower(t.Text)
		isInSubject := i < verb && verb <= longestSubject && tokens[0].Is("the")
		followsArticle := i > 0 && tokens[i-1].Is("any", "every", "each", "no", "the")
		isNoun := strings.HasSuffix(t.Text, "s") || isInSubject || followsArticle
		if !isWord(t) || restricting[t.Text] || !isProper && !isNoun || t.Is("cycles", "less", "passes", "unless") {
			left = append(left, t)
		}
	}
	return left
}

func (s *skimmer) mayBeText(name string) bool {
	d := s.names.Nearest(name, 0)
	return d != nil && (d.IsString || d.IsSpelt || s.sentence.About == nil) || slices.Contains(s.sentence.About, name)
}

// subjectOf returns the values that some words are about: those that they name, or that have one of their nouns in
// their gloss, or else those beside the sentence.
func (s *skimmer) subjectOf(tokens []notation.Token) []string {
	if s.sentence.Role == notation.Gloss {
		return s.sentence.About
	}
	named := s.namesIn(tokens)
	if s.areOnlyCounts(named, tokens) {
		named = sift.Keep(named, func(name string) bool { return slices.Contains(s.sentence.About, name) })
	}
	if len(named) > 0 {
		return named
	}
	for _, t := range tokens {
		if about := s.nouns[stem(t)]; isWord(t) && slices.ContainsFunc(about, s.isArray) {
			return about
		}
	}
	return s.sentence.About
}

// areOnlyCounts reports whether the names in some words count things, as in "each of the n towns".
func (s *skimmer) areOnlyCounts(named []string, tokens []notation.Token) bool {
	isSubject := starts(tokens, "the? {word}? {name}")
	return !isSubject && !slices.ContainsFunc(named, s.isArray) && has(tokens, "{name} {word}")
}

// isOtherName reports whether t names something that the input does not hold.
func (r *reader) isOtherName(t notation.Token) bool {
	return t.Formula > 0 && t.IsLetter() && r.names.Nearest(t.Text, 0) == nil && !t.Is("i", "j")
}

func (r *reader) isArray(name string) bool {
	d := r.names.Nearest(name, 0)
	return d != nil && (len(d.Extents) > 0 || d.IsString)
}
