package workspace

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"github.com/sente/sente/internal/files"
	"github.com/sente/sente/internal/settings"
)

func put(t *testing.T, path, content string) {
	t.Helper()
	if err := files.Replace(path, []byte(content)); err != nil {
		t.Fatal(err)
	}
}

func TestEveryStarterIsKnown(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a")
	folder := Folder{Language: "rust", Checker: true, Interactor: true, Generator: true, Filter: true}
	if _, err := folder.Create(dir); err != nil {
		t.Fatal(err)
	}
	for _, name := range strings.Fields("main.rs brute.rs checker.rs interactor.rs gen.rs filter.rs") {
		path := filepath.Join(dir, name)
		source := readText(path)
		for saved, want := range map[string]bool{
			source:                    true,
			strings.TrimSpace(source): true,
			"\ufeff" + strings.ReplaceAll(source+"\n", "\n", "\r\n"): true,
			source + "x\n": false,
		} {
			if put(t, path, saved); IsStarter(path) != want {
				t.Errorf("%s: want %t for %q", name, want, saved)
			}
		}
		copied := filepath.Join(dir, "naive.rs")
		if put(t, copied, source+"\n"); IsUnfilled(copied) {
			t.Errorf("a copy of %s is taken for a starter", name)
		}
	}
}

func TestStartersOfEachReleaseAreKnown(t *testing.T) {
	path := filepath.Join(t.TempDir(), "starter")
	for release, want := range map[string]string{
		"first": "bag/brute.go round/a/brute.cpp round/b/brute.py",
		"second": "c-echo/brute.py round/a/brute.cpp round/b/brute.py " +
			"talk/brute.py talk/checker.py talk/interactor.py tower/brute.go",
	} {
		archive, err := txtar.ParseFile("../cli/testdata/" + release + "_release.txtar")
		if err != nil {
			t.Fatal(err)
		}
		var known []string
		for _, file := range archive.Files {
			if put(t, path, string(file.Data)); IsStarter(path) {
				known = append(known, file.Name)
			}
		}
		if got := strings.Join(known, " "); got != want {
			t.Errorf("the %s release: got %s, want %s", release, got, want)
		}
	}
}

func TestIsPlaceholder(t *testing.T) {
	for sample, want := range map[Sample]bool{
		{"3\n", "3\n"}: true, {"1\r\n3", "Case #1: 3\r\n"}: true, {"3\n", "6\n"}: false, {"", ""}: false,
	} {
		if IsPlaceholder([]byte(sample.Input), []byte(sample.Output)) != want {
			t.Errorf("%q: want %t", sample, want)
		}
	}
}

func TestOriginOf(t *testing.T) {
	const address = "https://judge.example/a"
	talking := Folder{Title: "A. Guess", URL: address, Interactive: true}
	for stored, want := range map[string]Origin{
		string(render(settings.FileName, templateData{Folder: talking})):                 {"A. Guess", address, true},
		string(render(settings.FileName, templateData{})):                                {},
		"strict = true\r\n# A " + address + "\r\n":                                       {Title: "A", URL: address},
		"# A\n# see " + address + "\n":                                                   {},
		"# A \n# This problem is interactive: write its other side, and name it here.\n": {Interactive: true},
	} {
		dir := t.TempDir()
		if put(t, filepath.Join(dir, settings.FileName), stored); OriginOf(dir) != want {
			t.Errorf("%q: got %v, want %v", stored, OriginOf(dir), want)
		}
	}
}

func FuzzHeading(f *testing.F) {
	f.Add("a = 1\n# A https://judge.example/a\n")
	f.Fuzz(func(t *testing.T, stored string) {
		title, address := headingOf(stored)
		if !strings.Contains(stored, title) || !strings.Contains(stored, address) || strings.Contains(title+address, "\n") {
			t.Errorf("got %q and %q", title, address)
		}
	})
}

func TestSaveTestPairsAnInputWithItsAnswer(t *testing.T) {
	dir := t.TempDir()
	put(t, filepath.Join(dir, "test", "t-1.out"), "left over")
	put(t, filepath.Join(dir, "test", "t-2.in"), "another")
	if err := os.Symlink("nowhere", filepath.Join(dir, "test", "t-3.out")); err != nil {
		t.Skip(err)
	}
	for range 2 {
		if saved, err := SaveTest(dir, "t", []byte("1"), []byte("2")); err != nil || filepath.Base(saved) != "t-4.in" {
			t.Errorf("got %q, %v", saved, err)
		}
	}
	if files.Exists(dir, "test", "t-3.in") || files.Exists(dir, "test", "t-2.out") {
		t.Error("half a test is left")
	}
	if saved, err := SaveTest(filepath.Join(dir, "test", "t-2.in"), "t", nil, nil); saved != "" || err == nil {
		t.Errorf("below a file: got %q, %v", saved, err)
	}
}
