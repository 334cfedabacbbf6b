package webpage

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func mustRead(tb testing.TB, content string) string {
	tb.Helper()
	page, err := Read(content)
	if err != nil {
		tb.Fatal(err)
	}
	return page.Text
}

// renderings returns the same formulas as each renderer shows them, without their TeX and most styles.
func renderings(tb testing.TB) map[string]string {
	tb.Helper()
	all := map[string]string{}
	for _, name := range []string{"katex-0.16", "katex-0.19", "mathjax-2", "mathjax-3"} {
		content, err := os.ReadFile(filepath.Join("testdata", name+".html"))
		if err != nil {
			tb.Fatal(err)
		}
		all[name] = string(content)
	}
	return all
}

func TestRenderers(t *testing.T) {
	want := []string{
		`$1≤a_{i}^{2}≠b_{i,j}≤200\,000$`,
		`$\frac{n(n−1)}{2}∉\sqrt[3]{x}+\sqrt{2^{k_{1}}}$`,
		`$∑_{i=1}^{n}\max (x,y)\bmod 2$`,
		`$∑_{i=1}^{n}\min _{j}\overline{ab}$`,
		`$\mathrm{query}_{1}\ \texttt{a-z}\text{ or }\{\mathbb{Z}\}$`,
		`$({n\atop 2})⌊x⌋\begin{matrix}a & b \\ c & d\end{matrix}$`,
	}
	for name, content := range renderings(t) {
		got := strings.Split(strings.TrimSpace(mustRead(t, content)), "\n\n")
		if len(got) != len(want) {
			t.Fatalf("%s: got %q", name, got)
		}
		for i := range want {
			if got[i] != want[i] {
				t.Errorf("%s:\ngot  %s\nwant %s", name, got[i], want[i])
			}
		}
	}
}

func TestRead(t *testing.T) {
	const sample = "## Sample Input↵↵```↵1↵```↵↵## Sample Output↵↵```↵2↵```"
	for _, c := range []struct{ name, html, want string }{
		{"Codeforces' source", `<p>Take $$$a &lt;b$$$ and $$$$$$c$$$$$$.</p>`, "Take $a <b$ and $c$."},
		{"dollars that wait for a renderer", `<p>Take $a &lt;b&gt; c$ or \(d\).</p>`, `Take $a <b> c$ or \(d\).`},
		{"dollars beside rendered formulas", `<p><var>n</var> for $2 or $3</p>`, `$n$ for \$2 or \$3`},
		{"CSES", `<p><span class="math math-inline">1 \le n</span></p>`, `$1 \le n$`},
		{
			"old Codeforces", "<p><span class=tex-span>1\u2009≤\u2009<i>a</i><sub><i>i</i></sub>\u2009≤\u200910<sup>5</sup></span>," +
				"<span class=tex-span>200\u2009000</span> <img class=tex-formula src=x.png><img src=y.png alt=jar></p>",
			`$1 ≤ a_{i} ≤ 10^{5}$,$200\,000$ $\unclear{picture}$`,
		},
		{
			"MathJax 2 with its script", `<p><span class=MathJax_Preview>n</span><span class=MathJax id=M-1-Frame>230</span>` +
				`<script type="math/tex" id=M-1>2^{30}</script></p>`, "$2^{30}$",
		},
		{
			"KaTeX with its annotation", `<p><span class=katex><span class=katex-mathml><math><semantics><mi>x</mi>` +
				`<annotation encoding="application/x-tex">x\le 5</annotation></semantics></math></span>` +
				`<span class=katex-html>x</span></span></p>`, `$x\le 5$`,
		},
		{"a drawn formula", `<p><mjx-container><svg></svg></mjx-container></p>`, `$\unclear{picture}$`},
		{"code", `<p><code>a*&lt;b&gt;</code> <tt><var>x</var></tt> 10<sup>9</sup></p>`, "`a*<b>` $x$ 10^{9}"},
		{"lists", `<ul><li><p>a</p><ol><li>b</ol><li>c<br>d</ul>`, "- a↵  - b↵- c↵↵d"},
		{
			"lines of a sample", `<pre><div class=test-example-line>1&nbsp; 2</div><div class=test-example-line></div>` +
				`<div class=test-example-line>3<br></div>4<br>5<br></pre>`, "```↵1  2↵↵3↵4↵5↵```",
		},
		{
			"samples in a table", `<table><tr><th>Input<th>Output<tr><td><pre>1</pre><td><pre>2</pre>` +
				`<tr><td><pre>1</pre><td><pre>2</pre></table>`, sample + "↵↵" + sample,
		},
		{"any other table", `<table><tr><th>Group<th>Constraints<tr><td>1<td>none</table>`, "Group Constraints↵↵1 none"},
		{
			"the site around a statement", `<nav>Home</nav><script>alert(1)</script><style>p{}</style><p>Text<button>Copy</button></p>` +
				`<div id=sidebar>Memory limit exceeded</div><p hidden>a<p style="display:none">b</p><aside>Memory limit <b>8 MB</b></aside>`,
			"Text↵↵Memory limit 8 MB",
		},
		{
			"Codeforces' header", `<p>Round</p><div class=problem-statement><div class=header><div>A. Jars</div>` +
				`<div><div class=property-title>time limit per test</div>1 second</div></div></div>`,
			"A. Jars↵↵time limit per test: 1 second",
		},
		{"another encoding", "<meta charset=windows-1251><p>\xe4\xe0</p>", "да"},
		{"lines typed under it", "<p>a</p>\n1 <= N\nN > 3\n", "a↵↵1 <= N↵N > 3"},
	} {
		if got := strings.ReplaceAll(strings.TrimSpace(mustRead(t, c.html)), "\n", "↵"); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestIs(t *testing.T) {
	for content, want := range map[string]bool{
		"\n<!DOCTYPE html>":                   true,
		"<meta charset='utf-8'>Input":         true,
		"<h3>Input</h3><pre>N</pre>":          true,
		"<h3>Input</h3><p>a</p>\n```\nN\n```": false,
		"<img src=a.png>\nInput":              false,
		"1 <N and N> 3":                       false,
	} {
		if Is(content) != want {
			t.Errorf("%q: want %v", content, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, content := range map[string]string{
		"HTML may have at most 16 MB": strings.Repeat(" ", MaxSize+1),
		"exceeds 512":                 strings.Repeat("<div>", 513),
		"starts with ```":             "<pre>1\n```</pre>",
	} {
		if _, err := Read(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, content := range renderings(f) {
		for line := range strings.Lines(content) {
			f.Add(line)
		}
	}
	f.Add("<table><tr><th>Input<th>Output<tr><td><pre><div>1</div></pre><td><pre>2<br></pre></table>\n1 <= N")
	f.Add("<ul><li><code>a</code> $$$b$$$ <var>c<sub>1</sub></var><math><mfenced><mroot><mi>x</mi></mroot></mfenced></math>")
	f.Fuzz(func(t *testing.T, content string) {
		page, err := Read(content)
		if err == nil && !utf8.ValidString(page.Text) {
			t.Errorf("the text %q is not UTF-8", page.Text)
		}
	})
}

// BenchmarkRead reads 60, 600 and 6,000 formulas.
func BenchmarkRead(b *testing.B) {
	for name, content := range renderings(b) {
		for _, times := range []int{10, 100, 1000} {
			long := strings.Repeat(content, times)
			b.Run(fmt.Sprintf("%s/%d", name, times), func(b *testing.B) {
				b.SetBytes(int64(len(long)))
				for b.Loop() {
					mustRead(b, long)
				}
			})
		}
	}
}
