package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// withoutCues takes the cues out of what is left of a clause. Most of a gloss's are only mentions: "an edge of the tree".
func (s *skimmer) withoutCues(tokens, clause []notation.Token, isGloss bool) []notation.Token {
	if has(tokens, "the first {name} {word}? {word}? letters|characters") { // No rule has an alphabet that varies.
		s.leaveDoubt(clause)
	}
	if about := s.sentence.About; len(about) == 1 && s.isOfSingles() && starts(clause, "the length of the|each? string|strings|word $") {
		s.cues = append(s.cues, syntax.Cue{Source: s.sentence.Source, Topic: syntax.Length, Amount: syntax.Name(about[0])})
	}
	cues, left := cuesIn(tokens, s.names)
	about := s.subjectOf(left)
	isRange := has(clause, "numbered|indexed|numbers|for|digit") && isGloss
	for _, cue := range cues {
		isMention := cue.Topic == syntax.Edges || cue.Topic == syntax.Reach || cue.Topic == syntax.Length || isRange && cue.Topic.Supplies()
		isSign := cue.Topic == syntax.AtLeastSo && has(clause, "positive|natural|nonempty|nonnegative")
		isSign = isSign || cue.Topic == syntax.Numbering || cue.Topic == syntax.Decimals && cue.Amount == nil
		cue.Source, cue.About, cue.Needed = s.sentence.Source, about, !isSign && (!isGloss || !isMention)
		cue.OfAll = !isGloss && s.namesIn(left) == nil
		if cue.Topic == syntax.Unrepeated && s.isOfOtherThings(clause, about) {
			s.leaveDoubt(clause)
			continue
		}
		if s.kinds != nil && isGloss && !cue.Topic.Supplies() || s.guard != nil {
			continue
		}
		s.cues = append(s.cues, cue)
	}
	if slices.ContainsFunc(cues, func(c syntax.Cue) bool { return c.Topic == syntax.Edges || c.Topic == syntax.Reach }) && !isGloss {
		left = withoutPlurals(left)
	}
	if texts, _ := textsIn(clause, s.names); !texts.IsZero() && (about == nil || slices.ContainsFunc(about, s.mayBeText)) && !has(left, denial) {
		_, left = textsIn(left, s.names)
		left = slices.DeleteFunc(left, func(t notation.Token) bool { return t.Is("only") })
		s.cues = append(s.cues, syntax.Cue{Source: s.sentence.Source, Topic: syntax.Spelling, About: about, Needed: !isGloss})
	}
	return left
}

// isOfOtherThings reports whether some words call distinct what is no element of the values: their characters or rows.
func (s *skimmer) isOfOtherThings(clause []notation.Token, about []string) bool {
	isMatrix := func(name string) bool { return s.names.Lookup(name, 2) != nil }
	isString := func(name string) bool { return s.names.Nearest(name, 0) != nil && s.names.Nearest(name, 0).IsString }
	return has(clause, "character|characters|letter|letters|digit|digits") && slices.ContainsFunc(about, isString) ||
		s.sentence.Role != notation.Gloss && slices.ContainsFunc(about, isMatrix) && !has(clause, "@element")
}

// withoutPlurals drops the story's own words for vertices and edges, as in "from any cave to any other by tunnels".
func withoutPlurals(tokens []notation.Token) (left []notation.Token) {
	verb := slices.IndexFunc(tokens, func(t notation.Token) bool { return t.Is("is", "are", "form", "forms", blank.Text) })
	for i, t := range tokens {
		isProper := i > 0 && t.Text != strings.ToLower(t.Text)
		isNoun := strings.HasSuffix(t.Text, "s") || i < verb && tokens[0].Is("the") && verb < 5 || i > 0 && tokens[i-1].Is("any", "every", "each", "no", "the")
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
	isGloss := s.sentence.Role == notation.Gloss
	named := s.namesIn(tokens)
	if isGloss || !slices.ContainsFunc(named, s.isArray) && len(named) > 0 && has(tokens, "{name} {word}") && !starts(tokens, "the? {word}? {name}") {
		named = slices.DeleteFunc(named, func(name string) bool { return !slices.Contains(s.sentence.About, name) || isGloss })
	}
	if len(named) > 0 {
		return named
	}
	for _, t := range tokens {
		if about := s.nouns[stem(t)]; !isGloss && isWord(t) && slices.ContainsFunc(about, s.isArray) {
			return about
		}
	}
	return s.sentence.About
}

func (s *skimmer) isArray(name string) bool {
	d := s.names.Nearest(name, 0)
	return d != nil && (len(d.Extents) > 0 || d.IsString)
}
