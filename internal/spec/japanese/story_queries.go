package japanese

import (
	"slices"
	"strings"

	"github.com/sente/sente/internal/spec/english"
	"github.com/sente/sente/internal/spec/notation"
	"github.com/sente/sente/internal/spec/syntax"
)

// containers has what a story says that queries do, and how a constraint promises that a value is there.
func containers() tables {
	const (
		when    = "{kinds} < が 与えられる とき|時|時点で / @aboutEach > ,? [ その 時点 で ,? ] "
		holding = " < 多重? 集合? {unknown} / 黒板|袋|箱 > "
		present = " [ 1 つ|個 以上 / 一つ 以上 ] < @exists / 書かれている|入っている > @sure $"
	)
	return tables{
		"promise": {
			{when + "{container} @inside {letter} が" + present, "for $1 , $3 exists in it"},
			{when + "与えられる? {letter} は [ その 時点 で ] {container} @inside" + present,
				"for $1 , $2 exists in it"},
		},
		"container": {{holding, ""}},
		"effect": {
			{"追加|挿入|書き込|入れる|入れます", "add"},
			{"削除|消去|消す|取り除|取り出|捨て", "remove"},
			{"< 1 つ|個 / 一つ|ひとつ >", ""},
			// These make a change depend on something, or be more than one value's coming or going.
			{"なら|場合|とき|れば|ない|ず|換え|かえ", "if"},
			{"< @all / 各|個|回|つ|以上|以下|未満|倍|以外|番目 >", "all"},
			{"{letter} を", "$1"},
		},
	}
}

// formOf restates a line such as "`1 x` : x を追加する" by the words that tell what the query does.
func formOf(line notation.Line, names *syntax.Names) (plain notation.Line, ok bool) {
	form, says := english.FormIn(line.Tokens)
	if form == nil {
		return line, false
	}
	plain = line
	plain.Tokens = notation.Spanning(line.Tokens[:len(form)+1], line.Text)
	line.Tokens = says
	for _, sentence := range sentencesOf(line) {
		if strings.Contains(sentence.Text, "保証") { // It says what is so, and not what is done.
			continue
		}
		for _, effect := range phrasesIn(sentence, names, "{effect}") {
			plain.Tokens = append(plain.Tokens, notation.Spanning(effect.Tokens, line.Text)...)
		}
	}
	return plain, true
}

// withPromisesRestated calls read while each unread sentence that promises a value to be there is in plain words.
func withPromisesRestated(tree *syntax.Spec, names *syntax.Names, read func()) {
	originals := map[syntax.Source]syntax.Source{}
	for i, unread := range tree.Unread {
		tokens := slices.DeleteFunc(notation.Lex(unread.Text), func(t notation.Token) bool { return t.Is("。") })
		plain, ok := restate(notation.Line{Tokens: tokens}, names, "{promise}")
		if !ok {
			continue
		}
		var words []string
		for _, t := range plain.Tokens {
			words = append(words, t.FullName())
		}
		tree.Unread[i].Text = strings.Join(words, " ")
		originals[tree.Unread[i].Source] = unread.Source
	}
	read()
	restore := func(source *syntax.Source) {
		if original, ok := originals[*source]; ok {
			*source = original
		}
	}
	for i := range tree.Unread {
		restore(&tree.Unread[i].Source)
	}
	for i := range tree.Claims {
		restore(&tree.Claims[i].Source)
	}
	for i := range tree.Remarks {
		restore(&tree.Remarks[i])
	}
}
