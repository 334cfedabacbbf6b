package web

import (
	_ "embed"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/sente/sente/internal/files"
)

//go:embed testdata/lanterns.html
var lanterns string

// longestWalk solves that problem if STARTS is every lantern, in quadratic time.
const longestWalk = `n = int(input())
paths = [[] for _ in range(n + 1)]
for _ in range(n - 1):
    u, v, w = map(int, input().split())
    paths[u].append((v, w))
    paths[v].append((u, w))

def farthest(start):
    reached = [(0, start, 0)]
    for steps, at, last in reached:
        reached += [(steps + w, to, at) for to, w in paths[at] if to != last]
    return max(reached)

print(max(farthest(start)[0] for start in STARTS))
`

func walkingFrom(starts string) string { return strings.Replace(longestWalk, "STARTS", starts, 1) }

// site serves one page as another site would.
func site(t *testing.T, page string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		_, _ = w.Write([]byte(page))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestFromACopiedPageToAFind(t *testing.T) {
	w := newWindow(t)
	s := serve(t, nil)
	w.visit(site(t, lanterns))
	w.command("selectAll", "copy")
	w.visit(s.Address())
	w.sees("#new", "Paste a problem")
	w.screen("new")
	w.focus("select")
	w.press("p")
	w.await(`fetch("").then(r => r.text())`, "selected>python")
	w.command("paste")
	w.sees("#statement", "B - Lantern Walk 1 s 256 MB A garden has")
	w.sees("#statement", "Walk from lantern")
	w.await(selecting("#statement msup")+".map(e => e.textContent)", "105")
	s.holds("b-lantern-walk/input.spec", "10^{5}")
	w.screen("statement")

	const main = "b-lantern-walk/main.py"
	w.press("1")
	s.save(main, "print(1\n")
	w.sees("#verdict", "CE")
	w.sees(".log", `line 1 print(1`)
	w.screen("compile-error")
	s.save(main, walkingFrom("range(1, 4)"))
	w.sees("#verdict", "WA 1 of 2 cases passed")
	w.sees("mark", "47 37")
	w.seesPicture(".test[open] img")
	w.screen("tests")

	s.save("b-lantern-walk/brute.py", walkingFrom("range(1, n + 1)"))
	s.save(main, walkingFrom("[v for v in range(1, n + 1) if v < 5 or v == n]"))
	w.sees("#verdict", "AC 2 of 2 cases passed")
	s.save(main, walkingFrom("[v for v in range(1, n + 1) if v < 5]"))
	w.press("s")
	w.sees("#found", "WA found after")
	w.seesPicture("#stress img")
	w.screen("found")
	s.holds("b-lantern-walk/test/stress-1.svg", "<svg")
	w.sees("#views", "Tests WA")

	s.save(main, walkingFrom("[farthest(1)[1]]"))
	w.sees("#views", "Tests AC")
	w.sees("#stress", "has been saved since")
	w.press("s")
	w.sees("#stress dl", "answers")
	w.screen("searching")
	w.press("s")
	w.sees("#stress", "the search was stopped")
}

func TestTimeAgainstSize(t *testing.T) {
	w := newWindow(t)
	problem := sum()
	problem["a/sente.toml"] = `time-limit = "0.4s"`
	problem["a/main.py"] = "input()\na = list(map(int, input().split()))\nprint([sum(a) for _ in a][0])\n"
	w.visit(serve(t, problem).Address() + "#stress")
	w.click("[name=max]")
	w.press("s")
	w.sees("#found", "TLE")
	w.seesPicture(`img[alt="Time against size"]`)
	w.screen("slow")
}

func TestEditingTestsByKeyboard(t *testing.T) {
	w := newWindow(t)
	problem := sum()
	problem["a/brute.py"] = problem["a/main.py"]
	s := serve(t, problem)
	w.visit(s.Address())
	w.sees("#verdict", "AC 1 of 1")
	w.press("a")
	w.press("1\r5\t6")
	w.screen("editor")
	w.pressCtrlEnter()
	w.sees("#verdict", "WA 1 of 2")
	if !files.Holds("a/test/custom-1.in", []byte("1\n5\n")) {
		t.Error("the test is not as it was typed")
	}

	w.press("jje")
	w.sees("#editor h2", "custom-1")
	w.press("\t")
	w.command("selectAll", "deleteBackward")
	w.pressCtrlEnter()
	w.sees("#notice", "its answer is that of")
	w.sees("#verdict", "AC 2 of 2")
	s.holds("a/test/custom-1.out", "5\n")

	w.press("\r\t\t\r") // Open it, and pass Edit for Delete.
	w.sees("#verdict", "AC 1 of 1")
	s.holds("a/test/custom-1.in.~1~", "1\n5\n")
}

func TestDoubtsAndTheSpec(t *testing.T) {
	w := newWindow(t)
	problem := sum()
	problem["a/input.spec"] = strings.Replace(sumPage, "Output\n", "It is guaranteed that the cook is pleased.\nOutput\n", 1)
	problem["a/main.py"] = "a, b = map(int, input().split())\nprint(a + b + 0 // (a - 1))\n"
	delete(problem, "a/test/1.in")
	delete(problem, "a/test/1.out")
	s := serve(t, problem)
	w.visit(s.Address())
	w.sees("#verdict", "AC 1 of 1")
	w.press("s")
	w.sees("#found", "RE? possible failure")
	w.screen("possible")
	w.click("[data-action=keep] button")
	w.sees("#views", "Tests RE")

	w.press("3")
	w.sees(".doubt", "line 6 It is guaranteed that the cook")
	w.await(selecting(".source .doubted")+".map(e => e.textContent)", "the cook")
	w.screen("spec")
	w.click(".doubt")
	w.press("a < b")
	s.save("a/main.py", "print(7)\n") // What is being typed outlasts a new verdict.
	w.sees("#views", "Tests UNCHECKED")
	w.pressCtrlEnter()
	w.sees("#understood", "a < b")
	w.await(`document.querySelector("#stress").textContent`, "out of date")
	w.await(selecting(".doubt, .doubted, .edited")+".length", "0")
	s.holds("a/input.spec", "a < b\nOutput")
}

func TestCompanionAndTheBundle(t *testing.T) {
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("there is no g++")
	}
	w := newWindow(t)
	s := serve(t, nil)
	w.visit(s.Address())
	w.sees("#new", "Competitive Companion")
	s.save("c-one/one.h", "#include <cstdio>\nvoid one() { puts(\"1\"); }\n")
	s.save("c-one/main.cpp", "#include \"one.h\"\nint main() { one(); }\n")
	s.save("c-one/test/1.in", "0\n")
	s.save("c-one/test/1.out", "1\n")
	w.sees("#verdict", "AC 1 of 1")
	w.press("c")
	w.sees("#notice", "copied the bundle")
	w.press("a")
	w.command("paste")
	w.await(`document.querySelector("[name=input]").value`, "void one() { puts")
	w.click("#editor [data-close]")

	s.post("language", "", request{Language: "python"})
	post := `{"name": "D. Two", "url": "https://judge.example/d", "tests": [{"input": "1\n", "output": "2\n"}]}`
	s.send(http.MethodPost, "http://"+s.Companion.Addr().String(), post, "Content-Type", "application/json")
	w.sees("#problems", "round c d +")
	w.press("]")
	w.sees(".test", "sample-1")
	w.press("2")
	w.sees("#statement", "D. Two https://judge.example/d This problem has no statement")
	w.sees(".problem.good", "c")
	s.save("c-one/one.h", "")
	w.sees(".problem.none", "c") // Its verdict is no longer known.

	s.stop()
	w.sees("#gone", "Sente has stopped")
	w.screen("gone")
}

