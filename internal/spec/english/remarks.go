package english

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// remarks are the sentences, and what may stand in brackets, that are known to add no rule.
func remarks() []phrase {
	const (
		denotes = " denotes|denote|represents|represent|means|is "
		amended = "added|fixed|updated|corrected|modified"
		mayLack = "simple|connected|disconnected"
	)
	return []phrase{
		{"{e}" + denotes + "the? length of [ the? string ] {e}", isLength},
		{"{e}" + denotes + "the smaller|larger of {e} and {e}", isExtreme},
		{"{terms} denotes|denote|represents|represent {gloss}", nothing},
		{"< " + amended + " at? {clock} / {clock} ,? " + amended + " >", nothing},
		{"< @graph / it > may not? be " + mayLack + " [ and|or " + mayLack + " ]", nothing},
		{"< @graph / it / there > may contain|have|be < @loops / @repeats > [ and|or < @loops / @repeats > ]", nothing},
		{"{terms} may have|contain a? leading zero|zeros|zeroes", nothing},
		{"{terms} < are not necessarily / need not be > distinct|sorted", nothing},
		{"the first line contains the number of @cases ,? {e}", func(c *clause, m *match) bool {
			return countsInstances(c.Names, m.Exprs[0])
		}},
		{"{terms} is|are [ quite|very / not too ] small|large|big $", isRestated},
		{"< the? input|inputs values? / {terms} > may not fit " +
			"in|into a? {e} - bit signed? integer|integers type|types?", nothing},
		{"{caption}", nothing},
	}
}

func isRestated(c *clause, _ *match) bool { return restatementAt(c.Tokens) > 0 }

func isLength(_ *clause, m *match) bool { return syntax.Same(m.Exprs[0], length(m.Exprs[1])) }

func isExtreme(c *clause, m *match) bool {
	op := syntax.OpMin
	if notation.Contains(c.Tokens, func(t notation.Token) bool { return t.Is("larger") }) {
		op = syntax.OpMax
	}
	return syntax.Same(m.Exprs[0], syntax.Apply(op, m.Exprs[1:]...))
}

// clock reads the time at which a statement was amended.
func clock(p *notation.Parser, _ *match) bool {
	hours, colon, minutes := p.Next(), p.Next(), p.Next()
	p.Accept("JST", "UTC")
	return hours.Kind == notation.Number && colon.Is(":") && minutes.Kind == notation.Number
}

// gloss reads words that say what a value is for, up to the end of their clause.
func gloss(p *notation.Parser, _ *match) bool {
	start := p.At
	for !p.Done() && !p.Peek().Is(",", ";", "and", "where") {
		p.At++
	}
	return p.At > start && isHarmless(p.Tokens[start:p.At])
}

// ruleWords are the words that can make a rule of a sentence in which there is no number and no comparison.
var ruleWords = wordSet(`not no none never neither nor only all every any some exactly least most less more fewer
	greater larger smaller between exceed exceeds must always guaranteed satisfy satisfies satisfying such exist exists
	distinct different unique uniquely same equal equals sorted increasing decreasing ascending descending order
	permutation tree forest connected simple acyclic cycle cycles bipartite directed palindrome balanced valid correct
	even odd prime primes coprime square multiple divisible divisor power positive negative nonnegative zero nonzero
	empty lowercase uppercase binary digit digits convex possible reachable consistent contain contains consist
	consists one two three four five six seven eight nine ten once twice half real decimal disjoint overlap is are
	nondecreasing nonincreasing monotonic monotone ordered palindromic palindromes permutations rearrangement trees dag
	parent parents bracket brackets parentheses nonempty nonpositive squares multiples divisors powers`)

// isHarmless reports whether some words cannot hold a rule: they have no number, no comparison, and no word
// that rules are made with.
func isHarmless(tokens []notation.Token) bool {
	return !slices.ContainsFunc(tokens, func(t notation.Token) bool {
		isText := t.Kind == notation.Word || t.Is(",", "-", "(", ")", "'", ".")
		return !isText || t.Formula == 0 && ruleWords[strings.ToLower(t.Text)]
	})
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	// captionWords are all that the prose around a layout's blocks is made of.
	captionWords = wordSet(`input inputs is are given from standard in the following format formats form forms where here
		each every query queries case cases test testcase event events operation operations denotes represents
		representing means meaning of one which that and then follow follows as to be processed a an for description
		described below two three four five six types type kinds kind th st nd rd line lines through depending on
		by represented this it its first second third fourth integer integers information contents consists either
		or order there with formatted stdin refers contains number has them these problem statement`)
	// captionAnchors make a caption of such words.
	captionAnchors = wordSet(`following follow follows below denotes represents representing refers
standard represented described`)
)

// caption reads prose that only introduces a block of the layout, such as "Each query is in the following format".
func caption(p *notation.Parser, _ *match) bool {
	start, anchored := p.At, false
	for !p.Done() && isCaptionToken(p) {
		if anchored && (p.Peek().Is("where") || p.Peek().Is(",") && p.Ahead(1).Is("where")) {
			break
		}
		t := p.Next()
		namesInstance := t.Is("for") && p.Peek().Is("the") && p.Ahead(3).Is("th") && p.IsIndex(p.Ahead(1)) && start > 0
		anchored = anchored || captionAnchors[strings.ToLower(t.Text)] || namesInstance ||
			isHolder(p.Names, t) && p.Peek().Is("is")
	}
	isRule := p.At-start > 2 && p.Tokens[start+1].Is("first", "last") && isQueryWord(p.Tokens[start+2])
	return anchored && !isRule
}

func isHolder(names *syntax.Names, t notation.Token) bool {
	d := names.Lookup(t.Text, 1)
	return t.Sub != nil && d != nil && d.IsBlock
}

// isCaptionToken reports whether the next token may stand in a caption. A number may only be an ordinal or a kind.
func isCaptionToken(p *notation.Parser) bool {
	t := p.Peek()
	switch {
	case t.Is(",", "-", "(", ")", "+"), isHolder(p.Names, t):
		return true
	case t.Kind == notation.Number:
		return p.Ahead(1).Is("-", ")") || p.Ahead(-1).Is("-", "type") || p.Ahead(1).Is("formats", "types", "forms")
	case t.Kind != notation.Word:
		return false
	}
	isName := t.IsLetter() || p.Names.Nearest(t.Text, 0) != nil && t.Formula > 0
	return captionWords[strings.ToLower(t.Text)] || isName && (!p.Ahead(1).Is("is", "are") || p.Ahead(2).Is("the"))
}
