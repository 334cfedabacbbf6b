package promise

import (
	"strings"
	"unicode"

	"github.com/sente/sente/internal/lazy"
)

var (
	japaneseLines   = lazy.Regexp(`^\(?([\w +-]+?)\)? *行に?(?:わたって)?出力`)
	japaneseModulus = lazy.Regexp(`([\w^{}+]+(?: \+ \d)?) *で割った(?:余り|あまり)を(?:求め|出力)|` +
		`(?:\\b?mod|\\pmod|mod\})[\\ {]*(\d+)\}? *で(?:求め|出力)`)
	japaneseSigns = strings.NewReplacer(
		"なら", " if ", "場合", " if ", "とき", " if ", "れば", " if ", "または", " or ", "代わり", " instead ",
		"空白", " spaces ", "スペース", " spaces ", "形式", " format ", "続け", " followed ", "それぞれ", " respectively ",
		"改行", " newline ", "行目", " lines ", "空", " empty ", "何も", " nothing ", "例えば", " for example ",
		"文字列", " string ", "列", " sequence ", "全て", " all ", "すべて", " all ", "順", " order ",
		"クエリ", " query ", "各", " each ", "個数", " number of ", "整数として", " an integer ", "総和", " sum of ",
		"排他的", " xor ", "、", ", ", "，", ", ",
	)
)

// restateJapanese puts the cues and the warning signs of a sentence into English, so that one reader serves both.
func restateJapanese(sentence string) string {
	if !strings.ContainsFunc(sentence, func(r rune) bool { return unicode.Is(unicode.Hiragana, r) }) {
		return sentence
	}
	sentence = japaneseLines().ReplaceAllString(sentence, "print $1 lines ")
	sentence = japaneseModulus().ReplaceAllString(sentence, " find it modulo $1$2, ")
	return japaneseSigns.Replace(sentence)
}
