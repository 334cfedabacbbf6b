package english

import (
	"slices"
	"unicode"

	"github.com/sente/sente/internal/spec/notation"
)

// Sentences splits a line at its full stops, which it drops, and before "that is".
// A stop where a value is due is a character, as in "S consists of # and ."
func Sentences(tokens []notation.Token) (sentences [][]notation.Token) {
	tokens = withStopsApart(tokens)
	start := 0
	cut := func(end, next int) {
		if sentence := trimmed(tokens[start:end]); len(sentence) > 0 {
			sentences = append(sentences, sentence)
		}
		start = next
	}
	for i := 0; i < len(tokens); i++ {
		rest := tokens[i+1:]
		switch {
		case isFullStop(tokens[start:], i-start) && !qualifies(rest):
			cut(i, i+1)
		case isFullStop(tokens[start:], i-start):
			tokens = slices.Delete(tokens, i, i+1)
			i--
		case tokens[i].Is(",") && restatementAt(rest) > 0:
			cut(i, i+1)
		case i == start && restatementAt(tokens[i:]) > 0:
			i += restatementAt(tokens[i:]) - 1
		case tokens[i].Is("(") && i > start && restatementAt(rest) > 0 && qualifies(tokens[i:]):
			end := i + notation.Closing(tokens[i:])
			if isFullStop(tokens[:end], end-1) {
				end--
			}
			cut(i, i+1)
			cut(end, len(tokens))
			return sentences
		case tokens[i].Is("("):
			i += max(notation.Closing(tokens[i:]), 0)
		}
	}
	cut(len(tokens), 0)
	return sentences
}

// withStopsApart splits the dots of "S consists of # and .." into a character and a full stop.
func withStopsApart(tokens []notation.Token) (result []notation.Token) {
	for i, t := range tokens {
		if !t.Is(notation.Dots) || t.Stop-t.Start != 2 || !t.Spaced || i == 0 || !awaitsValue(tokens[:i]) {
			result = append(result, t)
			continue
		}
		if i+1 < len(tokens) && !beginsSentence(tokens[i+1]) {
			result = append(result, t)
			continue
		}
		dot, stop := t, t
		dot.Text, stop.Text, stop.Spaced = ".", ".", false
		result = append(result, dot, stop)
	}
	return result
}

func isFullStop(tokens []notation.Token, at int) bool {
	t := tokens[at]
	if t.Is("。") {
		return true
	}
	if !t.Is(".") || at == 0 || t.Spaced && awaitsValue(tokens[:at]) {
		return false
	}
	return at == len(tokens)-1 || beginsSentence(tokens[at+1])
}

func beginsSentence(t notation.Token) bool {
	return t.Spaced && (t.Formula > 0 || t.Is("(", "|") || t.Kind == notation.Number || unicode.IsUpper(rune(t.Text[0])))
}

// awaitsValue reports whether a sentence cannot end after these tokens.
func awaitsValue(tokens []notation.Token) bool {
	last := tokens[len(tokens)-1]
	return last.Is("and", "or", "is", "are", "of", "=", "!=", "with", ",", "one", "not", "either", "only")
}

// qualifies reports whether what follows a stop is a bracket that belongs to the sentence before it.
func qualifies(rest []notation.Token) bool {
	return len(rest) > 0 && rest[0].Is("(") && notation.Closing(rest) == len(trimmed(rest))-1 ||
		len(rest) > 1 && rest[0].Is("(") && notation.Closing(rest) == len(rest)-2 && rest[len(rest)-1].Is(".")
}

// trimmed drops the punctuation with which an item of a list leads on to the next.
func trimmed(tokens []notation.Token) []notation.Token {
	for n := len(tokens); n > 1; n-- {
		last := tokens[n-1]
		isValue := last.Spaced && awaitsValue(tokens[:n-1])
		leadsOn := last.Is(":", ";", ",") && !isValue || last.Is("and") && tokens[n-2].Is(",", ";")
		if !leadsOn {
			return tokens[:n]
		}
	}
	return tokens[:min(len(tokens), 1)]
}

const restatement = "< that is < , / $ > / that is to say ,? / in other words ,|:? / i.e. ,? / " +
	"which means that? / more? formally , >"

// restatementAt returns how many tokens the words "that is," take at the start, or 0.
func restatementAt(tokens []notation.Token) int {
	p := wordParser(tokens)
	grammar.Match(p, restatement)
	return p.At
}
