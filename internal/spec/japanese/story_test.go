package japanese_test

import (
	"strings"
	"testing"

	"github.com/sente/sente/internal/spec"
)

func page(story, constraints, input string) string {
	return "## 問題文\n\n" + story + "\n\n## 制約\n\n" + constraints +
		"\n\n## 入力\n\n入力は次の形式で与えられます。\n\n```\n" + input +
		"\n```\n\n## 出力\n\n答え。\n"
}

func TestStory(t *testing.T) {
	const (
		edges    = "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$"
		vertices = "- $2 \\le N,M \\le 9$\n- $1 \\le u_i,v_i \\le N$\n"
		queries  = "$Q$\n$query_1$\n$\\vdots$\n$query_Q$\n```\n\n" +
			"各クエリは次のいずれかの形式である。\n\n```\n$1$ $x$\n```\n\n```\n$2$ $x$"
		adding  = "空の多重集合 $S$ があります。\n\n- `1 x` : $S$ に $x$ を追加する。\n"
		promise = "- $1 \\le Q,x \\le 9$\n- クエリ $2$ が与えられるとき、$S$ には $x$ が存在する。"
	)
	for name, c := range map[string]struct{ page, valid, invalid string }{
		"a simple graph": {
			page("太郎さんの庭に、$N$ 頂点 $M$ 辺の単純無向グラフがあります。", vertices, edges),
			"3 2\n1 2\n2 3\n", "3 2\n1 2\n2 1\n",
		},
		"one-way roads": {
			page("道はどれも一方通行です。", vertices+"- グラフは単純かつ連結", edges),
			"3 3\n1 2\n2 1\n2 3\n", "3 3\n1 2\n1 2\n2 3\n",
		},
		"a directed graph that is only connected": {
			page("辺はどれも有向です。", vertices+"- グラフは連結", edges),
			"3 2\n1 2\n2 3\n", "3 2\n1 2\n2 1\n",
		},
		"one-way roads that lead everywhere": {
			page("道はどれも一方通行です。", vertices+"- どの町からどの町へも移動できる", edges),
			"3 3\n1 2\n2 3\n3 1\n", "3 2\n1 2\n2 3\n",
		},
		"a permutation": {
			page("$(1,\\dots,N)$ の順列 $P$ と整数 $K$ が与えられます。", "- $1 \\le N,K,P_i \\le 9$",
				"$N$ $K$\n$P_1$ $\\dots$ $P_N$"),
			"2 1\n2 1\n", "2 1\n2 2\n",
		},
		"an alphabet": {
			page("花子さんの日記として、英大文字からなる文字列 $S$ が与えられます。",
				"- $1 \\le |S| \\le 9$", "$S$"),
			"AB\n", "ab\n",
		},
		"a grid's width": {
			page("縦 $H$ 行、横 $W$ 列のマス目に色を塗ります。",
				"- $1 \\le H,W \\le 9$\n- $S_i$ は `o` と `x` からなる",
				"$H$ $W$\n$S_1$\n$\\vdots$\n$S_H$"),
			"1 2\nox\n", "1 2\noxo\n",
		},
		"a multiset": {
			page(adding+"- `2 x` : $S$ から $x$ を $1$ つ削除する。",
				promise, queries),
			"2\n1 5\n2 5\n", "2\n1 5\n2 6\n",
		},
	} {
		s, err := spec.Parse(name, c.page)
		if err != nil {
			t.Error(err)
			continue
		}
		if _, err := s.Read([]byte(c.valid)); err != nil {
			t.Errorf("%s: %v\n%v", name, err, s)
		}
		if in, err := s.Read([]byte(c.invalid)); err == nil && in.Doubts() == nil {
			t.Errorf("%s: %q is accepted by\n%v", name, c.invalid, s)
		}
	}

	hedged := page(adding+"- `2 x` : $S$ から $x$ をすべて削除する。",
		promise, queries)
	if _, err := spec.Parse("hedged", hedged); err == nil || !strings.Contains(err.Error(), "が存在する") {
		t.Errorf("a query that removes every copy: got %v, want the promise to be unread", err)
	}
}
