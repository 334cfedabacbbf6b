// Package japanese reads the sentences of a Japanese statement, such as those of AtCoder's 入力 and 制約.
//
// Its tables restate a sentence in the words of a plain spec, and package english makes claims of those. So a rule
// means the same in both languages, and the two may be mixed. A sentence is restated whole, or is a remark of a
// known harmless form, or is reported as unread. The tables' patterns are those of [notation.Grammar].
package japanese

import (
	"github.com/sente/sente/internal/spec/english"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// Read adds to tree the claims, remarks and unread sentences of some lines, in Japanese or in English.
func Read(tree *syntax.Spec, names *syntax.Names, lines []notation.Line) {
	var plain []notation.Line
	causes := map[syntax.Source]string{}
	for _, line := range lines {
		if !In(line.Tokens) {
			plain = append(plain, line)
			continue
		}
		for _, sentence := range sentencesOf(line) {
			plainer, ok := restate(sentence, names, "{sentence} $")
			switch {
			case !In(sentence.Tokens):
				plain = append(plain, sentence)
			case !ok:
				// It keeps its place among the lines, since the next sentence may say it again as a formula.
				if line.Typed || line.File == syntax.FlagFile {
					plain = append(plain, sentence)
				} else {
					plain = append(plain, withKeywords(sentence, names))
				}
				causes[sentence.Source] = explain(sentence.Tokens)
			case plainer.Tokens == nil:
				tree.Remarks = append(tree.Remarks, sentence.Source)
			default:
				plain = append(plain, plainer)
			}
		}
	}
	english.Read(tree, names, plain)
	for i, unread := range tree.Unread {
		if cause, known := causes[unread.Source]; known {
			tree.Unread[i].Cause, tree.Unread[i].Suggestion = cause, ""
		}
	}
}
