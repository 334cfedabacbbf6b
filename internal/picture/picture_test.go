package picture

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/spec"
)

func drawing(tb testing.TB, s *spec.Spec, input string) *Picture {
	tb.Helper()
	p, err := Of(s, []byte(input))
	if err != nil {
		tb.Fatalf("%.200q: %v", input, err)
	}
	return p
}

func kindsOf(p *Picture) (kinds []string) {
	for _, panel := range p.panels {
		for _, f := range panel.figures {
			kinds = append(kinds, f.heading().kind)
		}
	}
	return kinds
}

const (
	treeSpec  = "N\nu_1 v_1\n:\nu_{N-1} v_{N-1}\n\n2 <= N <= 200\n1 <= u_i, v_i <= N\n(u_i, v_i) is a tree\n"
	graphSpec = "N M\nu_1 v_1\n:\nu_M v_M\n\n1 <= N <= 10^9\n0 <= M <= 200\n1 <= u_i, v_i <= N\n"
	pairs     = "N\nA_1 B_1\n:\nA_N B_N\n\n1 <= N <= 100\n"
)

// page returns a whole page, whose story is the only sign of what the values are.
func page(story, layoutAndRules, sample string) string {
	layout, rules, _ := strings.Cut(layoutAndRules, "\n\n")
	return "## Problem Statement\n\n" + story + "\n\n## Constraints\n\n- " +
		strings.ReplaceAll(strings.TrimSpace(rules), "\n", "\n- ") + "\n\n## Input\n\n```\n" + layout +
		"\n```\n\n## Output\n\nPrint the answer.\n\n## Sample Input 1\n\n```\n" + sample + "```\n\n## Sample Output 1\n\n```\n1\n```\n"
}

