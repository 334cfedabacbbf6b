package japanese_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/sente/sente/internal/shareddata"
	"github.com/sente/sente/internal/spec/reading"
	"github.com/sente/sente/internal/spec/syntax"
	"github.com/sente/sente/internal/statement"
)

// The meanings that are no lines of a spec.
const (
	refused = "refused"
	nothing = "nothing"
)

// An example is a sentence about a layout, with the lines that it adds to the printed spec.
type example struct{ layout, sentence, meaning string }

func examples(tb testing.TB) (all []example) {
	for part := range strings.SplitSeq(shareddata.Read(tb, "testdata/sentences.txt"), "\n=====\n") {
		layout, rows, _ := strings.Cut(part, "\n-----\n")
		for row := range strings.Lines(rows) {
			sentence, meaning, _ := strings.Cut(row, " ==>")
			all = append(all, example{layout, sentence, strings.TrimSpace(meaning)})
		}
	}
	return all
}

func read(tb testing.TB, content string, further ...string) *syntax.Spec {
	tb.Helper()
	page, err := statement.Parse(content)
	if err != nil {
		tb.Fatal(err)
	}
	for tree, err := range reading.Read("spec", page, further) {
		if err != nil {
			tb.Fatal(err)
		}
		return tree
	}
	return nil
}

// meaning returns the rules of a printed spec, on one line.
func meaning(tree *syntax.Spec) string {
	if tree.Unread != nil {
		return refused
	}
	layout := *tree
	layout.Claims = nil
	rules := strings.TrimSpace(strings.TrimPrefix(tree.String(), layout.String()))
	if rules == "" {
		return nothing
	}
	return strings.ReplaceAll(rules, "\n", " ; ")
}

func TestSentences(t *testing.T) {
	for _, e := range examples(t) {
		if got := meaning(read(t, e.layout, e.sentence)); got != e.meaning {
			t.Errorf("as a further rule:\n%s ==> %s\nwant %s", e.sentence, got, e.meaning)
		}
		if got := meaning(read(t, e.layout+"\n"+e.sentence)); got != e.meaning {
			t.Errorf("typed: %s gives %s, want %s", e.sentence, got, e.meaning)
		}
	}
}

func TestCauses(t *testing.T) {
	for sentence, want := range map[string]string{
		"N は完全数である。":         `no phrase has the word "完全数"`,
		"N 以下は 3":            "no phrase has these words in this order",
		"N は 2 以上 M 以下の整数":   "the input has no M",
		"N は偶数。N はラッキーナンバー。": `no phrase has the word "ラッキーナンバー"`,
	} {
		unread := read(t, "N", sentence).Unread
		if len(unread) != 1 || unread[0].Cause != want || !strings.Contains(sentence, unread[0].Text) {
			t.Errorf("%s: got %+v, want the cause %s", sentence, unread, want)
		}
	}
}

// opposites are words that change a rule when one takes the other's place.
var opposites = strings.Fields(`以上/以下 以下/未満 偶数/奇数 小文字/大文字 増加/減少
	または/かつ である/でない であり/でなく する/しない 含む/含まない
	含まれる/含まれない
	異なる/等しい 異なる/異ならない からなる/からならない 満たす/満たさない
	ちょうど/高々 少なくとも/高々 倍数/約数 先頭/末尾 大きく/小さく 狭義/広義
	持たない/持つ 超えない/超える できる/できない 整数/実数 連結/非連結`)

// additions change any rule, wherever they stand among its Japanese.
var additions = []string{
	"ない", "でない", "ではない", "非", "不", "以外",
	"ほぼ", "未満", "偶数", "とは限らない", " 17 ",
}

var (
	number   = regexp.MustCompile(`\d+`)
	japanese = regexp.MustCompile(`[\p{Han}\p{Hiragana}\p{Katakana}]`)
)

// changes returns a sentence with each number and each word that has an opposite changed, and with words added.
func changes(sentence string, random *rand.Rand) (changed []string) {
	for _, at := range number.FindAllStringIndex(sentence, -1) {
		n, _ := strconv.Atoi(sentence[at[0]:at[1]])
		changed = append(changed, sentence[:at[0]]+strconv.Itoa(n+1+random.IntN(3))+sentence[at[1]:])
	}
	for _, pair := range opposites {
		a, b, _ := strings.Cut(pair, "/")
		changed = append(changed, strings.Replace(sentence, a, b, 1), strings.Replace(sentence, b, a, 1))
	}
	isThere := func(word string) bool { return strings.Contains(sentence, word) }
	fresh := slices.DeleteFunc(slices.Clone(additions), isThere)
	for _, at := range japanese.FindAllStringIndex(sentence, -1) {
		place := at[random.IntN(len(at))]
		changed = append(changed, sentence[:place]+fresh[random.IntN(len(fresh))]+sentence[place:])
	}
	for _, addition := range fresh {
		changed = append(changed, strings.TrimSuffix(sentence, "。")+addition)
	}
	return slices.DeleteFunc(changed, func(s string) bool { return s == sentence })
}

func TestNoChangeIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, e := range examples(t) {
		if e.meaning == refused {
			continue
		}
		for _, changed := range changes(e.sentence, random) {
			if meaning(read(t, e.layout, changed)) == e.meaning {
				t.Errorf("%s\nis read like\n%s", changed, e.sentence)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	all := examples(f)
	for i, e := range all {
		f.Add(uint8(i), e.sentence)
	}
	f.Fuzz(func(t *testing.T, which uint8, sentence string) {
		layout := all[int(which)%len(all)].layout
		page, err := statement.Parse(layout + "\n" + sentence)
		if err != nil {
			return
		}
		page.Story = page.Loose
		for tree, err := range reading.Read("spec", page, nil) {
			if err == nil && slices.ContainsFunc(tree.Unread, func(u syntax.Unread) bool { return u.Cause == "" }) {
				t.Errorf("one of %v is unread for no cause", tree.Unread)
			}
		}
	})
}
