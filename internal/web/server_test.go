package web

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/workspace"
)

// patience is how long a test waits for anything.
const patience = time.Minute

func TestMain(m *testing.M) {
	defer func() { closeBrowser() }()
	m.Run()
}

// A served is a server on a folder of its own, which is the current one.
type served struct {
	testing.TB
	*Server
	stop func()
}

// serve takes the folder's files, by their paths.
func serve(tb testing.TB, contents map[string]string) served {
	if _, err := exec.LookPath("python3"); err != nil {
		tb.Skip("there is no Python")
	}
	if files.IsFile("/usr/bin/python3") { // A version manager's shim takes longer than the programs.
		tb.Setenv("PATH", "/usr/bin"+string(filepath.ListSeparator)+os.Getenv("PATH"))
	}
	tb.Setenv("SENTE_CACHE", tb.TempDir())
	s := served{TB: tb}
	dir := filepath.Join(tb.TempDir(), "round")
	s.must(os.Mkdir(dir, 0o777))
	tb.Chdir(dir)
	for path, content := range contents {
		s.save(path, content)
	}
	page, err := workspace.Listen([]int{0})
	s.must(err)
	companion, err := workspace.Listen([]int{0})
	s.must(err)
	s.Server = New(page, Options{Dir: ".", Companion: companion})
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- s.Serve(ctx) }()
	s.stop = sync.OnceFunc(func() {
		cancel()
		s.must(<-ended)
	})
	tb.Cleanup(s.stop)
	return s
}

func (s served) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s served) save(path, content string) { s.must(files.Replace(path, []byte(content))) }

func (s served) holds(path, want string) {
	s.Helper()
	if got, err := os.ReadFile(path); err != nil || !strings.Contains(string(got), want) {
		s.Errorf("%s has %q, and not %q (%v)", path, got, want, err)
	}
}

// send makes a request, with pairs of headers, and follows no redirection.
func (s served) send(method, address, body string, headers ...string) (*http.Response, string) {
	s.Helper()
	r, err := http.NewRequest(method, address, strings.NewReader(body))
	s.must(err)
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = r.Header.Get("Host")
	response, err := http.DefaultTransport.RoundTrip(r)
	s.must(err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	s.must(err)
	return response, string(content)
}

func (s served) post(action, problem string, r request) (answer reply) {
	s.Helper()
	body, err := json.Marshal(r)
	s.must(err)
	_, content := s.send(http.MethodPost, s.Address()+action+addressOf(problem), string(body))
	s.must(json.Unmarshal([]byte(content), &answer))
	return answer
}

// sum is a problem whose solution is right.
func sum() map[string]string {
	return map[string]string{
		"a/input.spec": "N\nA_1 ... A_N\n\n1 <= N <= 200000\n1 <= A_i <= 9\n",
		"a/main.py":    "input()\nprint(sum(map(int, input().split())))\n",
		"a/test/1.in":  "2\n3 4\n",
		"a/test/1.out": "7\n",
	}
}

const sumPage = "A. Sum\ntime limit per test1 second\nmemory limit per test256 megabytes\nInput\n" +
	"The first line contains two integers a and b (1≤a,b≤9).\nOutput\nPrint their sum.\nExample\nInputCopy\n3 4\nOutputCopy\n7\n"

func TestWhereAPasteGoes(t *testing.T) {
	s := serve(t, map[string]string{"blank/input.spec": "", "other/input.spec": "", "other/test/1.in": "5\n"})
	s.post("language", "", request{Language: "python"})
	hard := strings.Replace(sumPage, "A. Sum", "B. Sum (hard)", 1)
	for _, c := range []struct{ shown, page, want, refusal string }{
		{"other", sumPage, "a-sum", ""},
		{"blank", sumPage, "a-sum", ""},
		{"blank", hard, "blank", ""},
		{"", hard, "blank", ""},
		{"", "int main() {}", "", "no samples and no limits"},
		{"", " \n", "", "no text"},
		{"", sumPage + sumPage, "", "a second problem"},
	} {
		got := s.post("paste", c.shown, request{Text: c.page})
		if got.Show != c.want || !strings.Contains(got.Error, c.refusal) {
			t.Errorf("%.12q on %q gives %+v", c.page, c.shown, got)
		}
	}
	s.holds("a-sum/main.py", "input()")
	s.holds("blank/test/sample-1.in", "3 4")
}

func TestOneProblemsFolderGetsNoOther(t *testing.T) {
	s := serve(t, map[string]string{"input.spec": "", "sente.toml": "tolerance = 0.5\n", "test/1.in": "5\n"})
	if got := s.post("paste", "round", request{Text: sumPage}); !strings.Contains(got.Error, "open the folder above") {
		t.Errorf("got %+v", got)
	}
}

func TestAPasteIntoTheStatementFillsThatProblem(t *testing.T) {
	s := serve(t, map[string]string{"a/main.py": "print(1)\n", "a/test/mine.in": "1 1\n"})
	if got := s.post("paste", "a", request{Text: sumPage, View: "#statement"}); got.Show != "a" {
		t.Errorf("got %+v", got)
	}
	s.holds("a/main.py", "print(1)")
	s.holds("a/input.spec", "A. Sum")
}

func TestAWholeContestsFolderGetsNoSpec(t *testing.T) {
	s := serve(t, map[string]string{"a.py": "", "a_1.in": "1\n", "b.py": "", "b_1.in": "1\n"})
	if got := s.post("spec", "b.py", request{Text: "N\n"}); !strings.Contains(got.Error, "every problem") || files.Exists("input.spec") {
		t.Errorf("got %+v", got)
	}
}

func TestSpecIsNotSavedOverAnother(t *testing.T) {
	s := serve(t, sum())
	if got := s.post("spec", "a", request{Earlier: "N\n", Text: "lost"}); !strings.Contains(got.Error, "saved elsewhere") {
		t.Errorf("got %+v", got)
	}
	s.holds("a/input.spec", "A_N")
}

func TestLogQuotesWhatTheCompilerDoesNot(t *testing.T) {
	s := serve(t, map[string]string{"a/main.go": "package main\n\tx := y\n", "secret": "key\n"})
	for log, want := range map[string]string{
		"./main.go:2:7: undefined: y\n":                "!./main.go:2:7: undefined: y|    2 | x := y",
		"./main.go:2:7: error\n    2 | \tx := y\n":     "!./main.go:2:7: error|    2 | \tx := y",
		"File \"./main.go\", line 2\n    x := y\n":     "!File \"./main.go\", line 2|    x := y",
		"./../secret:1:1: a #line has named this file": "!./../secret:1:1: a #line has named this file",
		"./main.go:99999999999999999999: far":          "!./main.go:99999999999999999999: far",
	} {
		var lines []string
		for _, line := range logOf(log, "a") {
			lines = append(lines, map[bool]string{true: "!"}[line.IsPlace]+line.Text)
		}
		if got := strings.Join(lines, "|"); got != want {
			s.Errorf("got %q, want %q", got, want)
		}
	}
}

func FuzzSpans(f *testing.F) {
	f.Add("costs \\$5, and $a_i \\le 10^9$ is `x`")
	f.Add("$$ ` $\\")
	f.Fuzz(func(t *testing.T, line string) {
		var all strings.Builder
		for _, s := range spansOf(line) {
			all.WriteString(s.Text + s.Code + s.TeX)
		}
		bare := strings.NewReplacer("$", "", "`", "", `\`, "")
		if got, want := bare.Replace(all.String()), bare.Replace(line); got != want {
			t.Errorf("%q has become %q", want, got)
		}
	})
}