// examples have a text that the picture must show, as its words in order.
var examples = []struct{ spec, story, input, kinds, shows string }{
	{treeSpec, "", "3\n1 2\n3 2\n", "tree", "N = 3 tree u v 1 2 3"},
	{"N\nA_1 ... A_N\nu_1 v_1 w_1\n:\nu_{N-1} v_{N-1} w_{N-1}\n\n2 <= N <= 99\n1 <= u_i, v_i <= N\n-99 <= w_i, A_i <= 99\n" +
		"(u_i, v_i) is a tree", "", "2\n70 80\n2 1 -55\n", "tree", "on edges w; on vertices A 1 2 -55 70 80"},
	{"N\nP_2 ... P_N\n\n2 <= N <= 99\n1 <= P_i < i", "Vertex $P_i$ is the parent of vertex $i$.", "3\n1 1\n", "tree", "P 1 2 3"},
	{graphSpec, "", "1000000000 2\n5 5\n7 5\n", "graph", "5 7 vertices with no edge, which are not drawn: 999,999,998"},
	{graphSpec, "There is a one-way road for each row.", "2 2\n1 2\n2 1\n", "directed graph", "u v 1 2"},
	{graphSpec, "A road leads from town $u_i$ to town $v_i$.", "2 1\n2 1\n", "directed graph", "u v 2 1"},
	{"H W\nS_1\n:\nS_H\n\n1 <= H, W <= 200\n|S_i| = W\nS_i consists of `#`, `.`, `<`, `&`", "",
		"2 2\n#<\n&.\n", "grid", "2 × 2 # < & ."},
	{"N\nA_{1,1} ... A_{1,N}\n:\nA_{N,1} ... A_{N,N}\n\n1 <= N <= 9\n0 <= A_{i,j} <= 99", "", "2\n5 6\n7 8\n", "matrix", "5 6 7 8"},
	{"N\nx_1 y_1\n:\nx_N y_N\n\n1 <= N <= 99\n|x_i|, |y_i| <= 10^18", "", "2\n0 0\n100 -7\n", "points", "1 (0, 0) 2 (100, -7)"},
	{"N\nx_1 y_1\n:\nx_N y_N\n\n3 <= N <= 99\n0 <= x_i, y_i <= 9", "A polygon has its corners in clockwise order.",
		"3\n0 0\n0 1\n1 0\n", "polygon", "(x, y)"},
	{"N\nsx_1 sy_1 tx_1 ty_1\n:\nsx_N sy_N tx_N ty_N\n\n1 <= N <= 9\n0 <= sx_i, sy_i, tx_i, ty_i <= 9", "",
		"1\n0 0 3 4\n", "segments", "(sx, sy) (tx, ty)"},
	{pairs + "0 <= A_i, B_i <= 9", "A tower stands at coordinates $(A_i, B_i)$.", "1\n2 3\n", "points", "(A, B)"},
	{pairs + "0 <= A_i < B_i <= 9", "There are $N$ intervals.", "1\n2 3\n", "intervals", "2 – 3"},
	{pairs + "0 <= A_i, B_i <= 9", "A box holds apples and pears.", "1\n2 3\n", "table", "1 A 2 B 3"},
	{"N\nP_1 ... P_N\n\n1 <= N <= 99\nP is a permutation of 1..N", "", "3\n2 1 3\n", "permutation", "P, in 2 cycles"},
	{"N\nA_1 ... A_N\n\n0 <= N <= 99\n|A_i| <= 10^30", "", "2\n-4 9\n", "array", "-4 1 9 2"},
	{"S\n\n1 <= |S| <= 500\nS consists of a-z", "", "sente\n", "string", "s e n t e"},
	{"A B\n\n1 <= A, B <= 9", "", "3 4\n", "", "A B 3 4"},
	{"Q\nquery_1\n:\nquery_Q\n\nquery: one of\n1 x y\n2 x\n\n1 <= Q, x, y <= 9", "",
		"2\n1 5 6\n2 7\n", "table", "kind 1 2 x 5 7 y 6"},
	{"T\ncase_1\n:\ncase_T\n\ncase:\nN\nA_1 ... A_N\n\n1 <= T, N, A_i <= 30", "", "2\n1\n8\n1\n9\n", "array, array",
		"Case 1 N = 1 array A 8 1 Case 2"},
	{"N\nP_2 ... P_N\n\n2 <= N <= 99\n1 <= P_i < i", "", "4\n1 2 1\n", "tree", "P 1 2 4 3"},
	{"N\nP_1 ... P_N\n\n1 <= N <= 99\n0 <= P_i < i", "The parent of vertex $i$ is $P_i$.", "2\n0 0\n", "tree", "P 0 1 2"},
	{"N\nP_1 ... P_N\n\n1 <= N <= 99\nP is a permutation of 1..N", "A parent comes first.", "3\n1 3 2\n", "permutation", "2 cycles"},
	{"N T\nA_1 B_1\n:\nA_N B_N\n\n1 <= N, T <= 9\n0 <= A_i, B_i <= T", "A road has lights.", "1 5\n2 3\n", "table", "A 2 B 3"},
	{"N\nl_1 r_1\n:\nl_N r_N\n\n1 <= N <= 9\n0 <= l_i, r_i <= N", "A tree has these children.", "1\n0 0\n", "table", "l 0 r 0"},
	{"N\ndx_1 dy_1 x_1 y_1\n:\ndx_N dy_N x_N y_N\n\n1 <= N <= 9\n0 <= dx_i, dy_i, x_i, y_i <= 9", "", "1\n1 1 3 4\n", "points",
		"(x, y) with dx dy"},
}

