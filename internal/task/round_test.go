package task

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/sente/sente/internal/files"
)

func TestFindRound(t *testing.T) {
	for paths, want := range map[string]string{
		"":                                           "",
		"input.spec test/1.in old/main.py":           "round",
		"sol.py 1.in 1.out":                          "round",
		"p10/main.py p2/input.spec notes/x":          "p2 p10",
		"abc/a/main.go x/y/z/main.go":                "abc/a",
		"a/a.cpp a/tests/1.in lib/util.cpp":          "a",
		"a/main.py .old/main.py template.py":         "a",
		"a.py b.py a1.in b1.in input.spec c/main.py": "a.py b.py c",
		"A.py B.py A_1.in B_1.in":                    "A.py B.py",
	} {
		dir := filepath.Join(t.TempDir(), "round")
		for path := range strings.FieldsSeq(paths) {
			if err := files.Create(filepath.Join(dir, path), []byte("1\n")); err != nil {
				t.Fatal(err)
			}
		}
		var names []string
		for _, e := range FindRound(dir).Problems {
			names = append(names, e.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s has the problems %q, not %q", paths, want, got)
		}
	}
}
