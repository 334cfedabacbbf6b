package statement

import "testing"

func TestStacked(t *testing.T) {
	for _, c := range []struct{ copied, want string }{
		{"A ↵i,K ↵i↵¤↵ ↵¤↵ ≤2 ↵N↵ −1", "$A_{i,K_{i}}≤2^{N}−1$"},
		{"x ↵i↵2↵¤↵ ≤ ↵2↵N(N−1)↵¤↵ ", `$x_{i}^{2}≤\frac{N(N−1)}{2}$`},
		{"2↵N↵¤↵ ≤K≤ ↵M↵¤↵ ", `$\frac{N}{2}≤K≤\sqrt{M}$`},
		{"∑ ↵i=1↵N↵¤↵ A ↵i↵¤↵ ≤ ↵j=0↵∑↵D↵¤↵ j", "$∑_{i=1}^{N}A_{i}≤∑_{j=0}^{D}j$"},
		{"That is,↵1≤N,↵M≤9", "That is, | $1≤N$,$M≤9$"},
		{"K is at most ↵2↵N↵¤↵ .", `$K$ is at most $\frac{N}{2}$.`},
		{"A ↵i↵¤↵ ↵⧸↵=A ↵j↵¤↵  if ↵i↵⧸↵=j.", "$A_{i}≠A_{j}$ if $i≠j$."},
		{
			"A tree has the ↵i-th edge (↵1≤i<N).↵A is sorted.",
			"A tree has the $i$-th edge ($1≤i<N$). | $A$ is sorted.",
		},
		{
			"S は長さ ↵1 以上の文字列で、↵∣S∣≤10 ↵5↵ ↵入力は整数↵1≤N",
			"$S$ は長さ $1$ 以上の文字列で、$∣S∣≤10^{5}$ | 入力は整数 | $1≤N$",
		},
		{
			"# means a wall at ↵i.↵# S ↵i↵¤↵  is odd↵1≤N",
			"`#` means a wall at $i$. | # S_{i} is odd | $1≤N$",
		},
	} {
		s := mustParse(t, paste("Problem Statement↵Take ↵A ↵i↵¤↵ .↵Constraints↵"+c.copied+"↵Output↵"))
		if got := show(s.Constraints); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.copied, got, c.want)
		}
	}
}

func TestLayouts(t *testing.T) {
	for _, c := range []struct{ copied, sample, want string }{
		{"N ↵T", "3 abc", "[$N$ $T$]"},
		{"N ↵T", "3↵abc", "[$N$] | [$T$]"},
		{"N ↵A ↵1↵¤↵  ↵… ↵A ↵N↵¤↵ ", "2↵1 2", "[$N$] | [$A_{1}$ $…$ $A_{N}$]"},
		{"⋮ ↵u ↵M↵¤↵  ↵v ↵M↵¤↵ ", "1 2", "[$⋮$] | [$u_{M}$ $v_{M}$]"},
		{"C ↵1,1↵¤↵ ↵…↵C ↵1,W↵¤↵ ↵⋮", "#.", "[$C_{1,1}…C_{1,W}$] | [$⋮$]"},
		{"S ↵1↵¤↵ ↵…↵S ↵N↵¤↵ ", "a↵b", "[$S_{1}$] | [$…$] | [$S_{N}$]"},
		{"add ↵x↵Here, ↵x is odd.", "add 1", "[add $x$] | Here, $x$ is odd."},
	} {
		sample := "↵Sample Input 1↵" + c.sample + "↵Sample Output 1↵0↵"
		s := mustParse(t, paste("Take ↵A ↵i↵¤↵ .↵Input↵"+c.copied+sample))
		if got := show(s.Input); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.copied, got, c.want)
		}
	}
}

// restored returns what becomes of a flat formula on a page with a few names and one sample.
func restored(t *testing.T, story, prose, formula string) (string, []Note) {
	t.Helper()
	s := mustParse(t, paste(story+"↵Input↵The first line contains n↵, m↵ and k↵"+
		" (1≤n,m≤5000↵, 1≤k≤20↵).↵↵"+
		"Then come a1,a2,…,an↵ and ci,j↵.↵↵"+prose+" "+formula+"↵.↵↵"+
		"Output↵Example↵InputCopy↵4 3 2↵OutputCopy↵1↵"))
	spans := splitFormulas(s.Input[2].Text)
	return spans[len(spans)-2], s.Notes
}

