package statement

import (
	"slices"
	"strings"
	"testing"
)

func TestOtherBrowsers(t *testing.T) {
	for _, c := range []struct{ name, copied, input, constraints string }{
		{
			"MathJax in Firefox, with gaps",
			"Input↵↵The first line contains n↵(1≤n≤105↵↵) — the number of jars.↵↵" +
				"The i↵-th of the next n lines has ai↵↵, its size.↵Output↵↵Print n↵↵.↵",
			"The first line contains $n$ ($1≤n≤10^{5}$) — the number of jars. | " +
				"The $i$-th of the next $n$ lines has $a_{i}$, its size.", "",
		},
		{
			"KaTeX in Firefox, with gaps",
			"Constraints↵↵    All values are integers↵↵1≤N≤105↵↵    The sum of↵↵bi is even.↵↵Input↵↵N ↵↵K↵↵b1 ↵↵c1↵↵:↵↵bN ↵↵cN↵↵Output↵",
			"[$N$ $K$] | [$b_{1}$ $c_{1}$] | [:] | [$b_{N}$ $c_{N}$]",
			"All values are integers | $1≤N≤10^{5}$ | The sum of $b_{i}$ is even.",
		},
		{
			"Firefox's spaces after list items",
			"Do one of these: ↵    add a jar; ↵    stop. ↵Input↵↵The first line contains n (1≤n≤5⋅105).↵↵" +
				"Then come n sizes (0≤x≤104).↵↵The sum of n is small.↵Output↵",
			"The first line contains $n$ ($1≤n≤5⋅10^{5}$). | Then come $n$ sizes ($0≤x≤10^{4}$). | The sum of $n$ is small.", "",
		},
		{
			"Firefox's indented bounds",
			"Constraints↵↵    0≤A,B≤100↵    1≤A+B↵    All values are small integers.↵    Ai¤⧸=Aj¤↵↵Input↵↵A B↵x1,1¤ … xM,kM¤¤↵↵Output↵",
			"[$A$ $B$] | [$x_{1,1}$ $…$ $x_{M,k_{M}}$]", "$0≤A,B≤100$ | $1≤A+B$ | All values are small integers. | $A_{i}≠A_{j}$",
		},
		{
			"bounds in words", "Time Limit: 2 sec↵Constraints↵K is between 1 and 1018.↵Input↵K↵Output↵",
			"[$K$]", "$K$ is between $1$ and $10^{18}$.",
		},
		{
			"Safari",
			"Constraints↵1≤N≤10 ↵5↵ ↵X ↵i↵¤\t↵ ↵⧸↵=X ↵j↵¤\t↵  if i↵⧸↵=j.↵Input↵N A B↵S↵X ↵1↵¤\t↵  ... X ↵N↵¤\t↵ ↵" +
				"Here, query ↵i↵¤\t↵  is:↵1 x y↵Output↵",
			"[$N$ $A$ $B$] | [$S$] | [$X_{1}$ $...$ $X_{N}$] | Here, query_{i} is: | [$1$ $x$ $y$]",
			"$1≤N≤10^{5}$ | $X_{i}≠X_{j}$ if $i≠j$.",
		},
	} {
		s := mustParse(t, paste(c.copied))
		if got, want := []string{show(s.Input), show(s.Constraints)}, []string{c.input, c.constraints}; !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %q\nwant %q", c.name, got, want)
		}
	}
}

const jars = "A. Jars↵time limit per test1 second↵Input↵The line contains n↵ (1≤n≤105↵).↵" +
	"Output↵Print No way if there is none.↵"

func TestEndOfAnAnswer(t *testing.T) {
	const codeforces, atcoder = "Example↵InputCopy↵1 Ann↵OutputCopy↵", "Sample Input 1 Copy↵1↵Sample Output 1 Copy↵"
	for _, c := range []struct{ heading, copied, want string }{
		{codeforces, "3↵↵↵Codeforces Round 7 (Div. 2)↵Finished↵→ Problem tags↵", "3↵"},
		{codeforces, "sit bet↵↵↵Codeforces↵", "sit bet↵"},
		{codeforces, "3↵→ Virtual participation↵", "3↵"},
		{codeforces, "1↵↵No way↵↵Ann↵↵abc↵", "1↵↵No way↵↵Ann↵↵abc↵"},
		{codeforces, "Data set 1↵↵Data set 2↵", "Data set 1↵↵Data set 2↵"},
		{atcoder, "↵1 2↵↵Begin with↵S empty.↵", "1 2↵"},
		{atcoder, "Gold↵We have 0<A, so it is gold.↵", "Gold↵"},
		{"Sample Input 1↵2↵Sample Output 1↵4↵" + atcoder, "↵The last jar↵↵S is empty.↵", ""},
	} {
		samples := mustParse(t, paste(jars+c.heading+c.copied)).Samples
		if got := samples[len(samples)-1].Output; got != paste(c.want) {
			t.Errorf("%s: got %q, want %s", c.copied, got, c.want)
		}
	}
}

