package statement

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"
)

// paste spells out what is invisible in a copy: ↵ is a line break, and ¤ a zero-width space.
var paste = strings.NewReplacer("↵", "\n", "¤", zeroWidth, "⧸", "\ue020").Replace

// show joins the lines with " | ", and puts those of a block in brackets.
func show(lines []Line) string {
	var texts []string
	for _, line := range lines {
		text := strings.Repeat("•", line.Bullet) + line.Text
		if line.Block {
			text = "[" + text + "]"
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " | ")
}

// readPage reads a page of testdata, where ␣ stands for a space at the end of a line.
func readPage(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name+".txt"))
	if err != nil {
		tb.Fatal(err)
	}
	return paste(strings.ReplaceAll(string(data), "␣", " "))
}

type page struct {
	file, title        string
	time               time.Duration
	megabytes          int64
	input, constraints string
	samples            []Sample
}

const kattisInput = "The first line of input contains an integer $n$ ($1 \\le n \\le 10^5$), " +
	"the number of lanterns. | The second line contains $n$ integers."

var pages = []page{
	{
		"atcoder", "B - Lanterns", 2500 * time.Millisecond, 1024,
		"The input is given from Standard Input in the following format: | [$N$ $K$] | [$A_{1}$ $…$ $A_{N}$]",
		"$1≤K≤N≤2×10^{5}$ | $A_{i}≠A_{j} (i≠j)$ | All input values are integers.",
		[]Sample{{"3 2\n1 2 4\n", "6\n", 88}, {"1 1\n5\n", "5\n", 100}},
	},
	{
		"codeforces", "C. Lanterns", time.Second, 256,
		"The first line contains a single integer $t$ ($1≤t≤10^{4}$) — the number of test cases. | " +
			"Each test case contains $n$ integers $a_{1},a_{2},…,a_{n}$ ($0≤a_{i}<2^{30}$).",
		"",
		[]Sample{{"2\n1\n\nInput\n", "Note that\n\n105\n", 36}},
	},
	{
		"codeforces-firefox", "A. Lanterns", 2 * time.Second, 64,
		"The first line contains two integers $n$ and $m$ ($1≤n,m≤2·10^{5}$). The $i$-th of the next $m$ lines " +
			"has a number $a_{i}$.",
		"",
		[]Sample{{"1 1\n7\n", "7\n", 22}},
	},
	{
		"cses", "Lanterns", time.Second, 512,
		`The first input line has an integer $n$: the size of a row. | Then there are $n$ integers $x_1,\ldots,x_n$.`,
		`$1 \le n \le 105$ | $1 \le x_i \le 10^9$`,
		[]Sample{{"2\n4 5\n", "9\n", 23}},
	},
	{
		"codechef", "", time.Second, 1536,
		"The first line contains $T$, the number of test cases. | Each test case has two integers $A_{1},A_{2}$.",
		`$1≤T≤10^{5}$ | $1≤A_{i}≤\frac{T}{2}$`,
		[]Sample{{"1\n1 1\n", "2\n", 57}},
	},
	{"kattis", "", 3 * time.Second, 1024, kattisInput, "", []Sample{{"2\n4 5\n", "9\n", 15}}},
	{"icpc-tex", "", 0, 0, kattisInput, "", nil},
}

func TestPages(t *testing.T) {
	for _, want := range pages {
		t.Run(want.file, func(t *testing.T) {
			s := mustParse(t, readPage(t, want.file))
			got := page{want.file, s.Title, s.TimeLimit, s.MemoryLimit >> 20, show(s.Input), show(s.Constraints), s.Samples}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got  %#v\nwant %#v", got, want)
			}
			rows := strings.Split(readPage(t, want.file), "\n")
			for _, sample := range s.Samples {
				if !strings.HasPrefix(strings.Join(rows[sample.Line-1:], "\n"), sample.Input) {
					t.Errorf("the sample %q is not at line %d", sample.Input, sample.Line)
				}
			}
			if s.Typed || s.Loose != nil || !strings.Contains(show(s.Story), "lanterns") {
				t.Errorf("typed %v, loose %q, story %q", s.Typed, show(s.Loose), show(s.Story))
			}
		})
	}
}