func TestFlat(t *testing.T) {
	for flat, want := range map[string]string{
		"1≤ai≤2⋅105":        "1≤a_{i}≤2⋅10^{5}",
		"−1018≤x≤109+7":     "−10^{18}≤x≤10^{9}+7",
		"10−6≤x≤4⋅1036":     "10^{−6}≤x≤4⋅10^{36}",
		"100≤x≤1000":        "100≤x≤1000",
		"101≤x≤1024":        "101≤x≤1024",
		"[101,102,103,104]": "[101,102,103,104]",
		"s=1010":            "s=1010",
		"0≤x<230":           "0≤x<2^{30}",
		"0≤x≤231−1":         "0≤x≤2^{31}−1",
		"200≤x≤250":         "200≤x≤250",
		"0≤x<256":           "0≤x<256",
		"0≤x≤240":           `0≤x≤\unclear{240}`,
		"1≤nm≤2n":           "1≤nm≤2n",
		"0≤x<2k":            "0≤x<2^{k}",
		"0≤x≤2k":            `0≤x≤\unclear{2k}`,
		"2k+1":              `\unclear{2k+1}`,
		"p1,p2,…,p2n":       "p_{1},p_{2},…,p_{2n}",
		"b1,…,bn−1":         "b_{1},…,b_{n−1}",
		"a1+…+an−1":         `a_{1}+…+\unclear{an−1}`,
		"ai<ai+1":           "a_{i}<a_{i+1}",
		"ai+k":              "a_{i}+k",
		"bi≤ai+1":           `b_{i}≤\unclear{ai+1}`,
		"ai+1<ai+1":         `\unclear{ai+1}<\unclear{ai+1}`,
		"1≤ai,k≤ci,j":       "1≤a_{i},k≤c_{i,j}",
		"c1,1,…,cn,m":       "c_{1,1},…,c_{n,m}",
		"1≤ci,j≤n2":         "1≤c_{i,j}≤n^{2}",
		"1≤k≤n2":            `1≤k≤\unclear{n2}`,
		"1≤m≤n2":            "1≤m≤n^{2}", // The sample has m > n/2.
		"m≤min(n(n−1)2,k)":  `m≤min(\frac{n(n−1)}{2},k)`,
		"k≤(n−1)2":          `k≤(n−1)\unclear{2}`,
		"k≤⌊n+12⌋":          `k≤⌊\frac{n+1}{2}⌋`,
		"∑ni=1ai≤∑j=1maj":   "∑_{i=1}^{n}a_{i}≤∑_{j=1}^{m}a_{j}",
		"cnt1,cnt2,pos,ans": "cnt_{1},cnt_{2},pos,ans",
		"x′i≠xj":            "x′_{i}≠x_{j}",
		"1≤𝑎𝑖≤10^5":         "1≤ai≤10^5", // Someone has been at work on it.
	} {
		if got, _ := restored(t, "", "Also", flat); got != want {
			t.Errorf("%s: got %s, want %s", flat, got, want)
		}
	}
}

func TestFlatWithEvidence(t *testing.T) {
	for _, c := range []struct{ story, prose, flat, want, note string }{
		{"", "The sum of", "n2", "n^{2}", "n2 is read as n^2"},
		{"Find the XOR.", "Also", "x≤220", "x≤2^{20}", "220 is read as 2^20"},
		{"", "Also", "x≤220", `x≤\unclear{220}`, "220 may be 2^20 or 220; write the one that the page shows"},
		{"", "The count is", "2k", "2^{k}", "2k is read as 2^k"},
		{"", "It is at most", "109", "10^{9}", "109 is read as 10^9"},
	} {
		got, notes := restored(t, c.story, c.prose, c.flat)
		if got != c.want || len(notes) != 1 || notes[0].Line != 14 || notes[0].Text != c.note {
			t.Errorf("%s: got %s and %v, want %s and %q", c.flat, got, notes, c.want, c.note)
		}
	}
}

func TestJudging(t *testing.T) {
	type judging struct {
		tolerance                     float64
		anyCase, several, interactive bool
	}
	for sentence, want := range map[string]judging{
		"It passes if the absolute or relative error is at most $10^{-6}$.": {tolerance: 1e-6},
		`The error must not exceed $5 \times 10 ^ {−4}$.`:                   {tolerance: 5e-4},
		"Keep the relative error within 1e-9.":                              {tolerance: 1e-9},
		"Each step costs $10^{-4}$ coins. Print an error if none is left.":  {},
		"Print the mean, rounded to six decimal places.":                    {},
		"You may print each letter in any case.":                            {anyCase: true},
		"In any case, print the sum. The judge is case-sensitive.":          {},
		"Print YES in any case. The grid is case-sensitive.":                {},
		"The weights have a precision of $10^{-3}$.":                        {},
		"While more than one player is left, choose any two.":               {},
		"Names are compared in any case.":                                   {},
		"If there are several such paths, print any of them.":               {several: true},
		"You can print the pairs in any order.":                             {several: true},
		"Any answer that meets the conditions will be accepted.":            {several: true},
		"Print one such number.":                                            {several: true},
		"If there are several such paths, print the shortest.":              {},
		"You can do the steps in any order. Print the cost.":                {},
		"This is an interactive problem.":                                   {interactive: true},
		"This is not an interactive problem.":                               {},

		"絶対誤差または相対誤差が $10^{-7}$ 以下なら正解です。": {tolerance: 1e-7},
		"出力の大文字と小文字は区別されません。":              {anyCase: true},
		"答えが複数ある場合、どれを出力しても構いません。":         {several: true},
		"この問題はインタラクティブな問題です。":              {interactive: true},
	} {
		s := mustParse(t, "Input\nA line has $n$.\nOutput\n"+sentence)
		if got := (judging{s.Tolerance, s.IgnoreCase, s.SeveralAnswers, s.Interactive}); got != want {
			t.Errorf("%s: got %+v, want %+v", sentence, got, want)
		}
	}
}
