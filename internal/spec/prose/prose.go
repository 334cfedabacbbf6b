// Package prose proposes layouts for an Input section that describes its lines in sentences, as those of
// Codeforces, CSES and the ICPC do.
//
// It does not parse the sentences. It lists their names and counts, in their order, as clues among which package fit
// chooses. All the other words are handed on under the layout's own names, for package english to read.
package prose

import (
	"iter"
	"slices"

	"github.com/sente/sente/internal/spec/english"
	"github.com/sente/sente/internal/spec/fit"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

type token = notation.Token

// A Page has the parts of a statement that tell of its input.
type Page struct {
	Story, Input, Constraints []notation.Line
	Samples                   []string
}

// A Proposal is a layout that the samples fit, and the page's words under its names.
type Proposal struct {
	Tree         *syntax.Spec // has the layout and the values' types
	Names        *syntax.Names
	Rules, Story []notation.Line
	IsGuess      bool // the text does not give all of the layout
}

// Propose yields the layouts that a page may mean, the likeliest first.
func Propose(page Page) iter.Seq[Proposal] {
	return func(yield func(Proposal) bool) {
		if page.Input == nil { // The story need not be scanned.
			return
		}
		text := scan(page)
		if text.input == nil {
			return
		}
		for _, layout := range fit.Search(text.clues(), page.Samples, fit.Brief) {
			if !yield(text.propose(layout)) {
				return
			}
		}
	}
}

// Describes reports whether a line says in words what a line of the input holds.
func Describes(line notation.Line) bool {
	const tells = "< line|lines|input|case|test {word}* @holds / in|on the|a {word}* line / lines|line with >"
	describes := func(s *sentence) bool {
		return has(s.Tokens, tells) && !has(s.Tokens, "format|formats|standard|stdin")
	}
	lines := []notation.Line{line}
	return slices.ContainsFunc(sentencesOf(lines), describes) && len(scan(Page{Input: lines}).sure()) > 0
}

// IsSentence reports whether a line has several words of running text.
func IsSentence(line notation.Line) bool { return has(line.Tokens, "{word} {word} {word}") }

// A sentence has its tokens in plain wording, and the source as it was written.
type sentence struct {
	notation.Line
	startsLine  bool
	isLayout    bool // it tells what some lines hold
	countsLines bool
	pieces      []piece   // its words, if it does
	place       int       // how many phrases there were by its end
	form        *form     // of the query that its paragraph is about, or nil
	conditions  [][]token // that tell a kind of query
}

func sentencesOf(lines []notation.Line) (sentences []*sentence) {
	for _, line := range lines {
		line.Tokens = english.Plainly(withCallsAsIndices(line.Tokens))
		for i, tokens := range english.Sentences(line.Tokens) {
			sentences = append(sentences, &sentence{Line: line.Part(tokens), startsLine: i == 0})
		}
	}
	return sentences
}

// withCallsAsIndices writes Y(i, j) as Y_{i,j}.
func withCallsAsIndices(tokens []token) (result []token) {
	for len(tokens) > 0 {
		t := tokens[0]
		tokens = tokens[1:]
		if t.IsLetter() && t.Sub == nil && len(tokens) > 0 && tokens[0].Is("(") && !tokens[0].Spaced {
			end := notation.Closing(tokens)
			if inside := tokens[1:max(end, 1)]; len(splitAtCommas(inside)) == 2 && !notation.HasRelation(inside) {
				t.Sub, t.Stop = inside, tokens[end].Stop
				tokens = tokens[end+1:]
			}
		}
		result = append(result, t)
	}
	return result
}
