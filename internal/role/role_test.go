package role

import (
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/settings"
)

// enterFolder moves to a new folder with these files. Each is a program, unless it is called util.
func enterFolder(t *testing.T, names string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range strings.Fields(names) {
		content := "package main\nfunc main() {}\n"
		if strings.HasPrefix(name, "submit") {
			content = BundleMarker + "\n" + content
		} else if strings.HasPrefix(name, "util") {
			content = "package main\n"
		}
		if err := files.Create(name, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
}

var finder = Finder{
	IsSource: func(path string) bool {
		return slices.Contains([]string{".go", ".cpp", ".py", ".rs"}, filepath.Ext(path))
	},
	Settings: settings.Settings{Checker: "verify.py"},
}

func TestSolution(t *testing.T) {
	for names, want := range map[string]string{
		"a.cpp":                             "a.cpp",
		"Main.cpp a.cpp":                    "Main.cpp",
		"generous.py":                       "generous.py",
		"checkers.cpp gen.py Brute.cpp":     "checkers.cpp",
		"a.cpp genrandom.py bruteforce.cpp": "a.cpp",
		"a.cpp verify.py .a.cpp":            "a.cpp",
		"a.cpp filter.py":                   "a.cpp",
		"filter.py gen.py":                  "filter.py",
		"a.cpp submit.cpp":                  "a.cpp",
		"submit.cpp brute.py":               "submit.cpp",
		"main.go util.go brute.go":          ".",
		"main.go main_test.go checker.go":   "main.go",
		"Cargo.toml src/main.rs":            ".",
		"a.cpp b.cpp":                       "it could be a.cpp or b.cpp",
		"gen.py":                            "only what looks like a brute force, generator or checker (gen.py)",
		"main.rb":                           "main.rb is in no known language",
		"notes.txt":                         "no solution is in this folder; name one",
	} {
		enterFolder(t, names)
		got, err := finder.Solution(".")
		refused := err != nil && strings.Contains(want, " ") && strings.Contains(err.Error(), want)
		if got != want && !refused {
			t.Errorf("among %s: got %q, %v; want %q", names, got, err, want)
		}
	}
}

func TestHelpers(t *testing.T) {
	for names, want := range map[string]Helpers{
		"main.cpp brute.py BruteForce.cpp naive.py": {Brute: []string{"BruteForce.cpp", "brute.py", "naive.py"}},
		"main.cpp gen.py Generator.cpp gen2.py":     {Generator: []string{"Generator.cpp", "gen.py"}},
		"main.cpp brutes.py check.py checkers.py":   {},
		"brute.cpp brute.txt":                       {},
		"filter.cpp CHECKER.py interactor.go filter.py": {
			Checker: []string{"CHECKER.py"}, Interactor: []string{"interactor.go"}, Filter: []string{"filter.py"},
		},
	} {
		enterFolder(t, names)
		if got := finder.Helpers(".", strings.Fields(names)[0]); !reflect.DeepEqual(got, want) {
			t.Errorf("among %s: got %q, want %q", names, got, want)
		}
	}
}

func TestOneProgram(t *testing.T) {
	for names, want := range map[string]string{
		"main.go other.go util.go submit.go":  "main.go util.go",
		"main.cpp brute.cpp gen.cpp util.cpp": "main.cpp util.cpp",
		"checker.cpp main.py util.go":         "main.py",
		"checker.cpp util.cpp":                "checker.cpp util.cpp",
		"submit.go":                           "submit.go",
	} {
		enterFolder(t, names)
		if got := strings.Join(OneProgram(strings.Fields(names)), " "); got != want {
			t.Errorf("among %s: got %q, want %q", names, got, want)
		}
	}
}
