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

// restrains reports whether t is a relation that may be a rule wherever it stands. An equation may only define.
func restrains(t notation.Token) bool { return t.IsRelation() && !t.Is("=") }

// isForeign reports whether t is a letter of another script.
func isForeign(t notation.Token) bool {
	return t.Kind == notation.Symbol && len(t.Text) == 3 && t.Text[0] >= 0xe3
}

func isJoint(t notation.Token) bool {
	return t.IsPause() || t.Is(",", ";", "and", "but", "where", "so", "meaning")
}

// isStrongJoint reports whether tokens start with a joint that no list has.
func isStrongJoint(tokens []notation.Token) bool {
	const strong = "< ; / ,? but|where|so|meaning / , and there|it|no|all|each|every|any|their / " +
		", and the sum|total >"
	return tokens[0].IsPause() || starts(tokens, strong)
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
		inside := tokens[1:max(end, 1)]
		isCharacter := len(inside) == 1 && inside[0].Formula == 0
		isAside := tokens[0].Is("(") && (isCharacter || isWorded(inside) || notation.HasRelation(inside))
		if !isAside {
			words, tokens = append(words, tokens[0]), tokens[1:]
			continue
		}
		explainsText := len(words) > 0 && words[len(words)-1].Kind == notation.Quoted && isWord(inside[0])
		if !explainsText {
			asides = append(asides, inside)
		}
		tokens = tokens[end+1:]
	}
	return words, asides
}
