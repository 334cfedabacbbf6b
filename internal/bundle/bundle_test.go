package bundle

import (
	"bytes"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/sente/sente/internal/role"
	"github.com/sente/sente/internal/workspace"
)

// Each file in testdata is a module, which must print what its bundle prints. Above its files stand more demands,
// as regular expressions: what the bundle "has" or "lacks", what is "too new" for Go 1.22, or why it is "refused".
func TestHazards(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			demands := map[string][]*regexp.Regexp{}
			for _, m := range regexp.MustCompile(`(?m)^(has|lacks|too new|refused): (.*)`).FindAllStringSubmatch(string(archive.Comment), -1) {
				demands[m[1]] = append(demands[m[1]], regexp.MustCompile(m[2]))
			}
			var options Options
			if demands["too new"] != nil {
				options.GoVersion = "go1.22"
			}
			dir := extract(t, archive)
			made, err := Make(t.Context(), dir, options)
			if reasons := demands["refused"]; reasons != nil {
				if err == nil || !reasons[0].MatchString(err.Error()) {
					t.Fatalf("error %v, want %v", err, reasons[0])
				}
				return
			} else if err != nil {
				t.Fatal(err)
			}
			sameOutput(t, dir, made.Source)
			for demand, subject := range map[string]string{"has": string(made.Source), "lacks": string(made.Source), "too new": strings.Join(made.TooNew, "\n")} {
				for _, pattern := range demands[demand] {
					if pattern.MatchString(subject) == (demand == "lacks") {
						t.Errorf("%s: %v fails on\n%s", demand, pattern, subject)
					}
				}
			}
		})
	}
}

// extract writes a module to disk, with a go.mod unless it has its own.
func extract(t *testing.T, archive *txtar.Archive) string {
	dir := t.TempDir()
	for _, f := range append([]txtar.File{{Name: "go.mod", Data: []byte("module m\n\ngo 1.24\n")}}, archive.Files...) {
		path := filepath.Join(dir, f.Name)
		if os.MkdirAll(filepath.Dir(path), 0o777) != nil || os.WriteFile(path, f.Data, 0o666) != nil {
			t.Fatalf("cannot write %s", path)
		}
	}
	return dir
}

func sameOutput(t *testing.T, module string, source []byte) {
	t.Helper()
	if clean, err := format.Source(source); err != nil || !bytes.Equal(clean, source) {
		t.Errorf("the bundle is not gofmt-clean: %v", err)
	}
	alone := t.TempDir()
	if err := os.WriteFile(filepath.Join(alone, "bundle.go"), source, 0o666); err != nil {
		t.Fatal(err)
	}
	if want, got := run(t, module, "."), run(t, alone, "bundle.go"); got != want || want == "" {
		t.Errorf("the module prints\n%s\nand its bundle\n%s\nwhich is\n%s", want, got, source)
	}
}

func run(t *testing.T, dir, target string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", "run", target)
	cmd.Dir = dir
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("go run %s: %v\n%s", target, err, output)
	}
	return string(output)
}

const commented = `// Solves A.
package main

import "m/twice"

// answer is known.
func answer() int { return twice.Of(21) /* inline */ } // trailing

func main() { println(answer(), ` + "`a\nb`" + `) }
`

func commentedModule(t *testing.T, main string) string {
	return extract(t, &txtar.Archive{Files: []txtar.File{
		{Name: "main.go", Data: []byte(main)},
		{Name: "twice/twice.go", Data: []byte("package twice\n\n// Of doubles.\nfunc Of(n int) int { return 2 * n }\n")},
	}})
}

func TestNoComments(t *testing.T) {
	made, err := Make(t.Context(), commentedModule(t, commented), Options{NoComments: true})
	if err != nil {
		t.Fatal(err)
	}
	want := role.BundleMarker + "\n\npackage main\n\nfunc answer() int { return Of(21) }\n\nfunc main() {\n\tprintln(answer(), `a\nb`)\n}\n\n// From package twice.\n\nfunc Of(n int) int { return 2 * n }\n"
	if string(made.Source) != want {
		t.Errorf("got\n%s\nwant\n%s", made.Source, want)
	}
}

func TestSavedFormsBundleAlike(t *testing.T) {
	windows := strings.ReplaceAll(commented, "\n", "\r\n")
	var want []byte
	for _, form := range []string{commented, "\ufeff" + windows, "\xff\xfe" + strings.Join(strings.Split(windows, ""), "\x00") + "\x00"} {
		made, err := Make(t.Context(), commentedModule(t, form), Options{})
		if err != nil {
			t.Fatal(err)
		}
		if want == nil {
			want = made.Source
		}
		if !bytes.Equal(made.Source, want) {
			t.Errorf("%.20q gives\n%s\nwant\n%s", form, made.Source, want)
		}
	}
}

func TestCitesTheSource(t *testing.T) {
	made, err := Make(t.Context(), commentedModule(t, commented), Options{SourceURL: "https://git.example/s"})
	if err != nil {
		t.Fatal(err)
	}
	const want = "// Bundled by Sente. Its source is public at https://git.example/s\n"
	if !bytes.HasPrefix(made.Source, []byte(want)) || made.HoldsLibrary {
		t.Errorf("HoldsLibrary is %t for\n%s", made.HoldsLibrary, made.Source)
	}
}

func TestHoldsLibraryOnlyIfItIsReached(t *testing.T) {
	const main = "package main\nimport \"" + workspace.Module + "/lib/one\"\nfunc used() { one.F() }\n"
	for body, want := range map[string]bool{"": false, "used()": true} {
		dir := extract(t, &txtar.Archive{Files: []txtar.File{
			{Name: "go.mod", Data: []byte("module " + workspace.Module + "\ngo 1.22\n")},
			{Name: "main.go", Data: []byte(main + "func main() {" + body + "}\n")},
			{Name: "lib/one/one.go", Data: []byte("package one\nfunc F() {}\n")},
		}})
		if made, err := Make(t.Context(), dir, Options{}); err != nil || made.HoldsLibrary != want {
			t.Errorf("main is {%s}: got %v, %v", body, made, err)
		}
	}
}
