package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
)

// These are the forms of a page's words that hold no rule. Words of any other form leave a doubt.

// isFreedom reports whether some words only say what is not required, or what needs no promise.
func isFreedom(tokens []notation.Token) bool {
	const (
		allows = "< may|might|could / not necessarily|guaranteed|required|bounded|limited|constrained / " +
			"need not / not have|need to / " +
			"no additional? constraint|constraints|limit|limits|bound|bounds|restriction|restrictions / " +
			"it is possible|acceptable|allowed that|for / " +
			"can also? < contain|have|repeat|coincide|intersect|overlap|appear|occur|exceed / " +
			"be < {number} / " +
			"negative|zero|empty|equal|repeated|multiple|several|both|different|disconnected|arbitrary|" +
			"any|parallel|duplicate|duplicates|large|very|quite|more / in? the same > > / there can be >"
		limits = "< but|only|either|never|cannot|exactly / can not / at most|least / up to / no more / " +
			"may|could not {notBe} / between {number} >"
		follows = "< can be shown|proved|proven / " +
			"under|within|with the? these|given|above? constraints|restrictions / " +
			"for all valid inputs / hacks|hack / not fit >"
	)
	onlyAllows := has(tokens, allows) && !has(tokens, limits) && !has(tokens, "< ; / , and >")
	return onlyAllows || has(tokens, follows)
}

// isBesideThePoint reports whether a sentence gives an example, or what holds in some tests only.
func isBesideThePoint(tokens []notation.Token) bool {
	const ofSome = "< subtask|subtasks / worth {number} / {number} % of >"
	return starts(tokens, "for example|instance") || has(tokens, ofSome) && !has(tokens, "all|each|every")
}

const explaining = "denote|denotes|denoting|denoted|mean|means|meaning|represent|represents|representing|represented|" +
	"indicate|indicates|indicating|describe|describes|describing|described|correspond|corresponds|corresponding|" +
	"stands|stand|standing|refers|marks|marked|specifies|specify"

// isExplanation reports whether a sentence says what a value stands for, or what is to be done.
func isExplanation(tokens []notation.Token) bool {
	const (
		anywhere = "< " + explaining + "|numbered|indexed / is|are|equals the|your|called / " +
			"you should|need|must|have|are|will|can / output|print|printed|answer|respond / is {name} $ >"
		opening = "< let|see|refer / for example|instance / {word} {number} is / the? {word}? {literal} is|are a|an >"
	)
	return has(tokens, anywhere) || starts(tokens, opening)
}

// explainsOnly reports whether words that stand among the rules are still a gloss: "d = 1 denotes a wall".
func explainsOnly(tokens []notation.Token) bool {
	return has(tokens, "denotes|denote|means|represents|represent|indicates|denoting|representing")
}

// restrictsUnderCondition reports whether a sentence with "if" may say more than what a value stands for.
func restrictsUnderCondition(tokens []notation.Token) bool {
	const restriction = "< always|never|exists|exist|distinct|present|follow|follows|followed|absent|even|odd / " +
		"must be / at most|least / not exceed / is|are not? in >"
	inCondition := false
	for i, t := range tokens {
		switch {
		case t.Is("if", "when", "whenever", "unless"):
			inCondition = true
		case t.Is(",", "then", "otherwise", ";"):
			inCondition = false
		case inCondition:
		case restrains(t), starts(tokens[i:], restriction):
			return true
		}
	}
	return false
}

// withoutCounted drops the words that say what a number counts or measures: "the number of distinct colours".
// For a single number, that is all that comes before a verb.
func withoutCounted(tokens []notation.Token, isOfSingles bool) (left []notation.Token) {
	const measure = "number|numbers|amount|count|length|lengths|size|sizes|index|indices|cost|costs of {word}"
	counted := false
	for i, t := range tokens {
		switch {
		case starts(tokens[i:], measure):
			counted = true
		case t.Is("the") && isOfSingles && !starts(tokens[i:], "the? {word}? prime|even|odd|power|square|multiple"):
			counted = true
		case t.Is(";", "where"), t.IsRelation(), starts(tokens[i:], ", {notThe}") && !starts(tokens[i:], ", such"):
			counted = false
		}
		if !counted {
			left = append(left, t)
		}
	}
	return left
}

// isOfSingles reports whether the sentence stands beside nothing but single numbers, or the values of a query.
func (s *skimmer) isOfSingles() bool {
	return s.sentence.About != nil && !slices.ContainsFunc(s.sentence.About, func(name string) bool {
		d := s.names.Nearest(name, 0)
		return d == nil || len(d.Extents) > 0 || d.IsString
	})
}

// restricting are the words that a gloss has no use for unless it states a rule.
var restricting = wordSet(`no not none never neither nor cannot always exactly only such satisfying satisfy
	satisfies guaranteed distinct different unique pairwise duplicates duplicate repeats repeated repetitions
	summing adding totalling totaling sorted increasing decreasing ascending descending ordered monotonic
	monotone alternating alternately unimodal bitonic clockwise counterclockwise anticlockwise convex concave
	collinear planar cactus acyclic bipartite symmetric disjoint overlapping nested even odd prime primes
	coprime divisible divisor divisors multiple multiples squarefree palindrome palindromes palindromic balanced
	regular valid correct negative nonzero zero format exceed exceeds exceeding leading once twice
	permutation permutations
	strictly arranged`)