func TestBrokenTolerance(t *testing.T) {
	for _, number := range []string{"10\u2009\u2009-\u20094", "↵↵10−4", "↵10−4↵", "10↵−4↵", `$10^{\!-\,4}$`} {
		s := mustParse(t, paste(jars+"The absolute error must not exceed "+number+".↵"))
		if s.Tolerance != 1e-4 {
			t.Errorf("%q: got %v", number, s.Tolerance)
		}
	}
}

func TestRulesTypedUnderAPage(t *testing.T) {
	rules := []string{
		"1 <= N <= 105", "1 ≤ k ≤ 230", `1 \le x \le 9`, "sum of N <= 2*10^5", "|S| = N", "S consists of a-z",
		"A is a permutation of 1..N", "A_i are distinct", "(a_i, b_i) is a tree", "N is even", "X has 5 decimals",
		"A_1 < A_2 < ... < A_N", "In query 1, 1 <= x <= 10^6", "query 1 adds x to a multiset", "The given graph is a tree",
		"# 1 <= M <= 5", "n mod 2 = 1", "a_1 = 1", "sum of a_i = 6", "all elements are different", "no duplicates",
	}
	texts := []string{paste(jars), paste(jars + "Example↵InputCopy↵1↵OutputCopy↵2↵")}
	for _, p := range pages {
		if p.samples != nil {
			texts = append(texts, readPage(t, p.file))
		}
	}
	for _, text := range texts {
		before := mustParse(t, text)
		for _, rule := range rules {
			after := mustParse(t, text+rule+"\n\n0 <= y <= 109\n")
			line := strings.Count(text, "\n") + 1
			want := slices.Concat(before.Constraints, []Line{{Number: line, Text: rule}, {Number: line + 2, Text: "0 <= y <= 109"}})
			if !slices.Equal(after.Constraints, want) || !slices.Equal(after.Samples, before.Samples) {
				t.Errorf("%s under %.20q: got %s and %v", rule, text, show(after.Constraints), after.Samples)
			}
		}
	}
}

func TestPageEndsThatAreNoRules(t *testing.T) {
	for _, end := range []string{
		"a <= b↵c <= d↵", "1↵Note↵Here n is even.↵", "1↵Note↵So 1≤n↵", "1↵Note↵while n <= 5:↵    n >>= 1↵",
		"1↵Note↵The answer is 1, because a <= b.↵", "#.#↵# #↵",
	} {
		if s := mustParse(t, paste(jars+"Example↵InputCopy↵1↵OutputCopy↵"+end)); s.Constraints != nil {
			t.Errorf("%s: got %s", end, show(s.Constraints))
		}
	}
}

func TestTildesAreAFenceOnlyOutsideASample(t *testing.T) {
	const head = "## Input\n\nAny.\n\n## Output\n\nAny.\n\n## Sample Input\n\n"
	const tail = "\n\n## Sample Output\n\n```\n1\n```\n"
	for text, want := range map[string]string{
		head + "~~~\n2\n..#\n~~~" + tail:                            "2\n..#\n",
		head + "```\n~~~\n..#\n~~~\n```" + tail:                     "~~~\n..#\n~~~\n",
		paste(jars + "Example↵InputCopy↵~~~↵..#↵~~~↵OutputCopy↵1↵"): "~~~\n..#\n~~~\n",
	} {
		if got := mustParse(t, text).Inputs(); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAnswerInWordsIsNoRule(t *testing.T) {
	s := mustParse(t, paste(jars+"If none fits, print no such jar.↵Example↵InputCopy↵2↵OutputCopy↵7↵no such jar↵"))
	if s.Constraints != nil || s.Samples[0].Output != "7\nno such jar\n" {
		t.Errorf("got %s and %v", show(s.Constraints), s.Samples)
	}
}

func TestGuessesThatMayMislead(t *testing.T) {
	for _, c := range []struct{ prose, flat, formula, other string }{
		{"Also", "1≤ai≤230≤105", "1≤a_{i}≤2^{30}≤10^{5}", "1≤a_{i}≤230≤10^{5}"},
		{"Also", "nm≤50002", "nm≤5000^{2}", "nm≤50002"},
		{"The sum of n2↵ does not exceed", "20002", "2000^{2}", ""},
		{"Also", "x≤20002", "x≤20002", ""},
		{"Also", "x≤109", "x≤10^{9}", ""},
		{"Also", "x≤231−1", "x≤2^{31}−1", ""},
	} {
		got, notes := restored(t, "", c.prose, c.flat)
		var other string
		for _, note := range notes {
			if note.Formula == got && note.Line == 14 {
				other = note.Other
			}
		}
		if got != c.formula || other != c.other {
			t.Errorf("%s: got %s and %q, want %s and %q", c.flat, got, other, c.formula, c.other)
		}
	}
}
