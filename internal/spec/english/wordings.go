package english

import (
	"strings"

	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// A wording gives the plain words for a phrase that means the same.
type wording struct{ pattern, plain string }

const letters = "latin|english? alphabet? letters|characters|alphabets [ of|from the? latin|english alphabet ]"

// spellingsOfWords are the ways in which pages write one term.
var spellingsOfWords = []wording{
	{"i . e .? ,?", "that is ,"},
	{"e . g .? ,?", "for example ,"},
	{"< testcases / test - cases / sets of input|test data / input? data sets / input sets / datasets >", "test cases"},
	{"< testcase / test - case / set of input|test data / input? data set / input set / dataset >", "test case"},
	{"< doesn|don|won '|’ t / doesn't|don't|won't >", "does not"},
	{"< it's / it '|’ s >", "it is"},
	{"< there's / there '|’ s >", "there is"},
	{"< single? space|whitespace -? separated / ,? separated by|with a? single? space|spaces >", ""},
	{"( and only )", ""},
	{"first and only|single", "first"},
	{"overall {cases}", "over all"},
	{"< floating -? point / real -? valued >", "real"},
	{"< whole|integer numbers / integer values / intergers >", "integers"},
	{"< whole|integer number / interger >", "integer"},
	{"< bitstring / bit|01 -? string >", "binary string"},
	{"< bitstrings / bit|01 -? strings >", "binary strings"},
	{"non -? decreasing", "nondecreasing"},
	{"non -? increasing", "nonincreasing"},
	{"non -? empty", "nonempty"},
	{"non -? overlapping|intersecting", "nonoverlapping"},
	{"non -? negative", "nonnegative"},
	{"and/or", "and"},
	{"the the", "the"},
	{": th", "- th"},
	{"< lower -? case / lowercase|small > " + letters, "lowercase letters"},
	{"< upper -? case / uppercase|capital > " + letters, "uppercase letters"},
}

// assurance is how a page says that something holds of the input.
const assurance = "< guaranteed|guarantee|guarantees|assume|assumed|assured|ensured / " +
	"additional constraint|constraints / it is given|known that / it holds that >"

// framings are the words around a page's rule that do not change it.
var framings = []wording{
	{"{start} also|additionally|similarly|moreover|furthermore|however|then|here ,?", ""},
	{"< an? additional constraint|constraints [ on|in the? input data? ] :? / " +
		"important? note : / important note $ >", ""},
	{"< it|in is also? guaranteed|given|known|assured|assumed ,? / it is guaranteed / we guarantee / it holds > " +
		"that? that? :?", ""},
	{"< you|we may|can also? assume that? / please|do|also? note ,? that >", ""},
	{"< in addition , / in this|the easy|hard? version [ of the problem ] ,? >", ""},
	{"and also? that", "and"},
	{"is|are also? guaranteed to be", "is"},
	{"is|are also? guaranteed to", ""},
	{"< will always? be / @dash is / can only|either be >", "is"},
	{"and also", "and"},
	{"in|at every|each position $", ""},
	{"{start} in|for|within < all tests / each|every test case? > ,?", ""},
	{"nondecreasing order", "ascending order"},
	{"nondecreasing", "non-decreasing"},
	{"nonincreasing", "non-increasing"},
	{"equals to", "is"},
	{"is a prime $", "is prime"},
	{"will? only contain|contains", "consists of"},
	{"differs from", "is different from"},
}

// Plainly returns tokens with each term that pages write in several ways in one of them.
func Plainly(tokens []notation.Token) []notation.Token { return reworded(tokens, spellingsOfWords) }

// reworded returns tokens with the plain words in the place of each phrase that has them.
func reworded(tokens []notation.Token, wordings []wording) (result []notation.Token) {
	p := wordParser(tokens)
next:
	for !p.Done() {
		first := p.Peek()
		for _, w := range wordings {
			if first.Formula == 0 && grammar.Match(p, w.pattern) != nil {
				first.Stop = p.Ahead(-1).Stop
				result = append(result, wordsAt(w.plain, first)...)
				if result == nil { // What follows is now the start.
					p = wordParser(p.Tokens[p.At:])
				}
				continue next
			}
		}
		result = append(result, p.Next())
	}
	return result
}

// wordsAt returns the tokens of words that stand for the token at, and are quoted as that is.
func wordsAt(words string, at notation.Token) []notation.Token {
	tokens := notation.Lex(words)
	for i := range tokens {
		tokens[i].Start, tokens[i].Stop = at.Start, at.Stop
		tokens[i].Spaced = tokens[i].Spaced || i == 0
	}
	if len(tokens) > 0 && at.Text != strings.ToLower(at.Text) { // It may begin a sentence.
		tokens[0].Text = strings.ToUpper(tokens[0].Text[:1]) + tokens[0].Text[1:]
	}
	return tokens
}

var noNames = new(syntax.Names)

// wordParser is for patterns that need no names.
func wordParser(tokens []notation.Token) *notation.Parser {
	return &notation.Parser{Tokens: tokens, Names: noNames}
}

func find(tokens []notation.Token, pattern string) *match {
	return grammar.Find(wordParser(tokens), pattern)
}

// sees reports whether a pattern comes next, and reads nothing.
func sees(p *notation.Parser, pattern string) bool {
	return starts(p.Tokens[min(p.At, len(p.Tokens)):], pattern)
}

// has and starts take patterns with no hole for an expression.
func has(tokens []notation.Token, pattern string) bool { return find(tokens, pattern) != nil }

func starts(tokens []notation.Token, pattern string) bool {
	return grammar.Match(wordParser(tokens), pattern) != nil
}
