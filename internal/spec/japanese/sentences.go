package japanese

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/sente/sente/internal/spec/english"
	"github.com/sente/sente/internal/spec/notation"
)

// In reports whether there is Japanese among some tokens, outside quotation marks.
func In(tokens []notation.Token) bool { return slices.ContainsFunc(tokens, isJapanese) }

func isJapanese(t notation.Token) bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return t.Kind == notation.Symbol && (r == 'ー' || unicode.In(r, unicode.Hiragana, unicode.Katakana, unicode.Han))
}

func isKanji(t notation.Token) bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.Is(unicode.Han, r)
}

// sentencesOf splits a line at its full stops. The places of each sentence's tokens are within its own text.
func sentencesOf(line notation.Line) (sentences []notation.Line) {
	for _, tokens := range english.Sentences(withStopsSettled(line.Tokens)) {
		sentence := line.Part(tokens)
		sentence.Tokens = notation.Spanning(tokens, sentence.Text)
		sentences = append(sentences, sentence)
	}
	return sentences
}

// withStopsSettled makes a 。 of each dot that ends a sentence, and fixed text of each that a particle awaits.
func withStopsSettled(tokens []notation.Token) []notation.Token {
	tokens = slices.Clone(tokens)
	for i := 1; i < len(tokens); i++ {
		t, before := &tokens[i], tokens[i-1]
		switch {
		case !t.Is(".", "｡"):
		case t.Stop-t.Start > 1: // It is not ASCII.
			t.Text = "。"
		case before.Is("は", "が", "と", "か", "び", "の", "に", "を", ",", "="):
			t.Kind = notation.Quoted
		case isJapanese(before) && !before.Is("字"):
			t.Text = "。"
		}
	}
	return tokens
}
