package japanese

import (
	"github.com/sente/sente/internal/lazy"
	"github.com/sente/sente/internal/spec/english"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// keywords are the words that hint at a rule. Unlike the other phrases, they may stand anywhere in a sentence.
func keywords() tables {
	return tables{"keyword": {
		{"< 空 の|で|な / 何も 書かれて|入って いません|いない >", "empty"},
		{"有向|一方通行|一方向", "directed"},
		{"無向|双方向|両方向", "undirected"},
		{"すなわち|つまり|即ち ,?", "that is ,"},
		{"と は 限らない|限りません 。? $", "not necessarily"},
		{"奇数 {letter}", "an odd $1"},
		{"偶数 {letter}", "an even $1"},
		{"素数 {letter}", "a prime $1"},
		{"保証", "it is guaranteed"},
		{"交代 行列", "alternating"},
		{"対称 行列", "symmetric"},
		{"凸 多角形", "convex"},
		{"単純", "simple"},
		{"強連結", "strongly connected"},
		{"連結 成分", ""},
		{"連結", ", connected"},
		{"二部", "bipartite"},
		{"グラフ", "graph"},
		{"木", "tree"},
		{"森", "forest"},
		{"< 順列 / @rearranged >", "permutation"},
		{"< 相? 異なる {n} 個 の / {n} 個 の 相? 異なる >", "$1 distinct"},
		{"相異な", "distinct"},
		{"点", "points"},
		{"< 昇順|単調増加 / 小さい 順 に 並んで >", "is sorted"},
		{"英小文字", "lowercase letters"},
		{"英大文字", "uppercase letters"},
		{"数字", "digits"},
		{"長さ が? {n} の", "of length $1 ,"},
		{"{n} 列", "$1 columns"},
		{"横 に? {n} マス", "$1 columns"},
		{"{n} 桁", "$1 digits"},
		{"{n} 以上", "at least $1"},
		{"{n} 以下", "at most $1"},
		{"{n} 未満", "less than $1"},
		{"長さ", "length"},
	}}
}

// ReadStory adds to tree what a story, in either language, says of the input.
func ReadStory(tree *syntax.Spec, names *syntax.Names, lines []notation.Line) {
	var plain []notation.Line
	for _, line := range lines {
		if !In(line.Tokens) {
			plain = append(plain, line)
			continue
		}
		if form, ok := formOf(line, names); ok {
			plain = append(plain, form)
			continue
		}
		for _, sentence := range sentencesOf(line) {
			plain = append(plain, gistOf(sentence, names))
			if rule, ok := restate(sentence, names, "{sentence} $"); ok && rule.Tokens != nil && sentence.Bullet == 0 {
				rule.Tokens = append(spell(sentence, "here ,").Tokens, rule.Tokens...)
				plain = append(plain, rule)
			}
		}
	}
	known := len(tree.Unread)
	withPromisesRestated(tree, names, func() { english.ReadStory(tree, names, plain) })
	for i, unread := range tree.Unread {
		if i >= known && In(notation.Lex(unread.Text)) { // Its cause would quote the gist.
			tree.Unread[i].Cause, tree.Unread[i].Suggestion = "the story promises something that no rule has", ""
		}
	}
}

var (
	givesInput    = lazy.Regexp(`与えられ|があり`)
	asksOrDefines = lazy.Regexp(`求め|ください|せよ|判定|とき|なら|ように|たい|操作|選|呼|とは|例えば|定義|でき|[かと][。．]?$`)
)

// gistOf returns a sentence of a story as its keywords and formulas, after a word for whether it gives or asks.
func gistOf(sentence notation.Line, names *syntax.Names) notation.Line {
	opening := "so"
	switch {
	case givesInput().MatchString(sentence.Text):
		opening = "given"
	case asksOrDefines().MatchString(sentence.Text):
		opening = "find"
	}
	gist := spell(sentence, opening)
	for _, t := range withKeywords(sentence, names).Tokens {
		if !isJapanese(t) && !t.Is(".") {
			gist.Tokens = append(gist.Tokens, t)
		}
	}
	return gist
}

// withKeywords returns a sentence with each of its keywords in English.
func withKeywords(sentence notation.Line, names *syntax.Names) notation.Line {
	if len(sentence.Tokens) > maxTokens {
		return sentence
	}
	plain := sentence
	plain.Tokens = nil
	for p := notation.NewParser(sentence.Tokens, names); !p.Done(); {
		start := p.At
		if m := grammar().Match(p, "{keyword}"); m != nil {
			plain.Tokens = append(plain.Tokens, spell(sentence, m.Texts[0]).Tokens...)
			continue
		}
		p.At += max(operandEnd(p.Tokens[start:]), 1)
		plain.Tokens = append(plain.Tokens, p.Tokens[start:p.At]...)
	}
	return plain
}

// phrasesIn restates each part of a sentence that fits a pattern.
func phrasesIn(sentence notation.Line, names *syntax.Names, pattern string) (found []notation.Line) {
	if len(sentence.Tokens) > maxTokens {
		return nil
	}
	p := notation.NewParser(sentence.Tokens, names)
	for !p.Done() {
		m := grammar().Match(p, pattern)
		switch {
		case m == nil:
			p.At += max(operandEnd(p.Tokens[p.At:]), 1)
		case m.Texts[0] != "":
			found = append(found, spell(sentence, m.Texts[0]))
		}
	}
	return found
}