func parsed(tb testing.TB, content string) *spec.Spec {
	tb.Helper()
	s, err := spec.Options{Waive: true}.Parse("input.spec", content)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func exampleSpecs(tb testing.TB) (all []*spec.Spec) {
	for _, e := range examples {
		if e.story != "" {
			e.spec = page(e.story, e.spec, e.input)
		}
		all = append(all, parsed(tb, e.spec))
	}
	return all
}

func wordsOf(tb testing.TB, p *Picture) string {
	var words []string
	for _, e := range checkWellFormed(tb, p.SVG()) {
		if e.name == "text" && e.text != "" {
			words = append(words, e.text)
		}
	}
	return strings.Join(words, " ")
}

func TestEachKind(t *testing.T) {
	for i, s := range exampleSpecs(t) {
		e := examples[i]
		p := drawing(t, s, e.input)
		if kinds, words := strings.Join(kindsOf(p), ", "), wordsOf(t, p); kinds != e.kinds || !strings.Contains(words, e.shows) {
			t.Errorf("%q is drawn as %q, with %q; want %q, with %q", e.input, kinds, words, e.kinds, e.shows)
		}
		for _, r := range []spec.Request{{Seed: 1}, {Seed: 1, Index: 9}, {Seed: 1, Index: 40}, {Share: 1}} {
			in, err := s.Generate(r)
			if err != nil {
				t.Fatal(err)
			}
			svg := drawing(t, s, string(in.Text)).SVG()
			if checkWellFormed(t, svg); !bytes.Equal(svg, drawing(t, s, string(in.Text)).SVG()) {
				t.Errorf("%q has two pictures", in.Text)
			}
		}
	}
}

func TestSummaryOfALargeTree(t *testing.T) {
	input := "101\n"
	for v := 2; v <= 101; v++ { // two paths of 50 edges from vertex 1
		input += fmt.Sprintln(max(1, v-2), v)
	}
	const want = "height from 1 diameter 101 100 1 2, at 1 50 100 too large to draw; vertices by degree: 2 1 99 2"
	if words := wordsOf(t, drawing(t, parsed(t, treeSpec), input)); !strings.HasSuffix(words, want) {
		t.Errorf("got %q", words)
	}
}

func TestInvalidInputs(t *testing.T) {
	s := parsed(t, treeSpec)
	if _, err := Of(s, []byte("3\n1 2\n")); err == nil || !strings.HasPrefix(err.Error(), "line 3: ") {
		t.Errorf("a short input gives %v", err)
	}
	p := drawing(t, s, "3\n1 2\n2 9\n")
	if words := wordsOf(t, p); p.Broken == nil || !strings.HasSuffix(words, "graph u v 1 2 9 3") {
		t.Errorf("a vertex out of range gives %v, and %q", p.Broken, words)
	}
}

func TestSketches(t *testing.T) {
	for example, want := range map[int]string{
		0: "1\n└─ 2\n   └─ 3\n",
		1: "1  A = 70\n└─(-55)─ 2  A = 80\n",
		3: "",
		6: "   1 2\n 1 # <\n 2 & .\n",
	} {
		got := ""
		for _, sketch := range drawing(t, parsed(t, examples[example].spec), examples[example].input).Sketches() {
			for _, line := range sketch.Lines {
				for _, stroke := range line {
					got += stroke.Text
				}
				got += "\n"
			}
		}
		if got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestPlot(t *testing.T) {
	var words []string
	for _, e := range checkWellFormed(t, Plot([]Run{{100, time.Millisecond, ""}, {900, 3 * time.Second, "TLE"}}, 2*time.Second)) {
		if e.name == "text" {
			words = append(words, e.text)
		}
	}
	const want = "0 200 400 600 800 0 500 1000 1500 2000 2500 3000 ms bytes of input limit 2 s TLE"
	if got := strings.Join(words, " "); got != want {
		t.Errorf("got %q", got)
	}
}

// FuzzOf wants any input that fits a layout to be drawn, whatever rules it breaks.
func FuzzOf(f *testing.F) {
	specs := exampleSpecs(f)
	for i, e := range examples {
		f.Add(uint(i), e.input)
	}
	f.Add(uint(3), "9223372036854775807 1\n-9223372036854775808 99999999999999999999\n")
	f.Add(uint(8), "2\n1000000000000000000 5\n999999999999999999 5\n")
	f.Add(uint(14), "3\n1 1 7\n")
	f.Add(uint(16), "\x00\x1b\xff\uffff]]>\n")
	f.Fuzz(func(t *testing.T, example uint, input string) {
		if p, err := Of(specs[example%uint(len(specs))], []byte(input)); err == nil {
			checkWellFormed(t, p.SVG())
			p.Sketches()
		}
	})
}

// An element is one of a picture's, with its attributes.
type element struct {
	name, text string
	attributes map[string]string
}

// checkWellFormed wants XML with only our elements, and finite numbers. It returns the elements.
func checkWellFormed(tb testing.TB, svg []byte) (all []element) {
	tb.Helper()
	ours := map[string]bool{
		"svg": true, "style": true, "g": true, "rect": true, "circle": true, "polyline": true, "path": true, "text": true,
	}
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return all
		} else if err != nil {
			tb.Fatalf("%v in\n%.2000s", err, svg)
		}
		switch token := token.(type) {
		case xml.CharData:
			if len(all) > 0 {
				all[len(all)-1].text += string(bytes.TrimSpace(token))
			}
		case xml.StartElement:
			e := element{name: token.Name.Local, attributes: map[string]string{}}
			for _, a := range token.Attr {
				e.attributes[a.Name.Local] = a.Value
				x, err := strconv.ParseFloat(a.Value, 64)
				isSize := a.Name.Local == "width" || a.Name.Local == "height" || a.Name.Local == "r"
				if err == nil && !(math.Abs(x) < 1e6) || isSize && x < 0 {
					tb.Fatalf("<%s> has %s=%q", e.name, a.Name.Local, a.Value)
				}
			}
			if !ours[e.name] {
				tb.Fatalf("the picture has a <%s>", e.name)
			}
			all = append(all, e)
		}
	}
}
