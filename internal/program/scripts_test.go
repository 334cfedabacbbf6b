//go:build unix

package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/process"
)

// folderWith returns a new folder of executable files, given as a name and its content in turn.
func folderWith(t *testing.T, namesAndContents ...string) string {
	t.Helper()
	dir := t.TempDir()
	for pair := range slices.Chunk(namesAndContents, 2) {
		path := filepath.Join(dir, pair[0])
		if err := files.Create(path, []byte(pair[1])); err != nil {
			t.Fatal(err)
		}
		if err := os.Chmod(path, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func need(t *testing.T, tool string) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Skip(err)
	}
}

// movedLine returns p's command with its scripts moved to COPY, and with DIR for dir and no other folders.
func movedLine(p *Program, dir string) string {
	argv := p.Moved(func(path string) string { return strings.Replace(path, dir, "COPY", 1) }).Argv(0)
	for i, word := range argv {
		if argv[i] = strings.Replace(word, dir, "DIR", 1); filepath.IsAbs(argv[i]) {
			argv[i] = filepath.Base(word)
		}
	}
	return strings.Join(argv, " ")
}

func TestScriptsOfACommand(t *testing.T) {
	dir := folderWith(t, "main.rb", "", "run", "", "input.txt", "", "venv/bin/python", "", "out/a", "")
	for _, c := range []struct{ line, source, want string }{
		{"sh main.rb input.txt run", "", "sh COPY/main.rb input.txt run"},
		{"sh -e", "main.rb", "sh -e COPY/main.rb"},
		{"sh --file={source}", "main.rb", "sh --file=COPY/main.rb"},
		{"./run main.rb", "", "COPY/run COPY/main.rb"},
		{"out/a", "", "COPY/out/a"},
		{"venv/bin/python main.rb", "", "DIR/venv/bin/python COPY/main.rb"},
	} {
		if c.source != "" {
			c.source = filepath.Join(dir, c.source)
		}
		p, err := Command(c.line, c.source, dir)
		if err != nil {
			t.Fatal(err)
		}
		if got := movedLine(p, dir); got != c.want || len(p.Scripts()) != strings.Count(c.want, "COPY") {
			t.Errorf("%s: got %q with the scripts %q, want %q", c.line, got, p.Scripts(), c.want)
		}
	}
}

func TestScriptsOfABuild(t *testing.T) {
	need(t, "python3")
	need(t, "gcc")
	t.Setenv("SENTE_CACHE", t.TempDir())
	dir := folderWith(t, "a.py", "", "a.sh", "", "a.c", "int main() {}")
	for name, want := range map[string]string{"a.py": "-B COPY/a.py", "a.sh": "COPY/a.sh", "a.c": "program"} {
		path, builder := filepath.Join(dir, name), Builder{Checked: true}
		p, err := builder.Build(t.Context(), path)
		if err != nil {
			t.Fatal(err)
		}
		if got := movedLine(p, dir); !strings.HasSuffix(got, want) || len(p.Scripts()) != strings.Count(want, "COPY") {
			t.Errorf("%s: got %q with the scripts %q, want %q", name, got, p.Scripts(), want)
		}
		if isC := name == "a.c"; p.Checked != isC || builder.CanCheck(path) != isC {
			t.Errorf("%s: Checked is %t, and CanCheck %t", name, p.Checked, builder.CanCheck(path))
		}
	}
}

func TestCheckedBuildNamesTheLine(t *testing.T) {
	need(t, "g++")
	t.Setenv("SENTE_CACHE", t.TempDir())
	dir := folderWith(t, "brute.cpp", `#include <array>
#if defined LOCAL || !defined ONLINE_JUDGE
#error the macros are not the judge's
#endif
int main(int argc, char**) {
  std::array<int, 2> a{};
  if (argc == 2) return a[argc];
  return argc + 2147483647;
}`)
	builder := Builder{Checked: true, Note: func(note string) { t.Errorf("a note: %s", note) }}
	p, err := builder.Build(t.Context(), filepath.Join(dir, "brute.cpp"))
	if err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{"brute.cpp:7: ": {"index"}, "brute.cpp:8: ": nil} {
		_, said, err := process.Capture(t.Context(), process.Command{Argv: p.Argv(0, args...), Untraced: true})
		if site := p.CrashSite(said); err != nil || !strings.HasPrefix(site, want) {
			t.Errorf("got %q, %v; want %q from\n%s", site, err, want, said)
		}
	}
}
