package web

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sente/sente/internal/files"
)

func TestGuards(t *testing.T) {
	s := serve(t, sum())
	root := strings.TrimSuffix(s.Address(), s.token+"/")
	ticket := s.Ticket()
	for _, c := range []struct {
		method, address string
		headers         []string
		want            int
	}{
		{"GET", s.Address() + "?problem=a", nil, http.StatusOK},
		{"GET", s.Address() + "static/page.js", []string{"Host", "localhost:1"}, http.StatusOK},
		{"GET", s.Address() + "picture?problem=a&test=1", nil, http.StatusOK},
		{"GET", root + s.token, nil, http.StatusSeeOther},
		{"GET", ticket, nil, http.StatusSeeOther},
		{"GET", ticket, nil, http.StatusForbidden},
		{"GET", root, nil, http.StatusForbidden},
		{"GET", root + "static/page.js", nil, http.StatusForbidden},
		{"GET", root + s.token[1:] + "/events", nil, http.StatusForbidden},
		{"POST", root + "remove?problem=a", nil, http.StatusForbidden},
		{"GET", s.Address(), []string{"Host", "rebound.test"}, http.StatusForbidden},
		{"POST", s.Address() + "remove?problem=a", []string{"Origin", "null"}, http.StatusForbidden},
		{"POST", s.Address() + "remove?problem=a", []string{"Origin", "http://127.0.0.1:1"}, http.StatusForbidden},
		{"GET", s.Address() + "remove?problem=a", nil, http.StatusMethodNotAllowed},
		{"GET", s.Address() + "a/main.py", nil, http.StatusNotFound},
		{"GET", s.Address() + "static/../templates/page.html", nil, http.StatusNotFound},
		{"GET", s.Address() + "static/%2e%2e/templates/page.html", nil, http.StatusNotFound},
		{"GET", s.Address() + "picture?problem=../round/a&test=1", nil, http.StatusNotFound},
	} {
		response, _ := s.send(c.method, c.address, `{"name": "1"}`, c.headers...)
		if response.StatusCode != c.want || !strings.Contains(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s %s %v gives %s, with %v", c.method, c.address, c.headers, response.Status, response.Header)
		}
	}
	s.holds("a/test/1.in", "3 4")
	if got := s.post("paste", "", request{Text: strings.Repeat("x", mostPosted)}); !strings.Contains(got.Error, "at most 32 MB") {
		t.Errorf("a huge paste gives %+v", got)
	}
}

func TestNoPathLeadsOut(t *testing.T) {
	outside := t.TempDir()
	secret := filepath.Join(outside, "1.in")
	problems := sum()
	for _, name := range []string{"test", "folder", "spec", "dangling", "setting"} {
		problems[name+"/main.py"] = "print(input())\n"
	}
	problems["setting/sente.toml"] = fmt.Sprintf("tests = %q\n", outside)
	problems[secret] = "the secret\n"
	s := serve(t, problems)
	s.must(os.Mkdir("test/test", 0o777))
	for link, target := range map[string]string{
		"test/test/1.in": secret, "folder/test": outside, "spec/input.spec": secret,
		"dangling/input.spec": filepath.Join(outside, "new"), "linked": outside,
	} {
		if os.Symlink(target, link) != nil {
			t.Skip("there are no links")
		}
	}
	s.send("GET", s.Address(), "")
	for problem, want := range map[string]string{
		"test": "leads out", "folder": "leads out", "spec": "leads out", "dangling": "leads out", "setting": "leads out",
		"linked": "no such problem", outside: "no such problem", "a/..": "no such problem",
	} {
		for _, action := range []string{"read", "add", "remove", "spec", "bundle"} {
			if got := s.post(action, problem, request{Name: "1", Input: "2", Text: "3"}); !strings.Contains(got.Error, want) {
				t.Errorf("%s on %s gives %+v", action, problem, got)
			}
		}
	}
	if got := s.post("read", "a", request{Name: secret}); !strings.Contains(got.Error, "no case is called") {
		t.Errorf("a path for a name gives %+v", got)
	}
	if entries, _ := os.ReadDir(outside); len(entries) != 1 || !files.Holds(secret, []byte("the secret\n")) {
		t.Errorf("outside there is now %v", entries)
	}

	w := newWindow(t)
	w.visit(s.Address() + "?problem=test")
	w.sees("#tests", "leads out of this folder")
	w.await(`document.documentElement.outerHTML.includes("the secret")`, "false")
}

