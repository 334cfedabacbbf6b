package statement

import (
	"slices"
	"strings"
	"testing"
	"time"
)

const jarsInHTML = `<!DOCTYPE html><nav>Input</nav><h1>B - Jars</h1><p>Time Limit: 3 sec / Memory Limit: 64 MiB</p>
<span class="lang-ja"><h3>問題文</h3><p>瓶があります。</p><h3>入力</h3><pre><var>M</var></pre><h3>出力</h3>
<h3>入力例 1</h3><pre>1</pre><h3>出力例 1</h3><pre>2</pre></span>
<span class="lang-en"><h3>Problem Statement</h3><p>A jar costs $5, or &lt;b&gt;$6&lt;/b&gt; &amp;amp; **tax**.</p>
<h3>Constraints</h3><ul><li><var>1 \le N \le 230</var></li><li># is a lid.</li></ul>
<h3>Input</h3><pre><var>N</var></pre><h3>Output</h3><p>Print it.</p>
<h3>Sample Input 1</h3><pre>$ &lt;1&gt;
</pre><h3>Sample Output 1</h3><pre></pre><p>Nothing is left.</p></span></html>
`

func TestHTML(t *testing.T) {
	s := mustParse(t, jarsInHTML+"N <= 105\nN != 7\n")
	if s.Title != "B - Jars" || s.TimeLimit != 3*time.Second || s.MemoryLimit != 64<<20 || s.Copied || s.Notes != nil {
		t.Errorf("got %+v", s)
	}
	got := []string{show(s.Story), show(s.Constraints), show(s.Input)}
	want := []string{`A jar costs \$5, or <b>\$6</b> &amp; **tax**.`, `•$1 \le N \le 230$ | •# is a lid. | N <= 105 | N != 7`, "[$N$]"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if len(s.Samples) != 1 || s.Samples[0].Input != "$ <1>\n" || s.Samples[0].Output != "" {
		t.Errorf("got the samples %v", s.Samples)
	}
}

func TestHTMLWithoutFormulasIsExact(t *testing.T) {
	s := mustParse(t, "<p>Time limit: 1 s<h2>Input</h2><p>The line has n (1 ≤ n ≤ 105).</p><h2>Output</h2>"+
		"<h2>Sample Input</h2><pre>1</pre><h2>Sample Output</h2><pre>1</pre>")
	if got := show(s.Input); !strings.Contains(got, "105") || s.Notes != nil {
		t.Errorf("got %s and %v", got, s.Notes)
	}
}

func TestBetter(t *testing.T) {
	plain := readPage(t, "cses")
	for name, html := range map[string]string{
		"none":                  "",
		"an editor's colours":   "<div><span>" + strings.ReplaceAll(plain, "\n", "</span></div><div><span>"),
		"a text in the browser": "<pre>" + plain + "</pre>",
		"too deep":              strings.Repeat("<div>", 600) + jarsInHTML,
	} {
		if Better(html, plain) != plain {
			t.Errorf("%s: the HTML was taken", name)
		}
	}
	if got := Better(jarsInHTML, plain); !strings.HasPrefix(got, "## B - Jars\n") {
		t.Errorf("got %.40q", got)
	}
}
