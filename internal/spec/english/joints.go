package english

import (
	"slices"

	"github.com/sente/sente/internal/spec/notation"
)

// isWord reports whether t is a word of the running text.
func isWord(t notation.Token) bool {
	return t.Kind == notation.Word && t.Formula == 0 && t.Sub == nil && (len(t.Text) > 1 || t.Text == "a") &&
		!t.Is("min", "max", "frac", "mod")
}

func isWorded(tokens []notation.Token) bool { return slices.ContainsFunc(tokens, isWord) }

// isForeign reports whether t is a letter of another script.
func isForeign(t notation.Token) bool {
	return t.Kind == notation.Symbol && len(t.Text) == 3 && t.Text[0] >= 0xe3
}

func isPause(t notation.Token) bool {
	return t.Formula == 0 && (t.Is(":", "—", "–") || t.Is("-") && t.Spaced)
}

func isJoint(t notation.Token) bool {
	return isPause(t) || t.Is(",", ";", "and", "but", "where", "so", "meaning")
}

// isStrongJoint reports whether tokens start with a joint that no list has.
func isStrongJoint(tokens []notation.Token) bool {
	return isPause(tokens[0]) || starts(tokens, "< ; / ,? but|where|so|meaning / , and there|it|no|all|each|every|any|their / , and the sum|total >")
}

func withoutJoints(tokens []notation.Token) []notation.Token {
	for len(tokens) > 0 && isJoint(tokens[0]) {
		tokens = tokens[1:]
	}
	for len(tokens) > 1 && isJoint(tokens[len(tokens)-1]) && !awaitsValue(tokens[:len(tokens)-1]) {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

// cutsOf returns where each clause starts, with its joint, and then the end.
func cutsOf(tokens []notation.Token) []int {
	cuts := []int{0}
	for i := 0; i < len(tokens); i++ {
		if i > 0 && isJoint(tokens[i]) && !isJoint(tokens[i-1]) {
			cuts = append(cuts, i)
		}
		i += max(notation.Closing(tokens[i:]), 0)
	}
	return append(cuts, len(tokens))
}

// conditionAt returns where the first clause that has a condition starts, or -1.
func conditionAt(tokens []notation.Token) int {
	start := 0
	for i := 0; i < len(tokens); i++ {
		switch {
		case tokens[i].Is("if", "when", "whenever", "unless", "otherwise"):
			return start
		case isJoint(tokens[i]) && isStrongJoint(tokens[i:]):
			start = i
		}
		i += max(notation.Closing(tokens[i:]), 0)
	}
	return -1
}

// withoutAsides takes the round brackets out of some words, but for those that are part of a formula.
func withoutAsides(tokens []notation.Token) (words []notation.Token, asides [][]notation.Token) {
	for len(tokens) > 0 {
		end := notation.Closing(tokens)
		inside := tokens[min(1, len(tokens)):max(end, 1)]
		isAside := tokens[0].Is("(") && (len(inside) == 1 && inside[0].Formula == 0 || isWorded(inside) || slices.ContainsFunc(inside, notation.Token.IsRelation))
		if !isAside {
			words, tokens = append(words, tokens[0]), tokens[1:]
			continue
		}
		if explainsText := len(words) > 0 && words[len(words)-1].Kind == notation.Quoted && isWord(inside[0]); !explainsText {
			asides = append(asides, inside)
		}
		tokens = tokens[end+1:]
	}
	return words, asides
}
