package judge

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sente/sente/internal/files"
)

var openers = map[string]string{
	`if (fopen("sum.inp", "r")) freopen("sum.inp", "r", stdin);`:     "sum.inp",
	"#define TASK \"sum\"\nfreopen(TASK\".inp\", \"r\", stdin);":     "sum.inp",
	`open("notes.txt", "w"); require("lib.js")`:                      "",
	`sys.stdin = open(f"{name()}.inp")`:                              "sum.inp",
	`sys.stdin = open('test/1.in')`:                                  "test/1.in",
	`freopen("sum.out", "w", stdout); freopen("no.in", "r", stdin);`: "",
	"#ifdef LOCAL\nfreopen(\"sum.inp\", \"r\", stdin);\n#endif":      "",
	`// freopen("sum.inp", "r", stdin);`:                             "",
	`fs.readFileSync("/dev/stdin"); fs.readFileSync("sum.inp");`:     "",
}

func TestTheFileThatASourceReads(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"sum.inp", "sum.out", "test/1.in", "notes.txt", "lib.js"} {
		if err := files.Create(filepath.Join(dir, name), nil); err != nil {
			t.Fatal(err)
		}
	}
	for source, want := range openers {
		if got := spellingIn(source).inputIn(dir); got != want {
			t.Errorf("%s: got %q", source, got)
		}
	}
}

func FuzzSpelling(f *testing.F) {
	for source := range openers {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, text := range spellingIn(source).strings {
			if !strings.Contains(source, text) {
				t.Errorf("%q is not in the source", text)
			}
		}
	})
}