func TestPagesAsSaved(t *testing.T) {
	for _, p := range pages {
		clean := readPage(t, p.file)
		for name, saved := range map[string]string{
			"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
			"no-break spaces": strings.ReplaceAll(clean, " ", "\u00a0"),
			"padded lines":    strings.ReplaceAll(clean, "\n", "  \n"),
			"no last newline": strings.TrimSuffix(clean, "\n"),
		} {
			if !reflect.DeepEqual(mustParse(t, saved), mustParse(t, clean)) {
				t.Errorf("%s reads differently with %s", p.file, name)
			}
		}
	}
}

func TestStreams(t *testing.T) {
	for _, text := range []string{
		readPage(t, "codeforces-firefox"),
		"Cows.\n\nINPUT FORMAT (file input.txt):\nA line.\nOUTPUT FORMAT (file output.txt):\nA line.\n",
	} {
		if s := mustParse(t, text); s.InputFile != "input.txt" || s.OutputFile != "output.txt" {
			t.Errorf("files %q and %q in %.40q", s.InputFile, s.OutputFile, text)
		}
	}
}

func TestTypedSpecsAreUntouched(t *testing.T) {
	paths, err := filepath.Glob("../catalog/*/input.spec")
	if err != nil || len(paths) == 0 {
		t.Fatal("no specs in the catalogue: ", err)
	}
	specs := []string{
		"N \nA_1 ... A_N\n\n1 <= N <= 105\n1 <= A_i <= 230\n",
		"N M\nA1 A2 ... AN\n\n1≤N,M≤105 \n1≤Ai≤109\n",
		"# Example\nN\n\n# Output\n# Note\n1 <= N <= 9\n",
		"$N$\n\n$1 \\le N \\le 10^5$\n",
		"Q\nquery_1\n:\nquery_Q\n\nquery: one of\n+ x\n- x\n* x y\n  1 x\n\n1 <= Q, x, y <= 9\n",
		"N A\n\n1 <= N <= 9\n- 2 \\times 10^5 \\le A \\le 10^5\n",
		"X\n\n- 100 <= X <= 100\n",
		"X\n\n- 5 <= X <= 10\nAll values are integers\n",
		"output note\nexample\n\n1 <= output, note, example <= 2**10\n",
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		specs = append(specs, string(data))
	}
	for _, spec := range specs {
		s := mustParse(t, spec)
		var got strings.Builder
		for i, line := range s.Loose {
			fmt.Fprintln(&got, line.Text)
			if line.Number != i+1 {
				t.Errorf("line %d is numbered %d", i+1, line.Number)
			}
		}
		if got.String() != spec || !s.Typed || s.Copied || s.Notes != nil {
			t.Errorf("%q became %q; typed %v, notes %v", spec, got.String(), s.Typed, s.Notes)
		}
	}
}

