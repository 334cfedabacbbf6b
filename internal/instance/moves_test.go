package instance

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/lib/game"
)

func TestReadGraph(t *testing.T) {
	const chain = `["a" "b" "c"] [[0 1] [1 2]] false`
	for _, c := range []struct {
		content string
		counted bool
		want    string
	}{
		{"a b\n\n b\tc # the end", false, chain},
		{"a->b;\nb --> c", false, chain},
		{"```\na→b\nb=>c\n```", false, chain},
		{"sep=;\n\"From\";\"To\"\n\"a\";\"b\"\n;\nb;c", false, chain},
		{"target,source\nb,a\nc,b", false, chain},
		{`"1, 2" -> -1` + "\n01 1\n1 c#", false, `["1, 2" "-1" "01" "1" "c#"] [[0 1] [2 3] [3 4]] false`},
		{"3 2\n1 2\n2 3", true, `["1" "2" "3"] [[0 1] [1 2]] false`},
		{"3 2\n1 2\n2 3", false, `["3" "2" "1"] [[0 1] [2 1] [1 0]] true`},
		{"3 -> 2\n1 2\n2 3", false, `["3" "2" "1"] [[0 1] [2 1] [1 0]] false`},
		{"3 2\n1 2\n2 4", false, `["3" "2" "1" "4"] [[0 1] [2 1] [1 3]] false`},
		{"3 2\n1 2", true, "line 1: this announces 2 moves, but the file has 1"},
		{"a b", true, `line 1: want the numbers of positions and moves, not "a b"`},
		{"Title\na b", false, "line 1: want a move as two names, such as `a b` or `\"a 1\" -> b`, not \"Title\"; a comment starts with #"},
		{"a b\nb,", false, "line 2: want a move"},
		{"a b c", false, "line 1: want a move"},
		{"a<->b", false, "line 1: want a move"},
		{"a b ->", false, "line 1: want a move"},
		{`a "b`, false, "line 1: want a move"},
		{"from,to", false, "there are no moves"},
		{"a b\n" + strings.Repeat("c", 5000), false, "line 2: a line may have at most 4,096 bytes"},
	} {
		g, err := ReadGraph(strings.NewReader(c.content), c.counted)
		got := fmt.Sprintf("%q %v %v", g.Names, g.Moves, g.MayBeCounted)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%.50q: got %s, want %s", c.content, got, c.want)
		}
	}
}

func FuzzGraph(f *testing.F) {
	f.Add("# a game\na -> b\n\"b\",a\n\n7→07\n", false)
	f.Add("2 1\n1 2\n", true)
	f.Fuzz(func(t *testing.T, content string, counted bool) {
		g, err := ReadGraph(strings.NewReader(content), counted)
		distinct := slices.Compact(slices.Sorted(slices.Values(g.Names)))
		if _, unsolvable := game.SolveGraph(len(g.Names), g.Moves); err == nil && (unsolvable != nil || len(g.Names) == 0 || len(distinct) != len(g.Names)) {
			t.Errorf("got %+v", g)
		}
	})
}