// glossRestricts reports whether what is left of a gloss may state a rule. A gloss names a thing. What comes after a
// comma must name one too.
func (s *skimmer) glossRestricts(tokens []notation.Token) bool {
	const (
		naming = "< the|a|an|and|or|where|respectively|as|here|if|for|from|to|of|on|that|then|its|their|his|her|" +
			"one|each|you|in|given|listed|written|consisting|containing|composed|comprising|measured|numbered / " +
			"with? {notWord} / {word} ,|or|and / " + explaining + "|giving / {word} the|that / " +
			"which < is|are|means < the|that|a / {notWord} > / consist|consists > >"
		bounding = "< at most|least / no? more|less|fewer|greater|larger|smaller than / up to {number} / " +
			"power|powers of two|2 / same length|parity / all the same / equal {notTo} / " +
			"the largest|smallest|greatest $ / prefix {word} / one {word} per / " +
			"sum|sums|product|total|xor [ of them|which ] is|equals|to / whose {word} {notIs} >"
	)
	// The words after a form say what the query does.
	isEffect := s.kinds != nil || has(tokens, "you must|should|need|can")
	if isEffect && has(tokens, "< two distinct|different / is|are? prime >") {
		return true
	}
	namesThing := func(words []notation.Token) bool {
		return starts(words, naming) || words[0].Text != strings.ToLower(words[0].Text)
	}
	for i, t := range tokens {
		isComma := t.Is(",") && t.Formula == 0 && i > 0 && i+1 < len(tokens) && s.sentence.Role == notation.Gloss
		switch {
		case restrains(t), isForeign(t):
			return true
		case isEffect:
		case isWord(t) && restricting[strings.ToLower(t.Text)], starts(tokens[i:], bounding):
			return true
		case isComma && !s.isOfSingles() && !namesThing(tokens[i+1:]):
			return true
		}
	}
	return false
}

var (
	// fillers hold a sentence together, and say nothing by themselves.
	fillers = wordSet(`it is are be been being will that the a an of in on for and or to from with by this these those
		given input each every all any both either there has have having contains contain containing consists consist
		consisting composed comprising made form forms its their they them also which as within among following above
		provided listed written described describe describes resulting can you only single data indeed up inclusive
		inclusively here conditions constraints hold holds respectively followed problem query queries type types
		kind kinds format
		formats description descriptions follow follows next below multiple several lines line`)
	// genericNouns name values, whatever the page is about.
	genericNouns = wordSet(`graph edge vertex vertice node array sequence list string word element value number integer
		character letter symbol line row grid matrix table cell square point pair coordinate segment english latin
		alphabet text length`)
)

func stem(t notation.Token) string { return strings.TrimSuffix(strings.ToLower(t.Text), "s") }

// noteNouns remembers which values the words of a gloss are about.
func (r *reader) noteNouns(gloss notation.Line) {
	for _, t := range gloss.Tokens {
		if isWord(t) && !fillers[strings.ToLower(t.Text)] && !r.isKnownNoun(t) {
			r.nouns[stem(t)] = gloss.About
		}
	}
}

// arePlain reports whether the words that are left of a rule add nothing to what was taken from it, if anything was.
func (s *skimmer) arePlain(left []notation.Token, anyTaken bool) bool {
	for i, t := range left {
		isFiller := fillers[strings.ToLower(t.Text)]
		switch {
		case t.IsRelation(), isForeign(t), t.Is("column", "columns", "adjacent", "consecutive"):
			return false
		case !anyTaken && isOfLayout(left[i:]):
		case !anyTaken && !isFiller && !isJoint(t):
			return false
		case !isWord(t), isFiller, starts(left[i:], "one < of|can|line / $ >"):
		case !s.isPlainNoun(t):
			return false
		}
	}
	return true
}

func (s *skimmer) isPlainNoun(t notation.Token) bool {
	isOfGraph := starts([]notation.Token{t}, "< @place / @link >")
	return !restricting[strings.ToLower(t.Text)] && (isOfGraph || s.isKnownNoun(t))
}

// isKnownNoun reports whether t names values on any page, or has done so in a gloss of this one.
func (r *reader) isKnownNoun(t notation.Token) bool {
	return genericNouns[stem(t)] || r.nouns[stem(t)] != nil
}

// isOfLayout reports whether some words start with one that only tells how the input is laid out.
func isOfLayout(tokens []notation.Token) bool {
	return starts(tokens, "< test|tests|case|cases / one of|line / < two|three|four|five / {number} / {name} > "+
		"following? types|kinds|forms|formats|lines|test|descriptions|cases >")
}

// standsAlone reports whether some words depend on no values but those that they name or stand beside.
func (s *skimmer) standsAlone(tokens []notation.Token) bool {
	if has(tokens, "cases|tests|pairwise") { // They may tie one case to another.
		return false
	}
	for i, t := range tokens {
		isNamed := i+2 < len(tokens) && genericNouns[stem(tokens[i+1])] && tokens[i+2].Formula > 0 // "the array a"
		refers := t.Is("the", "this", "that", "there", "it", "any", "some", "possible")
		isOtherThing := refers && i+1 < len(tokens) && isWord(tokens[i+1]) && !isNamed
		if s.isOtherName(t) || isOtherThing && s.sentence.Role != notation.Gloss || isForeign(t) {
			return false
		}
	}
	return true
}
