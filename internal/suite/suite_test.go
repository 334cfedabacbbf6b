package suite

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sente/sente/internal/shareddata"
)

func TestLayouts(t *testing.T) {
	for files, want := range map[string]string{
		"test/10.in test/10.out test/2.in test/2.out test/1.in":  "1? 2 10",
		"tests/sample-1.in tests/sample-1.out":                   "sample-1",
		"a.in a.ans a.out info.txt":                              "a",
		"in1.txt ans1.txt in2.txt":                               "1 2?",
		"IN/A.TXT Out/a.txt":                                     "A",
		"inputs/1 outputs/1 I.2 O.2 3.dat 3.ans":                 "1 2 3",
		"in/1.in in/1.out":                                       "in/1",
		"TEST01/X.INP TEST01/X.OUT":                              "TEST01/X",
		"in_1.txt out_1.txt":                                     "1",
		"in/a.txt out/a.txt in/b out/b in/c.in out/c.out in/d":   "a b c d?",
		"test/big/1.in.part9 test/big/1.in.part10 test/.hide.in": "big/1?",
		"test/1.in tests/1.in tests/1.ans":                       "1? tests/1",
	} {
		s, err := Find(Query{Dir: folderWith(t, files)})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, c := range s.Cases {
			if !c.Answer.Exists() {
				c.Name += "?"
			}
			got = append(got, c.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", files, got, want)
		}
	}
}

func TestSavedOutputIsNotTheAnswer(t *testing.T) {
	for files, want := range map[string]string{
		"1.in 1.out 1.expected":                    "1.expected",
		"1.in 1.out 1.ok":                          "1.ok",
		"1.in 1.out 1.a":                           "1.a",
		"1.in 1.output 1.answer":                   "1.answer",
		"input.txt output.txt expected.txt":        "expected.txt",
		"input.txt output.txt expected_output.txt": "expected_output.txt",
		"in_1.txt out_1.txt ans_1.txt":             "ans_1.txt",
		"in/1.txt out/1.txt expected/1.txt":        "expected/1.txt",
		"in/1.txt out/1.txt answer/main.py":        "out/1.txt",
	} {
		dir := folderWith(t, files)
		s, err := Find(Query{Dir: dir, Solution: filepath.Join(dir, "main.py")})
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Cases[0].Answer.Parts; len(got) != 1 || got[0] != filepath.Join(dir, want) {
			t.Errorf("%s: the answer is %v, want %s", files, got, want)
		}
	}
}

func TestFoldersThatArePassedOverAreNamed(t *testing.T) {
	for files, want := range map[string]int{
		"secret/g1/1.in": 1, "inputs/7.txt": 1, "extra/input/7.txt": 1, "old/b/main.py old/b/1.in": 0, "notes/x/y.txt": 0,
	} {
		dir := folderWith(t, "1.in "+files)
		s, err := Find(Query{Dir: dir, Solution: filepath.Join(dir, "main.py")})
		if err != nil {
			t.Fatal(err)
		}
		if len(s.Notes) != want {
			t.Errorf("%s: got the notes %q, want %d", files, s.Notes, want)
		}
	}
}

func TestArchivePackagesLoad(t *testing.T) {
	paths := shareddata.Glob(t, "codejam/*/problem.yaml")
	for _, path := range paths {
		s, err := Find(Query{Tests: filepath.Dir(path)})
		if err != nil {
			t.Fatal(err)
		}
		_, most := s.Score(nil)
		if len(paths) != 9 || s.Format != Archive || s.TimeLimit < 10*time.Second || s.MemoryLimit != 1<<30 || most < 6 ||
			s.Notes != nil ||
			!strings.HasPrefix(s.Cases[0].Name, "sample/") || !strings.HasPrefix(s.Cases[1].Name, "secret/") ||
			!s.Cases[0].Answer.Exists() {
			t.Errorf("%s: %+v", path, s)
		}
	}
}

func TestSamplesOnlyInHTML(t *testing.T) {
	got := parseStatement(`The time limit is 2 minutes.
<pre class="io-content">1 &lt; 2</pre><pre class="io-content">ok</pre>`)
	if !slices.Equal(got.samples, []string{"1 < 2\n", "ok\n"}) ||
		!slices.Equal(got.times, []time.Duration{2 * time.Minute}) {
		t.Errorf("got %+v", got)
	}
}

func FuzzPackageFiles(f *testing.F) {
	f.Add("name: A: B\ntype: scoring\naccept_score: 3\nlimits: {memory: 5}")
	f.Add("Time limit: 20 seconds. Memory limit: 1GB")
	f.Fuzz(func(t *testing.T, content string) {
		_, _ = parseYAML([]byte(content), new(problemConfig)), parseYAML([]byte(content), new(groupConfig))
		if st := parseStatement(content); st.memory < 0 || slices.Min(append(st.times, 0)) < 0 {
			t.Errorf("got %+v", st)
		}
	})
}
