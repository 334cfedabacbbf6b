package english

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/sift"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/text"
)

// A story is the sentences of a statement that come before its Input. Most of them say nothing about the input, so
// they only give cues, which the samples must bear out. A guarantee is read as a rule.
type story struct {
	tree  *syntax.Spec
	names *syntax.Names
}

// maxFromStory bounds a story's cues, each of which may be tried on the samples.
const maxFromStory = 200

const (
	// given is how a story brings in a part of the input.
	given = "< given / we have / there is|are / has|have|had|got|received|found|bought|consider a|an|two >"
	// asserted is how it says something more of that.
	asserted = "< in this|the {word}? version / assumed|guaranteed|always / {start} here >"
	// task is where a sentence turns from what is given to what is asked, or to a definition.
	task = "task|if|whether|find|determine|calculate|compute|count|choose|select|pick|want|wants|need|needs|make|" +
		"called|call|example|print|output|construct|how|sort|must|should|operation|operations|let"
)

// ReadStory adds to tree what a story says of the input.
func ReadStory(tree *syntax.Spec, names *syntax.Names, lines []notation.Line) {
	s := &story{tree: tree, names: names}
	var guarantees []notation.Line
	limit := len(tree.Cues) + maxFromStory
	for _, line := range lines {
		for _, tokens := range Sentences(line.Tokens) {
			sentence := line.Part(tokens)
			sentence.Tokens = Plainly(sentence.Tokens)
			switch {
			case isGuarantee(sentence) && len(guarantees) < maxFromStory:
				guarantees = append(guarantees, sentence)
			case len(tree.Cues) < limit:
				s.read(sentence)
			}
		}
	}
	s.readOperations(lines)
	tree.Direction = max(tree.Direction, directionIn(lines))
	// Constraints below a shown layout say all that the story does, and more exactly. Only the queries may be left out.
	isOfQueries := func(text string) bool { return strings.Contains(text, "quer") || strings.Contains(text, "クエリ") }
	coversQueries := len(tree.Unread) > 0 ||
		slices.ContainsFunc(tree.Claims, func(c syntax.Claim) bool { return isOfQueries(c.Text) })
	isNews := func(l notation.Line) bool { return l.Role == notation.Prose || isOfQueries(l.Text) && !coversQueries }
	Read(tree, names, sift.Keep(guarantees, isNews))
}

func isGuarantee(sentence notation.Line) bool {
	tokens := sentence.Tokens
	isAssumed := has(tokens, "< you may|can assume / it is assumed >") && has(tokens, "< no|all|each / {name} >")
	isOfPoints := has(tokens, "< no three / are not collinear / are not on a|one|the single|same? line >")
	isDenied := (isOfPoints || sentence.Bullet == 0 && starts(tokens, "no two|three")) && !has(tokens, task+"|can|such")
	return isAssumed || isDenied || has(tokens, "< it is also? guaranteed / {start} such a|an {word} always exists >")
}

// Guarantees returns the sentences of an Output section that promise something, and so may rule out some inputs.
func Guarantees(lines []notation.Line) (sentences []notation.Line) {
	for _, line := range lines {
		for _, tokens := range Sentences(line.Tokens) {
			if has(Plainly(tokens), "< it is also? guaranteed / you may|can assume >") {
				sentence := line.Part(tokens)
				promise := slices.Concat(wordsAt("it is guaranteed that", tokens[0]), tokens)
				sentence.Tokens = notation.Spanning(promise, sentence.Text)
				sentences = append(sentences, sentence)
			}
		}
	}
	return sentences
}

func (s *story) read(sentence notation.Line) {
	tokens := sentence.Tokens
	setting := tokens
	if m := find(tokens, "< "+task+" / {start} a|an {word} {word}? is a|an >"); m != nil {
		setting = tokens[:m.Start]
	}
	r := &reader{names: s.names}
	cues, left := cuesIn(withoutCounted(setting, false), s.names)
	about := r.namesIn(left)
	cues = append(cues, valuesShown(tokens, s.names, nil)...)
	isGiven := has(setting, given)
	cues = append(cues, s.rulesIn(sentence, setting, isGiven || has(setting, asserted))...)
	if has(tokens[len(setting):], "tree") {
		cues = append(cues, syntax.Cue{Topic: syntax.Edges, Traits: syntax.Tree, Assumed: true})
	}
	// "Bob has a permutation p" is not about the input's array.
	isOfOther := !slices.ContainsFunc(about, r.isArray) && slices.ContainsFunc(setting, r.isOtherName)
	for _, cue := range cues {
		if cue.About == nil && cue.Topic != syntax.OneValue {
			cue.About = about
		}
		cue.Source, cue.InStory = sentence.Source, true
		cue.Assumed = cue.Assumed || !isGiven || isOfOther && cue.Topic == syntax.Permuted
		if mayBeOfInput(cue, setting) {
			s.tree.Cues = append(s.tree.Cues, cue)
		}
	}
	if isGiven {
		s.reportStructure(sentence, setting)
	}
}

