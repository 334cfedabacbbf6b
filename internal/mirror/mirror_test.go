//go:build unix

package mirror

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/sente/sente/internal/files"
)

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func save(t *testing.T, path, content string) {
	t.Helper()
	if err := files.Replace(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

// This is all the protection that a system without a shield has.
func TestWritesStayPrivate(t *testing.T) {
	here := filepath.Join(must[string](t)(filepath.EvalSymlinks(t.TempDir())), "a")
	names := []string{"../above.txt", "deep/er/1.out", "notes.txt"}
	for _, name := range names {
		save(t, filepath.Join(here, name), "mine")
	}
	f := must[*Folder](t)(New(Options{Clues: `open("../x")`}).Folder(t.TempDir(), View{Real: here}))
	for _, name := range names {
		if !files.Holds(filepath.Join(f.Dir, name), []byte("mine")) {
			t.Errorf("%s is not shown", name)
		}
		if err := os.WriteFile(filepath.Join(f.Dir, name), []byte("lost"), 0o600); err != nil {
			t.Fatal(err)
		}
		if !files.Holds(filepath.Join(here, name), []byte("mine")) {
			t.Errorf("%s was written over", name)
		}
	}
	var written []string
	for _, file := range must[[]Written](t)(f.Written()) {
		written = append(written, must[string](t)(filepath.Rel(here, file.Real)))
	}
	if slices.Sort(written); !slices.Equal(written, names) {
		t.Errorf("the written files are %q", written)
	}
}

func TestFoldersShowOneVersionAndOnlyTheTestsAskedFor(t *testing.T) {
	here := must[string](t)(filepath.EvalSymlinks(t.TempDir()))
	save(t, filepath.Join(here, "table.txt"), "old")
	save(t, filepath.Join(here, "1.in"), "test")
	m := New(Options{Tests: []string{filepath.Join(here, "1.in")}, Clues: "table", Shielded: true})
	first := must[*Folder](t)(m.Folder(t.TempDir(), View{Real: here}))
	save(t, filepath.Join(here, "table.txt"), "new")
	second := must[*Folder](t)(m.Folder(t.TempDir(), View{Real: here, Tests: true}))
	if !files.Holds(filepath.Join(second.Dir, "table.txt"), []byte("old")) {
		t.Error("a later folder shows a later save")
	}
	if files.Exists(first.Dir, "1.in") || !files.Exists(second.Dir, "1.in") {
		t.Error("the test is shown in the wrong folder")
	}

	save(t, filepath.Join(first.Dir, "log.txt"), "")
	if left := must[[]string](t)(first.Sweep()); !slices.Equal(left, []string{"log.txt"}) || files.Exists(first.Dir, "log.txt") {
		t.Errorf("the sweep gave %q", left)
	}
}