func TestParts(t *testing.T) {
	for _, c := range []struct{ name, text, loose, input, constraints string }{
		{"headings in a typed spec", "Constraints↵1 <= N <= 5↵# Input↵N", "", "N", "1 <= N <= 5"},
		{"a typed spec in a fence", "```↵N↵1 <= N <= 5↵```", " | N | 1 <= N <= 5 | ", "", ""},
		{
			"bullets, and a rule added to them", "N↵- 1 <= N <= 5↵- 2 <= K <= 9↵N <= K",
			"N | •1 <= N <= 5 | •2 <= K <= 9 | N <= K", "", "",
		},
		{
			"Markdown", "## Constraints↵- **All** of `a_*b*` &lt; $a *b* c$ [here](https://example.com) ![x](y.png)↵" +
				"  1. \\(x\\) and $$$y$$$ are _odd_<br>↵# waived↵## Input↵```↵$N$ *a*↵```↵$$↵a + b↵$$",
			"", "[$N$ *a*] | $ a + b $", "•All of `a_*b*` < $a *b* c$ here | ••$x$ and $y$ are odd | # waived",
		},
		{
			"a note among the rules", "Input↵The line has $n$.↵Note↵$n$ is odd.↵Output↵Print $n$.↵Note↵Done.",
			"", "The line has $n$. | Note | $n$ is odd.", "",
		},
		{
			"constraints without their heading", "1≤N≤9↵Input↵The format is:↵↵N ↵M↵Output↵Print ↵N.",
			"$1≤N≤9$", "The format is: | [$N$ $M$]", "",
		},
		{"two blocks of KaTeX", "A ↵B↵↵1≤A,B≤100", "[$A$ $B$] | $1≤A,B≤100$", "", ""},
		{"a selection that ends in a power", "N↵↵1≤N≤10 ↵5", "[$N$] | $1≤N≤10^{5}$", "", ""},
		{
			"KaTeX trimmed by an editor", "A↵1↵¤↵  … A↵N↵¤↵↵1≤A↵i↵¤↵≤2↵2↵A↵i↵¤↵≠N",
			"[$A_{1}$ $…$ $A_{N}$] | $1≤A_{i}≤2^{2}$ | $A_{i}≠N$", "", "",
		},
		{
			"indices marked by Firefox", "A1¤ … AN−1¤↵↵1≤Ai¤+1≤4",
			"[$A_{1}$ $…$ $A_{N−1}$] | $1≤A_{i}+1≤4$", "", "",
		},
		{
			"formulas doubled by Firefox", "The line contains NN and a list (1≤Ai≤1051≤Ai¤≤105).",
			"The line contains $N$ and a list ($1≤A_{i}≤10^{5}$).", "", "",
		},
		{
			"the variable a", "The line contains a and b (1≤a,b≤109), a pair, and the array a of an answer.",
			"The line contains $a$ and $b$ ($1≤a,b≤10^{9}$), a pair, and the array $a$ of an answer.", "", "",
		},
	} {
		s := mustParse(t, paste(c.text))
		got, want := []string{show(s.Loose), show(s.Input), show(s.Constraints)}, []string{c.loose, c.input, c.constraints}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", c.name, got, want)
		}
	}
}

func TestSampleTables(t *testing.T) {
	const head = "Input↵A line.↵Output↵A line.↵Sample Input 1\tSample Output 1↵"
	if s := mustParse(t, paste(head+"1 2↵3↵")); !slices.Equal(s.Samples, []Sample{{"1 2\n", "3\n", 6}}) {
		t.Errorf("two rows gave %v", s.Samples)
	}
	s := mustParse(t, paste(head+"2↵1 2↵3↵"))
	want := []Note{{Line: 5, Text: "this sample is left out: the copy does not show where its input ends and its output starts"}}
	if s.Samples != nil || !slices.Equal(s.Notes, want) {
		t.Errorf("three rows gave %v and the notes %v", s.Samples, s.Notes)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		strings.Repeat("N\n", maxText):         "a statement may have at most 1024 KB",
		strings.Repeat(readPage(t, "cses"), 2): "line 41: a second problem starts here; copy the page of one problem",
	} {
		if _, err := Parse(text); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, p := range pages {
		f.Add(readPage(f, p.file))
	}
	f.Add("N\nA_1 ... A_N\n\n- 1 <= N <= 105\n")
	f.Add(jarsInHTML)
	f.Add("The line contains n\n (∑ni=1ai+1≤⌊n2⌋,x′i<2k−1,n(n−1)2,|s|2\n).")
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Parse(text)
		if err != nil {
			return
		}
		for _, lines := range [][]Line{s.Story, s.Input, s.Constraints, s.Output, s.Loose} {
			for _, line := range lines {
				if line.Number < 1 || line.Number > 4*len(text) || strings.Contains(line.Text, "\n") {
					t.Errorf("bad line %+v", line)
				}
			}
		}
	})
}

// BenchmarkParse reads each page, and the same with its story 10 and 100 times as long.
func BenchmarkParse(b *testing.B) {
	for _, name := range []string{"atcoder", "codeforces", "codechef", "kattis"} {
		text := readPage(b, name)
		start, end := strings.Index(text, "There are"), strings.LastIndex(text, "\nOutput Format")
		if end < 0 {
			end = strings.Index(text, "\nOutput\n")
		}
		for _, times := range []int{1, 10, 100} {
			long := text[:start] + strings.Repeat(text[start:end+1], times) + text[end+1:]
			b.Run(fmt.Sprintf("%s/%d", name, times), func(b *testing.B) {
				b.SetBytes(int64(len(long)))
				for b.Loop() {
					mustParse(b, long)
				}
			})
		}
	}
}