// mayBeOfInput rules out the orders and the repeats that a story only speaks of, as most do.
func mayBeOfInput(cue syntax.Cue, setting []notation.Token) bool {
	const areDistinct = "< {name} pairwise? distinct|unique / is|are all|pairwise* distinct|different|unique / no two >"
	switch {
	case cue.Topic == syntax.Ascending, cue.Topic == syntax.Descending:
		return has(setting, "< given / is|are sorted >")
	case cue.Topic == syntax.Unrepeated, cue.Traits == syntax.SingleEdges && has(setting, "distinct|different|unique"):
		return has(setting, areDistinct)
	}
	return true
}

// rulesIn returns what the reader of rules makes of a setting. If the story is not sure to mean the input, a rule only
// gives a value what it lacks.
func (s *story) rulesIn(sentence notation.Line, setting []notation.Token, isSure bool) (cues []syntax.Cue) {
	mayBeRule := func(t notation.Token) bool {
		return restrains(t) || isSure && (t.IsRelation() || t.Is("sum") || restricting[t.Text])
	}
	r := &reader{names: s.names, nouns: map[string][]string{}}
	if !slices.ContainsFunc(setting, mayBeRule) || r.namesIn(setting) == nil {
		return nil
	}
	skimmed := &skimmer{reader: r, sentence: sentence}
	skimmed.read(reworded(setting, framings), notation.Rule)
	for p := notation.NewParser(setting, s.names); isSure; {
		m := grammar.Find(p, "a|an|two prime|even|odd|coprime|palindrome|palindromic {word}? {terms}")
		if m == nil {
			break
		}
		names := sift.Drop(setting[m.Start+2:p.At], func(t notation.Token) bool { return isWord(t) && !t.Is("and") })
		skimmed.understands(slices.Concat(names, wordsAt("is", names[0]), setting[m.Start+1:m.Start+2]))
	}
	isModal := has(setting, "can|may|will|would|after|then|until|when|becomes")
	claims := sift.Drop(skimmed.claims, func(c syntax.Claim) bool {
		_, isType := c.Statement.(syntax.Typed)
		return isType || isOfOneNumber(c)
	})
	if claims == nil {
		return nil
	}
	isStated := starts(setting, "you are also? given") && has(setting, "< such that / where / satisfying > {notWord}")
	return []syntax.Cue{{Topic: syntax.Formula, Claims: claims, OfAll: isSure && !isModal, Needed: isStated && !isModal}}
}

// isOfOneNumber reports whether a claim has the same number on both sides, as a story's remarks on arithmetic do.
func isOfOneNumber(claim syntax.Claim) bool {
	holds, ok := claim.Statement.(syntax.Holds)
	if !ok || holds.Cond.B == nil {
		return false
	}
	isShared := func(x *syntax.Expr) bool { return x.IsBare() && holds.Cond.B.Mentions(x.Name) }
	return !slices.ContainsFunc(holds.Cond.Sides(), hasElement) && holds.Cond.A.Find(isShared) != nil
}

// reportStructure doubts "you are given a convex polygon", where a word that rules are made with has no cue.
func (s *story) reportStructure(sentence notation.Line, setting []notation.Token) {
	const structures = "convex|alternating|symmetric|planar|cactus|tournament|unimodal|bitonic|collinear|" +
		"nonsingular|invertible|concave|nonoverlapping|disjoint"
	if !has(sift.Keep(setting, isWord), "given a|an|two? {word}? "+structures) {
		return
	}
	s.tree.Unread = append(s.tree.Unread, syntax.Unread{
		Source: sentence.Source, Cause: "the story gives the input a shape that no rule has",
	})
}

// take adds the claims that a sentence of the story makes.
func (s *story) take(source syntax.Source, claims ...syntax.Claim) {
	for _, claim := range claims {
		claim.Source = source
		s.tree.Claims = append(s.tree.Claims, claim)
	}
	note := fmt.Sprintf("%v: a rule was taken from the story: `%s`", source, text.Clip(source.Text, 100))
	if !slices.Contains(s.tree.Notes, note) {
		s.tree.Notes = append(s.tree.Notes, note)
	}
}

// directionIn returns the first thing that some lines say about the direction of edges.
func directionIn(lines []notation.Line) syntax.Direction {
	const (
		oneWay = "directed|unidirectional / one - way"
		twoWay = "undirected|bidirectional|bidirectionally / two - way / bi - directional"
	)
	for _, line := range lines {
		switch m := find(line.Tokens, "< "+oneWay+" / "+twoWay+" >"); {
		case m == nil:
		case starts(line.Tokens[m.Start:], "< "+oneWay+" >"):
			return syntax.OneWay
		default:
			return syntax.TwoWay
		}
	}
	if slices.ContainsFunc(lines, func(l notation.Line) bool { return has(l.Tokens, "@link from @place? {name} to") }) {
		return syntax.FromTo
	}
	return syntax.Unsaid
}