func TestChangesThatAreEasilyMissed(t *testing.T) {
	w := newWindow(t)
	s := serve(t, map[string]string{
		"a/input.spec": "N\n\n1 <= N <= 9\n# caf\xe9\n", "a/lib/h.py": "K = 1\n",
		"a/main.py": "from lib.h import K\nprint(K)\n", "a/brute.py": "print(1)\n",
	})
	s.must(os.Mkdir("a/test", 0o777))
	w.visit(s.Address())
	w.sees("#tests", "no tests")
	s.save("a/test/1.out", "")
	s.save("a/test/1.in", "4\n")
	w.sees("#verdict", "WA")
	s.post("add", "a", request{Name: "1", Input: "5"})
	if !files.Holds("a/test/1.out", nil) {
		t.Error("an empty answer is lost")
	}
	s.save("a/test/1.out", "1\n")
	w.sees("#verdict", "AC")
	w.press("s")
	w.sees("#views", "Stress AC")
	w.press("3")
	w.focus("#spec textarea")
	w.press("#")
	w.pressCtrlEnter()
	w.sees("#notice", "input.spec.~1~")
	w.await(`!document.querySelector("#views").innerText.includes("Stress AC")`, "true")
	w.sees("#views", "Tests AC")
	s.save("a/lib/h.py", "K = 2\n")
	w.sees("#views", "Tests WA")

	s.must(os.Rename("a", "b"))
	w.sees("#new", "a is not among this folder's problems")
	s.save("sente.toml", "time-limit = \n")
	w.sees("#problems .error", "sente.toml")
}