func TestOtherSitesAreKeptOut(t *testing.T) {
	w := newWindow(t)
	s := serve(t, sum())
	w.visit(strings.Replace(s.Address(), "127.0.0.1", "rebound.test", 1))
	w.sees("body", "answers only to 127.0.0.1")
	w.visit(strings.Replace(s.Address(), s.token, "guess", 1))
	w.sees("body", "Open the whole address")

	// This site has even learnt the token.
	w.visit(site(t, fmt.Sprintf(`<iframe src="%s?problem=a"></iframe><img src="%[1]spicture?problem=a&test=1">`, s.Address())))
	w.await(fmt.Sprintf(`fetch("%sremove?problem=a", {method: "POST", mode: "no-cors", body: '{"name": "1"}'})
		.finally(() => 0).then(() => "done", () => "done")`, s.Address()), "done")
	w.await(fmt.Sprintf(`fetch("%s?problem=a").then(() => "read", () => "refused")`, s.Address()), "refused")
	w.await(`document.images[0].complete && document.images[0].naturalWidth`, "0")
	s.holds("a/test/1.in", "3 4")
	s.mu.Lock()
	isRun := s.find("a").stopWatching != nil
	s.mu.Unlock()
	if isRun {
		t.Error("the page has run in another's frame")
	}

	w.visit(s.Ticket())
	w.sees("#verdict", "AC")
	w.await(`new Promise(done => {
		document.addEventListener("securitypolicyviolation", e => done(e.violatedDirective));
		document.body.appendChild(document.createElement("script")).text = "done('it ran')";
	})`, "script-src")
	w.await(fmt.Sprintf(`fetch(%q, {mode: "no-cors"}).then(() => "sent", () => "refused")`, site(t, "")), "refused")
}

func TestTextStaysText(t *testing.T) {
	const markup = `</textarea></pre><img class=made src=x><script>document.title="made"</script>`
	w := newWindow(t)
	page := strings.Replace(sumPage, "Input\n", "`"+markup+"` $\\href{https://a.test}{b}$ $\\def\\x{\\x\\x}\\x$ end.\nInput\n", 1)
	s := serve(t, map[string]string{
		"a&b #'/input.spec":        page,
		"a&b #'/sente.toml":        "# <b class=made> https://a.test/\"><b/class=made>\n",
		"a&b #'/test/a&b #'%.in":   markup + "\n",
		"a&b #'/test/a&b #'%.out":  markup + "\n",
		"a&b #'/main.py":           "import sys\nprint('\\x1b[2J' + input())\nprint('<b class=made>', file=sys.stderr)\n",
		"a&b #'/test/sample-1.in":  "3 4\n",
		"a&b #'/test/sample-1.out": "7\n",
	})
	w.visit(s.Address())
	w.sees(".panel", `\x1b[2J</textarea></pre><img`)
	w.sees(".panel", "<b class=made>")
	w.press("2")
	w.sees("#statement", markup)
	w.sees("#statement", "end.")
	w.await(`document.querySelector("#spec textarea").value`, markup)
	w.await(selecting(".made, math [href], math a")+".length", "0")
}

func TestAFloodIsClipped(t *testing.T) {
	w := newWindow(t)
	problem := sum()
	problem["a/main.py"] = "import sys\nsys.stdout.write(('8 ' * 500 + '\\n') * 50000)\nsys.stderr.write('x' * 50000000)\n"
	w.visit(serve(t, problem).Address())
	w.sees(".panel", "output, 50,050,000 bytes")
	w.await("document.body.innerHTML.length < 30000", "true")
	w.screen("flood")
}
